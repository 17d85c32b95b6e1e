"""Splits a sample into parts, and scores a model on each part it was not trained on."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from model.base.arrays import Indices, Vector
from model.base.memo import Memo, lazy
from model.base.progress import Progress, at_share, unwatched
from model.features.sample import Sample
from model.fit.fit import Fit
from model.settings.validation import Scheme, ValidationSettings
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.run import run_descent
from model.solvers.descent.settings import DescentSettings
from model.solvers.numerics.refinement import error_in_r
from model.solvers.numerics.whitening import Whitener
from model.solvers.problem import LeastSquares
from model.solvers.reduction import summarise_parts
from model.solvers.solve import solve
from model.solvers.summary import Summary, complements

# Validation is refined only past this error, as its figures are read to a few digits.
DELICATE = 1e-10
SHUFFLED_AT_ONCE = 1_500_000


def shuffled(count: int, seed: int) -> Indices:
    # NumPy keeps RandomState's stream fixed across versions, so a saved seed gives the same folds.
    random = np.random.RandomState(np.random.PCG64(seed))
    if count <= SHUFFLED_AT_ONCE:
        return random.permutation(count)
    # A shuffle holds the GIL, so many rows are dealt into random piles, and each pile is shuffled.
    piles = _places_by_label(random.randint(256, size=count, dtype=np.uint8), 256)
    return np.concatenate([random.permutation(pile) for pile in piles])


def _places_by_label(labels: NDArray[np.integer], count: int) -> list[Indices]:
    order = np.argsort(labels, kind="stable")
    return np.split(order, np.searchsorted(labels[order], np.arange(1, count, dtype=labels.dtype)))


def split(count: int, settings: ValidationSettings) -> list[Indices]:
    """Positions in the sample. A hold-out has two parts: the held-out rows, then the training rows."""
    if settings.scheme in (Scheme.K_FOLD, Scheme.LEAVE_ONE_OUT):
        folds = settings.held_out_parts(count)
        labels = (shuffled(count, settings.seed) % folds).astype(np.min_scalar_type(folds))
        return _places_by_label(labels, folds)
    held = int(np.clip(round(count * settings.held_out_share), 1, count - 1))
    order = np.arange(count) if settings.scheme is Scheme.LAST_ROWS else shuffled(count, settings.seed)
    return [np.flatnonzero(order >= count - held), np.flatnonzero(order < count - held)]


@dataclass(frozen=True)
class Score:
    # The weighted sum of the squared errors, and the sum of those rows' weights.
    squares: float = 0.0
    weight: float = 0.0
    predicted: int = 0
    # Held-out rows that their training part cannot predict, such as one with a level it lacks.
    unpredicted: int = 0

    @classmethod
    def of(cls, residuals: Vector, weights: Vector, unpredicted: int = 0) -> "Score":
        return cls(float(residuals**2 @ weights), float(weights.sum()), len(residuals), unpredicted)

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.squares + other.squares,
            self.weight + other.weight,
            self.predicted + other.predicted,
            self.unpredicted + other.unpredicted,
        )

    @property
    def rmse(self) -> float:
        return math.sqrt(self.squares / self.weight) if self.predicted else math.nan


@dataclass(frozen=True, eq=False)
class Fold:
    """One held-out part, and all the other rows."""

    training: Sample
    summary: Summary
    held_out: Sample
    # None where the held-out errors must come from the rows.
    held_out_summary: Summary | None


@dataclass(frozen=True, eq=False)
class Folds:
    sample: Sample
    parts: Sequence[Indices]
    summaries: Sequence[Summary]
    # Whether only the first part is ever held out.
    is_hold_out: bool

    @lazy
    def samples(self) -> list[Sample]:
        return [self.sample.subset(part) for part in self.parts]

    def training_summaries(self) -> Iterator[Summary]:
        return iter(self.summaries[1:]) if self.is_hold_out else complements(self.summaries)

    def each(self, progress: Progress = unwatched) -> Iterator[Fold]:
        for done, summary in enumerate(self.training_summaries()):
            progress(done / len(self.parts))
            training = self.sample.without(self.parts[done])
            yield Fold(training, summary, self.samples[done], self.summaries[done])

    def score(
        self, like: LeastSquares, descent: DescentSettings | None = None, progress: Progress = unwatched
    ) -> Score:
        """Refits on each training part with the intercept, scaling and λ of `like`, learning new scales."""
        total = Score()
        for done, fold in enumerate(self.each(progress)):
            # A refit makes several passes, so their own shares would make the total go back and forth.
            watched = at_share(progress, done / len(self.parts))
            fit = refit(fold.training, replace(like, summary=fold.summary), descent, watched)
            total += held_out_score(fit, fold.held_out, fold.held_out_summary, watched)
        return total


def make_folds(sample: Sample, settings: ValidationSettings, progress: Progress = unwatched) -> Folds:
    parts = split(sample.count, settings)
    summaries = summarise_parts(sample, parts, progress)
    return Folds(sample, parts, summaries, settings.scheme in (Scheme.RANDOM_HOLD_OUT, Scheme.LAST_ROWS))


def refit(
    training: Sample,
    problem: LeastSquares,
    descent: DescentSettings | None = None,
    progress: Progress = unwatched,
) -> Fit | None:
    """From the summary alone, unless that is too inexact. None if the descent diverges."""
    memo = Memo()
    solution = solve(problem, None, progress, memo)
    if solution.whitener and _is_delicate(training, problem, solution.whitener):
        solution = solve(problem, training, progress, memo)
    if descent is None:
        return Fit(training, problem, solution)
    run = run_descent(problem, training, descent, progress=progress)
    return None if run.status is Status.DIVERGED else Fit(training, problem, solution, run)


def _is_delicate(training: Sample, problem: LeastSquares, whitener: Whitener) -> bool:
    # The rows are rounded independently, so in a mean of many squared errors most of it cancels.
    allowed = DELICATE if training.is_small else 10 * DELICATE * math.sqrt(training.count)
    return error_in_r(problem.summary, training, problem.intercept, whitener) > allowed


def held_out_score(
    fit: Fit | None, held_out: Sample, summary: Summary | None = None, progress: Progress = unwatched
) -> Score:
    if fit is None:
        return Score(unpredicted=held_out.count)
    is_predictable = fit.broken_relations(held_out, progress) < 0
    if summary and is_predictable.all() and not fit.exact.refined:
        return Score(summary.residual_sum(fit.precise_theta), summary.weight, held_out.count)
    predictable = held_out.subset(np.flatnonzero(is_predictable))
    residuals = fit.residuals_on(predictable, progress)
    return Score.of(residuals, predictable.weights(), held_out.count - predictable.count)
