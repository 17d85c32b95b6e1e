import numpy as np
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.features.spelling import label
from model.selection.suggestions import suggest
from model.settings.validation import Scheme, ValidationSettings
from model.validation.validation import validate

NOISES = {
    "normal": lambda random, x: random.normal(size=len(x)),
    "heavy tails": lambda random, x: random.standard_cauchy(len(x)),
    "skewed": lambda random, x: random.lognormal(0, 1.3, len(x)),
    "growing": lambda random, x: x * random.normal(size=len(x)),
}


def made_up(truth, count=200, seed=0):
    random = np.random.default_rng(seed)
    a, b, c = random.uniform(1, 9, (3, count))
    return {"a": a, "b": b, "c": c, "y": truth(a, b, c) + random.normal(size=count)}


def names(analysis):
    return [label(found.term) for found in suggest(analysis).found]


def notes(analysis):
    return " ".join(map(str, suggest(analysis).notes))


@pytest.mark.parametrize("noise", NOISES)
@pytest.mark.parametrize("slope", [0, 2])
def test_noise_about_a_straight_line_brings_next_to_no_suggestions(analysed, noise, slope):
    alarms = 0
    for seed in range(120):
        random, count = np.random.default_rng(seed), (10, 20, 60, 300)[seed % 4]
        a, c = random.uniform(1, 9, (2, count))
        b = random.lognormal(0, 1.3, count)
        data = {"a": a, "b": b, "c": c, "y": slope * (a + b) + NOISES[noise](random, a)}
        alarms += bool(names(analysed(data, "a", "b")))
    assert alarms <= 1


def test_noise_brings_no_suggestion_from_thousands_of_candidates(analysed):
    for seed in range(3):
        x = np.random.default_rng(seed).uniform(1, 9, (61, 300))
        analysis = analysed({f"x{j}": x[j] for j in range(60)} | {"y": x[60]})
        assert names(analysis) == []
        assert f"tried: {60 * 3 + 60 * 59 // 2:,}." in notes(analysis)


@pytest.mark.parametrize(
    ("truth", "expected"),
    [
        (lambda a, b, c: a**2 + b, {"a²"}),
        (lambda a, b, c: 0.3 * a * b, {"a×b"}),
        (lambda a, b, c: 30 * np.log(b), {"log(b)"}),
        (lambda a, b, c: 80 * np.sqrt(a), {"√a"}),
        (lambda a, b, c: a + c, {"c"}),
    ],
)
def test_the_missing_feature_comes_first(analysed, truth, expected):
    for seed in range(10):
        assert names(analysed(made_up(truth, seed=seed), "a", "b"))[0] in expected


def test_curvature_is_found_in_a_dozen_rows_and_with_no_noise_at_all(analysed):
    x = np.arange(1.0, 13)
    for noise in (0, np.random.default_rng(0).normal(size=12)):
        assert names(analysed({"x": x, "y": x**2 + noise}))[0] == "x²"


def test_the_next_power_and_a_slope_for_each_level_are_found(analysed):
    data = made_up(lambda a, b, c: (a - 5) ** 3)
    assert names(analysed(data, "a", "a^2"))[0] == "a³"
    data = made_up(lambda a, b, c: a * (np.arange(200) % 3)) | {"g": list("pqr" * 67)[:200]}
    assert names(analysed(data, "a", "b", "g"))[0] == "a×g"
    assert names(analysed(data, "a", "b"))[0] == "g"


def test_curvature_in_timestamps_is_offered_centred(analysed):
    data = made_up(lambda a, b, c: a**2)
    assert names(analysed(data | {"a": data["a"] * 400 + 1.7e9}, "a"))[0].startswith("(a − 17000")


@pytest.mark.parametrize("scheme", Scheme)
@pytest.mark.parametrize("ridge", [0.0, 3.0])
def test_a_suggestion_shows_the_validated_error_that_adding_it_gives(analysed, scheme, ridge):
    data = made_up(lambda a, b, c: a**2 + 2 * a * b + 4 * c)
    analysis = analysed(data, "a", "b", validation=ValidationSettings(scheme), ridge=ridge)
    found = suggest(analysis).found
    assert len(found) > 1
    assert [each.rmse for each in found] == sorted(each.rmse for each in found)
    for each in found:
        added = analyse(
            analysis.table, analysis.settings.changed(terms=(*analysis.settings.spec.terms, each.term))
        )
        assert each.rmse == pytest.approx(validate(added).rmse)
        assert each.gain == pytest.approx(1 - each.rmse / validate(analysis).rmse)


def test_strong_ridge_does_not_make_copies_of_a_feature_look_useful(analysed):
    assert names(analysed(made_up(lambda a, b, c: 5 * a + b), "a", "b", ridge=500.0)) == []


@pytest.mark.parametrize("count", [200, 90_000])
def test_a_candidate_that_is_undefined_in_one_row_is_never_suggested(analysed, count):
    data = made_up(lambda a, b, c: 10 * np.log(a) + c, count)
    assert {"log(a)", "√a", "c"} <= set(names(analysed(data, "a")))
    data["a"][7], data["c"][9] = -0.001, np.nan
    data["y"][7] = -10
    assert not {"log(a)", "√a", "c"} & set(names(analysed(data, "a")))


def test_the_target_is_never_suggested_under_any_guise(analysed):
    data = made_up(lambda a, b, c: 20 + a + b)
    data |= {"cents": 100 * data["y"], "rounded": data["y"].round(), "cheap": 1.0 * (data["y"] < 30)}
    analysis = analysed(data, "a", target="log(y)")
    assert names(analysis) == ["b"]
    assert "restate the target: cents, rounded, cheap" in notes(analysis)


def test_what_the_model_has_under_another_spelling_is_not_suggested(analysed):
    data = made_up(lambda a, b, c: a * b + a**2)
    assert names(analysed(data, "a", "b", "b*a", "a*a/2")) == []


def test_many_rows_are_shortlisted_on_some_and_validated_on_all(analysed):
    data = made_up(lambda a, b, c: 0.05 * a * b, 90_000)
    analysis = analysed(data, "a", "b")
    assert "40,000 random rows" in notes(analysis)
    (found,) = suggest(analysis).found
    assert found.rmse == pytest.approx(validate(analysed(data, "a", "b", "a*b")).rmse)


def test_one_product_is_found_among_thousands(analysed):
    x = np.random.default_rng(0).normal(size=(81, 600))
    assert names(analysed({f"x{j}": x[j] for j in range(80)} | {"y": x[17] * x[63] + x[80]})) == ["x17×x63"]


def test_a_category_of_many_levels_is_not_crossed_and_that_is_said(analysed):
    data = made_up(lambda a, b, c: a**2, 1000) | {"g": [f"level {row % 100}" for row in range(1000)]}
    analysis = analysed(data, "a", "g")
    assert names(analysis)[0] == "a²"
    assert "too many columns or levels" in notes(analysis)


def test_a_perfect_fit_and_too_few_rows_are_explained(analysed):
    with pytest.raises(Refusal, match="fits perfectly"):
        suggest(analysed({"x": range(9), "y": np.arange(9) * 0.1 + 3}))
    with pytest.raises(Refusal, match="too few rows"):
        suggest(analysed({"x": [1, 2, 3], "y": [1, 5, 2]}))
