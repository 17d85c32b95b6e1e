"""Arithmetic and comparisons."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from model.base.arrays import Mask, Vector
from model.base.double import Double
from model.base.messages import Message, phrase
from model.features.functions.record import Binding, Fault, Form, Function, Notation, forms, infix, tight

Value = TypeVar("Value", Vector, Double)

COMPARISON, SUM, PRODUCT, SIGN, POWER, ATOM = Binding
LARGEST_MULTIPLIED_POWER = 64


def is_zero(term: str) -> Message:
    return phrase("{term} is zero", term=term)


def is_negative(term: str) -> Message:
    return phrase("{term} is negative", term=term)


def without(values: Vector, undefined: Mask) -> Vector:
    """The values, with NaN where they are undefined."""
    return np.where(undefined, np.nan, values) if undefined.any() else values


def is_multiplied(exponent: float) -> bool:
    return 1 <= exponent <= LARGEST_MULTIPLIED_POWER and exponent.is_integer()


def multiplied(base: Value, exponent: int) -> Value:
    """A whole power by repeated squaring, which is many times faster than pow()."""
    if exponent == 1:
        return base
    half = multiplied(base, exponent // 2)
    return half * half * base if exponent % 2 else half * half


def _power(base: Vector, exponent: Vector) -> Vector:
    if exponent.ndim == 0 and is_multiplied(float(exponent)):
        return multiplied(base, int(exponent))
    # pow() gives 1 for NaN⁰ and for 1 to the NaN, which would hide a missing value.
    undefined = np.isnan(base + exponent) | ((base == 0) & (exponent < 0))
    return without(np.power(base, exponent), undefined)


def _root(values: Vector, exponent: float) -> Vector | None:
    if not exponent % 2:
        # An even power has two roots.
        return None
    if exponent.is_integer():
        return np.asarray(np.sign(values) * np.abs(values) ** (1 / exponent))
    return np.asarray(np.maximum(values, 0) ** (1 / exponent))


def _comparison(
    name: str, holds: Callable[[Vector, Vector], Mask], label: str, latex: str, octave: str, spreadsheet: str
) -> Function:
    written = forms(
        typed=tight(f"$a {name} $b", COMPARISON, SUM),
        label=tight(f"$a {label} $b", COMPARISON, SUM),
        latex=tight(rf"\left[$a {latex} $b\right]", ATOM, SUM),
        # NumPy adds two booleans as a logical or.
        numpy=tight(f"1.0 * ($a {name} $b)", PRODUCT, SUM),
        octave=tight(f"double($a {octave} $b)", ATOM, SUM),
        spreadsheet=tight(f"IF(${{a}}{spreadsheet}$b,1,0)", ATOM, SUM),
    )
    return Function(
        name, 2, lambda a, b: without(holds(a, b).astype(float), np.isnan(a) | np.isnan(b)), written
    )


def _indicator(equals: Function) -> Function:
    """One level of a computed category: a test of equality that reads as month(date)[Feb]."""
    as_level = Form("$a[$b]", ATOM, (ATOM, COMPARISON))
    return Function("is", 2, equals.evaluate, {**equals.forms, Notation.LABEL: as_level})


_EQUALS = _comparison("==", np.equal, "=", "=", "==", "=")

# Programs disagree on -x^2 and on a^b^c, so in theirs a sign or a power never leans on precedence.
OPERATORS = (
    Function(
        "-",
        1,
        np.negative,
        forms(
            typed=tight("-$a", SIGN, POWER),
            label=tight("−$a", SIGN, POWER),
            latex=tight("-$a", SUM, PRODUCT),
            numpy=tight("-$a", SUM),
            octave=tight("-$a", SUM),
            spreadsheet=tight("-$a", SUM),
        ),
        inverses=(np.negative,),
    ),
    Function(
        "+",
        2,
        np.add,
        {**dict.fromkeys(Notation, infix(" + ", SUM)), Notation.SPREADSHEET: infix("+", SUM)},
        inverses=(np.subtract, np.subtract),
    ),
    Function(
        "-",
        2,
        np.subtract,
        {
            **dict.fromkeys(Notation, infix(" - ", SUM)),
            Notation.LABEL: infix(" − ", SUM),
            Notation.SPREADSHEET: infix("-", SUM),
        },
        inverses=(np.add, lambda values, first: first - values),
    ),
    Function(
        "*",
        2,
        np.multiply,
        forms(
            typed=infix("*", PRODUCT),
            label=infix("×", PRODUCT),
            latex=tight(r"$a \cdot $b", PRODUCT, PRODUCT),
            numpy=infix(" * ", PRODUCT),
            octave=infix(" .* ", PRODUCT),
            spreadsheet=infix("*", PRODUCT),
        ),
        inverses=(np.divide, np.divide),
    ),
    Function(
        "/",
        2,
        lambda a, b: a / without(b, b == 0),
        forms(
            typed=infix("/", PRODUCT),
            label=infix("/", PRODUCT),
            latex=Form(r"\frac{$a}{$b}", POWER),
            numpy=infix(" / ", PRODUCT),
            octave=infix(" ./ ", PRODUCT),
            spreadsheet=infix("/", PRODUCT),
        ),
        faults=(Fault(1, is_zero, lambda _, b: b == 0),),
        inverses=(np.multiply, lambda values, numerator: numerator / values),
    ),
    Function(
        "^",
        2,
        _power,
        forms(
            typed=tight("$a^$b", POWER),
            label=tight("$a^$b", POWER),
            latex=Form("$a^{$b}", POWER, (ATOM, COMPARISON)),
            numpy=tight("$a**$b", POWER),
            octave=tight("$a .^ $b", POWER),
            spreadsheet=tight("$a^$b", POWER),
        ),
        faults=(
            Fault(0, is_negative, lambda base, exponent: (base < 0) & (exponent != np.round(exponent))),
            Fault(0, is_zero, lambda base, exponent: (base == 0) & (exponent < 0)),
        ),
        inverses=(_root,),
    ),
    _comparison("<", np.less, "<", "<", "<", "<"),
    _comparison("<=", np.less_equal, "≤", r"\le", "<=", "<="),
    _comparison(">", np.greater, ">", ">", ">", ">"),
    _comparison(">=", np.greater_equal, "≥", r"\ge", ">=", ">="),
    _comparison("!=", np.not_equal, "≠", r"\ne", "~=", "<>"),
    _EQUALS,
    _indicator(_EQUALS),
)
