"""The part of a script that wins back the digits that nearly dependent features cost.

It is iterative refinement with residuals in double-double arithmetic, as in ThetaLab itself.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np

from model.base.arrays import EPSILON, Indices, length, norms, r_factor
from model.base.cholesky import triangular_inverse
from model.export.scripts.cost import charges
from model.export.scripts.exact import in_script, solved_places
from model.export.scripts.language import Language, Piece
from model.features.functions.operators import is_multiplied
from model.features.terms import Call, Number, Operation, Term
from model.fit.fit import Fit

# A feature closer than this to the span of the others, beside its own size, leaves under ten digits.
LEAST_INDEPENDENCE = 1e-6
# Refinement is also added where the bound on the relative error of some θ passes this.
LARGEST_ERROR = 1e-9

_ARITHMETIC = Piece(
    """

# These features are so nearly dependent that ordinary arithmetic loses digits. The rest wins them back
# with numbers of 32 digits: the real part holds the first 16, and the imaginary part what is left over.
def dd(a, b):
    part = (a + b) - a
    return (a + b) + 1j * ((a - ((a + b) - part)) + (b - part))


def dd_add(a, b):
    total = dd(a.real, b.real)
    return dd(total.real, total.imag + a.imag + b.imag)


def dd_times(a, b):
    p, q = a.real, b.real
    P, Q = (v * 134217729 - (v * 134217729 - v) for v in (p, q))  # Halves multiply without rounding.
    error = (P * Q - p * q) + P * (q - Q) + (p - P) * Q + (p - P) * (q - Q)
    return dd(p * q, error + p * b.imag + a.imag * q)


def dd_square(a):
    return dd_times(a, a)


def dd_over(a, b):
    q = a.real / b.real
    return dd(q, dd_add(a, -dd_times(b, q)).real / b.real)


def dd_root(a):
    r = np.sqrt(np.abs(a.real))
    return dd(r, dd_add(a, -dd_square(r)).real / (2 * r + (r == 0)))


def dd_sum(a):
    top = 4 * np.abs(a.real).sum()
    leading = (a.real + top) - top  # These add up without rounding.
    return leading.sum() + ((a.real - leading) + a.imag).sum()

""",
    """
% These features are so nearly dependent that ordinary arithmetic loses digits. The rest wins them back
% with numbers of 32 digits: the real part holds the first 16, and the imaginary part what is left over.
dd = @(a, b) complex(a + b, (a - ((a + b) - ((a + b) - a))) + (b - ((a + b) - a)));
dd_plus = @(a, b) dd(real(a), imag(a) + b);
dd_add = @(a, b) dd_plus(dd(real(a), real(b)), imag(a) + imag(b));
half = @(v) v * 134217729 - (v * 134217729 - v);  % Halves multiply without rounding.
lost = @(p, q, P, Q) (P .* Q - p .* q) + P .* (q - Q) + (p - P) .* Q + (p - P) .* (q - Q);
dd_product = @(p, q, rest) dd(p .* q, lost(p, q, half(p), half(q)) + rest);
dd_times = @(a, b) dd_product(real(a), real(b), real(a) .* imag(b) + imag(a) .* real(b));
dd_square = @(a) dd_times(a, a);
dd_quotient = @(a, b, q) dd(q, real(dd_add(a, -dd_times(b, q))) ./ real(b));
dd_over = @(a, b) dd_quotient(a, b, real(a) ./ real(b));
dd_near_root = @(a, r) dd(r, real(dd_add(a, -dd_square(r))) ./ (2 * r + (r == 0)));
dd_root = @(a) dd_near_root(a, sqrt(abs(real(a))));
dd_sum_from = @(a, leading) sum(leading) + sum((real(a) - leading) + imag(a));
dd_sum_below = @(a, top) dd_sum_from(a, (real(a) + top) - top);  % These add up without rounding.
dd_sum = @(a) dd_sum_below(a, 4 * sum(abs(real(a))));
""",
)
_COLUMN = Piece("    $expression,\n", "  $expression\n")
_ONES = Piece("np.ones(m)", "ones(m, 1)")
_REFINE = Piece(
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
for _ in range(20):
    errors = target
    for column, value in zip(columns, precise):
        errors = dd_add(errors, -dd_times(column, value))
    weighted = $weighted
    pull = np.array([dd_sum(dd_times(column, weighted)) for column in columns])
    pull -= stiffness * precise.real$lasso
    precise = dd_add(precise, W @ (W.T @ pull))
coefficients[used] = precise.real
theta[used] = precise.real * units
J = errors.real @ weighted.real / (2 * m)$charges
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
_OPERATIONS = {"+": "dd_add({}, {})", "-": "dd_add({}, -{})", "*": "dd_times({}, {})", "/": "dd_over({}, {})"}


def refinement_code(fit: Fit, language: Language, spell: Callable[[Term], str]) -> Iterator[str]:
    """Nothing for most fits. `spell` writes a term in ordinary arithmetic, ready to follow a minus sign."""
    problem, write, places = fit.problem, language.write, solved_places(fit)
    if places is None or fit.design.spec.absorbed or not _loses_digits(fit, places):
        return
    expressions = (
        _precisely(fit.design.features[place - 1].expression, spell) if place else write(_ONES)
        for place in places
    )
    yield write(_ARITHMETIC)
    yield write(
        _REFINE,
        used=language.places(in_script(fit, places)),
        columns="".join(write(_COLUMN, expression=expression) for expression in expressions),
        target=_precisely(fit.design.target, spell),
        units=write(_UNITS_WITH_INTERCEPT if problem.intercept else _UNITS),
        ridge=write(_RIDGE) if problem.penalty.ridge else 0,
        lasso=write(_LASSO) if problem.penalty.lasso else "",
        rooted=write(_ROOTED) if fit.sample.is_weighted else "",
        weighted="dd_times(errors, w)" if fit.sample.is_weighted else "errors",
        charges=charges(fit, language),
    )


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


def _precisely(term: Term, spell: Callable[[Term], str]) -> str:
    """It keeps the extra digits of just those operations that `Evaluator.precise_values` does."""
    match term:
        case Call("-", argument):
            return f"(-{_precisely(argument, spell)})"
        case Call("sqrt", argument) | Operation("^", argument, Number(0.5)):
            return f"dd_root({_precisely(argument, spell)})"
        case Operation("^", base, Number(k)) if is_multiplied(abs(k)):
            raised = _multiplied(_precisely(base, spell), int(abs(k)))
            return raised if k > 0 else f"dd_over(1.0, {raised})"
        case Operation(sign, left, right) if sign in _OPERATIONS:
            return _OPERATIONS[sign].format(_precisely(left, spell), _precisely(right, spell))
    return spell(term)


def _multiplied(base: str, exponent: int) -> str:
    if exponent == 1:
        return base
    square = f"dd_square({_multiplied(base, exponent // 2)})"
    return f"dd_times({square}, {base})" if exponent % 2 else square
