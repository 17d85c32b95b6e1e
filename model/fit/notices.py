"""Names what is unusual about a fit."""

from collections.abc import Iterator

import numpy as np

from model.base.messages import Message, Offer, listing, notice, some_rows, warning
from model.features.design import Feature
from model.features.spelling import label
from model.features.terms import columns_of
from model.fit.fit import Fit
from model.fit.redundancy import describe_redundancy, ridge_offer, switch_off_offer
from model.fit.ways_out import absorb_offer
from model.settings.settings import Settings
from model.table.table import Table

TOO_MANY_TO_READ = 100


def describe_edits(table: Table, settings: Settings) -> Iterator[Message]:
    """A table that was typed in is all edits, and needs no reminder."""
    if table.name and (edits := [each for each in settings.amendments.edits if each.column in table.by_name]):
        rows = np.unique([edit.row for edit in edits])
        yield notice("edited", "You edited cells in {rows}.", rows=some_rows(rows)).about(rows)


def describe_fit(fit: Fit, settings: Settings) -> Iterator[Message]:
    design, summary = fit.design, fit.problem.summary
    target, unknowns = (
        label(design.target),
        len(design.features) + settings.spec.intercept + summary.absorbed_degrees,
    )
    if shared := set(columns_of(design.target)) & set(design.inputs):
        yield warning(
            "target_in_features",
            "{name} is both in the target and in a feature, so the fit may look better than it is.",
            name=listing(sorted(shared)),
        )
    yield from _describe_constants(fit, settings)
    yield from _describe_absorbed(fit, settings)
    yield from _describe_many_levels(fit, settings)
    if fit.problem.has_too_few_rows and not fit.is_penalised:
        yield warning(
            "too_few_rows",
            "Too few rows (m = {rows:,}) for the number of θ ({unknowns:,}), so a close fit proves nothing. "
            "Where many θ fit equally well, the shortest is shown. Add rows, remove features or use ridge.",
            rows=summary.count,
            unknowns=unknowns,
        ).offering(*ridge_offer(settings))
    yield from describe_redundancy(fit, settings)
    if not summary.varies[-1]:
        yield warning(
            "constant_target", "The target {name} is constant: there is nothing to explain.", name=target
        )
    elif fit.is_perfect and fit.has_spare_rows:
        yield notice(
            "perfect_fit",
            "A perfect fit: only rounding is left in the residuals, "
            "so there are no standard errors or p-values.",
        )


def _describe_constants(fit: Fit, settings: Settings) -> Iterator[Message]:
    design, varies = fit.design, fit.problem.summary.varies
    in_use = columns_of(*(feature.term for feature in design.features)) if design.levels else ()
    if single := [
        name
        for name, levels in design.levels.items()
        if len(levels) == 1 and name not in (*in_use, *settings.spec.absorbed)
    ]:
        yield notice(
            "single_level", "Only one level in the rows used, so no feature: {names}.", names=listing(single)
        )
    constant = [design.features[place] for place in np.flatnonzero(~varies[:-1])]
    if not constant or fit.problem.m == 1:
        return
    names = listing([feature.label for feature in constant])
    if not settings.spec.intercept:
        yield notice("constant_feature", "Constant in the rows used: {names}.", names=names)
        return
    yield warning(
        "constant_feature", "Constant in the rows used, so set aside with θ = 0: {names}.", names=names
    ).offering(*_removal(constant, settings))


def _describe_absorbed(fit: Fit, settings: Settings) -> Iterator[Message]:
    summary = fit.problem.summary
    places = np.setdiff1d(np.flatnonzero(summary.varies[:-1]), fit.problem.active)
    if explained := [fit.design.features[place] for place in places]:
        yield warning(
            "absorbed_feature",
            "The absorbed levels of {categories} already account for all of {names}, "
            "so no separate effect can be found: θ is left at 0.",
            categories=listing(settings.spec.absorbed),
            names=listing([feature.label for feature in explained]),
        ).offering(*_removal(explained, settings))


def _describe_many_levels(fit: Fit, settings: Settings) -> Iterator[Message]:
    """Under a penalty the levels are shrunk, which absorbed ones are not."""
    column, places = fit.sample.largest_indicators
    if len(places) >= TOO_MANY_TO_READ and fit.has_spare_rows and not fit.is_penalised:
        yield notice(
            "many_levels",
            "{name} has {count:,} levels, each with a θ of its own. "
            "Absorbing it gives the same fit sooner, and lists only the other θ.",
            name=column,
            count=len(fit.design.levels[column]),
        ).offering(absorb_offer(column, settings))


def _removal(features: list[Feature], settings: Settings) -> list[Offer]:
    """An offer to remove those that are a whole term, if there are any."""
    whole = list(dict.fromkeys(feature.term for feature in features if feature.term == feature.expression))
    return [switch_off_offer(whole, settings)] if whole else []
