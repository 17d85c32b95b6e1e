"""What validation says must be true, and what it offers must help."""

from dataclasses import replace

import numpy as np
import pytest

from model.analysis import analyse
from model.features.terms import Name
from model.selection.curves import degree_curve
from model.settings.settings import Settings
from model.settings.validation import Scheme
from model.table.table import Kind
from model.validation import overfitting
from model.validation.penalty_curves import ridge_curve
from model.validation.validation import validate

# A made-up central composite design, whose surface is quadratic.
DESIGN = {
    "a": [35, 35, 45, 45, 47.07, 32.93, 40, 40, 40, 40, 40, 40, 40],
    "b": [110, 130, 110, 130, 120, 120, 134.14, 105.86, 120, 120, 120, 120, 120],
    "y": [57.94, 59.35, 60.08, 61.49, 60.8, 57.48, 60.81, 59.0, 62.12, 61.83, 62.2, 62.09, 61.7],
}


@pytest.mark.parametrize("terms", [("a", "b"), ("a", "b", "a^2", "b^2", "a*b")])
def test_neither_too_simple_a_model_nor_the_right_one_is_said_to_overfit(analysed, terms):
    analysis = analysed(DESIGN, *terms)
    validation = validate(analysis)
    assert validation.rmse > 1.4 * analysis.fit.rmse
    assert validation.notices == ()


@pytest.mark.parametrize("features", [20, 120])
def test_the_remedy_for_overfitting_gives_the_error_that_it_promises(analysed, features):
    x = np.random.default_rng(0).normal(size=(features + 1, int(1.4 * features)))
    analysis = analysed({f"x{j}": x[j] for j in range(features)} | {"y": 2 * x[0] + x[-1]})
    before = validate(analysis)
    (warning,) = before.notices
    after = validate(analyse(analysis.table, analysis.settings.changed(**warning.offers[0].changes)))
    assert after.rmse < 0.8 * before.rmse
    assert str(warning).endswith(f"to {after.rmse:.4g}.")
    assert after.notices == ()


@pytest.mark.parametrize(("strong_features", "codes"), [(1, ["overfit"]), (210, [])])
def test_screening_remedies_on_one_fold_gives_the_advice_of_all_folds(
    analysed, monkeypatch, strong_features, codes
):
    x = np.random.default_rng(0).normal(size=(211, 300))
    y = x[:strong_features].sum(axis=0) + x[-1]
    analysis = analysed({f"x{j}": x[j] for j in range(210)} | {"y": y})
    on_all_folds = validate(analysis).notices
    monkeypatch.setattr(overfitting, "SLOW_REFITS", 0)
    monkeypatch.setattr(overfitting, "FEWEST_SCREENING_ROWS", 30)
    assert [notice.code for notice in on_all_folds] == codes
    assert list(map(str, validate(analysis).notices)) == list(map(str, on_all_folds))


def series(table_of, order, name="day", kind=Kind.DATE):
    t = np.arange(100.0)
    y = t + 12 * np.sin(t / 9) + np.random.default_rng(0).normal(size=100)
    table = table_of({name: (1900 + t)[order], "y": y[order]})
    return replace(table, columns=(replace(table.columns[0], kind=kind), table.columns[1])), t, y


@pytest.mark.parametrize("order", [np.arange(100), np.arange(100)[::-1], np.arange(100) * 37 % 100])
def test_a_dated_series_is_validated_on_its_latest_rows_in_whatever_order_they_stand(table_of, order):
    table, t, y = series(table_of, order)
    analysis = analyse(table, Settings())
    errors = y[80:] - np.polyval(np.polyfit(t[:80], y[:80], 1), t[80:])
    validation = validate(analysis)
    assert (validation.rmse, validation.seed) == (pytest.approx(np.sqrt(np.mean(errors**2))), None)
    assert degree_curve(analysis, Name("day")).validated[0] == pytest.approx(validation.rmse)


def test_a_straight_trend_is_not_given_powers_that_win_on_the_last_rows_by_luck(analysed):
    lucky = taken = 0
    for seed in range(20):
        t = np.arange(100.0)
        data = {"t": t, "y": t + np.random.default_rng(seed).normal(size=100)}
        curve = degree_curve(analysed(data, scheme=Scheme.LAST_ROWS), Name("t"))
        lucky, taken = lucky + (curve.validated.argmin() > 0), taken + (curve.best > 0)
    assert taken <= 2 < lucky


def test_folds_that_were_asked_for_are_used_on_a_series_too(table_of):
    table = series(table_of, np.arange(100))[0]
    assert str(validate(analyse(table, Settings().changed(folds_were_asked_for=True))).method) == "10-fold"


@pytest.mark.parametrize(("name", "method"), [("Year", "latest 20% held out"), ("area", "10-fold")])
def test_a_column_of_years_dates_a_series_and_other_rising_numbers_do_not(table_of, name, method):
    table = series(table_of, np.arange(100), name, Kind.NUMBER)[0]
    assert str(validate(analyse(table, Settings())).method) == method


def test_a_trend_that_levels_off_is_not_blamed_on_overfitting_alone(analysed):
    t = np.arange(100.0)
    y = np.where(t < 80, t, 70) + np.random.default_rng(0).normal(size=100)
    (warning,) = validate(analysed({"year": 1900 + t, "y": y})).notices
    assert "or the pattern has changed" in str(warning)


def test_a_lone_dip_in_the_ridge_curve_is_not_taken_for_the_best(analysed):
    """In a polynomial of high degree, one held-out row at the edge can make such a dip."""
    dips = 0
    for seed in range(12):
        random = np.random.default_rng(seed)
        x = np.exp(random.normal(size=40) / 2)
        data = {"x": x, "y": 30 / x + 3 * random.normal(size=40)}
        curve = ridge_curve(analysed(data, *(f"x^{power}" for power in range(1, 10))))
        errors, lowest = curve.validated, np.nanargmin(curve.validated)
        if lowest != curve.best:
            dips += 1
            assert errors[curve.best] < min(errors[lowest - 1], errors[lowest + 1])
            assert "lone dip" in str(curve.notes[-1])
    assert 0 < dips < 12
