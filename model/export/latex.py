"""Terms and numbers in LaTeX."""

import re

from model.features.spelling import level_text, number_text
from model.features.terms import Call, Level, Number, Operation, Term

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_FUNCTIONS = {"log": r"\ln", "log10": r"\log_{10}", "exp": r"\exp"}
# These have no escape in text mode that both LaTeX and the web's renderers know.
_IN_MATH = {"\\": r"\backslash", "^": r"\hat{}", "~": r"\sim", "<": "<", ">": ">", "|": "|"}


def latex_term(term: Term) -> str:
    return _spell(term)[0]


def latex_factor(term: Term) -> str:
    return _operand(term, _PRODUCT)


def latex_number(written: str) -> str:
    mantissa, _, exponent = written.partition("e")
    return rf"{mantissa} \times 10^{{{int(exponent)}}}" if exponent else mantissa


def _text(name: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        return f"}}{{{_IN_MATH[found[0]]}}}\\text{{" if found[0] in _IN_MATH else "\\" + found[0]

    return r"\text{" + re.sub(r"[\\^~<>|#$%&_{}]", escaped, re.sub(r"[\s\x00-\x1f\x7f]", " ", name)) + "}"


def _operand(term: Term, needed: int) -> str:
    text, binding = _spell(term)
    return text if binding >= needed else rf"\left({text}\right)"


def _spell(term: Term) -> tuple[str, int]:
    match term:
        case Number(value):
            text = number_text(value)
            return latex_number(text), _SUM if value < 0 else _PRODUCT if "e" in text else _ATOM
        case Call("-", argument):
            return "-" + _operand(argument, _PRODUCT), _SUM
        case Call("sqrt", argument):
            return rf"\sqrt{{{latex_term(argument)}}}", _POWER
        case Call("abs", argument):
            return rf"\left|{latex_term(argument)}\right|", _ATOM
        case Call(function, argument):
            return rf"{_FUNCTIONS[function]}\left({latex_term(argument)}\right)", _POWER
        case Operation("/", left, right):
            return rf"\frac{{{latex_term(left)}}}{{{latex_term(right)}}}", _POWER
        case Operation("^", base, exponent):
            return f"{_operand(base, _ATOM)}^{{{latex_term(exponent)}}}", _POWER
        case Operation("*", left, right):
            return rf"{latex_factor(left)} \cdot {latex_factor(right)}", _PRODUCT
        case Operation(sign, left, right):
            return f"{latex_term(left)} {sign} {latex_factor(right)}", _SUM
        case Level(column, level):
            return f"[{_text(column)} = {_text(level_text(level))}]", _ATOM
    return _text(term.column), _ATOM
