"""Models side by side, as a paper sets them: θ over its standard error, stars, and a few figures below."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from model.analysis import Analysis
from model.base.figures import figure, p_figure
from model.base.messages import Message, Refusal, listing, phrase
from model.base.progress import Progress, unwatched
from model.features.spelling import label
from model.fit import quantities
from model.fit.quantities import baseline_texts
from model.selection.comparison import nested_test
from model.selection.scorecards import Scorecard, Scorecards, scorecard
from model.settings.project import Pin
from model.settings.settings import Settings
from model.table.result_table import Translate
from model.table.table import Table

STAR_LEVELS = (0.05, 0.01, 0.001)
_FOOTER_FIGURES = (
    quantities.ROWS,
    quantities.R_SQUARED,
    quantities.ADJUSTED_R_SQUARED,
    quantities.WITHIN_R_SQUARED,
)
Text = Message | str


def rendered(text: Text, translate: Translate) -> str:
    return text if isinstance(text, str) else text.render(translate)


@dataclass(frozen=True)
class Estimate:
    theta: float
    # NaN where there is none.
    error: float
    p: float
    is_dropped: bool = False

    @property
    def stars(self) -> str:
        return "*" * sum(self.p < level for level in STAR_LEVELS)

    @property
    def text(self) -> Text:
        return phrase("dropped") if self.is_dropped else figure(self.theta) + self.stars

    @property
    def error_text(self) -> str:
        return "" if math.isnan(self.error) else f"({figure(self.error)})"


@dataclass(frozen=True)
class ModelColumn:
    name: Text
    target: str


@dataclass(frozen=True)
class TermRow:
    label: Text
    # None where the model does not have the term.
    cells: tuple[Estimate | None, ...]


@dataclass(frozen=True)
class FooterRow:
    label: Text
    cells: tuple[Text, ...]
    # The cells in full, where they are numbers, and otherwise NaN.
    values: tuple[float, ...]


@dataclass(frozen=True)
class ModelTable:
    columns: tuple[ModelColumn, ...]
    rows: tuple[TermRow, ...]
    footer: tuple[FooterRow, ...]
    notes: tuple[Message, ...]

    def text_rows(self, translate: Translate = str) -> list[list[str]]:
        """The names, the targets, one or two lines for each term, and the footer."""
        lines: list[list[Text]] = [
            ["", *(column.name for column in self.columns)],
            ["", *(column.target for column in self.columns)],
        ]
        for row in self.rows:
            lines.append([row.label, *(cell.text if cell else "" for cell in row.cells)])
            if any(errors := [cell.error_text if cell else "" for cell in row.cells]):
                lines.append(["", *errors])
        lines += [[row.label, *row.cells] for row in self.footer]
        return [[rendered(text, translate) for text in line] for line in lines]


def model_table_of(
    table: Table, pins: Sequence[Pin], current: Analysis | None, progress: Progress = unwatched
) -> ModelTable:
    """Fits each pin on the table as read."""
    cards = Scorecards(table).of([pin.settings for pin in pins], None, progress=progress)
    return side_by_side(pins, cards, scorecard(current, None) if current else None)


def side_by_side(
    pins: Sequence[Pin], pinned: Sequence[Scorecard | Message], current: Scorecard | Message | None
) -> ModelTable:
    """The pins in order, and then the current model unless it is one of them."""
    named: list[tuple[Text, Scorecard | Message]] = [
        (pin.name, card) for pin, card in zip(pins, pinned, strict=True)
    ]
    if isinstance(current, Scorecard) and not any(_is_same(card, current.settings) for card in pinned):
        named.append((phrase("Current model"), current))
    names = [name for name, card in named if isinstance(card, Scorecard)]
    cards = [card for _, card in named if isinstance(card, Scorecard)]
    if not cards:
        raise Refusal(phrase("There is no model to put in the table."))
    missing = [
        phrase("{name} is not shown. {reason}", name=name, reason=card)
        for name, card in named
        if isinstance(card, Message)
    ]
    return ModelTable(
        tuple(ModelColumn(name, card.target) for name, card in zip(names, cards, strict=True)),
        tuple(_term_rows(cards)),
        (*_choices(cards), *_figures(cards), *_tests(cards)),
        (*_notes(names, cards), *missing),
    )


def _is_same(card: Scorecard | Message, settings: Settings) -> bool:
    return isinstance(card, Scorecard) and card.settings.changed(validation=settings.validation) == settings


def _term_rows(cards: Sequence[Scorecard]) -> Iterator[TermRow]:
    labels: dict[Hashable, Text] = {}
    estimates: list[dict[Hashable, Estimate]] = []
    for card in cards:
        own = {}
        for place, (theta, error, p, dropped) in zip(card.listed, card.coefficients.tolist(), strict=True):
            feature = card.design.features[place - 1] if place else None
            key = card.identity.of(feature.expression) if feature else None
            labels.setdefault(key, feature.label if feature else phrase("intercept"))
            own[key] = Estimate(theta, error, p, bool(dropped))
        estimates.append(own)
    for key in sorted(labels, key=lambda key: key is not None):
        yield TermRow(labels[key], tuple(own.get(key) for own in estimates))


def _words(name: Text, cards: Sequence[Scorecard], text: Callable[[Scorecard], Text]) -> Iterator[FooterRow]:
    """The row, unless it is empty."""
    if any(cells := tuple(map(text, cards))):
        yield FooterRow(name, cells, (math.nan,) * len(cards))


def _choices(cards: Sequence[Scorecard]) -> Iterator[FooterRow]:
    def baselines(card: Scorecard) -> str:
        return listing(baseline_texts(card.design))

    def penalty(card: Scorecard) -> str:
        sizes = {"λ": card.settings.penalty.ridge, "λ₁": card.settings.penalty.lasso}
        return ", ".join(f"{name} = {figure(size)}" for name, size in sizes.items() if size)

    def weights(card: Scorecard) -> str:
        return label(card.settings.spec.weights) if card.settings.spec.weights else ""

    yield from _words(phrase("Baseline levels"), cards, baselines)
    yield from _words(phrase("Absorbed"), cards, lambda card: ", ".join(card.settings.spec.absorbed))
    yield from _words(phrase("Weights"), cards, weights)
    yield from _words(phrase("Penalty"), cards, penalty)
    yield from _words(phrase("Standard errors"), cards, lambda card: card.errors_name or "")


def _figures(cards: Sequence[Scorecard]) -> Iterator[FooterRow]:
    keys = [each.key for each in _FOOTER_FIGURES]
    shown = dict.fromkeys(each for card in cards for each in card.figures if each.key in keys)
    for quantity in sorted(shown, key=lambda each: keys.index(each.key)):
        values = tuple(card.figures.get(quantity, math.nan) for card in cards)
        if not all(map(math.isnan, values)):
            cells = tuple("" if math.isnan(value) else quantity.write(value) for value in values)
            yield FooterRow(quantity.label, cells, values)


def _tests(cards: Sequence[Scorecard]) -> Iterator[FooterRow]:
    found = [None, *map(nested_test, cards[1:], cards)]
    tests = [None if isinstance(test, Message) else test for test in found]
    if any(tests):
        cells = tuple(test.statistic_text if test else "" for test in tests)
        yield FooterRow(phrase("Against the model before"), cells, (math.nan,) * len(cards))
        p = tuple(test.p if test else math.nan for test in tests)
        yield FooterRow(phrase("p of that F"), tuple("" if math.isnan(v) else p_figure(v) for v in p), p)


def _notes(names: Sequence[Text], cards: Sequence[Scorecard]) -> Iterator[Message]:
    if any(card.errors_name for card in cards):
        yield phrase("Standard errors in parentheses. * p < 0.05, ** p < 0.01, *** p < 0.001.")
    for name, card in zip(names, cards, strict=True):
        if reason := card.blank or card.withheld:
            yield phrase("{name}: {reason}", name=name, reason=reason)
