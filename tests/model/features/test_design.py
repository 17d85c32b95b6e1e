from dataclasses import replace

import numpy as np
import pytest

from model.base.double import Double
from model.base.messages import Refusal
from model.features.builders import pairwise_products, polynomial
from model.features.spelling import formula
from model.features.terms import Name

_random = np.random.default_rng(0)
X, Z, Y = _random.uniform(1, 9, (3, 60))
G, H = np.array(["a", "b", "c"] * 20), np.array(["u", "v"] * 30)
COLUMNS = {"x": X, "z": Z, "g": G, "h": H, "y": Y}
ONE = np.ones((60, 1))
EACH_G, EACH_H = 1.0 * (G[:, None] == np.unique(G)), 1.0 * (H[:, None] == np.unique(H))
EACH_CELL = (EACH_G[:, :, None] * EACH_H[:, None]).reshape(60, -1)


def labels(analysis):
    return [feature.label for feature in analysis.fit.design.features]


@pytest.mark.parametrize(
    ("terms", "intercept", "expected", "full"),
    [
        ("g", True, "g[b] g[c]", [EACH_G]),
        ("x*g", True, "x×g[a] x×g[b] x×g[c]", [ONE, EACH_G * X[:, None]]),
        ("g*x x", True, "g[b]×x g[c]×x x", [ONE, EACH_G * X[:, None]]),
        ("x*g x*h", False, "x×g[a] x×g[b] x×g[c] x×h[v]", [EACH_G * X[:, None], EACH_H * X[:, None]]),
        ("x/z g*x/z", False, "x/z g[b]×x/z g[c]×x/z", [EACH_G * (X / Z)[:, None]]),
        ("x g/x", False, "x g[a]/x g[b]/x g[c]/x", [X[:, None], EACH_G / X[:, None]]),
        ("g h g*h", True, "g[b] g[c] h[v] g[b]×h[v] g[c]×h[v]", [EACH_CELL]),
        ("g g*h", True, "g[b] g[c] g[a]×h[v] g[b]×h[v] g[c]×h[v]", [EACH_CELL]),
        ("g*h", True, "g[a]×h[v] g[b]×h[u] g[b]×h[v] g[c]×h[u] g[c]×h[v]", [EACH_CELL]),
    ],
)
def test_a_category_has_a_baseline_only_where_another_term_stands_for_it(
    analysed, either_size, terms, intercept, expected, full
):
    analysis = analysed(COLUMNS, *terms.split(), intercept=intercept)
    matrix = np.hstack(full)
    assert labels(analysis) == expected.split()
    assert analysis.notices == ()
    assert analysis.fit.find_fitted() == pytest.approx(matrix @ np.linalg.lstsq(matrix, Y)[0])


def test_the_baselines_are_the_levels_without_a_feature(analysed):
    assert analysed(COLUMNS, "g", "h").fit.design.baselines == {"g": "a", "h": "u"}
    assert analysed(COLUMNS, "x*g", "h").fit.design.baselines == {"h": "u"}


def test_a_design_with_only_some_of_a_categorys_features_is_evaluated_rightly(analysed):
    sample = analysed(COLUMNS, "g").sample
    picked = sample.with_design(replace(sample.design, features=sample.design.features[::-1]))
    combined = picked.combine(Double.of([[1.0], [10.0], [100.0]]), slice(0, 3), precise=False)
    assert combined.tolist() == [[1, 101, 11]]


def test_levels_are_those_of_the_rows_used_sorted_by_code_point_or_value(analysed):
    columns = {"g": ["b", "B", "a", "A", "b"], "n": [10, 9, 100, 1, 9], "y": [1, 2, 4, None, 3]}
    assert labels(analysed(columns, "g", "category(n)")) == ["g[a]", "g[b]", "n[10]", "n[100]"]


@pytest.mark.parametrize("term", ["g + 1", "log(g)", "g^2", "x/g", "x/(z*g)", "-category(x)"])
def test_arithmetic_on_a_category_is_refused(analysed, term):
    with pytest.raises(Refusal, match="arithmetic on a category"):
        analysed(COLUMNS, term)


def test_too_many_features_are_refused_before_they_are_built(analysed):
    columns = {name: np.arange(1000) for name in "abcy"}
    with pytest.raises(Refusal, match="999,999,999 features"):
        analysed(columns, "category(a)*category(b)*category(c)")


def test_a_first_fit_predicts_the_last_number_from_the_rest_and_names_what_it_passes_over(analysed):
    analysis = analysed({"id": [f"n{row}" for row in range(60)], **COLUMNS})
    assert list(map(formula, analysis.settings.spec.terms)) == ["x", "z", "g", "h"]
    assert [str(notice) for notice in analysis.notices] == ["Not used as features: id (60 levels)."]


def test_a_polynomial_is_centred_only_where_raw_powers_are_beyond_float64(table_of):
    table = table_of({"x": X, "t": 1.7e9 + np.linspace(-1800, 1800, 60)})
    assert list(map(formula, polynomial(table, Name("x"), 3))) == ["x", "x^2", "x^3"]
    assert list(map(formula, polynomial(table, Name("t"), 3))) == [
        "t",
        "(t - 1700000000)^2",
        "(t - 1700000000)^3",
    ]


def test_pairwise_products_take_each_pair_once():
    assert list(map(formula, pairwise_products([Name(name) for name in "abc"]))) == ["a*b", "a*c", "b*c"]
