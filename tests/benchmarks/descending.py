"""Mini-batch steps against a NumPy loop, and how soon the window draws a new α."""

import sys

import numpy as np
import pyarrow as pa

from model.analysis import analyse
from model.features.terms import Name
from model.settings.project import Project
from model.settings.settings import Settings, Solver
from model.table.table import Column, Kind, Table
from tests.benchmarks import inputs
from tests.benchmarks.stopwatch import Stopwatch
from tests.benchmarks.timing import duration, medians, print_heading, print_race, print_row, seconds

STEPS, BATCH, ALPHA = 1000, 32, 0.01


def _numpy_loop(x, y):
    x = np.column_stack([np.ones(len(y)), (x - x.mean(axis=0)) / x.std(axis=0, ddof=1)])
    theta, order, costs = np.zeros(x.shape[1]), np.random.default_rng(0).permutation(len(y)), []
    for step in range(STEPS):
        rows = order.take(range(step * BATCH, (step + 1) * BATCH), mode="wrap")
        theta -= ALPHA * x[rows].T @ (x[rows] @ theta - y[rows]) / BATCH
        errors = x @ theta - y
        costs.append(errors @ errors / (2 * len(y)))
    return costs


def race_batches(rows=1_000_000, rounds=3):
    """Both start from the raw columns, so our time includes the pass over the rows and the exact solution."""
    x, y = inputs.numbers(rows, 20)
    table = inputs.as_table(x, y)
    settings = Settings().changed(
        solver=Solver.DESCENT, alpha=ALPHA, iterations=STEPS, tolerance=0, batch_size=BATCH
    )
    ours, loop = medians(
        rounds, lambda: seconds(lambda: analyse(table, settings)), lambda: seconds(lambda: _numpy_loop(x, y))
    )
    print_heading("Work", "ThetaLab", "Peer", "Ratio", "Target")
    print_race(
        f"{STEPS:,} mini-batch steps with the whole curve, {rows:,} × 20", ours, "NumPy loop", loop, "50×"
    )


def _with_levels(rows, levels):
    table = inputs.as_table(*inputs.numbers(rows, 5))
    codes = np.random.default_rng(1).integers(levels, size=rows).astype(float)
    shop = Column("shop", Kind.TEXT, codes, pa.array([f"s{level:05}" for level in range(levels)]))
    return Table((shop, *table.columns))


SHAPES = {
    "100,000 × 20": lambda: inputs.as_table(*inputs.numbers(100_000, 20)),
    "1,000,000 × 20": lambda: inputs.as_table(*inputs.numbers(1_000_000, 20)),
    "1,000 levels": lambda: _with_levels(200_000, 1000),
    "2,000 × 20,000": lambda: inputs.as_table(*inputs.numbers(2000, 20_000)),
}


def first_curve(watch, **changes):
    """Seconds until the cost plot has a curve of the new settings with some steps, and the longest stall."""
    document, plot = watch.user.document, watch.user.tab_pane("Cost").plot

    def is_drawn():
        return plot.curves[0].settings.alpha == changes.get("alpha") and plot.curves[0].iterations > 0

    return watch.time(lambda: document.edit("", **changes), is_drawn)


def time_new_alpha(shapes=SHAPES):
    print_heading("", "First curve of a new α", "Longest stall", "Whole stochastic run", "Longest stall")
    for shape in shapes:
        table = SHAPES[shape]()
        terms = tuple(Name(column.name) for column in table.columns[:-1])
        with Stopwatch() as watch:
            document = watch.user.document
            document.open(Project(table, Settings().changed(target=Name("y"), terms=terms)))
            watch.user.settle()
            first = first_curve(watch, alpha=watch.user.analysis.descent.alpha / 3)
            stochastic = watch.time(lambda document=document: document.edit("", batch_size=1, alpha=None))
        print_row(shape, *map(duration, (*first, *stochastic)))


def report():
    race_batches()
    time_new_alpha()


if __name__ == "__main__":
    time_new_alpha(sys.argv[1:]) if sys.argv[1:] else report()
