"""A weighted sum of features as a formula, with each category's levels in one look-up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from model.export.equation import weighted_sum
from model.export.spreadsheet.cells import Cells
from model.export.spreadsheet.literals import rounded_number, split_number
from model.features.design import Design
from model.features.functions.record import Binding
from model.features.terms import Level, LevelValue, Name, Number, Operation, Term, signed_factors

# Fewer levels than this read better one by one.
LEVELS_LOOKED_UP = 3


@dataclass(frozen=True)
class Product:
    """A feature, taken apart. The empty product is the intercept's."""

    # Each multiplies (1) or divides (−1).
    numbers: tuple[tuple[Term, int], ...] = ()
    # Each is a category's source and one of its levels.
    levels: tuple[tuple[Term, LevelValue], ...] = ()


def product_of(expression: Term, design: Design) -> Product:
    numbers: list[tuple[Term, int]] = []
    levels: list[tuple[Term, LevelValue]] = []
    for factor, sign in signed_factors(expression):
        match factor:
            case Level(column, level) if level in design.levels.get(column, ()):
                levels.append((Name(column), level))
            case Operation("is", source, Number(value)):
                levels.append((source, value))
            case _:
                numbers.append((factor, sign))
    return Product(tuple(numbers), tuple(dict.fromkeys(levels)))


def averaging_unseen(weights: dict[Product, float], design: Design) -> dict[Product, float]:
    """The same sum with each level measured from the average one, which an unseen level then gets."""
    for source, shares in design.shares.items():
        moved: dict[Product, float] = defaultdict(float)
        averages: dict[Product, float] = defaultdict(float)
        for product, weight in weights.items():
            moved[product] += weight
            if source in (levels := dict(product.levels)):
                averages[_without(product, source)] += weight * shares[levels[source]]
        for rest, average in averages.items():
            moved[rest] += average
            for level in shares:
                moved[_with_level(rest, source, level, design)] -= average
        weights = moved
    return weights


def in_order(pairs: Iterable[tuple[Product, float]], design: Design) -> dict[Product, float]:
    """The weights, with every product's categories in one order, so that equal products are one."""
    weights: dict[Product, float] = defaultdict(float)
    for product, weight in pairs:
        weights[replace(product, levels=_sorted(product.levels, design))] += weight
    return weights


def sum_text(
    weights: dict[Product, float], cells: Cells, needs_digits: frozenset[Product] = frozenset()
) -> str:
    """The weights of the products in `needs_digits` keep more digits than a sheet reads in one number."""
    groups: dict[tuple[Product, Term | None], dict[Product, float]] = defaultdict(dict)
    for product, weight in weights.items():
        source = product.levels[-1][0] if product.levels and product not in needs_digits else None
        if weight:
            groups[_without(product, source) if source else product, source][product] = weight
    parts = (part for key, group in groups.items() for part in _parts(*key, group, cells, needs_digits))
    return weighted_sum(list(parts), space="")


def _parts(
    rest: Product,
    source: Term | None,
    group: dict[Product, float],
    cells: Cells,
    needs_digits: frozenset[Product],
) -> Iterator[tuple[bool, str]]:
    """Gives whether each part of the sum is subtracted, and its text."""
    if source and len(group) >= LEVELS_LOOKED_UP:
        by_level = {product.levels[-1][1]: weight for product, weight in group.items()}
        if found := cells.look_up(source, by_level):
            yield False, found + _factors(rest, cells)
            return
    for product, weight in group.items():
        write = split_number if product in needs_digits else rounded_number
        yield weight < 0, write(abs(weight)) + _factors(product, cells)


def _factors(product: Product, cells: Cells) -> str:
    numbers = (
        f"{'*' if sign > 0 else '/'}{cells.printer.operand(factor, Binding.POWER)}"
        for factor, sign in product.numbers
    )
    return "".join([*numbers, *(f"*{cells.is_level(*level)}" for level in product.levels)])


def _without(product: Product, source: Term) -> Product:
    return replace(product, levels=tuple(level for level in product.levels if level[0] != source))


def _with_level(product: Product, source: Term, level: LevelValue, design: Design) -> Product:
    return replace(product, levels=_sorted((*product.levels, (source, level)), design))


def _sorted(
    levels: tuple[tuple[Term, LevelValue], ...], design: Design
) -> tuple[tuple[Term, LevelValue], ...]:
    """The category with the most levels goes last, where it is looked up."""
    sources = list(design.categories)
    return tuple(sorted(levels, key=lambda each: (len(design.categories[each[0]]), sources.index(each[0]))))
