"""Converts values of a term, such as log(price), back to the units of its column."""

import numpy as np

from model.base.arrays import Matrix, Vector
from model.features.functions.table import function_of
from model.features.terms import Call, Leaf, Name, Number, Operation, Term, children, columns_of


def original_column(target: Term) -> str | None:
    """For a target such as log(price), the column that it can be converted back to."""
    if isinstance(target, Name) or _solve_for_column(target, np.ones(1)) is None:
        return None
    return columns_of(target)[0]


def converted_back(target: Term, values: Vector) -> Vector:
    """For a target that has an original column. NaN where no finite value of it gives these."""
    undone = _solve_for_column(target, values)
    assert undone is not None
    return np.where(np.isfinite(undone), undone, np.nan)


def interval_converted_back(target: Term, value: Vector, low: Vector, high: Vector) -> Matrix:
    """Its lower and upper end. One that crosses a pole, as that of 1/y can, does not map to an interval."""
    middle = converted_back(target, value)
    ends = np.sort(converted_back(target, np.array([low, high])), axis=0)
    return np.where((ends[0] <= middle) & (middle <= ends[1]), ends, np.nan)


def _solve_for_column(term: Term, values: Vector) -> Vector | None:
    """What the term's one column holds where the term has these values; None if it cannot be undone."""
    if isinstance(term, Leaf):
        return values
    with np.errstate(all="ignore"):
        step = _undo_last_step(term, values)
    return step and _solve_for_column(*step)


def _undo_last_step(term: Term, values: Vector) -> tuple[Term, Vector] | None:
    """The operand that holds the column, and its values. Any other operand must be a number."""
    if not isinstance(term, Call | Operation):
        return None
    operands = children(term)
    constants = [operand.value for operand in operands if isinstance(operand, Number)]
    for operand, inverse in zip(operands, function_of(term).inverses, strict=False):
        if columns_of(operand) and len(constants) == len(operands) - 1:
            undone = inverse(values, *constants)
            return None if undone is None else (operand, undone)
    return None
