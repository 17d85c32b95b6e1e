"""The lasso's θ at each of many λ₁, from a summary alone."""

import math

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, length
from model.base.parallel import SerialBlas
from model.base.progress import Progress, at_share, unwatched
from model.solvers.lasso.active_set import ActiveSet
from model.solvers.lasso.dual import elastic_net_by_dual
from model.solvers.problem import LeastSquares

# A solution is found fastest from that of a λ₁ not much larger, so λ₁ is lowered by these steps.
APPROACH = np.geomspace(1, 1e-6, 40)
# With this many more features kept than twice the rows, the elastic net is solved through its dual.
DUAL_SURPLUS = 100


def largest_lasso(problem: LeastSquares) -> float:
    """The smallest λ₁ at which every θ but θ₀ is 0."""
    rows = problem.summary.rows(problem.intercept)
    pulls = (rows[:, -1] / math.sqrt(problem.summary.mean_weight)) @ rows[:, :-1] / problem.column_divisors
    return float(np.abs(pulls[problem.active]).max(initial=0))


def lasso_grid(problem: LeastSquares, count: int = 100) -> Vector:
    """Falling values of λ₁, from that which drops every feature to one that hardly matters."""
    depth = 1e-2 if problem.has_too_few_rows else 1e-4
    return (largest_lasso(problem) or 1.0) * np.geomspace(1, depth, count)


def lasso_path(problem: LeastSquares, lassos: Vector, progress: Progress = unwatched) -> Matrix:
    """A row for each λ₁, with the problem's ridge: θ₀ and each feature's θ, in original units."""
    order, thetas = np.argsort(-lassos), np.zeros((len(lassos), problem.summary.feature_count + 1))
    thetas[order, 1:] = Path(problem).follow(lassos[order], progress)
    if problem.intercept:
        means = problem.summary.mean.hi
        thetas[:, 0] = means[-1] - thetas[:, 1:] @ means[:-1]
    return thetas


class Path:
    """Puts a problem in units in which nothing overflows, and lowers λ₁ on it."""

    def __init__(self, problem: LeastSquares) -> None:
        summary, active, root = problem.summary, problem.active, math.sqrt(problem.penalty.ridge)
        rows, divisors = summary.rows(problem.intercept), problem.column_divisors[active]
        scaled_norms = np.hypot(summary.sizes(problem.intercept)[active] / divisors, root)
        self._problem, self._largest = problem, largest_lasso(problem)
        self._norms = np.where(scaled_norms > 0, scaled_norms, 1)
        self._units = self._norms * divisors
        self._lines = np.ascontiguousarray(rows.T[active])
        self._lines /= self._units[:, None]
        self._target_size = length(rows[:, -1]) or 1.0
        self._y = rows[:, -1] / self._target_size
        self._lasso_unit = self._target_size / math.sqrt(summary.mean_weight)
        sizes = summary.uncentred_norms[active] / self._units
        self._set = ActiveSet(self._lines, self._y, (root / self._norms) ** 2, 1 / self._norms, sizes)
        self._tries_dual, self._is_factored = bool(root), True

    def follow(self, lassos: Vector, progress: Progress) -> Matrix:
        """For falling λ₁, a row each of the features' θ in original units."""
        slopes = np.zeros((len(lassos), self._problem.summary.feature_count))
        # At the largest itself, rounding would decide whether a feature is dropped.
        first = int((lassos >= self._largest * (1 - 1e-14)).sum())
        if first == len(lassos):
            return slopes
        steps = np.concatenate([self._approach(lassos[first]), lassos[first:]])
        with SerialBlas.held():
            thetas = self._thetas(steps / self._lasso_unit, progress)[first - len(lassos) :]
        slopes[first:, self._problem.active] = thetas * (self._target_size / self._units)
        return slopes

    def _approach(self, lasso: float) -> Vector:
        steps: Vector = self._largest * APPROACH[1:]
        return steps[steps > lasso]

    def _thetas(self, lassos: Vector, progress: Progress) -> Matrix:
        thetas, done = np.zeros((len(lassos), len(self._lines))), 0
        while done < len(lassos):
            watched = at_share(progress, done / len(lassos))
            if done and (theta := self._by_dual(lassos[done], thetas[done - 1], watched)) is not None:
                thetas[done], done = theta, done + 1
                continue
            self._set.minimise(lassos[done], watched)
            end = max(done + 1, int((lassos > self._set.lowest_unchanged()).sum()))
            thetas[done:end, self._set.factor.members] = self._set.thetas_at(lassos[done:end])
            done = end
        return thetas

    def _by_dual(self, lasso: float, start: Vector, progress: Progress) -> Vector | None:
        """None where the active set is the better method, or the only sound one."""
        if not self._tries_dual or len(self._set.signs) < 2 * len(self._y) + DUAL_SURPLUS:
            return None
        # The dual needs the same penalty on every θ.
        unit = float(self._norms.max())
        norms, ridge = self._norms / unit, self._problem.penalty.ridge / unit / unit
        theta = elastic_net_by_dual(
            self._lines * norms[:, None], self._y, ridge, lasso / unit, start / norms, progress
        )
        self._tries_dual = theta is not None
        self._is_factored = theta is None
        return None if theta is None else theta * norms

    def kept_inverse(self) -> tuple[Indices, Matrix] | None:
        """The kept features, and a W for them with WWᵀ = (XᵀX + ridge)⁻¹. None after the dual was used."""
        if not self._is_factored:
            return None
        members = self._set.factor.members
        return self._problem.active[members], self._set.factor.w / self._units[members, None]
