"""The tests that are true for a row that the model gives no prediction. They follow `new_rows`."""

from collections.abc import Iterator

import numpy as np

from model.base.limits import MAX_MAGNITUDE
from model.base.messages import Refusal, refusal
from model.export.spreadsheet.cells import Cells
from model.export.spreadsheet.literals import number
from model.export.spreadsheet.sums import Product, in_order, product_of, sum_text
from model.features.design import Design
from model.features.functions.record import Binding
from model.features.functions.table import function_of
from model.features.terms import MISSING, Call, Name, Number, Operation, nodes
from model.fit.fit import Fit
from model.solvers.numerics.rank import RELATION_TOLERANCE
from model.table.table import Kind

MOST_ARGUMENTS = 255
# What a sheet's 15 digits may cost a relation, as a share of the size of its terms.
SHEET_ROUNDING = 1e-13


def guards(fit: Fit, cells: Cells, weights: dict[Product, float]) -> list[str]:
    """`weights` is the sum that the formula computes."""
    design = fit.design
    if design.filling:
        tests = [*_unreadable_cells(design, cells), *_undefined_terms(design, cells, weights)]
    else:
        tests = [
            *_missing_cells(design, cells),
            *_unseen_levels(design, cells),
            *_undefined_terms(design, cells, weights),
            *_broken_relations(fit, cells),
        ]
    return list(dict.fromkeys(tests))


def _missing_cells(design: Design, cells: Cells) -> Iterator[str]:
    """Left alone, an empty cell would count as 0."""
    numbers = []
    for name in design.inputs:
        kind = cells.kind(name)
        if kind is Kind.BOOLEAN or (kind is not Kind.TEXT and cells.declared_missing(name)):
            yield f"NOT({cells.has_value(name)})"
        elif kind is not Kind.TEXT:
            numbers.append(cells.address(name))
        elif name not in design.levels:
            yield cells.is_level(Name(name), MISSING)
    for start in range(0, len(numbers), MOST_ARGUMENTS):
        some = numbers[start : start + MOST_ARGUMENTS]
        yield f"(COUNT({','.join(some)})<{len(some)})"


def _unreadable_cells(design: Design, cells: Cells) -> Iterator[str]:
    """Text such as 1.2K is a number to ThetaLab and none to a sheet, so it must not be filled as a gap."""
    names = [name for name in design.inputs if cells.kind(name) in (Kind.NUMBER, Kind.DATE)]
    if texts := "&".join(f"T({cells.address(name)})" for name in names):
        yield f"SUMPRODUCT(ISNUMBER(FIND({{0,1,2,3,4,5,6,7,8,9}},{texts}))*1)"
    for name in design.inputs:
        if cells.kind(name) is Kind.BOOLEAN:
            yield f'AND({cells.address(name)}<>"",NOT({cells.has_value(name)}))'


def _unseen_levels(design: Design, cells: Cells) -> Iterator[str]:
    for source, levels in design.categories.items():
        is_seen = cells.look_up(source) or "+".join(cells.is_level(source, level) for level in levels)
        yield f"({is_seen}=0)"


def _undefined_terms(design: Design, cells: Cells, weights: dict[Product, float]) -> Iterator[str]:
    """A sheet refuses most such values by itself, but only in the terms that it computes."""
    computed = {factor for product, weight in weights.items() if weight for factor in product.numbers}
    factors = (factor for each in design.features for factor in product_of(each.expression, design).numbers)
    for factor, sign in dict.fromkeys(factors):
        text, parts = cells.printer.spell(factor), list(nodes(factor))
        can_fail = any(function_of(part).faults for part in parts if isinstance(part, Call | Operation))
        if (factor, sign) not in computed and (can_fail or sign < 0):
            yield f"ISERROR({text})" if sign > 0 else f"ISERROR(1/({text}))"
        for part in parts:
            match part:
                case Operation("^", _, Number(exponent)) if exponent.is_integer() or exponent == 0.5:
                    pass
                # A sheet takes −2 for the cube root of −8.
                case Operation("^", base, Number()):
                    yield f"({cells.printer.operand(base, Binding.ATOM)}<0)"
                case Operation("^", base, exponent):
                    a, b = (cells.printer.operand(each, Binding.ATOM) for each in (base, exponent))
                    yield f"AND({a}<0,{b}<>INT({b}))"
                    yield f"(ABS({text})>{number(MAX_MAGNITUDE)})"
                case Call("exp"):
                    yield f"(ABS({text})>{number(MAX_MAGNITUDE)})"


def _broken_relations(fit: Fit, cells: Cells) -> Iterator[str]:
    """Where features are redundant, the data decides only those rows in which they are so too."""
    basis, design, summary = fit.basis, fit.design, fit.problem.summary
    # Levels that the rows all link lose one dimension for each category after the first.
    linked_rank = sum(len(design.levels[name]) - 1 for name in design.spec.absorbed) + 1
    if summary.absorption and summary.absorption.rank < linked_rank:
        raise _undecided()
    if fit.problem.penalty_decides_all or (basis and not len(basis.dependent)):
        return
    if basis is None or summary.absorption:
        raise _undecided()
    for relation, dependent in enumerate(basis.dependent.tolist()):
        involved = np.flatnonzero(basis.combinations[:, relation])
        places = np.r_[dependent, basis.features[involved]]
        factors = np.r_[1.0, -basis.combinations[involved, relation]]
        pairs = [
            (product_of(design.features[at].expression, design), f)
            for at, f in zip(places, factors, strict=True)
        ]
        constant = -float(factors @ summary.mean.hi[places]) if fit.problem.intercept else 0.0
        slack = RELATION_TOLERANCE * summary.deviations + SHEET_ROUNDING * summary.magnitudes
        miss = sum_text(in_order([*pairs, (Product(), constant)], design), cells)
        yield f"(ABS({miss})>{np.abs(factors) @ slack[places]:.2G})"


def _undecided() -> Refusal:
    return refusal(
        "formula_undecided",
        "Some features or absorbed levels of this model are redundant, and a formula cannot tell which rows "
        "the data decides. Remove them, or export the predictions.",
    )
