"""All that the product knows of one function or operator."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from model.base.arrays import Mask, Vector
from model.base.messages import Message


class Notation(Enum):
    # What the formula box reads.
    TYPED = auto()
    LABEL = auto()
    LATEX = auto()
    NUMPY = auto()
    OCTAVE = auto()
    SPREADSHEET = auto()


class Binding(IntEnum):
    """How tightly a piece of text holds together, loosest first."""

    COMPARISON = auto()
    SUM = auto()
    PRODUCT = auto()
    SIGN = auto()
    POWER = auto()
    ATOM = auto()


@dataclass(frozen=True)
class Form:
    """A function as one notation writes it, with $a and $b for its operands."""

    template: str
    binding: Binding = Binding.ATOM
    # An operand that binds more loosely than this gets brackets.
    needs: tuple[Binding, Binding] = (Binding.COMPARISON, Binding.COMPARISON)


@dataclass(frozen=True)
class Fault:
    """One way in which operands lie outside a function's domain."""

    # The place of the operand to blame.
    operand: int
    # It is given that operand's label.
    cause: Callable[[str], Message]
    holds: Callable[..., Mask]


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    arity: int
    # It gives NaN where an operand is NaN or outside the domain.
    evaluate: Callable[..., Vector]
    forms: Mapping[Notation, Form]
    faults: tuple[Fault, ...] = ()
    # For each operand, its value from the result and the other operand, or None if there is no single one.
    inverses: tuple[Callable[..., Vector | None], ...] = ()
    takes_date: bool = False
    # The names of its values 1, 2, … as levels of a category.
    level_names: tuple[str, ...] = ()


def forms(
    *,
    typed: Form | str,
    label: Form | str,
    latex: Form | str,
    numpy: Form | str,
    octave: Form | str,
    spreadsheet: Form | str,
) -> dict[Notation, Form]:
    """A function in every notation. A bare template encloses its operands, so nothing needs brackets."""
    given = (typed, label, latex, numpy, octave, spreadsheet)
    return {
        notation: Form(form) if isinstance(form, str) else form
        for notation, form in zip(Notation, given, strict=True)
    }


def infix(sign: str, binding: Binding) -> Form:
    """An operator that groups from the left."""
    return Form(f"${{a}}{sign}$b", binding, (binding, Binding(binding + 1)))


def tight(template: str, binding: Binding, need: Binding = Binding.ATOM) -> Form:
    """A form whose operands must each bind at least as tightly as `need`."""
    return Form(template, binding, (need, need))
