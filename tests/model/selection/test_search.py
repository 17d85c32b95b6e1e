import itertools
from dataclasses import replace

import numpy as np
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.base.progress import unwatched
from model.features.inversion import converted_back, original_column
from model.features.parser import parse_term
from model.features.spec import Gaps
from model.features.spelling import formula, label
from model.features.terms import Name, columns_of
from model.fit.predictable import new_rows
from model.selection.search.found import starting_point
from model.selection.search.replaced import beside_replaced
from model.selection.search.search import search
from model.selection.search.span import Products, Span
from model.selection.search.story import tell
from model.settings.settings import Settings
from model.settings.validation import Scheme
from model.table.table import Kind
from model.validation.folds import split
from model.validation.plan import plan_for
from model.validation.validation import validate

Y = Name("y")


def made_up(truth, count=300, seed=0, noise=0.3):
    random = np.random.default_rng(seed)
    a, b, c = random.uniform(1, 9, (3, count))
    return {"a": a, "b": b, "c": c, "y": truth(a, b, c) + noise * random.normal(size=count)}


def found_in(table, **choices):
    *_, found = search(table, starting_point(table, Settings().changed(target=Y)).changed(**choices))
    return found


def model_of(table, **choices):
    found = found_in(table, **choices)
    return analyse(table, found.settings(found.size))


def labels(analysis):
    return {label(term) for term in analysis.settings.spec.active_terms}


def predicted(analysis, table):
    values, target = new_rows(analysis.fit, table).values(), analysis.settings.spec.target
    return converted_back(target, values) if original_column(target) else values


def story(analysis):
    return " ".join(map(str, tell(analysis, plan_for(analysis))))


def test_the_gain_of_a_product_is_what_refitting_with_it_gives():
    random = np.random.default_rng(0)
    (y, parent), partners, present = random.normal(size=(2, 40)), *random.normal(size=(2, 3, 40))
    span, products = Span(y), Products(partners)
    span.add(span.directions(present[:1]))
    products.add_parent(parent, span)
    directions = span.directions(present[1:])
    products.project_out(directions, span.residuals)

    def squares(*lines):
        return np.linalg.lstsq(np.vstack(lines).T, y)[1][0]

    expected = [squares(present) - squares(present, parent * partner) for partner in partners]
    assert products.gains()[0] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("truth", "expected"),
    [
        (lambda a, b, c: 2 * a - 3 * b, {"a", "b"}),
        (lambda a, b, c: a * b - 20, {"a×b"}),
        (lambda a, b, c: 10 * np.log(a) - c**2, {"log(a)", "c²"}),
        (lambda a, b, c: 9 * a / b - 9, {"a/b"}),
    ],
)
def test_a_simple_law_is_found_as_it_is_written(table_of, truth, expected):
    assert labels(model_of(table_of(made_up(truth)))) == expected


@pytest.mark.parametrize("unit", [1e-90, 1e90])
def test_the_target_may_be_in_any_unit(table_of, unit):
    data = made_up(lambda a, b, c: a * b - 20)
    assert labels(model_of(table_of(data | {"y": unit * data["y"]}))) == {"a×b"}


def test_an_exact_line_gets_one_term(table_of):
    a = np.arange(40.0)
    assert labels(model_of(table_of({"a": a, "b": a * 7 % 11, "y": 3 * a + 1}))) == {"a"}


def test_bends_in_products_with_a_category_predict_new_rows_nearly_to_the_noise(table_of):
    def rows(seed):
        g = np.random.default_rng(seed + 9).choice(list("pqr"), 700)
        truth = lambda a, b, c: np.maximum(a - 4, 0) * np.maximum(6 - b, 0) - 2 * c * (g == "q")  # noqa: E731
        return table_of(made_up(truth, 700, seed) | {"g": g})

    errors = predicted(model_of(rows(0)), rows(1)) - rows(1).column("y").values
    assert errors.std() < 0.4


def test_a_target_that_grows_by_shares_is_logged_and_a_new_search_starts_from_the_column(table_of):
    data = made_up(lambda a, b, c: 0.4 * a + 0.3 * b + 0.2 * c, noise=0.05)
    table = table_of(data | {"y": np.exp(data["y"])})
    analysis = model_of(table)
    assert (label(analysis.settings.spec.target), labels(analysis)) == ("log(y)", {"a", "b", "c"})
    assert starting_point(table, analysis.settings).spec.target == Y


def test_pure_noise_gives_the_intercept_alone_for_nine_seeds_in_ten(table_of):
    sizes = [found_in(table_of(made_up(lambda a, b, c: 0, 60, seed))).size for seed in range(20)]
    assert np.count_nonzero(sizes) <= 2


def test_the_held_out_rows_have_no_part_in_the_search_and_give_the_reported_error(table_of):
    data = made_up(lambda a, b, c: a * b - c - 20)
    analysis = model_of(table_of(data))
    held_out, seen = split(300, analysis.settings.validation)
    spoiled = data["y"].copy()
    spoiled[held_out] = -50 * data["c"][held_out] ** 2
    other = model_of(table_of(data | {"y": spoiled})).settings
    # The checksum of the rows is all that may differ.
    checksum = analysis.settings.validation.rows_split_for_search
    assert other.changed(rows_split_for_search=checksum) == analysis.settings
    x = np.column_stack([np.ones(300), *map(analysis.sample.values, analysis.settings.spec.active_terms)])
    errors = data["y"][held_out] - x[held_out] @ np.linalg.lstsq(x[seen], data["y"][seen])[0]
    rmse = np.sqrt(np.mean(errors**2))
    assert f"On 60 rows that the search never saw, it predicts y with an RMSE of {rmse:.4g}" in story(
        analysis
    )
    assert (validate(analysis).rmse, validate(analysis).notices) == (pytest.approx(rmse), ())
    assert np.isnan(analysis.statistics.p).all()


def test_rows_in_another_order_are_not_said_to_be_unseen(table_of):
    data = made_up(lambda a, b, c: a - b)
    settings = model_of(table_of(data)).settings
    assert "never saw" in story(analyse(table_of(data), settings))
    assert "never saw" not in story(analyse(table_of({name: data[name][::-1] for name in data}), settings))


def test_folds_after_a_search_are_said_to_flatter_it(table_of):
    table = table_of(made_up(lambda a, b, c: a - b))
    folded = analyse(table, model_of(table).settings.changed(scheme=Scheme.K_FOLD, rows_split_for_search=0))
    assert [notice.code for notice in validate(folded).notices] == ["validated_after_search"]
    assert "never saw" not in story(folded)


def test_the_seed_decides_the_result(table_of):
    table = table_of(made_up(lambda a, b, c: np.sin(a) * b, 120))
    first, again, other = (found_in(table, seed=seed) for seed in (1, 1, 2))
    assert (first.terms, list(first.errors)) == (again.terms, list(again.errors))
    assert list(first.errors) != list(other.errors)


def test_the_target_in_disguise_is_named_and_never_used(table_of):
    data = made_up(lambda a, b, c: 9 + a, 100)
    found = found_in(table_of(data | {"cents": 100 * data["y"], "ln": np.log(data["y"])}))
    assert {"cents", "ln"}.isdisjoint(columns_of(*found.terms))
    assert "restate the target: cents, ln" in str(found.notes[0])


def test_a_series_is_tested_on_its_latest_rows_and_its_season_is_found(table_of):
    days = np.arange("2010-01", "2020-01", dtype="datetime64[M]").astype("datetime64[D]").astype(float)
    random = np.random.default_rng(0)
    y = days / 100 - 150 + np.tile(random.normal(0, 4, 12), 10) + random.normal(0, 0.3, 120)
    newest_first = table_of({"day": days[::-1], "y": y[::-1]})
    table = replace(
        newest_first, columns=(replace(newest_first.columns[0], kind=Kind.DATE), newest_first.columns[1])
    )
    analysis = model_of(table)
    assert labels(analysis) == {"day", "category(month(day))"}
    assert str(validate(analysis).method) == "latest 20% held out"


def test_the_latest_rows_stay_the_held_out_ones_when_the_model_has_no_use_for_their_date(table_of):
    data = made_up(lambda a, b, c: 3 * a - 9) | {"day": np.arange(300.0) * 37 % 300}
    table = table_of(data)
    analysis = model_of(
        replace(table, columns=(*table.columns[:-1], replace(table.columns[-1], kind=Kind.DATE)))
    )
    is_late = data["day"] >= 240
    line = np.polyfit(data["a"][~is_late], data["y"][~is_late], 1)
    assert labels(analysis) == {"a"}
    assert validate(analysis).rmse == pytest.approx(
        np.sqrt(np.mean((data["y"] - np.polyval(line, data["a"]))[is_late] ** 2))
    )


def test_predictions_just_outside_the_range_exist_and_stay_near_the_targets(table_of):
    for seed in range(3):
        random = np.random.default_rng(seed)
        a, b = random.lognormal(0, 1, (2, 300))
        y = np.sqrt(a) * (1 + np.log1p(b)) * random.lognormal(0, 0.2, 300)
        analysis = model_of(table_of({"a": a, "b": b, "y": y}))
        corners = np.array(list(itertools.product(*((0, 1.1 * x.max()) for x in (a, b)))))
        values = predicted(analysis, table_of({"a": corners[:, 0], "b": corners[:, 1]}))
        assert (np.abs(values) < 6 * y.max()).all()


def test_every_row_with_a_gap_or_a_new_level_gets_a_prediction(table_of):
    g = np.array(list("pq") * 150)
    data = made_up(lambda a, b, c: 2 * a + 5 * (g == "q") - 9) | {"g": g}
    data["a"][:20] = np.nan
    analysis = model_of(table_of(data))
    new = table_of({"a": [np.nan, 2], "b": [1, np.nan], "c": [1, 1], "g": ["new", None]})
    assert analysis.sample.count == 300
    assert np.isfinite(predicted(analysis, new)).all()
    assert "those in a are filled" in story(analysis)


def test_given_terms_penalties_and_dropping_of_gaps_are_kept(table_of):
    data = made_up(lambda a, b, c: a + b - 9)
    data["b"][0] = np.nan
    analysis = model_of(table_of(data), terms=(Name("c"),), lasso=0.5, gaps=Gaps.DROP, intercept=False)
    settings = analysis.settings
    assert "c" in labels(analysis) and "b" not in analysis.sample.design.inputs
    assert Name("c") not in settings.searched
    assert (settings.penalty.lasso, settings.penalty.ridge, settings.spec.intercept) == (0.5, 0, False)


def test_rows_of_no_weight_to_speak_of_do_not_shape_the_model(table_of):
    is_heavy = np.arange(300) % 2 == 0
    data = made_up(lambda a, b, c: np.where(is_heavy, a - 5, 9 * b)) | {"w": np.where(is_heavy, 1, 1e-9)}
    assert labels(model_of(table_of(data), weights=Name("w"))) == {"a"}


def test_every_size_is_made_of_terms_that_can_be_typed(table_of):
    g = np.random.default_rng(1).choice(["north east", "1. south", 'q"'], 300)
    table = table_of(made_up(lambda a, b, c: np.abs(a - 5) * b + 9 * (c > 4) * (g == "1. south")) | {"g": g})
    found = found_in(table)
    assert 0 < found.simplest < found.size <= found.most_accurate
    for term in found.terms:
        assert label(parse_term(formula(term), table.by_name)) == label(term)
    assert found.settings(2).searched == set(found.terms[:2])


def test_the_story_tells_what_matters_most_and_how(table_of):
    text = story(model_of(table_of(made_up(lambda a, b, c: -2 * (a - 5) ** 2 - b))))
    assert "What matters most: a, b" in text
    assert "y peaks near" in text and "y falls by about 6.9" in text


def test_the_story_doubts_a_model_that_fails_on_unseen_rows_and_names_its_ridge(table_of):
    table = table_of(made_up(lambda a, b, c: 3 * a))
    found = model_of(table)
    assert "may be chance" not in story(found)
    useless = found.settings.changed(terms=(parse_term("c"),), ridge=1e6)
    text = story(analyse(table, useless))
    assert "may be chance" in text and "Ridge (λ = 1,000,000)" in text


def test_what_cannot_be_searched_is_refused(table_of):
    with pytest.raises(Refusal, match="at least 15 rows"):
        found_in(table_of(made_up(lambda a, b, c: a, 12)))
    with pytest.raises(Refusal, match="absorbed category"):
        found_in(table_of(made_up(lambda a, b, c: a) | {"g": list("pq") * 150}), absorbed=("g",))


def said_of_replaced(table, replaced):
    analysis = model_of(table)
    return " ".join(map(str, beside_replaced(analysis, replaced, plan_for(analysis), unwatched))), analysis


def test_the_replaced_model_is_scored_on_the_rows_that_the_search_held_out(table_of):
    data = made_up(lambda a, b, c: 5 * np.sin(3 * a))
    own = Settings().changed(target=Y, terms=(parse_term("sin(3*a)"),))
    said, analysis = said_of_replaced(table_of(data), own)
    held, training = split(300, analysis.settings.validation)
    x, y = np.sin(3 * data["a"]), data["y"]
    errors = y[held] - np.polyval(np.polyfit(x[training], y[training], 1), x[held])
    assert f"does better on the held-out rows, with an RMSE of {np.sqrt(np.mean(errors**2)):.4g} " in said


def test_a_replaced_model_is_not_compared_on_other_rows_or_on_rows_that_it_was_chosen_on(table_of):
    table = table_of(made_up(lambda a, b, c: a * b))
    plain = Settings().changed(target=Y, terms=(Name("a"),))
    assert "The model that it replaced has an RMSE of" in said_of_replaced(table, plain)[0]
    assert not said_of_replaced(table, plain.changed(terms=(parse_term("sqrt(a - 2)"),)))[0]
    assert not said_of_replaced(table, plain.changed(searched=frozenset({Name("a")})))[0]
