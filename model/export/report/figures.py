"""The report's numbers, picked from the table of quantities."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from model.base.figures import figure
from model.base.messages import Message, phrase
from model.base.progress import Progress
from model.export.outcome import Outcome
from model.export.report.page import Row, Text
from model.export.result_tables import held_out_figures
from model.features.spelling import label
from model.fit import quantities as q
from model.fit.statistics import Statistics
from model.fit.term_tests import TermTest


def headlines(outcome: Outcome) -> list[tuple[Message, str]]:
    statistics = outcome.analysis.statistics

    def of(quantity: q.Quantity[float]) -> tuple[Message, str]:
        return quantity.label, quantity.write(quantity.get(statistics))

    pairs = [of(q.r_squared_of(statistics.fit)), of(q.RMSE)]
    if outcome.validation:
        pairs.append((phrase("Validated RMSE"), figure(outcome.validation.rmse)))
    if outcome.test:
        pairs.append((phrase("Test RMSE"), figure(outcome.test.rmse)))
    return [*pairs, of(q.ROWS)]


def coefficients(statistics: Statistics, most: int) -> tuple[list[Message], list[Row], int]:
    """The headings, the rows, and how many θ there is no room for. Dropped ones give way first."""
    fit = statistics.fit
    if statistics.blank:
        columns = [q.ESTIMATE, q.SCALED]
    else:
        p = [] if statistics.withheld else [q.P_VALUE]
        columns = [q.ESTIMATE, q.STANDARD_ERROR, q.T_VALUE, *p, q.LOW, q.HIGH]
    values = [quantity.get(statistics) for quantity in columns]
    shown = np.sort(fit.listed[np.argsort(fit.dropped[fit.listed], kind="stable")][:most])

    def row(place: int) -> Row:
        name: Text = fit.design.features[place - 1].label if place else phrase("intercept")
        if fit.dropped[place]:
            return Row([name, phrase("dropped"), *[""] * (len(columns) - 1)], is_quiet=True)
        return Row([name, *(each.write(found[place]) for each, found in zip(columns, values, strict=True))])

    headings = [phrase("term"), *(quantity.label for quantity in columns)]
    return headings, [row(place) for place in shown.tolist()], len(fit.listed) - len(shown)


def term_tests(tests: Sequence[TermTest]) -> tuple[list[Message], list[Row]]:
    headings = [phrase("term"), phrase("degrees of freedom"), q.F.label, q.P_VALUE.label]
    return headings, [
        Row(
            [label(each.term), f"{each.test.degrees:,}", q.F.write(each.test.f), q.P_VALUE.write(each.test.p)]
        )
        for each in tests
    ]


def statistics(outcome: Outcome, progress: Progress) -> Iterator[tuple[Message, Text]]:
    found = outcome.analysis.statistics
    found.mae(progress)
    # The headlines and the F test give these.
    given = (q.ROWS, q.RMSE, q.r_squared_of(found.fit), q.F, q.F_P)
    for quantity in q.figures_of(found.fit):
        if quantity not in given and not math.isnan(value := quantity.get(found)):
            yield quantity.label, quantity.write(value)
    for name, value in held_out_figures(outcome):
        yield name, figure(value, 5)
