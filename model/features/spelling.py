"""Terms as text: `formula` for the parser to read back, `label` for people."""

import re

from model.features.terms import Call, Category, Leaf, Level, Name, Number, Operation, Term

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
BARE_NAME = re.compile(rf"[^\W\d{SUPERSCRIPTS}](?:[^\W{SUPERSCRIPTS}]|\.)*")

_SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(5)
_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER}
_TYPED = {"+": " + ", "-": " - ", "*": "*", "/": "/", "^": "^"}
_PRINTED = {**_TYPED, "-": " − ", "*": "×"}
_RAISED = str.maketrans("0123456789-", SUPERSCRIPTS + "⁻")


def formula(term: Term) -> str:
    """`area^2`"""
    return _spell(term, printed=False)[0]


def label(term: Term) -> str:
    """`area²`"""
    return term.column if isinstance(term, Name) else _spell(term, printed=True)[0]


def factor_label(term: Term) -> str:
    """The label, bracketed if a coefficient in front of it would otherwise be misread."""
    return term.column if isinstance(term, Name) else _operand(term, _PRODUCT, printed=True)


def plain_name(term: Term) -> str:
    """The name in the command's output: a column's own, or the formula."""
    return label(term) if isinstance(term, Name | Level) else formula(term)


def quoted(name: str) -> str:
    return name if BARE_NAME.fullmatch(name) else "`" + name.replace("`", "``") + "`"


def number_text(value: float) -> str:
    return repr(float(value)).removesuffix(".0")


def level_text(value: str | float) -> str:
    return value if isinstance(value, str) else number_text(value)


def _spell(term: Term, printed: bool) -> tuple[str, int]:
    """The text, and how tightly it binds."""
    minus = "−" if printed else "-"
    match term:
        case Number(value):
            return (minus + number_text(-value), _SIGN) if value < 0 else (number_text(value), _ATOM)
        case Call("-", argument):
            return minus + _operand(argument, _POWER, printed), _SIGN
        case Call("sqrt", argument) if printed:
            return "√" + _operand(argument, _ATOM, printed), _POWER
        case Call(function, argument):
            return f"{function}({label(argument) if printed else formula(argument)})", _ATOM
        case Operation("^", base, Number(exponent)) if printed and _can_be_raised(exponent):
            return _operand(base, _ATOM, printed) + number_text(exponent).translate(_RAISED), _POWER
        case Operation("^", base, exponent):
            needed = _SIGN if isinstance(exponent, Number) else _ATOM
            return f"{_operand(base, _ATOM, printed)}^{_operand(exponent, needed, printed)}", _POWER
        case Operation(operator, left, right):
            binding, sign = _BINDING[operator], (_PRINTED if printed else _TYPED)[operator]
            return _operand(left, binding, printed) + sign + _operand(right, binding + 1, printed), binding
    return _spell_leaf(term, printed)


def _can_be_raised(exponent: float) -> bool:
    return exponent.is_integer() and abs(exponent) < 1e6


def _spell_leaf(leaf: Leaf, printed: bool) -> tuple[str, int]:
    name = leaf.column if printed else quoted(leaf.column)
    if isinstance(leaf, Category):
        return f"category({name})", _ATOM
    if isinstance(leaf, Level):
        return f"{name}[{level_text(leaf.value)}]", _ATOM
    reads_as_formula = printed and re.search(rf"^\d|[-+*/^×\s{SUPERSCRIPTS}]", name)
    return name, -1 if reads_as_formula else _ATOM


def _operand(term: Term, needed: int, printed: bool) -> str:
    text, binding = _spell(term, printed)
    return text if binding >= needed else f"({text})"
