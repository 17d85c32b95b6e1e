"""Date parts, hinges, filled gaps and the default features, in memory, beside a plain fit."""

import sys
import time

import numpy as np

from model.analysis import analyse
from model.features.parser import parse_term
from model.features.spec import Gaps
from model.settings.settings import Settings
from model.table.table import Column, Kind, Table
from tests.benchmarks.timing import duration, print_heading, print_row

PLAIN = [f"x{place}" for place in range(20)]
GAPPY = [f"gappy{place}" for place in range(5)]
# For each, its terms (None for the default ones) and its handling of gaps.
MODELS = {
    "20 columns": (PLAIN, Gaps.DROP),
    "Default features, of 26 columns": (None, Gaps.DROP),
    "20 columns, 5 of them filled": ([*PLAIN[5:], *GAPPY], Gaps.FILL),
    "20 hinges": ([f"max({name} - 0.5, 0)" for name in PLAIN], Gaps.DROP),
    "Trend, month and weekday": (["day", "category(month(day))", "category(weekday(day))"], Gaps.DROP),
}


def _columns(rows):
    """Made-up data."""
    random = np.random.default_rng(0)
    values = {name: random.normal(size=rows) for name in [*PLAIN, *GAPPY, "y"]}
    for name in GAPPY:
        values[name][random.random(rows) < 0.05] = np.nan
    days = Column("day", Kind.DATE, random.integers(15_000, 20_000, rows).astype(float))
    return days, *(Column(name, Kind.NUMBER, held) for name, held in values.items())


def _seconds(columns, terms, gaps):
    settings = Settings().changed(terms=terms and tuple(map(parse_term, terms)), gaps=gaps)
    start = time.perf_counter()
    analyse(Table(columns), settings)
    return time.perf_counter() - start


def report(rows=1_000_000):
    columns = _columns(rows)
    print_heading("Exact fit", f"{rows:,} rows")
    for name, model in MODELS.items():
        print_row(name, duration(min(_seconds(columns, *model) for _ in range(3))))


if __name__ == "__main__":
    report(*map(int, sys.argv[1:]))
