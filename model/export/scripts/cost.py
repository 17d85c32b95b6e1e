"""The parts of a script that state the penalties, and that give J and θ in the data's own units."""

from collections.abc import Iterator

from model.base.arrays import Indices
from model.export.scripts.language import Language, Piece
from model.fit.fit import Fit

_RIDGE = Piece(
    "\n# Ridge adds (lambda / 2m) theta_j^2 to the cost for each feature.\n"
    "ridge = np.full(X.shape[1], $size)\n",
    "\n% Ridge adds (lambda / 2m) theta_j^2 to the cost for each feature.\n"
    "ridge = $size * ones(size(X, 2), 1);\n",
)
_LASSO = Piece(
    "\n# The lasso adds (lambda / m) |theta_j| to the cost for each feature.\n"
    "lasso = np.full(X.shape[1], $size)\n",
    "\n% The lasso adds (lambda / m) |theta_j| to the cost for each feature.\n"
    "lasso = $size * ones(size(X, 2), 1);\n",
)
_FREE_INTERCEPT = Piece(
    "$name[0] = 0  # The intercept is not penalised.\n", "$name(1) = 0;  % The intercept is not penalised.\n"
)
_RIDGE_CHARGE = Piece(" + ridge @ theta**2 / (2 * m)", " + ridge' * theta .^ 2 / (2 * m)")
_LASSO_CHARGE = Piece(" + lasso @ np.abs(theta) / m", " + lasso' * abs(theta) / m")
_COST = Piece(
    "\nJ = np.sum((X @ theta - y) ** 2) / (2 * m)$charges\n",
    "\nJ = sum((X * theta - y) .^ 2) / (2 * m)$charges;\n",
)
_UNSCALE = Piece(
    "\n# Undo the scaling, to give theta in the data's own units.\ncoefficients = theta / s\n",
    "\n% Undo the scaling, to give theta in the data's own units.\ncoefficients = theta ./ s';\n",
)
_UNSCALE_WITH_INTERCEPT = Piece(
    """
# Undo the scaling, to give theta in the data's own units.
slopes = theta[1:] / s
coefficients = np.append(theta[0] - mu @ slopes, slopes)
""",
    """
% Undo the scaling, to give theta in the data's own units.
slopes = theta(2:end, 1) ./ s';
coefficients = [theta(1) - mu * slopes; slopes];
""",
)
_PRINT_INTERCEPT = Piece(
    'print(f"{coefficients[0]:22.15g}  intercept")\n', "fprintf('%22.15g  intercept\\n', coefficients(1));\n"
)
_PRINT = Piece(
    """\
for (name, _), slope in zip(features, coefficients[$first:]):
    print(f"{slope:22.15g}  {name}"$mark)
print(f"Cost J = {J:.15g} (ThetaLab found $cost)")
""",
    r"""for j = 1:n
  slope = coefficients(j + $first);
  fprintf('%22.15g  %s\n', slope, [features{j, 1}$mark]);
end
fprintf('Cost J = %.15g (ThetaLab found $cost)\n', J);
""",
)
_DROPPED = Piece(' + (" (dropped)" if slope == 0 else "")', ", repmat(' (dropped)', 1, slope == 0)")


def penalty_code(fit: Fit, language: Language) -> Iterator[str]:
    penalty = fit.problem.penalty
    for name, piece, size in (("ridge", _RIDGE, penalty.ridge), ("lasso", _LASSO, penalty.lasso)):
        if size:
            yield language.write(piece, size=language.number(size))
        if size and fit.problem.intercept:
            yield language.write(_FREE_INTERCEPT, name=name)


def charges(fit: Fit, language: Language) -> str:
    """What the penalties add to J, as the end of a sum."""
    pieces = ((_RIDGE_CHARGE, fit.problem.penalty.ridge), (_LASSO_CHARGE, fit.problem.penalty.lasso))
    return "".join(language.write(piece) for piece, size in pieces if size)


def unscaling_code(fit: Fit, language: Language) -> Iterator[str]:
    """It leaves J and the coefficients."""
    yield language.write(_COST, charges=charges(fit, language))
    yield language.write(_UNSCALE_WITH_INTERCEPT if fit.problem.intercept else _UNSCALE)


def printing_code(fit: Fit, language: Language) -> Iterator[str]:
    yield "\n"
    if 0 in fit.listed:
        yield language.write(_PRINT_INTERCEPT)
    mark = language.write(_DROPPED) if fit.problem.penalty.lasso else ""
    yield language.write(_PRINT, first=int(fit.problem.intercept), mark=mark, cost=f"{fit.cost:.15g}")


def in_script(fit: Fit, places: Indices) -> list[int]:
    """Where these places of a full θ stand in the script's θ, which has no θ₀ without an intercept."""
    shifted: list[int] = (places if fit.problem.intercept else places - 1).tolist()
    return shifted
