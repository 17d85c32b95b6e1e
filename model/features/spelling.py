"""Terms as text: `formula` for the parser to read back, `label` for people."""

import re
from collections.abc import Callable

from model.features.functions.printer import Piece, Printer
from model.features.functions.printer import number_text as number_text
from model.features.functions.record import Binding, Notation
from model.features.terms import (
    MISSING,
    Call,
    Category,
    Leaf,
    Level,
    LevelValue,
    Name,
    NamedValue,
    Number,
    Operation,
    Term,
    nodes,
)
from model.table.table import Kind, value_text

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
BARE_NAME = re.compile(rf"[^\W\d{SUPERSCRIPTS}](?:[^\W{SUPERSCRIPTS}]|\.)*")
NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?(?![\d.])")
WAS_MISSING = "was missing"

_NOT_TEXT = re.compile(f"-?{NUMBER.pattern}|{DATE.pattern}|{WAS_MISSING}")
_READS_AS_FORMULA = re.compile(rf"^\d|[-+*/^×<>=\s{SUPERSCRIPTS}]")
_RAISED = str.maketrans("0123456789-", SUPERSCRIPTS + "⁻")


def formula(term: Term) -> str:
    """`area^2`"""
    return _TYPED.spell(term)


def formula_factor(term: Term) -> str:
    """The formula, ready to follow a coefficient and a times sign."""
    return _TYPED.factor(term)


def label(term: Term) -> str:
    """`area²`"""
    return term.column if isinstance(term, Name) else _LABEL.spell(term)


def factor_label(term: Term) -> str:
    """The label, bracketed if a coefficient in front of it would otherwise be misread."""
    return term.column if isinstance(term, Name) else _LABEL.factor(term)


def plain_name(term: Term) -> str:
    """The name in the command's output: a column's own, or the formula."""
    if isinstance(term, Name | Level):
        return label(term)
    has_computed_level = any(isinstance(node, Operation) and node.operator == "is" for node in nodes(term))
    return label(term) if has_computed_level else formula(term)


def quoted(name: str) -> str:
    return name if BARE_NAME.fullmatch(name) else _in_backticks(name)


def _in_backticks(text: str) -> str:
    return "`" + text.replace("`", "``") + "`"


def level_text(value: LevelValue) -> str:
    if isinstance(value, str):
        return WAS_MISSING if value == MISSING else value
    return value.name if isinstance(value, NamedValue) else number_text(value)


def _typed_level(value: LevelValue) -> str:
    """Text goes in backticks if it would be read back as something else."""
    text = level_text(value)
    if (
        isinstance(value, str)
        and value != MISSING
        and (_NOT_TEXT.fullmatch(text) or re.search(r"[]`]|^\s|\s$", text))
    ):
        return _in_backticks(text)
    return text


def _leaf(leaf: Leaf, name: str, level: Callable[[LevelValue], str]) -> str:
    if isinstance(leaf, Category):
        return f"category({name})"
    return f"{name}[{level(leaf.value)}]" if isinstance(leaf, Level) else name


class _Readable(Printer):
    """People, and our parser, read dates as dates and need no brackets in a*-2 or a^-2."""

    def piece(self, term: Term) -> Piece:
        match term:
            case Number(value, is_date=True):
                return value_text(value, Kind.DATE).replace(" ", "T"), Binding.ATOM
            case Number(value) if value < 0:
                return self.spell(Call("-", Number(-value))), Binding.SIGN
            case Operation("^", base, Number() as exponent):
                return f"{self.operand(base, Binding.ATOM)}^{self.spell(exponent)}", Binding.POWER
        return super().piece(term)


class _Labels(_Readable):
    def piece(self, term: Term) -> Piece:
        match term:
            case Name(name) if _READS_AS_FORMULA.search(name):
                return name, Binding.COMPARISON
            case Number(NamedValue() as value):
                return value.name, Binding.ATOM
            case Operation("^", base, Number(exponent)) if exponent.is_integer() and abs(exponent) < 1e6:
                return self.operand(base, Binding.ATOM) + number_text(exponent).translate(
                    _RAISED
                ), Binding.POWER
        return super().piece(term)


_TYPED = _Readable(Notation.TYPED, lambda leaf: _leaf(leaf, quoted(leaf.column), _typed_level))
_LABEL = _Labels(Notation.LABEL, lambda leaf: _leaf(leaf, leaf.column, level_text))
