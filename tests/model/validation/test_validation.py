"""Validation against plain refitting, fold by fold."""

import math

import numpy as np
import pytest

from model.base.messages import Refusal
from model.features.scaling import Scaling
from model.settings.settings import Solver
from model.settings.validation import Scheme, ValidationSettings
from model.solvers.descent.settings import DescentSettings
from model.validation.folds import split
from model.validation.validation import validate

ROWS = 37
_random = np.random.default_rng(0)
A, B = _random.normal(size=(2, ROWS)) * [[3], [0.2]] + [[10], [1]]
GROUP = np.array(["alone", "only", *_random.choice(["p", "q", "r"], ROWS - 3), "z"])
Y = A - 5 * B + (GROUP == "q") + _random.normal(size=ROWS)
COLUMNS = {"a": A, "b": B, "g": GROUP, "y": Y}


def held_out_parts(choice, rows=ROWS):
    parts = split(rows, choice)
    return parts if choice.scheme in (Scheme.K_FOLD, Scheme.LEAVE_ONE_OUT) else parts[:1]


def refitted_errors(x, y, parts, solve, intercept=True, scaling=Scaling.STANDARD):
    errors = []
    for part in parts:
        training = np.delete(x, part, axis=0)
        spread = {"standard": training.std(axis=0, ddof=1), "none": 1}.get(scaling, np.ptp(training, axis=0))
        centre = training.mean(axis=0) * (intercept and scaling.centres)
        scaled = np.column_stack([np.ones(len(x))] * intercept + [(x - centre) / np.where(spread, spread, 1)])
        errors += list(y[part] - scaled[part] @ solve(np.delete(scaled, part, axis=0), np.delete(y, part)))
    return np.array(errors)


def ridge_solver(ridge, intercept=True):
    def solve(x, y):
        penalty = math.sqrt(ridge) * np.eye(x.shape[1])[int(intercept) :]
        return np.linalg.lstsq(np.vstack([x, penalty]), np.r_[y, np.zeros(len(penalty))])[0]

    return solve


def rms(errors):
    return math.sqrt(np.mean(errors**2))


@pytest.mark.parametrize("scheme", Scheme)
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(
    ("ridge", "scaling"), [(0, Scaling.STANDARD), *((4, scaling) for scaling in Scaling)]
)
def test_validation_matches_plain_refitting(analysed, either_size, scheme, intercept, ridge, scaling):
    choice = ValidationSettings(scheme, folds=5)
    analysis = analysed(
        COLUMNS, "a", "b", "a*b", validation=choice, intercept=intercept, ridge=ridge, scaling=scaling
    )
    x, solve = np.column_stack([A, B, A * B]), ridge_solver(ridge, intercept)
    errors = refitted_errors(x, Y, held_out_parts(choice), solve, intercept, scaling)
    score = validate(analysis).score
    assert (score.rmse, score.predicted) == (pytest.approx(rms(errors), rel=1e-10), len(errors))


@pytest.mark.parametrize("scheme", Scheme)
@pytest.mark.parametrize("ridge", [0, 2])
def test_rows_whose_level_the_training_part_lacks_are_counted_apart(analysed, either_size, scheme, ridge):
    choice = ValidationSettings(scheme, folds=4)
    parts = held_out_parts(choice)
    x = np.column_stack([A, GROUP[:, None] == np.unique(GROUP)[1:]])
    errors = refitted_errors(x, Y, parts, ridge_solver(ridge))
    is_known = np.concatenate([np.isin(GROUP[part], np.delete(GROUP, part)) for part in parts])
    validation = validate(analysed(COLUMNS, "a", "g", validation=choice, ridge=ridge))
    assert validation.rmse == pytest.approx(rms(errors[is_known]), rel=1e-10)
    assert validation.score.unpredicted == (~is_known).sum()


@pytest.mark.parametrize("scheme", Scheme)
def test_a_descent_that_stops_short_is_validated_with_the_same_steps(analysed, scheme):
    def thirty_steps(x, y):
        theta = np.zeros(x.shape[1])
        for _ in range(30):
            theta -= 0.05 / len(y) * x.T @ (x @ theta - y)
        return theta

    choice, descent = ValidationSettings(scheme, folds=3), DescentSettings(0.05, 30, 0)
    analysis = analysed(COLUMNS, "a", "b", validation=choice, solver=Solver.DESCENT, descent=descent)
    errors = refitted_errors(np.column_stack([A, B]), Y, held_out_parts(choice), thirty_steps)
    assert validate(analysis).rmse == pytest.approx(rms(errors), rel=1e-10)


@pytest.mark.parametrize(("rows", "tolerance"), [(60, 1e-10), (40_000, 1e-7)])
def test_a_hard_polynomial_validates_as_its_well_conditioned_twin_does(analysed, rows, tolerance):
    random = np.random.default_rng(1)
    x = random.uniform(-9, -3, rows)
    y = np.sin(x) + 0.01 * random.normal(size=rows)
    analysis = analysed({"x": x, "y": y}, *(f"x^{k}" for k in range(1, 11)))
    twin = np.polynomial.chebyshev.chebvander((x + 6) / 3, 10)[:, 1:]
    errors = refitted_errors(twin, y, held_out_parts(ValidationSettings(), rows), ridge_solver(0))
    assert validate(analysis).rmse == pytest.approx(rms(errors), rel=tolerance)


@pytest.mark.parametrize("count", [20, 320])
def test_wide_data_can_be_validated_only_with_ridge(analysed, count):
    x, y = np.random.default_rng(2).normal(size=(12, count)), Y[:12]
    columns = {**{f"x{j}": column for j, column in enumerate(x.T)}, "y": y}
    plain = validate(analysed(columns))
    assert (plain.score.predicted, plain.score.unpredicted) == (0, 12)
    errors = refitted_errors(x, y, held_out_parts(ValidationSettings(), 12), ridge_solver(3))
    assert validate(analysed(columns, ridge=3.0)).rmse == pytest.approx(rms(errors), rel=1e-10)


@pytest.mark.parametrize("at_once", [10, 100])
def test_folds_are_even_cover_every_row_once_and_follow_the_seed(monkeypatch, at_once):
    monkeypatch.setattr("model.validation.folds.SHUFFLED_AT_ONCE", at_once)
    first, again, other = (split(23, ValidationSettings(folds=5, seed=seed)) for seed in (1, 1, 2))
    assert sorted(map(len, first)) == [4, 4, 5, 5, 5]
    assert sorted(np.concatenate(first)) == list(range(23))
    assert list(np.concatenate(first)) == list(np.concatenate(again)) != list(np.concatenate(other))


def test_holding_out_the_last_rows_takes_them_from_the_end():
    held, training = split(10, ValidationSettings(Scheme.LAST_ROWS, held_out_share=0.3))
    assert (list(held), list(training)) == ([7, 8, 9], list(range(7)))


def test_overfitting_is_warned_of_and_a_sound_model_is_not(analysed):
    assert validate(analysed(COLUMNS, "a", "b")).notices == ()
    wiggly = analysed(COLUMNS, *(f"(a - 10)^{k}" for k in range(1, 13)))
    assert [notice.code for notice in validate(wiggly).notices] == ["overfit"]


def test_one_row_cannot_be_validated(analysed):
    with pytest.raises(Refusal, match="at least 2 rows"):
        validate(analysed({"a": [1], "y": [2]}))
