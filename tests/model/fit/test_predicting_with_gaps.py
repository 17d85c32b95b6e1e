import numpy as np
import pytest
import statsmodels.api as sm

from model.features.parser import parse_term
from model.features.spec import Gaps
from model.fit.prediction import predict
from model.settings.errors import ErrorKind

RANDOM = np.random.default_rng(4)
X, NOISE = RANDOM.uniform(1, 9, 30), RANDOM.normal(size=30)
KINDS = list("ppq" * 10)
Y = 2 * X + 5 * (np.array(KINDS) == "q") + NOISE


def test_with_filled_gaps_every_row_is_predicted_and_each_guess_is_marked(analysed, table_of):
    fit = analysed({"x": X, "kind": KINDS, "y": Y}, gaps=Gaps.FILL).fit
    found = predict(fit, table_of({"x": [3, None, 3], "kind": ["q", "p", "new"]}))
    assert found.value == pytest.approx(
        np.array([[1, 3, 1], [1, np.median(X), 0], [1, 3, 1 / 3]]) @ fit.theta
    )
    assert found.guesses[0] is None
    assert "x is missing" in str(found.guesses[1]) and "average level" in str(found.guesses[2])


def test_with_filled_gaps_a_row_that_breaks_a_relation_gets_what_the_equation_gives(analysed, table_of):
    columns, new = {"x": X, "twice": 2 * X, "y": Y}, table_of({"x": [1, 1], "twice": [2, 7]})
    fit = analysed(columns, gaps=Gaps.FILL).fit
    found = predict(fit, new)
    assert found.value == pytest.approx(np.array([[1, 1, 2], [1, 1, 7]]) @ fit.theta)
    assert found.guesses.mask.tolist() == np.isnan(found.low).tolist() == [False, True]
    assert np.isnan(predict(analysed(columns).fit, new).value).tolist() == [False, True]


def test_a_new_rows_interval_follows_its_weight_and_is_blank_without_one(analysed, table_of):
    fit = analysed({"x": X, "w": 1 / X, "y": Y}, "x", weights=parse_term("w")).fit
    fitted = sm.WLS(Y, sm.add_constant(X), 1 / X).fit()
    peers = [fitted.get_prediction([[1, x]], weights=weight) for x, weight in ((2, 4.0), (8, 0.1))]
    found = predict(fit, table_of({"x": [2, 8], "w": [4, 0.1]}))
    assert np.c_[found.low, found.high] == pytest.approx(
        np.vstack([peer.conf_int(obs=True) for peer in peers])
    )
    found = predict(fit, table_of({"x": [2, 8]}))
    assert np.c_[found.mean_low, found.mean_high] == pytest.approx(
        np.vstack([peer.conf_int() for peer in peers])
    )
    assert np.isnan(found.low).all() and "needs w" in str(found.why_no_intervals)


def test_intervals_use_the_chosen_errors(analysed, table_of):
    analysis = analysed({"x": X, "y": Y * X}, errors_kind=ErrorKind.HC3)
    found = predict(analysis.fit, table_of({"x": [2, 8]}), covariance=analysis.covariance)
    peer = sm.OLS(Y * X, sm.add_constant(X)).fit(cov_type="HC3", use_t=True).get_prediction([[1, 2], [1, 8]])
    assert np.c_[found.mean_low, found.mean_high] == pytest.approx(peer.conf_int())
    assert "HC3" in str(found.errors_name)
