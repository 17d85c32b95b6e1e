"""Terms and numbers in LaTeX."""

from model.export.latex_text import latex_text
from model.features.functions.printer import Piece, Printer
from model.features.functions.record import Binding, Notation
from model.features.spelling import label, level_text, number_text
from model.features.terms import Leaf, Level, NamedValue, Number, Term


def latex_term(term: Term) -> str:
    return _PRINTER.spell(term)


def latex_factor(term: Term) -> str:
    return _PRINTER.factor(term)


def latex_number(written: str) -> str:
    mantissa, _, exponent = written.partition("e")
    return rf"{mantissa} \times 10^{{{int(exponent)}}}" if exponent else mantissa


def _leaf(leaf: Leaf) -> str:
    name = latex_text(leaf.column)
    return f"[{name} = {latex_text(level_text(leaf.value))}]" if isinstance(leaf, Level) else name


class _Latex(Printer):
    def piece(self, term: Term) -> Piece:
        match term:
            case Number(NamedValue()) | Number(is_date=True):
                return latex_text(label(term)), Binding.ATOM
            case Number(value) if value > 0 and "e" in number_text(value):
                return self.number(value), Binding.PRODUCT
        return super().piece(term)


_PRINTER = _Latex(Notation.LATEX, _leaf, lambda value: latex_number(number_text(value)))
