"""A few plain sentences about a model that a search found: how good it is, what matters most, and how."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Vector, some_positions
from model.base.figures import figure, rounded
from model.base.messages import Message, listing, phrase
from model.base.progress import Progress, at_share, unwatched
from model.features.inversion import converted_back, original_column
from model.features.sample import Sample
from model.features.spelling import label
from model.features.terms import columns_of
from model.fit.fit import Fit
from model.selection.columns import narrowed
from model.table.table import Column, Kind
from model.validation.plan import Plan, predict_held_out
from model.validation.validation import is_seen_by_search

MOST_INPUTS_TOLD = 3
MOST_INPUTS_WEIGHED = 150
ROWS_PROBED = 500
# An input is moved across these quantiles, which leave out the few rows at either end.
QUANTILES = np.linspace(0.05, 0.95, 7)
# A turn smaller than this share of the whole effect is not worth a word.
SLIGHT = 0.2
COMMONEST_LEVELS = 12


def tell(analysis: Analysis, plan: Plan, progress: Progress = unwatched) -> tuple[Message, ...]:
    fit = analysis.exact_fit
    if not fit.design.terms:
        return (
            phrase(
                "The search found nothing that clearly beats the mean of {target}, so that is the model. "
                "With few rows it can miss a real effect.",
                target=_name(fit),
            ),
        )
    return (
        *_verdict(analysis, plan, progress),
        *_Probe(fit, at_share(progress, 1)).sentences(),
        *_filled(fit),
        *_shrunk(fit),
    )


def _name(fit: Fit) -> str:
    return original_column(fit.design.target) or label(fit.design.target)


def _verdict(analysis: Analysis, plan: Plan, progress: Progress) -> Iterator[Message]:
    fit = analysis.exact_fit
    if is_seen_by_search(analysis, plan) or plan.refits(fit.sample.count) > 1:
        yield phrase("The rows or their split have changed since the search. Search again for a fair error.")
        return
    held_out = predict_held_out(fit, plan, progress).in_original_units()
    if not held_out.sample.count:
        yield phrase("None of the held-out rows has both a target and a prediction.")
        return
    yield phrase(
        "On {rows:,} rows that the search never saw, it predicts {target} with an RMSE of {rmse} "
        "(R² = {r_squared}).",
        rows=held_out.sample.count,
        target=_name(fit),
        rmse=figure(held_out.rmse),
        r_squared=figure(held_out.r_squared, 3),
    )
    if held_out.r_squared <= 0:
        yield phrase("That is no better than those rows' own average, so what follows may be chance.")


def _shrunk(fit: Fit) -> Iterator[Message]:
    if ridge := fit.problem.penalty.ridge:
        yield phrase("Ridge (λ = {ridge}) shrinks its θ.", ridge=figure(ridge))


def _filled(fit: Fit) -> Iterator[Message]:
    if filling := fit.design.filling:
        if names := [name for name in fit.design.inputs if filling.has_gaps(name)]:
            yield phrase("No row is left out for a gap: those in {names} are filled.", names=listing(names))
        else:
            yield phrase("A gap in a new row is filled from the training rows.")


class _Probe:
    """Changes one input in some of the model's own rows, and sees how far the predictions move."""

    def __init__(self, fit: Fit, progress: Progress) -> None:
        self._fit, self._progress = fit, progress
        self._table = narrowed(fit.sample, (), fit.sample.rows[some_positions(fit.sample.count, ROWS_PROBED)])

    def _predictions(self, column: Column, values: Vector) -> Vector:
        self._progress(0.0)
        columns = tuple(
            replace(each, values=values) if each is column else each for each in self._table.columns
        )
        design = self._fit.design
        found = self._fit.evaluate(Sample(design, replace(self._table, columns=columns)))
        return converted_back(design.target, found) if original_column(design.target) else found

    def _weight(self, column: Column) -> float:
        shuffled = np.random.default_rng(0).permutation(column.values)
        moves = self._predictions(column, shuffled) - self._predictions(column, column.values)
        return float(np.nan_to_num(np.abs(moves)).mean())

    def _typical(self, column: Column, values: Vector) -> Vector:
        """The typical prediction with the column set to each value, measured from that at the first."""
        found = np.array([self._predictions(column, np.full(len(column.values), value)) for value in values])
        return np.asarray(np.nan_to_num(found - found[0]).mean(axis=1))

    def sentences(self) -> Iterator[Message]:
        columns = [self._table.column(name) for name in self._fit.design.inputs[:MOST_INPUTS_WEIGHED]]
        weights = {column: self._weight(column) for column in columns}
        leading = [column for column in sorted(columns, key=lambda c: -weights[c]) if weights[column]][
            :MOST_INPUTS_TOLD
        ]
        if len(columns) > 1 and leading:
            yield phrase("What matters most: {names}.", names=listing([column.name for column in leading]))
        yield from filter(None, map(self._effect, leading))
        pairs = (columns_of(term) for term in self._fit.design.terms)
        told = {column.name for column in leading}
        if pair := next((pair for pair in pairs if len(pair) == 2 and told.issuperset(pair)), None):
            yield phrase("The effect of {first} depends on {second}.", first=pair[0], second=pair[1])

    def _effect(self, column: Column) -> Message | None:
        known, target = column.values[~np.isnan(column.values)], _name(self._fit)
        if column.kind is Kind.DATE:
            terms = [label(term) for term in self._fit.design.terms if column.name in columns_of(term)]
            return phrase("{name} enters as {terms}.", name=column.name, terms=listing(terms))
        values, counts = np.unique(known, return_counts=True)
        if len(values) < 2:
            return None
        if column.levels is None and len(values) > 2 and column.name not in self._fit.design.levels:
            return self._slope(column, np.unique(np.quantile(known, QUANTILES, method="nearest")))
        values = values[np.argsort(-counts, kind="stable")[:COMMONEST_LEVELS]]
        typical = self._typical(column, values)
        return phrase(
            "Other things equal, {target} is about {change} higher where {name} is {high} "
            "than where it is {low}.",
            target=target,
            change=figure(rounded(float(np.ptp(typical)))),
            name=column.name,
            high=column.text_of(values[typical.argmax()]),
            low=column.text_of(values[typical.argmin()]),
        )

    def _slope(self, column: Column, values: Vector) -> Message | None:
        typical = self._typical(column, values)
        if not (spread := float(np.ptp(typical))):
            return None
        named = {
            "name": column.name,
            "target": _name(self._fit),
            "low": figure(values[0], 4),
            "high": figure(values[-1], 4),
        }
        if typical.max() - max(typical[0], typical[-1]) > SLIGHT * spread:
            at = figure(values[typical.argmax()], 4)
            return phrase("As {name} goes from {low} to {high}, {target} peaks near {at}.", at=at, **named)
        if min(typical[0], typical[-1]) - typical.min() > SLIGHT * spread:
            at = figure(values[typical.argmin()], 4)
            return phrase(
                "As {name} goes from {low} to {high}, {target} is lowest near {at}.", at=at, **named
            )
        change = figure(rounded(abs(typical[-1])))
        if typical[-1] > 0:
            return phrase(
                "As {name} goes from {low} to {high}, {target} rises by about {change}.",
                change=change,
                **named,
            )
        return phrase(
            "As {name} goes from {low} to {high}, {target} falls by about {change}.", change=change, **named
        )
