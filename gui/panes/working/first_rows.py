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
from model.base.arrays import Vector
from model.features.scaling import Scaling
from model.views.working import WorkedRows, Working

DATA_DIGITS = 7
# The characters that the names over a table share, so that it fits its pane.
NAMES_WIDTH = 48
_X, _MU, _S = (symbol(letter, "<i>j</i>") for letter in "xμs")


def data_section(working: Working) -> list[str]:
    labels = [*(each.label or "" for each in working.columns), working.target]
    most = next(n for n in range(30, 0, -1) if sum(min(len(label), n) for label in labels) <= NAMES_WIDTH)
    names = [f"{name(label, most)}<br>{each}" for label, each in zip(labels, _symbols(working), strict=True)]
    raw = [[number(x, each.digits) for x in each.raw] for each in working.columns]
    return [
        prose(
            tr(
                "X has m = {m:,} rows and one column for each θ, {count:,} in all.",
                m=working.m,
                count=working.theta_count,
            ),
            tr("The column of ones gives the intercept.") if working.intercept else "",
            tr("Features that never vary are set aside, with θ = 0.") if working.set_aside else "",
            "" if working.rows.weights is None else tr("w is the row's weight, divided by the mean weight."),
        ),
        _rows(working, working.rows, names, raw, working.y),
    ]


def scaling_section(working: Working) -> list[str]:
    features, first = working.features, working.features[0]
    raw, centre = number(first.raw[0], first.digits), factor(first.centre, first.digits)
    statistics = [[symbol("s"), *(number(each.divisor, 6) for each in features)]]
    scaled = [[number(x) for x in each.scaled] for each in working.columns]
    if working.is_centred:
        statistics.insert(0, [symbol("μ"), *(number(each.centre, each.digits) for each in features)])
    return [
        prose(
            tr("μ is the feature's mean.") if working.is_centred else "",
            tr("s is the feature's standard deviation, with divisor m − 1.")
            if working.scaling is Scaling.STANDARD
            else tr("s is the feature's range, max − min."),
            tr("With no intercept, nothing is centred.")
            if working.scaling.centres and not working.intercept
            else "",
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
        _rows(working, working.rows, _symbols(working), scaled, working.y),
    ]


def absorbing_section(working: Working) -> list[str]:
    text = tr(
        "Each level of {columns} has its own intercept, so its effect is first taken out of x and y.",
        columns=", ".join(working.absorbed),
    )
    return [prose(text), solver_rows(working, working.rows)]


def solver_rows(working: Working, rows: WorkedRows) -> str:
    """Some rows, as the sums that follow use them."""
    cells = [[number(x) for x in each] for each in rows.x.T[: len(working.columns)]]
    return _rows(working, rows, _symbols(working), cells, rows.y)


def _symbols(working: Working) -> list[str]:
    return [*(symbol("x", each.number) for each in working.columns), symbol("y")]


def _rows(
    working: Working, rows: WorkedRows, names: Sequence[str], cells: Sequence[Sequence[str]], y: Vector
) -> str:
    """The first rows of X, given column by column, beside y."""
    columns = [(name(tr("Row")), [f"{row + 1:,}" for row in rows.numbers.tolist()])]
    columns += zip(names[:-1], map(list, cells), strict=True)
    if working.has_more_columns:
        columns.append((MORE, [MORE] * len(y)))
    columns.append((names[-1], [number(each, DATA_DIGITS) for each in y]))
    if rows.weights is not None:
        columns.append((symbol("w"), [number(each) for each in rows.weights]))
    lines = list(zip(*(texts for _, texts in columns), strict=True))
    if rows.has_more:
        lines.append((MORE_BELOW, *[""] * (len(columns) - 1)))
    return grid([heading for heading, _ in columns], lines)
