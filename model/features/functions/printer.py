"""Writes a term in any notation, from the table of functions."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from string import Template
from typing import TypeAlias

from model.features.functions.record import Binding, Form, Notation
from model.features.functions.table import function_of
from model.features.terms import Call, Leaf, Number, Operation, Term, children

# Some text, and how tightly it binds.
Piece: TypeAlias = tuple[str, Binding]

_PI = {
    Notation.TYPED: "pi",
    Notation.LABEL: "π",
    Notation.LATEX: r"\pi",
    Notation.NUMPY: "np.pi",
    Notation.OCTAVE: "pi",
    Notation.SPREADSHEET: "PI()",
}


def number_text(value: float) -> str:
    return repr(float(value)).removesuffix(".0")


@dataclass(frozen=True)
class Printer:
    notation: Notation
    # Its text must need no brackets.
    leaf: Callable[[Leaf], str]
    number: Callable[[float], str] = number_text

    def spell(self, term: Term) -> str:
        return self.piece(term)[0]

    def factor(self, term: Term) -> str:
        """The text, ready to follow a coefficient and a times sign."""
        return self.operand(term, Binding.PRODUCT)

    def operand(self, term: Term, needed: Binding) -> str:
        text, binding = self.piece(term)
        if binding >= needed:
            return text
        return rf"\left({text}\right)" if self.notation is Notation.LATEX else f"({text})"

    def piece(self, term: Term) -> Piece:
        """A notation with habits of its own, such as raised digits, overrides this for those terms."""
        match term:
            case Number(math.pi):
                return _PI[self.notation], Binding.ATOM
            case Number(value):
                return self.number(value), Binding.SUM if value < 0 else Binding.ATOM
            case Call() | Operation():
                return self._filled_in(function_of(term).forms[self.notation], children(term))
        return self.leaf(term), Binding.ATOM

    def _filled_in(self, form: Form, operands: tuple[Term, ...]) -> Piece:
        texts = map(self.operand, operands, form.needs)
        return Template(form.template).substitute(dict(zip("ab", texts, strict=False))), form.binding
