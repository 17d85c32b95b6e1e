import numpy as np
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.features.spec import Gaps
from model.features.spelling import label
from model.features.terms import Name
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
    for seed in range(60):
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
        assert "Candidates tried: 2,610." in notes(analysis)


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


def test_noise_that_grows_with_a_skewed_input_is_not_taken_for_a_curve(analysed):
    alarms = unjudged = 0
    for seed in range(40):
        random = np.random.default_rng(seed)
        x = random.lognormal(0, 1, 300)
        found = suggest(analysed({"x": x, "y": 2 * x + x * random.normal(size=300)}, "x"))
        alarms += bool(found.found)
        unjudged += "rests on a few rows" in " ".join(map(str, found.notes))
    # The F test alone is fooled in each of the unjudged cases.
    assert alarms <= 1 and unjudged >= 15


def test_a_rare_level_does_not_bar_its_category(analysed):
    groups = ["only once", *list("pqr" * 67)[:199]]
    data = made_up(lambda a, b, c: a + 3 * (np.array(groups) == "q")) | {"g": groups}
    best = suggest(analysed(data, "a")).found[0]
    assert (label(best.term), best.rmse) == ("g", pytest.approx(validate(analysed(data, "a", "g")).rmse))


def test_a_useless_term_is_proposed_for_removal_but_not_the_factor_of_a_product(analysed):
    data = made_up(lambda a, b, c: a * b, 60) | {"g": list("pqrstu" * 10)}
    first, *others = suggest(analysed(data, "a", "b", "a*b", "g")).removals
    assert (label(first.term), others) == ("g", [])
    assert first.rmse == pytest.approx(validate(analysed(data, "a", "b", "a*b")).rmse)


def test_a_column_with_gaps_is_named_as_unjudged_until_gaps_are_filled(analysed):
    data = made_up(lambda a, b, c: a + c)
    data["c"][:9] = np.nan
    assert "gaps that are not filled: c." in notes(analysed(data, "a"))
    assert names(analysed(data, "a", gaps=Gaps.FILL))[0] == "c"


def test_the_log_of_an_unused_column_and_a_bend_are_found(analysed):
    assert names(analysed(made_up(lambda a, b, c: a + 40 * np.log(c)), "a"))[0] == "log(c)"
    assert names(analysed(made_up(lambda a, b, c: 6 * np.maximum(a - 5, 0)), "a"))[0].startswith("max(a − 5")


def test_rows_of_no_weight_to_speak_of_suggest_nothing(analysed):
    data = made_up(lambda a, b, c: a + (np.arange(200) < 100) * b**2)
    data["w"] = np.where(np.arange(200) < 100, 1e-9, 1)
    assert names(analysed(data, "a", "b"))
    assert names(analysed(data, "a", "b", weights=Name("w"))) == []
