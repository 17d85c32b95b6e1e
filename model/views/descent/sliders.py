"""The ranges of the solver panel's sliders, from where each setting begins to matter to where it ends."""

from model.solvers.descent.optimisers import Method
from model.solvers.problem import LeastSquares


def alpha_range(method: Method) -> tuple[float, float]:
    too_large = min(method.largest_stable_alpha, 50 * method.automatic_alpha)
    return min(too_large / 3000, method.automatic_alpha / 30), 6 * too_large


def ridge_range(problem: LeastSquares) -> tuple[float, float]:
    """A λ as large as a feature's sum of squares halves its θ."""
    high = 100 * _longest_feature(problem) ** 2
    return high / 1e6, high


def lasso_range(problem: LeastSquares) -> tuple[float, float]:
    """No λ₁ above ‖x‖‖y‖ leaves any feature in."""
    target = float(problem.summary.sizes(problem.intercept)[-1]) or 1.0
    high = min(_longest_feature(problem) * target, 9e99)
    return high / 1e4, high


def _longest_feature(problem: LeastSquares) -> float:
    lengths = problem.summary.sizes(problem.intercept)[:-1] / problem.column_divisors
    return min(max(float(lengths.max(initial=0)) or 1.0, 1e-40), 1e40)
