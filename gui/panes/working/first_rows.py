"""The start of the working: the first rows, and how they are scaled."""

from collections.abc import Sequence

from gui.base.translation import tr
from gui.panes.working.typesetting import (
    APART,
    MORE,
    MORE_BELOW,
    factor,
    formula,
    fraction,
    grid,
    name,
    number,
    prose,
    result,
    symbol,
)
from model.features.scaling import Scaling
from model.views.working import Working

DATA_DIGITS = 7
# The characters that the names over a table share, so that it fits its pane.
NAMES_WIDTH = 48
_X, _MU, _S = (symbol(letter, "<i>j</i>") for letter in "xμs")


def data_section(working: Working) -> list[str]:
    labels = [*(each.label or "" for each in working.columns), working.target]
    most = next(n for n in range(30, 0, -1) if sum(min(len(label), n) for label in labels) <= NAMES_WIDTH)
    names = [f"{name(label, most)}<br>{each}" for label, each in zip(labels, _symbols(working), strict=True)]
    return [
        prose(
            tr(
                "X has m = {m:,} rows and one column for each θ, {count:,} in all.",
                m=working.m,
                count=working.theta_count,
            ),
            tr("The column of ones gives the intercept.") * working.intercept,
            tr("Features that never vary are set aside, with θ = 0.") * bool(working.set_aside),
        ),
        _rows(working, names, [[number(x, each.digits) for x in each.raw] for each in working.columns]),
    ]


def scaling_section(working: Working) -> list[str]:
    features, first = working.features, working.features[0]
    raw, centre = number(first.raw[0], first.digits), factor(first.centre, first.digits)
    statistics = [[symbol("s"), *(number(each.divisor, 6) for each in features)]]
    if working.is_centred:
        statistics.insert(0, [symbol("μ"), *(number(each.centre, each.digits) for each in features)])
    return [
        prose(
            tr("μ is the feature's mean.") * working.is_centred,
            tr("s is the feature's standard deviation, with divisor m − 1.")
            if working.scaling is Scaling.STANDARD
            else tr("s is the feature's range, max − min."),
            tr("With no intercept, nothing is centred.")
            * (working.scaling.centres and not working.intercept),
        ),
        grid(["", *(symbol("x", each.number) for each in features)], statistics),
        formula(
            f"{_X} ←",
            fraction(f"{_X} − {_MU}" if working.is_centred else _X, _S),
            f"{APART}{symbol('x', first.number, 1)} ←",
            fraction(f"{raw} − {centre}" if working.is_centred else raw, number(first.divisor, 6)),
            f"= {result(first.scaled[0])}",
        ),
        prose(tr("From here on, x and X are the scaled values. y is never scaled.")),
        _rows(
            working,
            _symbols(working),
            [[number(x) for x in each.scaled] for each in working.columns],
        ),
    ]


def _symbols(working: Working) -> list[str]:
    return [*(symbol("x", each.number) for each in working.columns), symbol("y")]


def _rows(working: Working, names: Sequence[str], cells: Sequence[Sequence[str]]) -> str:
    """The first rows of X, given column by column, beside y."""
    more = [MORE] * working.has_more_columns
    rows = [
        [f"{row + 1:,}", *line, *more, number(y, DATA_DIGITS)]
        for row, y, *line in zip(working.rows.tolist(), working.y, *cells, strict=True)
    ]
    headings = [name(tr("Row")), *names[:-1], *more, names[-1]]
    return grid(headings, [*rows, *[[MORE_BELOW] + [""] * (len(headings) - 1)] * working.has_more_rows])
