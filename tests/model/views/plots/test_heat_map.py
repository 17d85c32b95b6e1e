import itertools
import statistics

import numpy as np
import pytest

from model.features.parser import parse_term
from model.features.spec import Gaps
from model.table.row_set import RowSet
from model.views.correlation.heat_map import MOST_SHOWN, heat_map


def names(found):
    return [entry.label for entry in found.entries]


def pearson(x, y):
    both = ~np.isnan(x + y)
    return statistics.correlation(x[both].tolist(), y[both].tolist())


@pytest.mark.parametrize("seed", range(4))
def test_each_pair_uses_the_rows_that_have_both(analysed, either_size, seed):
    random = np.random.default_rng(seed)
    values = (random.normal(size=(4, 60)) + random.normal(size=60)) * [[1], [1e-9], [1e9], [1]]
    values[0] += 1e9
    values[:, 20:][random.random((4, 40)) < 0.3] = np.nan
    columns = dict(zip("abcy", values, strict=True))
    found = heat_map(analysed(columns, "b"))
    for (i, one), (j, other) in itertools.product(enumerate(names(found)), repeat=2):
        assert found.correlations[i, j] == pytest.approx(pearson(columns[one], columns[other]), abs=1e-10)
        assert found.counts[i, j] == np.isfinite(columns[one] + columns[other]).sum()


def test_far_values_in_rows_that_a_pair_lacks_cost_no_digits(analysed):
    a = np.r_[[1e12] * 6, 0.1, 0.2, 0.4, 0.7]
    y = np.r_[[np.nan] * 6, 1, 3, 2, 5]
    found = heat_map(analysed({"a": a, "y": y}))
    assert found.correlations[0, 1] == pytest.approx(pearson(a, y), abs=1e-12)


def test_huge_values_do_not_overflow(analysed):
    a, y = np.array([1.0, 2, 4, 7]), np.array([1.0, 3, 2, 5])
    found = heat_map(analysed({"a": a * 1e200, "b": [1, 0, 0, 1], "y": y}, "b"))
    assert found.correlations[0, names(found).index("a")] == pytest.approx(pearson(a, y))


def test_a_constant_or_nearly_empty_column_has_no_correlation_and_comes_last(analysed):
    columns = {"flat": [0.1] * 4, "two": [1, 2, None, None], "x": [1, 2, 4, 3], "y": [1, 2, 3, 4]}
    found = heat_map(analysed(columns, "x"))
    assert names(found)[:2] == ["y", "x"]
    assert found.correlations[0] == pytest.approx([1, 0.8, np.nan, np.nan], nan_ok=True)


def test_it_lists_features_unused_columns_and_terms_that_are_off(analysed):
    random = np.random.default_rng(0)
    columns = {name: random.uniform(1, 2, 12) for name in "aby"} | {
        "kind": ["p", "q"] * 6,
        "note": ["n"] * 12,
    }
    off = frozenset(parse_term(term, columns) for term in ("a^2", "kind"))
    found = heat_map(analysed(columns, "a", "a^2", "kind", target="log(y)", switched_off=off))
    listed = dict(zip(names(found), found.in_model, strict=True))
    assert listed == {"log(y)": False, "a": True, "b": False, "a²": False, "kind[q]": False}


def test_excluded_rows_are_left_out(analysed):
    columns = {"x": [1, 2, 4, 3, 90], "y": [1, 2, 3, 4, -90]}
    found = heat_map(analysed(columns, excluded=RowSet.of(np.arange(5) == 4)))
    assert found.correlations[0, 1] == pytest.approx(0.8)


def test_of_many_columns_and_levels_the_most_related_are_kept(analysed):
    random = np.random.default_rng(0)
    columns = {f"x{number}": random.normal(size=200) for number in range(50)}
    kind, y = np.array([f"k{number % 40:02}" for number in range(200)]), random.normal(size=200)
    found = heat_map(analysed({**columns, "kind": kind.tolist(), "y": y}, "kind"))
    columns |= {f"kind[{level}]": 1.0 * (kind == level) for level in np.unique(kind)[1:]}
    assert names(found)[1:] == sorted(columns, key=lambda name: -abs(pearson(columns[name], y)))[:MOST_SHOWN]
    assert found.candidates == 89


@pytest.mark.parametrize("has_gaps", [False, True])
def test_weights_count_as_repeated_rows_and_filled_cells_do_not_count(analysed, either_size, has_gaps):
    random = np.random.default_rng(0)
    columns = dict(zip("aby", random.normal(size=(3, 50)) + random.normal(size=50), strict=True))
    columns["w"] = random.integers(0, 4, 50).astype(float)
    if has_gaps:
        columns["a"][:9] = np.nan
    found = heat_map(analysed(columns, "a", weights=parse_term("w"), gaps=Gaps.FILL))
    repeated = {name: np.repeat(values, columns["w"].astype(int)) for name, values in columns.items()}
    for one, other in itertools.combinations("aby", 2):
        places = names(found).index(one), names(found).index(other)
        assert found.correlations[places] == pytest.approx(pearson(repeated[one], repeated[other]), abs=1e-12)
