"""A term in the notation of another program."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from model.features.spelling import number_text
from model.features.terms import Call, Leaf, Number, Operation, Term

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER}


@dataclass(frozen=True)
class Notation:
    """Programs disagree on -x^2 and on a^b^c, so signs and powers never lean on precedence."""

    # Its text must need no brackets.
    leaf: Callable[[Leaf], str]
    function: Callable[[str], str] = str
    # Those that differ from + - * / ^.
    operators: Mapping[str, str] = field(default_factory=dict)
    number: Callable[[float], str] = number_text

    def spell(self, term: Term) -> str:
        return self._spell(term)[0]

    def factor(self, term: Term) -> str:
        """Ready to follow a coefficient and a times sign."""
        return self._operand(term, _PRODUCT)

    def _operand(self, term: Term, needed: int) -> str:
        text, binding = self._spell(term)
        return text if binding >= needed else f"({text})"

    def _spell(self, term: Term) -> tuple[str, int]:
        match term:
            case Number(value):
                return self.number(value), _SUM if value < 0 else _ATOM
            case Call("-", argument):
                return "-" + self._operand(argument, _ATOM), _SUM
            case Call(function, argument):
                return f"{self.function(function)}({self.spell(argument)})", _ATOM
            case Operation(operator, left, right):
                binding = _BINDING[operator]
                first = self._operand(left, _ATOM if operator == "^" else binding)
                sign = self.operators.get(operator, operator)
                return first + sign + self._operand(right, binding + 1), binding
        return self.leaf(term), _ATOM


def weighted_sum(parts: list[tuple[float, str]], number: Callable[[float], str], space: str = " ") -> str:
    """Each part is a coefficient and the text that follows it."""
    signed = [f"{'-' if weight < 0 else '+'}{space}{number(abs(weight))}{text}" for weight, text in parts]
    if not signed:
        return "0"
    return space.join([signed[0].replace(space, "", 1).removeprefix("+"), *signed[1:]])
