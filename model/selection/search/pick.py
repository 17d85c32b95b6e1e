"""A term that the search may choose, and its price."""

from dataclasses import dataclass

from model.base.arrays import Matrix
from model.features.terms import Term
from model.selection.search.stock import Stock
from model.selection.shapes import term_of

# A plain column has the price 1. These add to it, for each further factor and each further level.
PRICE_OF_A_PRODUCT = 1.0
PRICE_OF_A_LEVEL = 0.7


@dataclass(frozen=True)
class Pick:
    """A term of a model: a product of shapes, given by their places in the stock, or else a category."""

    places: tuple[int, ...] = ()
    category: Term | None = None

    def lines(self, stock: Stock) -> Matrix:
        if self.category:
            return stock.categories[self.category]
        lines: Matrix = stock.lines[list(self.places)].prod(axis=0, keepdims=True)
        return lines

    def term(self, stock: Stock) -> Term:
        return self.category or term_of([stock.shapes[place] for place in self.places])

    def price(self, stock: Stock) -> float:
        if self.category:
            return 1 + PRICE_OF_A_LEVEL * (len(stock.categories[self.category]) - 1)
        forms = sum(stock.shapes[place].price for place in self.places)
        return 1 + forms + PRICE_OF_A_PRODUCT * (len(self.places) - 1)
