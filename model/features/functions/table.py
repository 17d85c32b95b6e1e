"""The table of functions. A new function is one more record here."""

from collections.abc import Callable

import numpy as np

from model.base.arrays import Vector
from model.base.messages import phrase
from model.features.functions.dates import DATE_PARTS
from model.features.functions.operators import OPERATORS, is_negative, without
from model.features.functions.record import Binding, Fault, Form, Function, Notation, forms, tight
from model.features.terms import Call, Operation, Term, children, nodes

_NOT_POSITIVE = Fault(0, lambda term: phrase("{term} is zero or negative", term=term), lambda a: a <= 0)


def _called(
    name: str, latex: str, numpy: str = "", spreadsheet: str = "", operands: str = "$a"
) -> dict[Notation, Form]:
    """The forms of a function that every notation writes as a name and brackets."""
    return forms(
        typed=f"{name}({operands})",
        label=f"{name}({operands})",
        latex=Form(rf"{latex}\left({operands}\right)", Binding.POWER),
        numpy=f"np.{numpy or name}({operands})",
        octave=f"{name}({operands})",
        spreadsheet=f"{spreadsheet or name.upper()}({operands.replace(' ', '')})",
    )


def _of_positives(logarithm: Callable[[Vector], Vector]) -> Callable[[Vector], Vector]:
    return lambda a: logarithm(without(a, a == 0))


# Those that are typed by name.
NAMED = (
    Function(
        "sqrt",
        1,
        np.sqrt,
        {
            **_called("sqrt", ""),
            Notation.LABEL: tight("√$a", Binding.POWER),
            Notation.LATEX: Form(r"\sqrt{$a}", Binding.POWER),
        },
        faults=(Fault(0, is_negative, lambda a: a < 0),),
        inverses=(lambda values: np.maximum(values, 0) ** 2,),
    ),
    Function(
        "log", 1, _of_positives(np.log), _called("log", r"\ln", spreadsheet="LN"), (_NOT_POSITIVE,), (np.exp,)
    ),
    Function(
        "log10",
        1,
        _of_positives(np.log10),
        _called("log10", r"\log_{10}"),
        faults=(_NOT_POSITIVE,),
        inverses=(lambda values: 10**values,),
    ),
    Function("exp", 1, np.exp, _called("exp", r"\exp"), inverses=(np.log,)),
    Function("abs", 1, np.abs, {**_called("abs", ""), Notation.LATEX: Form(r"\left|$a\right|")}),
    Function("sin", 1, np.sin, _called("sin", r"\sin")),
    Function("cos", 1, np.cos, _called("cos", r"\cos")),
    Function("min", 2, np.minimum, _called("min", r"\min", numpy="minimum", operands="$a, $b")),
    Function("max", 2, np.maximum, _called("max", r"\max", numpy="maximum", operands="$a, $b")),
    *DATE_PARTS,
    # A design replaces it with its levels, so a program never meets it.
    Function(
        "category",
        1,
        np.positive,
        {
            **_called("category", r"\mathrm{category}"),
            **dict.fromkeys((Notation.NUMPY, Notation.OCTAVE, Notation.SPREADSHEET), Form("($a)")),
        },
    ),
)
BY_NAME = {function.name: function for function in NAMED}
# "-" is both a sign and a difference, so the number of operands is part of the key.
TABLE = {(function.name, function.arity): function for function in (*NAMED, *OPERATORS)}


def function_of(term: Call | Operation) -> Function:
    return TABLE[_key(term)]


def is_well_formed(term: Term) -> bool:
    """Whether each function of the term exists, with as many operands as it has there."""
    return all(_key(node) in TABLE for node in nodes(term) if isinstance(node, Call | Operation))


def _key(term: Call | Operation) -> tuple[str, int]:
    return term.function if isinstance(term, Call) else term.operator, len(children(term))
