import numpy as np
import pytest

from model.analysis import analyse
from model.base.progress import unwatched
from model.features.scaling import Scaling
from model.features.terms import Call, Name, power, product
from model.reading.reader import read_pasted
from model.settings.settings import Settings
from model.table.row_set import RowSet
from model.table.table import Column, Kind, Table
from model.views.data import order
from model.views.data.digits import digits_for
from model.views.data.fields import Fields, Role
from model.views.data.order import sorted_by, with_first
from model.views.data.outcomes import fitted_at, reasons_of, residuals_at
from model.views.data.shown_table import ShownTable

A, B, Y = Name("a"), Name("b"), Name("y")


def shown_table_of(table, settings, is_scaled=False):
    analysis = analyse(table, settings)
    fields = Fields(analysis.table, analysis.settings, analysis.sample.design)
    return ShownTable(fields, analysis, settings.spec.excluded, is_scaled)


def shown(sheet, key):
    return sheet.whole(sheet.fields[sheet.fields.place_of(key)]).values


@pytest.mark.parametrize("seed", range(10))
def test_fitted_values_and_residuals_of_any_rows_agree_with_numpy(seed):
    random = np.random.default_rng(seed)
    a, b, y = values = random.normal(size=(3, 60))
    values[random.random(values.shape) < 0.1] = np.nan
    excluded = random.random(60) < 0.1
    table = Table(tuple(Column(name, Kind.NUMBER, each) for name, each in zip("aby", values, strict=True)))
    sheet = shown_table_of(
        table, Settings().changed(target=Y, terms=(A, product(A, B)), excluded=RowSet.of(excluded))
    )
    x, used = np.c_[np.ones(60), a, a * b], ~np.isnan(values).any(axis=0) & ~excluded
    expected = x @ np.linalg.lstsq(x[used], y[used])[0]
    rows = random.permutation(60)[:25]
    np.testing.assert_allclose(fitted_at(sheet.fit, rows), expected[rows], atol=1e-12)
    np.testing.assert_allclose(residuals_at(sheet.fit, rows), (y - expected)[rows], atol=1e-12)
    assert sheet.rows_left_out().tolist() == np.flatnonzero(~used).tolist()
    assert (sheet.reasons(rows).codes < 0).tolist() == used[rows].tolist()


def test_a_row_that_the_training_rows_do_not_decide_has_no_prediction():
    table = read_pasted("a,b,kind,y\n1,2,p,1\n2,4,q,3\n3,6,p,2\n4,8,q,6\n5,10,p,\n5,11,p,\n5,10,new,\n")
    fitted = shown(
        shown_table_of(table, Settings().changed(target=Y, terms=(A, B, Name("kind")))), Role.FITTED
    )
    assert np.isnan(fitted).tolist() == [False] * 5 + [True, True]


def test_a_perfect_fit_has_no_residuals_but_an_excluded_outlier_has_its_own():
    table = read_pasted("a,y\n0.1,0.3\n0.2,0.6\n0.3,0.9\n0.4,5\n")
    sheet = shown_table_of(table, Settings().changed(excluded=RowSet.of(np.arange(4) == 3)))
    assert shown(sheet, Role.RESIDUAL).tolist() == [0, 0, 0, pytest.approx(3.8)]


def test_rows_past_the_fitted_table_have_no_outcome():
    sheet = shown_table_of(read_pasted("a,y\n1,1\n2,3\n3,2\n"), Settings())
    assert np.isnan(fitted_at(sheet.fit, np.array([2, 3]))).tolist() == [False, True]


@pytest.mark.parametrize(
    ("scaling", "expected"),
    [
        (Scaling.STANDARD, np.array([-11, -2, 13]) / 147**0.5),
        (Scaling.MEAN, np.array([-11, -2, 13]) / 24),
        (Scaling.RANGE, np.array([1, 4, 9]) / 8),
        (Scaling.NONE, [1, 4, 9]),
    ],
)
def test_features_are_built_first_and_scaled_after(scaling, expected):
    settings = Settings().changed(target=Y, terms=(power(A, 2),), scaling=scaling)
    sheet = shown_table_of(read_pasted("a,y\n1,1\n2,3\n3,2\n"), settings, is_scaled=True)
    np.testing.assert_allclose(shown(sheet, power(A, 2)), expected)
    assert shown(sheet, "a").tolist() == [1, 2, 3]


def test_a_computed_target_gets_a_field_and_unused_columns_are_known():
    target = Call("log", Y)
    fields = shown_table_of(
        read_pasted("y,a,b\n1,1,0\n2,3,1\n3,2,0\n"), Settings().changed(target=target, terms=(A,))
    ).fields
    roles = [(fields[place].key, fields[place].role) for place in range(4)]
    assert roles == [("y", Role.INPUT), ("a", Role.INPUT), ("b", Role.UNUSED), (target, Role.TARGET)]


def test_exclusions_are_known_without_a_fit():
    mask = np.random.default_rng(1).random(50) < 0.3
    reasons = reasons_of(None, RowSet.of(mask), np.arange(90))
    assert [reasons[row] is not None for row in range(90)] == mask.tolist() + [False] * 40


def test_part_of_a_column_keeps_its_stray_words():
    sheet = shown_table_of(read_pasted("a,y\n1,1\noops,3\n3,2\n4,4\n"), Settings())
    part = sheet.part(sheet.fields[0], np.array([3, 1]), unwatched, str)
    assert [part.cell_text(row) for row in range(2)] == ["4", "oops"]


@pytest.mark.parametrize("descending", [False, True])
def test_sorting_is_stable_with_missing_values_last(descending):
    values = np.random.default_rng(2).choice([0, 1, 2, np.nan], 200)
    order = sorted_by(values, descending)
    present = sorted(np.flatnonzero(~np.isnan(values)), key=values.__getitem__, reverse=descending)
    assert order.rows.tolist() == [*present, *np.flatnonzero(np.isnan(values))]
    assert [order.position_of(order.row_at(position)) for position in range(205)] == list(range(205))


def test_an_order_maps_between_positions_and_rows_even_past_its_end():
    order = with_first(np.array([2, 4]), 5)
    assert order.rows_at(range(7)).tolist() == [2, 4, 0, 1, 3, 5, 6]
    assert order.rows_in([range(1, 3), range(2, 3), range(6, 7)]).tolist() == [0, 4, 6]
    assert order.arranged(np.array([0, 4, 6])).tolist() == [4, 0, 6]
    assert order.first_position(np.array([1, 4, 6])) == 1


@pytest.mark.parametrize(
    ("sampled", "value", "text"),
    [
        ([1, 20, 300], 20, "20"),
        ([1.5, 2.25], -2, "−2.00"),
        ([1, 2, 3], 2.5, "2.5"),
        ([1 / 3, 2 / 3, 100], 100, "100.0000"),
        ([100 / 3, 200 / 3], 1e-7, "1e−7"),
        ([1e-9, 3e-9], 2e-9, "2.000e−9"),
        ([1, 2], 1e200, "1.000e200"),
        ([1.7e9 + 1 / 3, 1.7e9 + 2 / 3], 1.7e9 + 0.5, "1700000000.5000"),
        ([], np.inf, "∞"),
    ],
)
def test_digits_are_steady_and_never_hide_what_sets_a_value_apart(sampled, value, text):
    assert digits_for(np.array(sampled, float)).write(float(value)) == text


@pytest.mark.parametrize("descending", [False, True])
def test_a_large_sort_is_stable_and_reports_between_its_steps(monkeypatch, descending):
    monkeypatch.setattr(order, "ROWS_A_STEP", 100)
    values = np.random.default_rng(1).choice([*range(40), *[7] * 30, *[np.nan] * 20], 3000)
    shares = []
    rows = order.sorted_by(values, descending, shares.append).rows
    sign = -1 if descending else 1
    assert rows.tolist() == sorted(range(3000), key=lambda row: np.nan_to_num(sign * values[row], nan=99))
    assert len(shares) > 30
