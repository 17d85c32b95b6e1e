"""Errors and tests, against statsmodels on an explicit X with a 0/1 feature for every level."""

import numpy as np
import pytest
import statsmodels.api as sm

from model.base.messages import Refusal
from model.features import sample
from model.features.parser import parse_term
from model.features.spec import Gaps
from model.settings.errors import ErrorKind, ErrorSettings

KINDS = {
    "classical": ErrorSettings(),
    "hc1": ErrorSettings(ErrorKind.HC1),
    "hc3": ErrorSettings(ErrorKind.HC3),
    "cluster": ErrorSettings(ErrorKind.CLUSTER, cluster="firm"),
    "hac": ErrorSettings(ErrorKind.HAC, lags=20),
}


def made_up(seed, m=150):
    random = np.random.default_rng(seed)
    a, b, w = random.normal(50, 4, m), random.normal(size=m), random.uniform(0.2, 5, m)
    g, person, year = (random.permutation(np.arange(m) % count) for count in (3, 12, 4))
    y = a + 0.3 * b + 0.4 * g + np.sin(person) + 0.2 * year + random.normal(size=m) * (1 + np.abs(b))
    firm = random.integers(0, 25, m) * 1000.5
    named = {"a": a, "b": b, "w": w, "person": person, "year": year, "firm": firm, "y": y}
    return named | {"g": np.array(list("pqr"))[g].tolist()}


def dummies(values):
    values = np.asarray(values)
    return (values[:, None] == np.unique(values)[1:]).astype(float)


def peer(y, x, weights, kind, firms=None):
    # statsmodels leaves the weights out of HC3's leverages, so the rows are scaled by hand.
    roots = np.sqrt(weights)
    model = sm.OLS(y * roots, x * roots[:, None])
    if kind == "cluster":
        groups = np.unique(firms, return_inverse=True)[1]
        return model.fit(cov_type="cluster", cov_kwds={"groups": groups}, use_t=True)
    if kind == "hac":
        return model.fit(cov_type="HAC", cov_kwds={"maxlags": 20, "use_correction": True}, use_t=True)
    return model.fit(cov_type="nonrobust" if kind == "classical" else kind.upper(), use_t=True)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(12))
def test_errors_weights_gaps_categories_and_absorption_together_match_statsmodels(
    analysed, either_size, kind, seed
):
    is_weighted, fills, absorbed = seed % 2, seed // 2 % 2, ("person", "year")[: seed // 4]
    data = made_up(seed)
    data["b"][seed::17] = np.nan
    choices = {"gaps": Gaps.FILL if fills else Gaps.DROP, "weights": parse_term("w") if is_weighted else None}
    ours = analysed(data, "a", "b", "g", errors=KINDS[kind], absorbed=absorbed, **choices).statistics

    is_gap = np.isnan(data["b"])
    used = {name: np.asarray(values)[~is_gap | bool(fills)] for name, values in data.items()}
    b = [np.where(is_gap, np.nanmedian(data["b"]), data["b"]), is_gap] if fills else [used["b"]]
    listed = np.column_stack([np.ones(len(used["y"])), used["a"], *b, dummies(used["g"])])
    x = np.column_stack([listed, *(dummies(used[name]) for name in absorbed)])
    weights = used["w"] if is_weighted else np.ones(len(x))
    expected, shown = peer(used["y"], x, weights, kind, used["firm"]), ours.fit.listed
    assert ours.fit.theta[shown] == pytest.approx(expected.params[shown], rel=1e-8)
    assert ours.standard_errors[shown] == pytest.approx(expected.bse[shown], rel=1e-8)
    assert ours.p[shown] == pytest.approx(expected.pvalues[shown], rel=1e-6, abs=0)
    assert ours.low[shown] == pytest.approx(expected.conf_int()[shown, 0], rel=1e-7)
    each = np.eye(x.shape[1])
    tested = each[1:] if kind == "classical" else each[1 : listed.shape[1]]
    assert ours.f == pytest.approx(expected.f_test(tested).fvalue, rel=1e-7)
    category, test = expected.f_test(each[listed.shape[1] - 2 : listed.shape[1]]), ours.term_tests()[-1].test
    assert (test.f, test.p) == pytest.approx((category.fvalue, category.pvalue), rel=1e-7)
    plain = sm.WLS(used["y"], x, weights).fit()
    assert (ours.r_squared, ours.adjusted_r_squared) == pytest.approx((plain.rsquared, plain.rsquared_adj))
    assert ours.aic == pytest.approx(plain.aic + 2)
    assert ours.mae() == pytest.approx(np.average(np.abs(plain.resid), weights=weights))


@pytest.mark.parametrize("kind", KINDS)
def test_the_intervals_of_a_prediction_follow_the_kind_of_errors(analysed, kind):
    data = made_up(0)
    analysis = analysed(data, "a", "b", errors=KINDS[kind], weights=parse_term("w"))
    x = np.column_stack([np.ones(150), data["a"], data["b"]])
    expected = peer(data["y"], x, data["w"], kind, data["firm"])
    variance = np.einsum("ij,jk,ik->i", x, expected.cov_params(), x)
    t = (expected.conf_int()[0, 1] - expected.params[0]) / expected.bse[0]
    narrow, wide = analysis.statistics.covariance.margins(analysis.sample, 4.0)
    assert narrow == pytest.approx(t * np.sqrt(variance))
    assert wide == pytest.approx(t * np.sqrt(variance + expected.scale / 4))


def residual_sum(y, *parts):
    x = np.column_stack([np.ones(len(y)), *parts])
    return sm.OLS(y, x).fit().ssr, np.linalg.matrix_rank(x)


@pytest.mark.filterwarnings("ignore:The design matrix is rank")
@pytest.mark.parametrize("empty_cells", [0, 1, 2])
def test_a_term_is_tested_after_all_others_but_the_products_that_contain_it(analysed, empty_cells):
    data = made_up(1)
    data["year"] = np.where((data["year"] < empty_cells) & (np.array(data["g"]) == "q"), 3, data["year"])
    y, g, year, a = data["y"], dummies(data["g"]), dummies(data["year"]), data["a"][:, None]
    parts = {
        "g": g,
        "category(year)": year,
        "a": a,
        "a^2": a**2,
        "a*g": a * g,
        "category(year)*g": (g[:, :, None] * year[:, None, :]).reshape(150, -1),
    }
    containing = {"g": ["a*g", "category(year)*g"], "category(year)": ["category(year)*g"], "a": ["a*g"]}
    full, rank = residual_sum(y, *parts.values())
    for name, ours in zip(parts, analysed(data, *parts).statistics.term_tests(), strict=True):
        others = [part for other, part in parts.items() if other not in [name, *containing.get(name, [])]]
        (without, fewer), (with_it, more) = residual_sum(y, *others), residual_sum(y, *others, parts[name])
        assert (ours.test.degrees, ours.test.residual_degrees) == (more - fewer, 150 - rank)
        assert ours.test.f == pytest.approx((without - with_it) / (more - fewer) / (full / (150 - rank)))


def test_a_robust_test_of_a_contained_term_takes_out_its_product_by_the_robust_covariance(analysed):
    data = made_up(2)
    g, b = dummies(data["g"]), data["b"][:, None]
    expected = peer(data["y"], np.column_stack([np.ones(150), g, b, b * g]), np.ones(150), "hc3")
    both, product = (expected.f_test(np.eye(6)[places]).fvalue for places in ([1, 2, 4, 5], [4, 5]))
    ours = analysed(data, "g", "b", "b*g", errors=KINDS["hc3"]).statistics.term_tests()[0]
    assert ours.test.f == pytest.approx((4 * both - 2 * product) / 2)


def test_a_term_that_others_repeat_has_no_test(analysed):
    first, copy, other = analysed(made_up(0), "a", "2*a+1", "b").statistics.term_tests()
    assert (first.test.degrees, copy.test.degrees, other.test.degrees) == (0, 0, 1)


def test_hc3_gives_no_error_for_a_level_of_one_row_and_the_usual_one_for_the_rest(analysed):
    data = made_up(3)
    data["g"][0] = "z"
    ours = analysed(data, "b", "g", errors=KINDS["hc3"]).statistics
    x = np.column_stack([np.ones(149), data["b"][1:], dummies(data["g"][1:])])
    assert ours.standard_errors[:4] == pytest.approx(peer(data["y"][1:], x, np.ones(149), "hc3").bse)
    assert np.isnan([ours.standard_errors[4], ours.term_tests()[1].test.f]).all()
    assert "one row" in str(ours.why_blank(4))


def test_what_the_clusters_cannot_tell_is_blank_and_never_significant(analysed):
    by_g = ErrorSettings(ErrorKind.CLUSTER, cluster="g")
    assert np.isnan(analysed(made_up(0), "g", errors=by_g).statistics.p).all()
    three_features = analysed(made_up(0), "a", "b", "w", errors=by_g).statistics
    assert np.isfinite(three_features.p).all()
    assert np.isnan(three_features.f_p)
    assert "so few clusters" in str(three_features.notes[-1])


@pytest.mark.parametrize(
    ("errors", "cause"),
    [
        (ErrorSettings(ErrorKind.CLUSTER, cluster="gappy"), "missing in row 1"),
        (ErrorSettings(ErrorKind.CLUSTER, cluster="same"), "two or more clusters"),
        (ErrorSettings(ErrorKind.CLUSTER, cluster="nowhere"), "no column named"),
        (ErrorSettings(ErrorKind.HAC, lags=150), "from 0 to 149"),
    ],
)
def test_errors_that_cannot_be_had_are_refused_with_a_way_out(analysed, errors, cause):
    data = made_up(0) | {"gappy": [None, *range(149)], "same": [7] * 150}
    with pytest.raises(Refusal, match=cause) as refused:
        analysed(data, "a", errors=errors)
    for offer in refused.value.message.offers:
        assert analysed(data, "a", **{"errors": errors, **offer.changes}).statistics.covariance
    assert refused.value.message.offers


def test_p_values_are_withheld_while_a_searched_term_is_in_the_model(analysed):
    searched = frozenset([parse_term("b")])
    ours = analysed(made_up(0), "a", "b", "g", searched=searched).statistics
    assert np.isnan([*ours.p, ours.f_p, *(each.test.p for each in ours.term_tests())]).all()
    assert "search" in str(ours.note)
    assert np.isfinite(analysed(made_up(0), "a", "g", searched=searched).statistics.p).all()


def test_a_lasso_has_no_p_values_and_says_which_features_it_dropped(analysed):
    ours = analysed(made_up(0), "a", "w", lasso=100.0, errors=KINDS["hc1"]).statistics
    assert np.isnan([*ours.p, *ours.standard_errors, ours.f]).all()
    assert ["dropped" in str(ours.why_blank(place)) for place in range(3)] == [False, False, True]


@pytest.mark.parametrize("kind", ["hc1", "hc3", "cluster", "hac"])
@pytest.mark.parametrize(("terms", "is_weighted"), [(("a", "b", "shop"), True), (("shop",), False)])
def test_errors_beside_hundreds_of_levels_match_statsmodels(analysed, monkeypatch, kind, terms, is_weighted):
    # Several blocks, so that windows and clusters straddle them.
    monkeypatch.setattr(sample, "BLOCK_ROWS", (450, 450))
    data, random = made_up(3, m=1810), np.random.default_rng(4)
    shops = random.permutation(np.arange(1810) % 300)
    data |= {"shop": [f"s{shop:03}" for shop in shops], "y": data["y"] + np.sin(shops)}
    weights = data["w"] if is_weighted else np.ones(1810)
    ours = analysed(data, *terms, errors=KINDS[kind], weights=parse_term("w") if is_weighted else None)

    x = np.column_stack([np.ones(1810), *(data[name] for name in terms[:-1]), dummies(shops)])
    expected = peer(data["y"], x, weights, kind, data["firm"])
    assert ours.statistics.standard_errors == pytest.approx(expected.bse, rel=1e-8)


@pytest.mark.parametrize("kind", ["classical", "hc1", "cluster", "hac"])
def test_a_robust_error_that_rests_on_one_row_is_said_to_be_doubtful(analysed, kind):
    data = made_up(0, m=600)
    data["g"][5] = "rare"
    notes = " ".join(map(str, analysed(data, "a", "b", "g", errors=KINDS[kind]).statistics.notes))
    assert ("Do not trust the errors of g[rare]." in notes) == (kind != "classical")
