"""Inverse predictions, optima and forecasts."""

from datetime import date, timedelta

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.optimize import minimize
from scipy.stats import t

from model.analysis import analyse
from model.base.messages import Refusal
from model.features.parser import parse_term
from model.features.spec import Gaps
from model.reading.reader import read_table
from model.settings.settings import Settings
from model.views.fit_plot.fit_plot import fit_along
from model.views.predict.backwards import solve_for
from model.views.predict.case import WhatIf
from model.views.predict.forecast import forecast, held_ahead, next_dates
from model.views.predict.inputs import inputs_of
from model.views.predict.optimum import Goal, find_optimum

X = np.repeat([1.0, 2, 4, 6, 8, 10], 3)
NOISE = np.random.default_rng(0).normal(size=len(X))


def solved(fit, wanted, **held):
    return solve_for(fit, inputs_of(fit)["x"], wanted, held)


@pytest.mark.parametrize("wanted", [3.0, 12.0, 80.0])
def test_a_straight_lines_interval_is_fiellers(analysed, wanted):
    y = 1 + 2 * X + NOISE
    [found] = solved(analysed({"x": X, "y": y}).fit, wanted).solutions
    (slope, start), m, spread = np.polyfit(X, y, 1), len(X), np.sum((X - X.mean()) ** 2)
    unit = t.ppf(0.975, m - 2) ** 2 * np.sum((y - start - slope * X) ** 2) / (m - 2)
    gap = wanted - y.mean()
    ends = X.mean() + np.roots([slope**2 - unit / spread, -2 * slope * gap, gap**2 - unit * (1 + 1 / m)])
    assert found.value == pytest.approx((wanted - start) / slope, rel=1e-12)
    assert [found.low, found.high] == pytest.approx(sorted(ends), rel=1e-9)
    assert found.extrapolates == (not 1 <= found.value <= 10)


def test_weights_that_are_a_term_of_the_input_shape_the_interval(analysed):
    y = 1 + 2 * X + 0.1 * X * NOISE
    fit = analysed({"x": X, "y": y}, "x", weights=parse_term("1/x^2")).fit
    [found] = solved(fit, 15).solutions
    peer = sm.WLS(y, sm.add_constant(X), 1 / X**2).fit()
    for end, edge in ((found.low, 1), (found.high, 0)):
        assert peer.get_prediction([[1, end]], weights=end**-2).conf_int(obs=True)[0, edge] == pytest.approx(
            15
        )


def test_an_unknown_weight_gives_the_interval_of_the_mean_and_says_so(analysed):
    fit = analysed(
        {"x": X, "w": 1 / X**2, "y": 1 + 2 * X + 0.1 * X * NOISE}, "x", weights=parse_term("w")
    ).fit
    found = solved(fit, 15)
    assert not found.is_for_new_row
    assert "only the mean has an interval" in str(found.notes[0])


def test_a_slope_that_may_be_zero_sets_no_limit(analysed):
    [found] = solved(analysed({"x": X, "y": np.tile([-1, 0, 1], 6) + 0.01 * X}).fit, 0).solutions
    assert (found.low, found.high) == (-np.inf, np.inf)


def test_a_parabola_has_two_solutions_or_none(analysed):
    fit = analysed({"x": X, "y": (X - 5) ** 2 + 0.1 * NOISE}, "x", "x^2").fit
    roots = sorted(np.roots(fit.theta[::-1] - [0, 0, 9]))
    assert [each.value for each in solved(fit, 9).solutions] == pytest.approx(roots)
    with pytest.raises(Refusal, match="No value of x"):
        solved(fit, -5)


def test_a_jump_across_the_value_is_no_solution(analysed):
    with pytest.raises(Refusal, match="No value of x"):
        solved(analysed({"x": X, "y": 10.0 * (X > 5) + 0.1 * NOISE}, "x>5").fit, 5)


def test_a_log_target_is_solved_in_its_columns_units(analysed):
    fit = analysed({"x": X, "y": np.exp(0.3 * X + 0.01 * NOISE)}, "x", target="log(y)").fit
    assert solved(fit, 5).solutions[0].value == pytest.approx((np.log(5) - fit.theta[0]) / fit.theta[1])


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("goal", Goal)
def test_the_optimum_of_a_quadratic_is_as_good_as_a_bounded_solvers(analysed, seed, goal):
    random = np.random.default_rng(seed)
    a, b, c = points = random.uniform(-1, 1, (3, 40))
    kinds = random.choice(["p", "q"], 40)
    y = -3 * (a - 0.9 * b) ** 2 - 0.2 * b**2 + random.normal(size=3) @ points / 4 + (kinds == "q") + c**2
    terms = ["a", "b", "c", "a^2", "b^2", "c^2", "a*b", "kind"]
    fit = analysed({"a": a, "b": b, "c": c, "kind": list(kinds), "y": y}, *terms).fit
    sign, bounds = -1 if goal is Goal.HIGHEST else 1, list(zip(points.min(1), points.max(1), strict=True))

    def height(at, kind):
        return fit.theta @ [1, *at, *at**2, at[0] * at[1], kind]

    best = min(
        minimize(lambda at, kind=kind: sign * height(at, kind), start, bounds=bounds, tol=1e-14).fun
        for kind in (0, 1)
        for start in points.T[:10]
    )
    found = find_optimum(fit, inputs_of(fit), goal)
    at = np.array([found.values[name] for name in "abc"])
    assert found.prediction == pytest.approx(height(at, found.values["kind"]))
    assert sign * found.prediction <= best + 1e-7
    assert all(low <= value <= high for value, (low, high) in zip(at, bounds, strict=True))


def days(*texts):
    return np.array(texts, "datetime64[s]").astype(float) / 86_400


WORKING_DAYS = [str(day) for n in range(12) if (day := date(2024, 3, 4) + timedelta(n)).weekday() < 5]


@pytest.mark.parametrize(
    ("seen", "coming", "spacing"),
    [
        (["1960-10-01", "1960-11-01", "1960-12-01"], ["1961-01-01", "1961-02-01"], "monthly"),
        (["2023-11-30", "2023-12-31", "2024-01-31"], ["2024-02-29", "2024-03-31"], "monthly"),
        (["2022-11-30", "2022-12-30", "2023-01-30"], ["2023-02-28", "2023-03-30"], "monthly"),
        (["2023-01-01", "2023-04-01", "2023-10-01", "2024-01-01"], ["2024-04-01", "2024-07-01"], "quarterly"),
        (["2021-07-01", "2022-07-01"], ["2023-07-01", "2024-07-01"], "yearly"),
        (["2024-02-12", "2024-02-19", "2024-02-26"], ["2024-03-04", "2024-03-11"], "weekly"),
        (["2024-02-27", "2024-02-28"], ["2024-02-29", "2024-03-01"], "daily"),
        (
            ["2023-12-29", "2024-01-31", "2024-02-29", "2024-03-28", "2024-04-30", "2024-05-31"],
            ["2024-06-28", "2024-07-31"],
            "monthly",
        ),
        (WORKING_DAYS, ["2024-03-18", "2024-03-19"], "Monday to Friday"),
        (["2024-01-01T22:00", "2024-01-01T23:00"], ["2024-01-02T00:00", "2024-01-02T01:00"], "hourly"),
    ],
)
def test_a_forecast_continues_the_calendar(seen, coming, spacing):
    dates, said = next_dates(days(*seen), 2)
    assert (dates, str(said)) == (pytest.approx(days(*coming), abs=1e-9), spacing)


def test_the_best_date_of_a_table_of_days_is_a_whole_day(tmp_path):
    path = tmp_path / "days.csv"
    path.write_text(
        "day,y\n" + "".join(f"2024-03-{day:02},{-((day - 11.3) ** 2)}\n" for day in range(1, 29, 3))
    )
    terms = tuple(map(parse_term, ("day", "(day - 2024-03-01)^2")))
    fit = analyse(read_table(path), Settings().changed(terms=terms)).fit
    inputs = inputs_of(fit)
    best = find_optimum(fit, inputs, Goal.HIGHEST)
    assert (inputs["day"].text(best.values["day"]), best.prediction) == ("2024-03-11", pytest.approx(-0.09))


def test_a_forecast_holds_an_input_where_it_has_lately_been_unless_it_is_typed(tmp_path):
    path = tmp_path / "law.csv"
    rows = (f"{2000 + n // 12}-{n % 12 + 1:02}-01,{int(n >= 45)},{n % 7},{n % 5}\n" for n in range(60))
    path.write_text("day,law,z,y\n" + "".join(rows))
    fit = analyse(read_table(path), Settings()).fit
    assert WhatIf(fit).typical["law"] == 0
    assert held_ahead(fit, WhatIf(fit), {"z": "9"}) == {"law": 1, "z": 9}


@pytest.mark.parametrize(
    "value_in",
    [lambda n: n + 1, lambda n: 2000 + n // 12, lambda n: n % 12 // 3, lambda n: "JFMAmjXasOND"[n % 12] * 2],
    ids=["counter", "year", "quarter", "month"],
)
def test_an_input_that_restates_the_date_goes_on_with_it(tmp_path, value_in):
    path = tmp_path / "months.csv"
    rows = (f"{2000 + n // 12}-{n % 12 + 1:02}-01,{value_in(n)},{n + n % 5}\n" for n in range(34))
    path.write_text("day,x,y\n" + "".join(rows))
    fit = analyse(read_table(path), Settings().changed(terms=tuple(map(parse_term, ("day", "x"))))).fit
    found = forecast(fit, 4, held_ahead(fit, WhatIf(fit), {}))
    column = found.batch.table.column("x")
    assert [column.cell_text(row) for row in range(4)] == [str(value_in(n)) for n in range(34, 38)]
    assert found.followers == ("x",)


def test_a_lasting_change_is_not_taken_for_a_season(tmp_path):
    path, dates = tmp_path / "days.csv", np.arange("2023-01-01", "2024-01-01", dtype="datetime64[D]")
    path.write_text(
        "day,law,y\n" + "".join(f"{day},{int(n >= 181)},{n % 5}\n" for n, day in enumerate(dates))
    )
    fit = analyse(read_table(path), Settings()).fit
    assert held_ahead(fit, WhatIf(fit), {}) == {"law": 1}


def test_a_filled_date_does_not_upset_the_calendar(tmp_path):
    path = tmp_path / "gap.csv"
    path.write_text("day,y\n,3\n" + "".join(f"2024-{month:02}-01,{month}\n" for month in range(1, 11)))
    fit = analyse(read_table(path), Settings().changed(gaps=Gaps.FILL)).fit
    assert forecast(fit, 3, {}).dates == pytest.approx(days("2024-11-01", "2024-12-01", "2025-01-01"))


def test_a_seasonal_curve_keeps_its_seasons_beyond_the_data(tmp_path):
    path = tmp_path / "months.csv"
    rows = (f"{2000 + n // 12}-{n % 12 + 1:02}-01,{10 * (n % 12 == 11)}\n" for n in range(192))
    path.write_text("day,y\n" + "".join(rows))
    fit = analyse(read_table(path), Settings().changed(terms=(parse_term("category(month(day))"),))).fit
    beyond = fit_along(fit, "day").beyond
    for year in range(2016, 2022):
        first, last = days(f"{year}-12-01", f"{year + 1}-01-01")
        assert ((beyond.x >= first) & (beyond.x < last)).any()
