"""The part of a script that wins back the digits that nearly dependent features cost.

It is iterative refinement with residuals in double-double arithmetic, as in ThetaLab itself.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np

from model.base.arrays import EPSILON, Indices, length, norms, r_factor
from model.base.cholesky import triangular_inverse
from model.export.scripts.absorption import ABSORB
from model.export.scripts.cost import charges, in_script
from model.export.scripts.double_double import ARITHMETIC, precisely
from model.export.scripts.exact import solved_places
from model.export.scripts.language import Language, Piece
from model.features.terms import Term
from model.fit.fit import Fit

# A feature closer than this to the span of the others, beside its own size, leaves under ten digits.
LEAST_INDEPENDENCE = 1e-6
# Refinement is also added where the bound on the relative error of some θ passes this.
LARGEST_ERROR = 1e-10

_COLUMN = Piece("    $expression,\n", "  $expression\n")
_ONES = Piece("np.ones(m)", "ones(m, 1)")
_PREPARE = Piece(
    """
used = $used
columns = [
$columns]
target = $target
units = $units[used]
stiffness = $ridge * units**2
A = np.vstack([np.real(columns).T$rooted, np.diag(np.sqrt(stiffness))])
size = np.linalg.norm(A, axis=0)
W = np.linalg.inv(np.linalg.qr(A / size, mode="r")) / size[:, None]
precise = coefficients[used] + 0j
""",
    """
used = $used;
columns = {
$columns};
target = $target;
units = $units;
units = units(used);
stiffness = $ridge .* units .^ 2;
A = [real(double([columns{:}]))$rooted; diag(sqrt(stiffness))];
sizes = sqrt(sum(A .^ 2, 1));
[~, R] = qr(A ./ sizes, 0);
W = inv(R) ./ sizes';
precise = coefficients(used);
""",
)
_ITERATE = Piece(
    """\
for _ in range(20):
    errors = target
    for column, value in zip(columns, precise):
        errors = dd_add(errors, -dd_times(column, value))
    weighted = $weighted
    pull = np.array([dd_sum(dd_times(column, weighted)) for column in columns])
    pull -= stiffness * precise.real$lasso
    precise = dd_add(precise, W @ (W.T @ pull))
""",
    """\
for iteration = 1:20
  errors = target;
  for j = 1:length(used)
    errors = dd_add(errors, -dd_times(columns{j}, precise(j)));
  end
  weighted = $weighted;
  pull = cellfun(@(column) dd_sum(dd_times(column, weighted)), columns);
  pull = pull - stiffness .* real(precise)$lasso;
  precise = dd_add(precise, W * (W' * pull));
end
""",
)
# Levels are absorbed in ordinary arithmetic, so that is done to XW, whose columns are far from dependent.
_CORRECT_WITHIN_LEVELS = Piece(
    """\
data = np.column_stack([np.zeros((m, len(used))), target])
for column, values in zip(columns, np.column_stack([W, -precise.real])):
    data = dd_add(data, dd_times(column[:, None], values))
data = data.real
${absorb}Q, errors = data[:, :-1], data[:, -1]
pull = Q.T @ (w * errors) - W.T @ (stiffness * precise.real$lasso)
step = np.linalg.solve(Q.T @ (Q * w[:, None]) + W.T @ (W * stiffness[:, None]), pull)
precise, errors = precise + W @ step, errors - Q @ step
weighted = w * errors
""",
    r"""data = [zeros(m, length(used)), target];
for j = 1:length(used)
  data = dd_add(data, dd_times(columns{j}, [W(j, :), -precise(j)]));
end
data = real(data);
${absorb}Q = data(:, 1:end - 1);
pull = Q' * (w .* data(:, end)) + W' * (-stiffness .* precise$lasso);
step = (Q' * (Q .* w) + W' * (W .* stiffness)) \ pull;
precise = precise + W * step;
errors = data(:, end) - Q * step;
weighted = w .* errors;
""",
)
_FINISH = Piece(
    """\
coefficients[used] = precise.real
theta[used] = precise.real * units
J = errors.real @ weighted.real / (2 * m)$charges
""",
    """\
coefficients(used) = real(precise);
theta(used) = real(precise) .* units;
J = real(errors)' * real(weighted) / (2 * m)$charges;
""",
)
_UNITS = Piece("s", "s'")
_UNITS_WITH_INTERCEPT = Piece("np.append(1, s)", "[1; s']")
_RIDGE = Piece("ridge[used]", "ridge(used)")
_LASSO = Piece(" + (lasso * signs)[used] * units", " - lasso(used) .* signs(used) .* units")
_ROOTED = Piece(" * np.sqrt(w)[:, None]", " .* sqrt(w)")


def refinement_code(fit: Fit, language: Language, spell: Callable[[Term], str]) -> Iterator[str]:
    """Nothing for most fits. `spell` writes a term in ordinary arithmetic, ready to follow a minus sign."""
    problem, write, places = fit.problem, language.write, solved_places(fit)
    if places is None or not _loses_digits(fit, places):
        return
    expressions = (
        precisely(fit.design.features[place - 1].expression, spell) if place else write(_ONES)
        for place in places
    )
    yield write(ARITHMETIC)
    yield write(
        _PREPARE,
        used=language.places(in_script(fit, places)),
        columns="".join(write(_COLUMN, expression=expression) for expression in expressions),
        target=precisely(fit.design.target, spell),
        units=write(_UNITS_WITH_INTERCEPT if problem.intercept else _UNITS),
        ridge=write(_RIDGE) if problem.penalty.ridge else 0,
        rooted=write(_ROOTED) if fit.sample.is_weighted else "",
    )
    yield write(
        _CORRECT_WITHIN_LEVELS if fit.design.spec.absorbed else _ITERATE,
        absorb=write(ABSORB),
        lasso=write(_LASSO) if problem.penalty.lasso else "",
        weighted="dd_times(errors, w)" if fit.sample.is_weighted else "errors",
    )
    yield write(_FINISH, charges=charges(fit, language))


def _loses_digits(fit: Fit, places: Indices) -> bool:
    problem, summary, features = fit.problem, fit.problem.summary, places[places > 0] - 1
    if not 0 < len(features) <= problem.m - problem.intercept:
        return False
    # A lasso can keep features that follow from each other exactly, and then there is nothing to refine to.
    if problem.penalty.lasso and fit.basis and np.isin(features, fit.basis.dependent).any():
        return False
    stiffness = math.sqrt(problem.penalty.ridge * summary.mean_weight) * problem.scales.divisor[features]
    rows = np.vstack([summary.rows(problem.intercept, features), np.diag(stiffness)])
    sizes = norms(rows)
    r = r_factor(rows / sizes)
    if (np.abs(np.diag(r)) * sizes < LEAST_INDEPENDENCE * summary.uncentred_norms[features]).any():
        return True
    # The usual bound for least squares, in which large residuals meet the condition number squared.
    reach, theta = norms(triangular_inverse(r), axis=1), np.abs(fit.theta[features + 1]) * sizes
    errors = EPSILON * reach * (length(theta) + length(reach) * math.sqrt(fit.residual_sum))
    return bool((errors > LARGEST_ERROR * theta)[theta > 0].any())
