"""Every short cut of validation against a whole new analysis of each training part."""

from dataclasses import replace

import numpy as np
import pytest

from model.base.progress import unwatched
from model.features.scaling import Scaling
from model.features.spec import Gaps
from model.features.terms import Name
from model.fit.prediction import predict
from model.settings.validation import Scheme, ValidationSettings
from model.validation.folds import make_folds, shuffled
from model.validation.lasso_scores import score_lassos
from model.validation.leave_one_out import has_shortcut, leave_one_out

ROWS = 48
WEIGHTED, FILLED = {"weights": Name("w")}, {"gaps": Gaps.FILL}


def made_up(has_gaps=False):
    """One row has a level of its own."""
    random = np.random.default_rng(0)
    a, b, c, noise = random.normal(size=(4, ROWS))
    g, h = np.r_[9, random.integers(0, 5, ROWS - 1)], random.integers(0, 3, ROWS)
    y = a - 0.2 * b + np.sin(g) + h + noise
    if has_gaps:
        a[random.random(ROWS) < 0.25] = np.nan
    return {"a": a, "b": b, "c": c, "g": g + 0.0, "h": h + 0.0, "y": y, "w": random.uniform(0.1, 9, ROWS)}


@pytest.fixture
def by_refitting(analysed, table_of):
    def score(columns, parts, terms, choices):
        errors = np.full(ROWS, np.nan)
        for part in parts:
            training = {name: np.delete(column, part) for name, column in columns.items()}
            new = table_of({name: column[part] for name, column in columns.items()})
            errors[part] = columns["y"][part] - predict(analysed(training, *terms, **choices).fit, new).value
        is_known, weights = ~np.isnan(errors), columns["w"] if "weights" in choices else np.ones(ROWS)
        rmse = np.sqrt(np.average(errors[is_known] ** 2, weights=weights[is_known]))
        return pytest.approx((rmse, is_known.sum()), rel=1e-8)

    return score


MODELS = [
    (("a", "b", "category(g)"), WEIGHTED),
    (("a", "b", "category(g)"), {"intercept": False}),
    (("a", "b"), {"ridge": 4, **WEIGHTED}),
    (("a", "b", "c"), {"lasso": 5, **WEIGHTED}),
    (("a", "b"), {"absorbed": ("g",)}),
    (("a", "b"), {"absorbed": ("g", "h"), **WEIGHTED}),
    (("a", "b", "c"), {"absorbed": ("g", "h"), "lasso": 3, "ridge": 1}),
    (("a", "b"), {"ridge": 9, "scaling": Scaling.RANGE, **FILLED, **WEIGHTED}),
    (("a", "a*b", "category(g)"), FILLED),
    (("a", "b", "category(g)"), {"lasso": 2, **FILLED}),
    (("a", "b"), {"absorbed": ("g",), **FILLED}),
    (("a", "b", "category(g)"), {**FILLED, **WEIGHTED}),
    (("a", "b", "category(h)"), {**FILLED, **WEIGHTED}),
    (("a", "b", "category(h)"), {"intercept": False, **FILLED}),
    (("a", "b", "a - 2*b", "category(g)"), {}),
    (("a", "h", "category(h)", "category(g)"), WEIGHTED),
    (("a", "g", "category(g)", "category(h)"), {"intercept": False}),
    (("a", "b", "category(g)"), {"ridge": 4, **WEIGHTED}),
    (("a", "b", "a - 2*b + 1"), WEIGHTED),
    (("a", "h", "category(h)", "b"), {"ridge": 4, **WEIGHTED}),
    (("a", "h", "category(h)", "category(g)"), {"ridge": 4}),
    (("a", "b", "a + b", "0*c"), {"lasso": 3, "ridge": 2, "scaling": Scaling.RANGE}),
]


@pytest.mark.parametrize("scheme", [Scheme.K_FOLD, Scheme.RANDOM_HOLD_OUT])
@pytest.mark.parametrize(("terms", "choices"), MODELS)
def test_folds_score_as_a_new_analysis_of_each_training_part_would(
    analysed, by_refitting, either_size, monkeypatch, terms, choices, scheme
):
    if either_size == "large":
        monkeypatch.setattr("model.validation.stand_ins.ABSORBED_IN_FOLDS", 2)
        monkeypatch.setattr("model.solvers.passes.MANY_LEVELS", 2)
    columns = made_up("gaps" in choices)
    fit = analysed(columns, *terms, **choices).fit
    folds = make_folds(fit.sample, ValidationSettings(scheme, folds=4))
    expected = by_refitting(columns, folds.parts[:1] if folds.is_hold_out else folds.parts, terms, choices)
    score = folds.score(fit)
    assert (score.rmse, score.predicted) == expected
    if lasso := choices.get("lasso"):
        on_path = score_lassos(folds, fit.problem, np.array([2 * lasso, lasso])).scores[1]
        assert (on_path.rmse, on_path.predicted) == expected


@pytest.mark.parametrize(
    ("terms", "choices"),
    [
        MODELS[0],
        MODELS[2],
        MODELS[3],
        MODELS[5],
        (("a", "b", "c", "category(g)"), {"lasso": 3, "ridge": 2, "scaling": Scaling.RANGE}),
        (("a", "b", "c"), {"lasso": 9, "intercept": False, **WEIGHTED}),
        (("a", "b"), {"lasso": 1e4, "intercept": False}),
        (("a", "b"), {"ridge": 4, "scaling": Scaling.NONE, **WEIGHTED}),
        (("a", "category(g)"), FILLED),
    ],
)
def test_the_formula_for_leaving_one_out_agrees_with_refitting(analysed, by_refitting, terms, choices):
    columns = made_up("gaps" in choices)
    fit = analysed(columns, *terms, **choices).fit
    assert has_shortcut(fit)
    score = leave_one_out(fit, unwatched)
    assert (score.rmse, score.predicted) == by_refitting(columns, np.arange(ROWS)[:, None], terms, choices)


@pytest.mark.parametrize("choices", [{}, {"intercept": False, **WEIGHTED}, FILLED])
def test_a_hard_polynomial_is_validated_to_eight_digits(analysed, by_refitting, either_size, choices):
    columns, terms = made_up(), [f"a^{k}" for k in range(1, 6)]
    columns["a"] = 2000 + 20 * columns["a"]
    if "gaps" in choices:
        columns["b"][::5], terms = np.nan, [*terms, "b"]
    fit = analysed(columns, *terms, **choices).fit
    folds = make_folds(fit.sample, ValidationSettings(folds=4))
    score = folds.score(fit)
    assert (score.rmse, score.predicted) == by_refitting(columns, folds.parts, terms, choices)


def test_the_lasso_s_standard_error_is_that_of_the_folds_mean_squared_errors(analysed):
    fit = analysed(made_up(), "a", "b", "c", lasso=5).fit
    folds = make_folds(fit.sample, ValidationSettings(folds=4))
    each = [
        replace(folds, parts=[part, np.delete(np.arange(ROWS), part)], is_hold_out=True)
        for part in folds.parts
    ]
    squares = np.array([fold.score(fit).rmse ** 2 for fold in each])
    found = score_lassos(folds, fit.problem, np.array([5.0]))
    assert (found.rmse + found.standard_error) ** 2 == pytest.approx(squares.mean() + squares.std(ddof=1) / 2)


@pytest.mark.parametrize("count", [1, 2, 50, 70_001])
def test_a_saved_seed_gives_the_shuffle_that_numpy_promises_to_keep(count):
    promised = np.random.RandomState(np.random.PCG64(7)).permutation(count)
    assert np.array_equal(shuffled(count, 7), promised)
