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
from model.solvers.numerics.rank import Basis, merged_on
from model.solvers.predictable import predictable_parts
from model.solvers.problem import LeastSquares
from model.solvers.reduction import summarise, summarise_parts
from model.solvers.solve import solve
from model.solvers.summary import FEW_PARTS, Summary, complements
from model.solvers.within_levels import within_levels_without_each
from model.validation.medians import enter_plainly, filled_columns, with_new_medians
from model.validation.stand_ins import is_delicate, stand_in

SHUFFLED_AT_ONCE = 1_500_000


def shuffled(count: int, seed: int) -> Indices:
    # NumPy keeps RandomState's stream fixed across versions, so a saved seed gives the same folds.
    # Generator shuffles alike, which a test holds it to, and lets other threads run meanwhile.
    random = np.random.Generator(np.random.PCG64(seed))
    if count <= SHUFFLED_AT_ONCE:
        return random.permutation(count)
    # Many rows are dealt into random piles, which fit the cache, and each pile is shuffled.
    labels = np.random.RandomState(random.bit_generator).randint(256, size=count, dtype=np.uint8)
    piles = _places_by_label(labels, 256)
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
    # Whether only the first part is ever held out.
    is_hold_out: bool

    @lazy
    def _memo(self) -> Memo:
        return Memo()

    def each(self, progress: Progress = unwatched) -> Iterator[Fold]:
        """Whatever is learned from rows, such as medians and absorbed levels, is learned without the part."""
        for done, fold in enumerate(self._folds(at_share(progress, 0))):
            progress(done / len(self.parts))
            yield fold

    def _summaries(self, progress: Progress) -> list[Summary]:
        return self._memo.get("parts", None, lambda: summarise_parts(self.sample, self.parts, progress))

    def _folds(self, progress: Progress) -> Iterator[Fold]:
        sample, parts = self.sample, self.parts[:1] if self.is_hold_out else self.parts
        gaps = self._memo.get("gaps", None, lambda: filled_columns(sample))
        if gaps and (
            sample.is_small or sample.design.spec.absorbed or not enter_plainly(sample.design, gaps)
        ):
            for part in parts:
                training = sample.without(part).refilled()
                held_out = sample.subset(part).with_design(training.design)
                yield Fold(training, summarise(training, progress), held_out, None)
            return
        summaries = self._summaries(progress)
        others = iter(summaries[1:]) if self.is_hold_out else complements(summaries, progress)
        if sample.design.spec.absorbed:
            others = within_levels_without_each(others, sample, self.parts, summaries[0].mean.hi, progress)
        for part, own, summary in zip(parts, summaries, others, strict=False):
            training = sample.without(part).refilled()
            held_out = sample.subset(part)
            if sample.design.filling:
                held_out = held_out.with_design(training.design)
            if gaps:
                own, summary = (
                    with_new_medians(found, sample.design, training.design, gaps) for found in (own, summary)
                )
            yield Fold(training, summary, held_out, None if summary.absorption else own)

    def score(
        self, like: Fit, descent: DescentSettings | None = None, progress: Progress = unwatched
    ) -> Score:
        """Refits on each training part with the intercept, scaling and λ of `like`, learning new scales."""
        problem, basis = like.problem, like.basis
        if basis and not problem.penalty and not descent:
            sample = self._memo.get(
                "stand-in", None, lambda: stand_in(self.sample, problem, basis, at_share(progress, 0))
            )
            if sample:
                alike = replace(problem, intercept=sample.design.spec.intercept)
                score = replace(self, sample=sample)._refitted(alike, None, progress)
                if not (score.unpredicted and self.sample.design.filling):
                    return score
        found = None if descent or not basis else self._refitted_on(basis, problem, progress)
        return found or self._refitted(problem, descent, progress)

    def _refitted_on(self, basis: Basis, like: LeastSquares, progress: Progress) -> Score | None:
        """Spares each fold the search for redundant features. None where it does not apply."""
        sample = self.sample
        is_plain = like.intercept and not (sample.design.filling or like.summary.absorption)
        is_tall = not (sample.is_small or like.has_too_few_rows)
        if not (len(basis.dependent) and is_plain and is_tall and 2 < len(self.parts) <= FEW_PARTS):
            return None
        summaries, total = self._summaries(at_share(progress, 0)), Score()
        for done, (part, own) in enumerate(zip(self.parts, summaries, strict=True)):
            watched = at_share(progress, done / len(self.parts))
            watched(0)
            if not (span := merged_on(basis, [*summaries[:done], *summaries[done + 1 :]])):
                return None
            problem = replace(like, summary=span.summary)
            solution = solve(problem, None, watched, basis=span)
            if solution.whitener and is_delicate(sample.without(part), problem, solution.whitener):
                return None
            total += Score(own.residual_sum(solution.precise_theta), own.weight, own.count)
        return total

    def _refitted(self, like: LeastSquares, descent: DescentSettings | None, progress: Progress) -> Score:
        total = Score()
        for done, fold in enumerate(self.each(progress)):
            # A refit makes several passes, so their own shares would make the total go back and forth.
            watched = at_share(progress, done / len(self.parts))
            fit = refit(fold.training, replace(like, summary=fold.summary), descent, watched)
            total += held_out_score(fit, fold.held_out, fold.held_out_summary, watched)
        return total


def make_folds(sample: Sample, settings: ValidationSettings, progress: Progress = unwatched) -> Folds:
    progress(0.0)
    is_hold_out = settings.scheme in (Scheme.RANDOM_HOLD_OUT, Scheme.LAST_ROWS)
    return Folds(sample, split(sample.count, settings), is_hold_out)


def refit(
    training: Sample,
    problem: LeastSquares,
    descent: DescentSettings | None = None,
    progress: Progress = unwatched,
) -> Fit | None:
    """From the summary alone, unless that is too inexact. None if the descent diverges."""
    memo = Memo()
    solution = solve(problem, None, progress, memo)
    if solution.whitener and is_delicate(training, problem, solution.whitener):
        solution = solve(problem, training, progress, memo)
    if descent is None:
        return Fit(training, problem, solution)
    run = run_descent(problem, training, descent, progress=progress)
    return None if run.status is Status.DIVERGED else Fit(training, problem, solution, run)


def held_out_score(
    fit: Fit | None, held_out: Sample, summary: Summary | None = None, progress: Progress = unwatched
) -> Score:
    if fit is None:
        return Score(unpredicted=held_out.count)
    parts = predictable_parts(fit.problem, fit.exact.span, held_out, progress)
    if summary and parts == [held_out] and not fit.exact.refined and not fit.problem.summary.absorption:
        return Score(summary.residual_sum(fit.precise_theta), summary.weight, held_out.count)
    scores = [Score.of(fit.residuals_on(part, progress), part.weights()) for part in parts]
    return sum(scores, Score(unpredicted=held_out.count - sum(part.count for part in parts)))
