"""The part of a script that turns the features into the problem that the solvers face."""

from collections.abc import Iterator

import numpy as np

from model.export.scripts.absorption import ABSORB
from model.export.scripts.language import Language, Piece
from model.features.scaling import Scaling
from model.fit.fit import Fit

_HEADING = Piece("\n# Scale them: x <- (x - mu) / s.\n", "\n% Scale them: x <- (x - mu) / s.\n")
_MEAN = Piece("X.mean(axis=0)", "mean(X, 1)")
_WEIGHTED_MEAN = Piece("w @ X / m", "w' * X / m")
_ZEROS = Piece("np.zeros(n)", "zeros(1, n)")
_DEVIATION = Piece("X.std(axis=0, ddof=1)", "std(X, 0, 1)")
_WEIGHTED_DEVIATION = Piece(
    "np.sqrt(w @ (X - w @ X / m) ** 2 / (m - 1))", "sqrt(w' * (X - w' * X / m) .^ 2 / (m - 1))"
)
_RANGE = Piece("X.max(axis=0) - X.min(axis=0)", "max(X, [], 1) - min(X, [], 1)")
_ONES = Piece("np.ones(n)", "ones(1, n)")
_SCALES = Piece("mu = $centre\ns = $divisor\n", "mu = $centre;\ns = $divisor;\n")
_SET_ASIDE = Piece(
    "s[$places] = np.inf  # These never vary, apart from rounding, so they are set aside.\n",
    "s($places) = Inf;  % These never vary, apart from rounding, so they are set aside.\n",
)
_EXPLAINED = Piece(
    "s[$places] = np.inf  # The absorbed levels explain these wholly, so they are set aside.\n",
    "s($places) = Inf;  % The absorbed levels explain these wholly, so they are set aside.\n",
)
_LEFT_AS_IS = Piece(
    "s[$places] = 1  # These never vary, apart from rounding, so they stay as they are.\n",
    "s($places) = 1;  % These never vary, apart from rounding, so they stay as they are.\n",
)
_APPLY = Piece("X = (X - mu) / s\n", "X = (X - mu) ./ s;\n")
_INTERCEPT = Piece(
    "X = np.column_stack([np.ones(m), X])  # The ones go with the intercept.\n",
    "X = [ones(m, 1), X];  % The ones go with the intercept.\n",
)
_WEIGH = Piece(
    """
# Weighted least squares is plain least squares on rows multiplied by the root of their weight.
X, y = X * np.sqrt(w)[:, None], y * np.sqrt(w)
""",
    """
% Weighted least squares is plain least squares on rows multiplied by the root of their weight.
X = X .* sqrt(w);
y = y .* sqrt(w);
""",
)
_WITHIN_LEVELS = Piece(
    "\ndata = np.column_stack([X, y])\n${absorb}X, y = data[:, :-1], data[:, -1]\n",
    "\ndata = [X, y];\n${absorb}X = data(:, 1:n);\ny = data(:, end);\n",
)


def scaling_code(fit: Fit, language: Language) -> Iterator[str]:
    """It leaves mu and s, and X and y ready for plain least squares."""
    problem, is_weighted, write = fit.problem, fit.sample.is_weighted, language.write
    # With no features or one row, there is no spread to divide by.
    scaling = problem.scaling if fit.design.features and problem.m > 1 else Scaling.NONE
    mean, deviation = (_WEIGHTED_MEAN, _WEIGHTED_DEVIATION) if is_weighted else (_MEAN, _DEVIATION)
    centre = mean if problem.intercept and scaling.centres else _ZEROS
    divisor = {Scaling.STANDARD: deviation, Scaling.NONE: _ONES}.get(scaling, _RANGE)
    yield write(_HEADING) + write(_SCALES, centre=write(centre), divisor=write(divisor))
    constant = np.flatnonzero(~problem.summary.varies[:-1])
    if len(constant):
        yield write(
            _SET_ASIDE if problem.intercept else _LEFT_AS_IS, places=language.places(constant.tolist())
        )
    if explained := sorted(set(range(len(fit.design.features))).difference(problem.active, constant)):
        yield write(_EXPLAINED, places=language.places(explained))
    yield write(_APPLY)
    if fit.design.spec.absorbed:
        yield write(_WITHIN_LEVELS, absorb=write(ABSORB))
    if problem.intercept:
        yield write(_INTERCEPT)
    if is_weighted:
        yield write(_WEIGH)
