from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.stattools import durbin_watson

from model.analysis import analyse
from model.base.messages import Refusal
from model.features.parser import parse_term
from model.features.spec import Gaps
from model.fit.checks.check import Status
from model.fit.checks.checklist import checks_for_output, run_checks
from model.fit.influence import find_influence
from model.reading.reader import read_table
from model.settings.settings import Settings
from model.views.residuals import picture_of, residuals_against


def checked(analysis):
    return run_checks(analysis.statistics, analysis.settings)


def failed(analysis):
    return [check.key for check in checked(analysis).failed]


def clean(seed, m):
    random = np.random.default_rng(seed)
    a, b, noise = random.uniform(1, 9, m), random.normal(size=m), random.normal(size=m)
    return {"t": np.arange(m), "a": a, "b": b, "y": 20 + a + b + noise}, noise


@pytest.mark.parametrize("is_weighted", [False, True])
def test_the_statistics_of_the_checks_match_statsmodels(analysed, either_size, is_weighted):
    random = np.random.default_rng(0)
    a, g, w = np.tile([1.0, 2, 4, 8], 15), np.arange(60) % 3, random.uniform(0.5, 3, 60)
    y = a**1.2 + g + random.normal(size=60) * a
    columns = {"a": [*a, None], "g": [*("pqr"[level] for level in g), "p"], "w": [*w, 1], "y": [*y, 0]}
    analysis = analysed(columns, "a", "g", weights=parse_term("w") if is_weighted else None)
    roots = np.sqrt(w) if is_weighted else np.ones(60)
    x = np.column_stack([np.ones(60), a, g == 1, g == 2])
    expected = sm.OLS(y * roots, x * roots[:, None]).fit()
    cells = sm.OLS(y * roots, (np.arange(60)[:, None] % 12 == np.arange(12)) * roots[:, None]).fit()
    ours = checked(analysis)
    spread, test = ours.breusch_pagan, ours.lack_of_fit.test
    assert (spread.statistic, spread.p) == pytest.approx(het_breuschpagan(expected.resid, x)[:2])
    assert ours.durbin_watson == pytest.approx(durbin_watson(expected.resid))
    assert (test.f, test.p, test.degrees) == pytest.approx(cells.compare_f_test(expected))
    distances = expected.get_influence().cooks_distance[0]
    assert find_influence(analysis.fit).cooks_distances == pytest.approx(distances)
    assert residuals_against(analysis.fit, None).cloud.y == pytest.approx(expected.resid)


@pytest.mark.parametrize("m", [8, 25, 200])
def test_clean_data_rarely_fails_a_check(analysed, m):
    assert sum(bool(failed(analysed(clean(seed, m)[0], "a", "b"))) for seed in range(40)) <= 2


def test_faults_too_small_to_matter_stay_quiet_however_significant(analysed):
    data, noise = clean(0, 100_000)
    data["y"] += 0.02 * data["a"] ** 2 + 0.02 * data["a"] * noise + 0.05 * np.roll(noise, 1)
    ours = checked(analysed(data, "a", "b"))
    assert ours.breusch_pagan.p < 1e-9
    assert ours.durbin_watson < 1.95
    assert not ours.failed


def faulty(fault, m):
    data, noise = clean(1, m)
    a, b, terms = data["a"], data["b"], ["a", "b"]
    match fault:
        case "funnel":
            data["y"] = 100 + 5 * a + b + noise * a
        case "square":
            data["y"] += 0.3 * a**2
        case "square far from zero":
            data["y"], data["a"] = data["y"] + 0.3 * a**2, a + 2000
        case "product":
            data["y"] += a * b
        case "zigzag":
            data["a"], terms = np.floor(a), ["a"]
            data["y"] = noise + 4 * (data["a"] % 2)
        case "streaks":
            data["y"] += np.convolve(noise, np.ones(6), "same")
        case "people":
            data["t"] = np.arange(m) // 5
            data["y"] += 2 * noise[::-1][data["t"]]
        case "typing slip":
            data["a"][7] *= 1000
        case "twins":
            data["c"], terms = a + 0.02 * noise[::-1], ["a", "b", "c"]
        case "uncentred":
            data["a"], terms = a + 100, ["a", "b", "a^2"]
    return data, terms


@pytest.mark.parametrize(
    ("fault", "key", "m"),
    [
        ("funnel", "spread", 200),
        ("square", "curvature", 40),
        ("square", "curvature", 30_000),
        ("square far from zero", "curvature", 200),
        ("product", "curvature", 200),
        ("zigzag", "curvature", 200),
        ("streaks", "autocorrelation", 200),
        ("people", "autocorrelation", 200),
        ("twins", "collinearity", 200),
        ("uncentred", "collinearity", 200),
    ],
)
def test_a_fault_fails_its_own_check_and_the_remedy_leaves_none_failing(analysed, fault, key, m):
    data, terms = faulty(fault, m)
    analysis = analysed(data, *terms)
    check, *others = checked(analysis).failed
    assert check.key == key
    assert all(other.verdict.offers == check.verdict.offers for other in others)
    assert len(picture_of(check, analysis.fit).cloud.y) == m
    assert not failed(analyse(analysis.table, analysis.settings.changed(**check.verdict.offers[0].changes)))


def test_a_typing_slip_is_pointed_at_and_excluding_it_leaves_none_failing(analysed):
    analysis = analysed(faulty("typing slip", 60)[0], "a", "b")
    (check,) = (each for each in checked(analysis).failed if each.key == "influence")
    assert check.verdict.rows.tolist() == [7]
    assert not failed(analyse(analysis.table, analysis.settings.changed(**check.verdict.offers[0].changes)))


def test_a_logarithm_is_offered_only_where_it_evens_the_spread(analysed):
    data, noise = clean(0, 300)
    growing, funnel = data | {"y": np.exp(0.3 * data["a"] + 0.3 * noise)}, faulty("funnel", 300)[0]
    for columns, offered in ((growing, True), (funnel, False)):
        (check,) = (each for each in checked(analysed(columns, "a")).failed if each.key == "spread")
        assert any("log(y)" in str(offer.label) for offer in check.verdict.offers) == offered


def test_streaks_that_come_from_a_missed_curve_get_the_remedy_for_the_curve(analysed):
    data, noise = clean(0, 100)
    shape, *others = checked(analysed(data | {"y": (data["t"] / 15) ** 2 + noise}, "t")).failed
    (streaks,) = (check for check in others if check.key == "autocorrelation")
    assert [str(offer.label) for offer in (*shape.verdict.offers, *streaks.verdict.offers)] == ["Add t²"] * 2


def test_rows_without_an_order_are_not_checked_for_streaks(analysed):
    data, terms = faulty("streaks", 200)
    del data["t"]
    statuses = {check.key: check.status for check in checked(analysed(data, *terms)).checks}
    assert statuses["autocorrelation"] is Status.NOT_APPLICABLE


def test_the_right_weights_pass_the_check_of_spread(analysed):
    assert not failed(analysed(faulty("funnel", 200)[0], "a", "b", weights=parse_term("1/a^2")))


def test_a_penalised_fit_has_no_checks(analysed):
    with pytest.raises(Refusal, match="Ridge"):
        checked(analysed(clean(0, 30)[0], "a", ridge=1.0))


@pytest.mark.parametrize("seed", range(60))
def test_any_small_odd_model_is_checked_and_every_remedy_can_be_followed(analysed, seed):
    random = np.random.default_rng(seed)
    m = int(random.choice([4, 6, 12, 50]))
    data = {
        "a": random.integers(0, 4, m) * 10.0 ** random.integers(-60, 60),
        "b": np.where(random.random(m) < 0.1, np.nan, random.lognormal(size=m) ** 3),
        "g": random.choice(list("pqr"), m).tolist(),
        "same": np.ones(m),
        "y": random.standard_cauchy(m),
    }
    terms = random.choice(
        ["a", "b", "g", "same", "a*g", "b^2", "a*b", "log(b)"], random.integers(1, 4), False
    )
    analysis = analysed(
        data,
        *terms,
        intercept=bool(seed % 5),
        gaps=Gaps.FILL if seed % 3 else Gaps.DROP,
        absorbed=("g",) if seed % 4 == 1 and set(terms) != {"g"} else (),
    )
    checklist = checks_for_output(analysis.statistics, analysis.settings)
    assert (checklist is not None) == analysis.fit.has_inference
    for check in checklist.checks if checklist else ():
        assert "nan" not in str(check.verdict)
        picture_of(check, analysis.fit)
        for offer in check.verdict.offers:
            assert analyse(analysis.table, analysis.settings.changed(**offer.changes)).fit


def check_called(key, analysis):
    return next(check for check in checked(analysis).checks if check.key == key)


def panel(people, periods, correlation):
    random = np.random.default_rng(0)
    errors = random.normal(size=(people, periods))
    for period in range(1, periods):
        errors[:, period] = (
            correlation * errors[:, period - 1] + (1 - correlation**2) ** 0.5 * errors[:, period]
        )
    person, x = np.repeat(np.arange(people), periods), random.normal(size=people * periods)
    year = 2000 + np.tile(np.arange(periods), people)
    return {"person": person, "year": year, "x": x, "y": x + np.sin(person) + errors.ravel()}


@pytest.mark.parametrize("periods", [4, 8])
@pytest.mark.parametrize("is_absorbed", [True, False])
def test_an_effect_for_each_person_does_not_hide_streaks_or_invent_them(analysed, periods, is_absorbed):
    terms, absorbed = (["x"], ("person",)) if is_absorbed else (["x", "category(person)"], ())
    sticky, free = (
        analysed(panel(300 if is_absorbed else 200, periods, rho), *terms, absorbed=absorbed)
        for rho in (0.7, 0)
    )
    assert check_called("autocorrelation", sticky).status is Status.FAILED
    assert check_called("autocorrelation", free).status is Status.PASSED


@pytest.mark.parametrize("periods", [3, 8])
def test_durbin_watson_is_corrected_to_that_of_the_true_errors(analysed, periods):
    analysis = analysed(panel(5000, periods, 0.4), "x", absorbed=("person",))
    evidence = check_called("autocorrelation", analysis).verdict.arguments["finding"].arguments["test"]
    assert evidence.arguments["corrected"] == pytest.approx(2 * (1 - 0.4), abs=0.15)


def test_streaks_are_not_judged_within_absorbed_pairs(analysed):
    analysis = analysed(panel(100, 2, 0.7), "x", absorbed=("person",))
    assert check_called("autocorrelation", analysis).status is Status.NOT_APPLICABLE


def test_a_few_long_series_are_checked_for_streaks_and_too_few_lags_are_no_remedy(analysed):
    analysis = analysed(panel(6, 40, 0.85), "x")
    errors = check_called("autocorrelation", analysis).verdict.offers[0].changes["errors"]
    for lags, status in ((errors.lags, Status.HANDLED), (1, Status.FAILED)):
        settings = analysis.settings.changed(errors=replace(errors, lags=lags))
        assert check_called("autocorrelation", analyse(analysis.table, settings)).status is status


def test_a_dated_series_is_offered_its_season_and_a_square_about_a_date(tmp_path):
    months = np.arange("1950-01", "1960-01", dtype="datetime64[M]")
    t = np.arange(120)
    y = 0.002 * t**2 + 5 * np.sin(t * np.pi / 6) + np.random.default_rng(0).normal(size=120)
    path = tmp_path / "series.csv"
    path.write_text("day,y\n" + "".join(f"{m}-01,{v}\n" for m, v in zip(months, y, strict=True)))
    verdict = check_called("curvature", analyse(read_table(path), Settings())).verdict.render()
    assert "seasonal pattern. Adding category(month(day)), (day − 1954-01-01)² lowers" in verdict


def test_a_logarithmic_shape_is_offered_the_logarithm_alone(analysed):
    random = np.random.default_rng(0)
    x = np.exp(random.uniform(0, 6, 200))
    analysis = analysed({"x": x, "y": np.log(x) + random.normal(0, 0.3, 200)}, "x")
    assert check_called("curvature", analysis).verdict.offers[0].label.render() == "Add log(x)"


def test_a_mistyped_row_is_not_taken_for_another_fault(analysed):
    random = np.random.default_rng(0)
    height = random.normal(170, 9, 150)
    weight = height - 105 + random.normal(0, 4, 150)
    height[11], weight[11] = weight[11], height[11]
    analysis = analysed({"height": height, "y": weight}, "height")
    for check in checked(analysis).failed:
        assert [offer.label.render() for offer in check.verdict.offers] == ["Exclude row 12"]
    assert failed(analysis) == ["influence", "spread"]


def test_a_factor_of_a_product_is_never_the_one_to_remove(analysed):
    random = np.random.default_rng(0)
    a, c, noise = random.normal(size=(3, 100))
    data = {"a": a, "b": a + random.normal(0, 0.02, 100), "c": c, "y": a + c + a * c + noise}
    for kept, removed in ("ab", "ba"):
        (offer,) = check_called("collinearity", analysed(data, "a", "b", "c", f"{kept}*c")).verdict.offers
        assert offer.label.render() == f"Remove {removed}"


def test_a_panel_of_a_dozen_firms_is_clustered_by_firm(analysed):
    offer = check_called("autocorrelation", analysed(panel(12, 20, 0.85), "x")).verdict.offers[0]
    assert offer.changes["errors"].cluster == "person"


def test_an_overlapping_feature_that_is_significant_is_not_offered_for_removal(analysed):
    random = np.random.default_rng(0)
    a, twist, noise = random.normal(size=(3, 60))
    analysis = analysed({"a": a, "b": a + 0.2 * twist, "y": 2 * a + 0.2 * twist + 0.5 * noise}, "a", "b")
    assert (np.abs(analysis.statistics.t[1:]) > 2).all()
    check = check_called("collinearity", analysis)
    assert (check.status, check.verdict.offers) == (Status.FAILED, ())
