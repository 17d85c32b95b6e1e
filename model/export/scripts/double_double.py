"""Arithmetic with 32 digits in a script, and a term written in it."""

from collections.abc import Callable

from model.export.scripts.language import Piece
from model.features.functions.operators import is_multiplied
from model.features.terms import Call, Number, Operation, Term

ARITHMETIC = Piece(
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
_OPERATIONS = {"+": "dd_add({}, {})", "-": "dd_add({}, -{})", "*": "dd_times({}, {})", "/": "dd_over({}, {})"}


def precisely(term: Term, spell: Callable[[Term], str]) -> str:
    """It keeps the extra digits of just those operations that `Evaluator.precise_values` does."""
    match term:
        case Call("-", argument):
            return f"(-{precisely(argument, spell)})"
        case Call("sqrt", argument) | Operation("^", argument, Number(0.5)):
            return f"dd_root({precisely(argument, spell)})"
        case Operation("^", base, Number(k)) if is_multiplied(abs(k)):
            raised = _multiplied(precisely(base, spell), int(abs(k)))
            return raised if k > 0 else f"dd_over(1.0, {raised})"
        case Operation(sign, left, right) if sign in _OPERATIONS:
            return _OPERATIONS[sign].format(precisely(left, spell), precisely(right, spell))
    return spell(term)


def _multiplied(base: str, exponent: int) -> str:
    if exponent == 1:
        return base
    square = f"dd_square({_multiplied(base, exponent // 2)})"
    return f"dd_times({square}, {base})" if exponent % 2 else square
