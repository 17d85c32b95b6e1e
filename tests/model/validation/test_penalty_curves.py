import numpy as np
import pytest
from sklearn.linear_model import Lasso

from model.analysis import analyse
from model.features.spec import Gaps
from model.features.terms import Name
from model.settings.validation import Scheme, ValidationSettings
from model.validation.folds import split
from model.validation.penalty_curves import lasso_curve, ridge_curve
from model.validation.validation import validate

_random = np.random.default_rng(0)
X = _random.normal(size=(60, 8))
Y = 3 * X[:, 0] - X[:, 1] + 0.3 * X[:, 2] + _random.normal(size=60)
COLUMNS = {f"x{j}": X[:, j] for j in range(8)} | {"y": Y}


def reference(lasso, rows):
    """scikit-learn's scaled θ on these rows, and its errors on all."""
    scaled = (X - X[rows].mean(axis=0)) / X[rows].std(axis=0, ddof=1)
    model = Lasso(lasso / len(rows), tol=1e-13).fit(scaled[rows], Y[rows])
    return model.coef_, Y - model.predict(scaled)


def test_the_lasso_curve_and_its_one_standard_error_rule_match_scikit_learn(analysed):
    choice, every = ValidationSettings(folds=4), np.arange(60)
    curve = lasso_curve(analysed(COLUMNS, validation=choice))
    squares = np.array(
        [
            [np.mean(reference(lasso, np.delete(every, part))[1][part] ** 2) for part in split(60, choice)]
            for lasso in curve.x
        ]
    )
    means = squares.mean(axis=1)
    assert curve.validated == pytest.approx(np.sqrt(means))
    assert curve.best == means.argmin()
    limit = means.min() + squares[curve.best].std(ddof=1) / 2
    assert curve.simplest == np.flatnonzero(means <= limit)[-1] > curve.best
    theta, errors = reference(curve.x[curve.best], every)
    assert curve.thetas[curve.best] == pytest.approx(theta)
    assert curve.training[curve.best] == pytest.approx(np.sqrt(np.mean(errors**2)))
    assert not curve.thetas[-1].any()


def test_with_one_held_out_part_the_standard_error_comes_from_its_rows(analysed):
    curve = lasso_curve(analysed(COLUMNS, scheme=Scheme.LAST_ROWS, held_out_share=0.5))
    squares = reference(curve.x[curve.best], np.arange(30))[1][30:] ** 2
    limit = np.sqrt(squares.mean() + squares.std() / np.sqrt(30))
    assert curve.simplest == np.flatnonzero(curve.validated <= limit)[-1] > curve.best


@pytest.mark.parametrize(("name", "make"), [("lasso", lasso_curve), ("ridge", ridge_curve)])
@pytest.mark.parametrize("choices", [{"weights": Name("w")}, {"absorbed": ("g",)}, {"gaps": Gaps.FILL}])
def test_taking_the_best_lambda_gives_the_errors_that_the_curve_showed(analysed, name, make, choices):
    columns = COLUMNS | {"w": 1 + np.arange(60) % 5, "g": list("pqrs") * 15}
    columns["x1"] = np.where(np.arange(60) % 9, X[:, 1], np.nan)
    analysis = analysed(columns, *(f"x{j}" for j in range(8)), **choices, ridge=1.0, lasso=1.0)
    curve = make(analysis)
    taken = analyse(analysis.table, analysis.settings.changed(**{name: float(curve.x[curve.best])}))
    assert (curve.training[curve.best], curve.validated[curve.best]) == pytest.approx(
        (taken.fit.rmse, validate(taken).rmse)
    )
