"""The validated error of the lasso at each of many λ₁."""

from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Matrix, Vector, norms
from model.base.parallel import SerialBlas
from model.base.progress import Progress, at_share, part_of, unwatched
from model.features.sample import Sample
from model.solvers.lasso.path import lasso_path
from model.solvers.predictable import predictable_parts
from model.solvers.problem import LeastSquares
from model.solvers.summary import Summary
from model.validation.folds import Folds, Score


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
        watched = at_share(progress, (done + 1) / len(folds.parts))
        parts = predictable_parts(problem, None, fold.held_out, watched)
        held_out, predicted = held_out + fold.held_out.count, predicted + sum(part.count for part in parts)
        if fold.held_out_summary and parts == [fold.held_out]:
            squares.append(_squares_from_summary(problem, thetas, fold.held_out_summary))
        else:
            squares.append(
                np.sum([_squares_from_rows(problem, thetas, part, watched) for part in parts], axis=0)
            )
        weights.append(sum(part.weights().sum() for part in parts))
    return LassoScores(np.array(squares), np.array(weights), predicted, held_out - predicted)


def _coefficients(thetas: Matrix) -> Matrix:
    """What the features and the target are multiplied by to give each error, in a row for each θ."""
    return np.column_stack([thetas[:, 1:], np.full(len(thetas), -1.0)])


def _squares_from_summary(problem: LeastSquares, thetas: Matrix, held_out: Summary) -> Vector:
    # θ₀ is left out, as taking the training means away loses fewer digits than adding it.
    means, coefficients = (
        held_out.mean - problem.summary.mean if problem.intercept else held_out.mean,
        _coefficients(thetas),
    )
    return norms(held_out.centred @ coefficients.T) ** 2 + held_out.weight * (coefficients @ means.hi) ** 2


def _squares_from_rows(problem: LeastSquares, thetas: Matrix, held_out: Sample, progress: Progress) -> Vector:
    coefficients = _coefficients(thetas)
    used = np.flatnonzero(coefficients.any(axis=0))
    expressions = [held_out.expressions[place] for place in used]
    shift = problem.summary.mean.hi[used] if problem.intercept else None
    within = problem.summary.within(held_out)

    def work(span: slice) -> Vector:
        errors = coefficients[:, used] @ within.block(expressions, span, shift)[1:]
        return errors**2 @ held_out.weights(span)

    return sum(held_out.each_block(work, len(used) + len(thetas), progress), np.zeros(len(thetas)))
