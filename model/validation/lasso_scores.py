"""The validated error of the lasso at each of many λ₁."""

from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Matrix, Vector, norms
from model.base.parallel import SerialBlas
from model.base.progress import Progress, at_share, part_of, unwatched
from model.features.sample import Sample
from model.solvers.lasso.path import lasso_path
from model.solvers.normal_equation import find_span
from model.solvers.problem import LeastSquares
from model.solvers.summary import Summary
from model.validation.folds import Fold, Folds, Score


@dataclass(frozen=True, eq=False)
class LassoScores:
    # A row for each fold and a column for each λ₁: the weighted sum of the squared held-out errors.
    squares: Matrix
    # For each fold, the sum of the weights of the rows that it could predict.
    weights: Vector
    predicted: int
    unpredicted: int

    @property
    def scores(self) -> list[Score]:
        weight = float(self.weights.sum())
        return [Score(total, weight, self.predicted, self.unpredicted) for total in self.squares.sum(axis=0)]

    @property
    def rmse(self) -> Vector:
        return np.array([score.rmse for score in self.scores])

    @property
    def standard_error(self) -> Vector:
        """How far the RMSE rises when the mean squared error rises by its standard error across the folds."""
        scored = self.weights > 0
        if scored.sum() < 2:
            return np.full(self.squares.shape[1], np.nan)
        weights, rmse = self.weights[scored], self.rmse
        ratios = self.squares[scored] / weights[:, None] / np.where(rmse > 0, rmse**2, 1)
        variance = np.average((ratios - 1) ** 2, axis=0, weights=weights) / (len(weights) - 1)
        errors: Vector = rmse * (np.sqrt(1 + np.sqrt(variance)) - 1)
        return errors


# Over so many small products, BLAS's threads mostly wait for each other.
@SerialBlas.held()
def score_lassos(
    folds: Folds, like: LeastSquares, lassos: Vector, progress: Progress = unwatched
) -> LassoScores:
    """Follows the path on each training part, with the intercept, scaling and ridge of `like`."""
    squares, weights, predicted, held_out = [], [], 0, 0
    for done, fold in enumerate(folds.each(progress)):
        problem = replace(
            like, summary=fold.summary, penalty=replace(like.penalty, lasso=float(lassos.max()))
        )
        thetas = lasso_path(problem, lassos, part_of(progress, done, len(folds.parts)))
        rows = _predictable(problem, fold, at_share(progress, (done + 1) / len(folds.parts)))
        held_out, predicted = held_out + fold.held_out.count, predicted + rows.count
        if fold.held_out_summary and rows.count == fold.held_out.count:
            squares.append(_squares_from_summary(fold.summary, like.intercept, thetas, fold.held_out_summary))
        else:
            squares.append(_squares_from_rows(fold.summary, like.intercept, thetas, rows, progress))
        weights.append(rows.weights().sum())
    return LassoScores(np.array(squares), np.array(weights), predicted, held_out - predicted)


def _predictable(problem: LeastSquares, fold: Fold, progress: Progress) -> Sample:
    if problem.penalty_decides_all:
        return fold.held_out
    is_predictable = find_span(problem, progress).broken_relations(fold.held_out, progress) < 0
    return fold.held_out if is_predictable.all() else fold.held_out.subset(np.flatnonzero(is_predictable))


def _coefficients(thetas: Matrix) -> Matrix:
    """What the features and the target are multiplied by to give each error, in a row for each θ."""
    return np.column_stack([thetas[:, 1:], np.full(len(thetas), -1.0)])


def _squares_from_summary(training: Summary, intercept: bool, thetas: Matrix, held_out: Summary) -> Vector:
    # θ₀ is left out, as taking the training means away loses fewer digits than adding it.
    means, coefficients = held_out.mean - training.mean if intercept else held_out.mean, _coefficients(thetas)
    return norms(held_out.centred @ coefficients.T) ** 2 + held_out.weight * (coefficients @ means.hi) ** 2


def _squares_from_rows(
    training: Summary, intercept: bool, thetas: Matrix, held_out: Sample, progress: Progress
) -> Vector:
    coefficients = _coefficients(thetas)
    used = np.flatnonzero(coefficients.any(axis=0))
    expressions = [held_out.expressions[place] for place in used]
    shift = training.mean.hi[used] if intercept else None

    def work(span: slice) -> Vector:
        errors = coefficients[:, used] @ held_out.block(expressions, span, shift)[1:]
        return errors**2 @ held_out.weights(span)

    return sum(
        held_out.each_block(work, len(used) + len(thetas), at_share(progress, 1)), np.zeros(len(thetas))
    )
