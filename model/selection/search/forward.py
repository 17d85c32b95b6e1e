"""Forward selection, as in MARS: each step adds the shape, product or category that earns the most."""

import itertools
from collections.abc import Callable, Iterator

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, length, norms
from model.base.limits import MIN_MAGNITUDE
from model.base.progress import Progress
from model.selection.search.pick import PRICE_OF_A_PRODUCT, Pick
from model.selection.search.span import Products, Span
from model.selection.search.stock import Stock
from model.selection.shapes import Form

MOST_FACTORS = 3
MOST_TERMS = 70
SHORTLIST, CATEGORIES_SHORTLISTED = 12, 2
MOST_PARTNERS = 700
MOST_FIRST_PARENTS = 24
# In noise variances, for each unit of price. Terms that earn less are not worth even a trial.
LEAST_GAIN = 0.5
# Many weak columns can be worth having together under ridge, so a plain model tries more.
LEAST_PLAIN_GAIN = -0.7
# A term may not rest this much on one row, or a new row like it would get a wild prediction.
MOST_LEVERAGE = 0.3
# In noise variances. A gain far above this is no luck, so the price of its term hardly counts.
SURE_GAIN = 100.0
PERFECT = 1e-9
PLAIN = {Form.COLUMN, Form.CAPPED, Form.LEVEL, Form.LOG, Form.WAVE}


def select_forward(stock: Stock, target: Vector, is_plain: bool, progress: Progress) -> dict[Pick, float]:
    """Each term, with its merit when it was added, in noise variances."""
    # Products are scored in single precision, whose range the target's own units might leave.
    growth = _Growth(stock, target / (np.abs(target).max() or 1), is_plain, progress)
    for step in range(MOST_TERMS):
        progress(step / MOST_TERMS)
        if not growth.grow():
            break
    return growth.picks


def _levels_present(indicators: Matrix) -> int:
    """A fold may lack some levels, and even the baseline."""
    return int(indicators.any(axis=1).sum()) + int(not indicators.any(axis=0).all())


class _Growth:
    def __init__(self, stock: Stock, target: Vector, is_plain: bool, progress: Progress) -> None:
        self._stock, self._span = stock, Span(target * stock.roots)
        self.picks: dict[Pick, float] = {}
        for line in stock.given:
            self._span.add(self._span.directions(line[None] * stock.roots))
        self._floor = max(PERFECT * length(self._span.residuals), 1e-13 * length(target))
        self._prices = np.array([shape.price for shape in stock.shapes])
        self._columns = np.unique([shape.column for shape in stock.shapes], return_inverse=True)[1]
        forms = PLAIN if is_plain else set(Form) - {Form.CENTRED}
        self._may_stand_alone = np.array([shape.form in forms for shape in stock.shapes])
        self._singles = Products(stock.lines)
        self._singles.add_parent(stock.roots, self._span)
        self._partners = self._likeliest_partners()[: 0 if is_plain else None]
        self._products = Products(stock.lines[self._partners].astype(np.float32))
        # With the price of each product, which is infinite where both factors have the same column.
        self._parents: dict[tuple[int, ...], Vector] = {}
        self._least_gain = LEAST_PLAIN_GAIN if is_plain else LEAST_GAIN
        self._barred: set[Pick] = set()
        self._categories = [Pick(category=term) for term in stock.categories]
        self._category_prices = np.array([pick.price(stock) for pick in self._categories])
        self._indicators = np.vstack([stock.given[:0], *stock.categories.values()]) * stock.roots
        self._indicators /= np.maximum(norms(self._indicators, axis=1), MIN_MAGNITUDE)[:, None]
        self._category_starts = np.cumsum([0, *map(len, stock.categories.values())])[:-1]
        first = (int(p) for p in self._partners if stock.shapes[p].form in (Form.COLUMN, Form.CENTRED))
        for place in list(first)[:MOST_FIRST_PARENTS]:
            progress(0.0)
            self._add_parent((place,))

    def _likeliest_partners(self) -> Indices:
        """The shapes of the columns that say most about the target by themselves."""
        strengths = np.zeros(len(self._columns))
        np.maximum.at(strengths, self._columns, self._singles.gains()[0] / (1 + self._prices))
        return np.argsort(-strengths[self._columns], kind="stable")[:MOST_PARTNERS]

    def _add_parent(self, places: tuple[int, ...]) -> None:
        if places in self._parents or len(places) >= MOST_FACTORS or not len(self._partners):
            return
        parent = Pick(places)
        prices = parent.price(self._stock) + PRICE_OF_A_PRODUCT + self._prices[self._partners]
        prices[np.isin(self._columns[self._partners], self._columns[list(places)])] = np.inf
        self._parents[places] = prices
        self._products.add_parent(parent.lines(self._stock)[0] * self._stock.roots, self._span)

    def grow(self) -> bool:
        """Adds a term, if one is worth a trial. False once there is no use in looking further."""
        span, stock, barred = self._span, self._stock, len(self._barred)
        if length(span.residuals) <= self._floor:
            return False
        best, most = None, self._least_gain * float(span.losses.mean())
        for pick in self._shortlist():
            lines, parts = pick.lines(stock), self._parts_of(pick)
            directions = span.directions(lines * stock.roots)
            expected = (_levels_present(lines) - 1 if pick.category else 1) - len(parts)
            has_room = 2 * (len(span.basis) + expected) <= len(stock.roots)
            if not (has_room and 0 < expected == len(directions)) or self._rests_on_one_row(pick, directions):
                self._barred.add(pick)
            elif (earned := self._merit(pick, span.gain(directions))) > most:
                best, most = (pick, parts, directions), earned
        if best is None:
            # Terms that had to be barred may have crowded sound ones off the shortlist.
            return len(self._barred) - barred >= SHORTLIST and 2 * len(span.basis) + 2 <= len(stock.roots)
        pick, parts, directions = best
        merit = most / (float(span.losses.mean()) or 1)
        self.picks[pick] = max([merit, *map(self.picks.pop, parts)])
        self._singles.project_out(directions, span.residuals)
        self._products.project_out(directions, span.residuals)
        span.add(directions)
        self._barred.add(pick)
        if pick.places:
            for parent in (pick.places, *((place,) for place in pick.places)):
                self._add_parent(parent)
        return True

    def _faded(self, prices: Vector, gains: Vector) -> Vector:
        """A single shape's price matters only as far as its gain could be luck.

        At full price a column would always beat its square, even where that is the law. A product's price
        stays, since one that is taken early hides the simpler terms that it is a blend of.
        """
        residuals = self._span.residuals
        noise = np.maximum(residuals @ residuals - gains, self._floor**2) / len(residuals)
        faded: Vector = 1 + (prices - 1) / (1 + np.abs(gains) / noise / SURE_GAIN)
        return faded

    def _merit(self, pick: Pick, gain: float) -> float:
        price = pick.price(self._stock)
        if len(pick.places) == 1:
            price = float(self._faded(np.array([price]), np.array([gain]))[0])
        return gain / price if gain > 0 else gain * price

    def _parts_of(self, pick: Pick) -> list[Pick]:
        """The levels and waves already chosen that a category includes, and so would replace."""
        if not pick.category:
            return []
        return [
            each
            for each in self.picks
            if len(each.places) == 1 and self._stock.shapes[each.places[0]].part_of == pick.category
        ]

    def _rests_on_one_row(self, pick: Pick, directions: Matrix) -> bool:
        if pick.category or [self._stock.shapes[place].form for place in pick.places] == [Form.COLUMN]:
            return False
        # Among few rows, even a sound term rests heavily on those at its ends.
        return float(np.abs(directions).max()) ** 2 > max(MOST_LEVERAGE, 8 / directions.shape[1])

    def _shortlist(self) -> Iterator[Pick]:
        """Those that lower the training error most for their price, to be judged by leave-one-out."""
        gains = self._singles.gains()[0] * self._may_stand_alone
        singles = gains / self._faded(1 + self._prices, gains)
        yield from self._best(singles, lambda at: Pick((at,)))
        if self._parents:
            parents, count = list(self._parents), len(self._partners)
            products = self._products.gains() / np.array(list(self._parents.values()))
            yield from self._best(
                products.ravel(),
                lambda at: Pick(tuple(sorted((*parents[at // count], int(self._partners[at % count]))))),
            )
        if self._categories:
            picks = (self._categories[at] for at in np.argsort(-self._category_promises(), kind="stable"))
            yield from itertools.islice(
                (pick for pick in picks if pick not in self._barred), CATEGORIES_SHORTLISTED
            )

    def _best(self, scores: Vector, pick_at: Callable[[int], Pick]) -> list[Pick]:
        top = np.flatnonzero(scores > 0)
        # Some of the best will turn out to be barred, or to be the same product by another road.
        if len(top) > (count := 3 * SHORTLIST + 2 * len(self._barred)):
            top = top[np.argpartition(-scores[top], count)[:count]]
        picks = dict.fromkeys(pick_at(int(at)) for at in top[np.lexsort((top, -scores[top]))])
        return [pick for pick in picks if pick not in self._barred][:SHORTLIST]

    def _category_promises(self) -> Vector:
        """What the means of the residuals in each one's levels explain: roughly what it would gain."""
        explained = np.add.reduceat((self._indicators @ self._span.residuals) ** 2, self._category_starts)
        return np.asarray(explained / self._category_prices)
