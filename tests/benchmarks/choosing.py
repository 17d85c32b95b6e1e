"""Choosing λ beside a peer, and the search, each as a whole process from the CSV file."""

import sys
import tempfile
from pathlib import Path

import numpy as np
import polars as pl

from tests.benchmarks.inputs import numbers, plain_file
from tests.benchmarks.timing import PROGRAMS, THETALAB, duration, medians, print_race, print_row, process


def best_lasso(rows, rounds):
    path = plain_file(rows)
    ours, peer = medians(
        rounds,
        lambda: process(THETALAB, "fit", path, "--lasso", "best"),
        lambda: process(sys.executable, PROGRAMS / "polars_lasso.py", path),
    )
    print_race(f"CSV to `--lasso best`, {rows:,} rows", ours[0], "polars + `LassoCV`", peer[0], "4×")


def _bent(rows, features, categories=0):
    """A target with so many bends and products that the search uses all its steps."""
    x, y = numbers(rows, features)
    z, random = (x - x.mean(axis=0)) / x.std(axis=0), np.random.default_rng(4)
    y = y + np.abs(z).sum(axis=1) + (np.maximum(z[:, :-1], 0) * np.tanh(z[:, 1:])).sum(axis=1)
    columns = {f"x{j + 1}": x[:, j] for j in range(features)}
    for j in range(categories):
        levels = random.integers(2 + j % 12, size=rows)
        columns[f"g{j + 1}"], y = [f"level {level}" for level in levels], y + np.sin(levels + j)
    # A positive target is tried with and without its log.
    return pl.DataFrame({**columns, "y": y - y.min() + 1})


def search(rows, rounds):
    shapes = {
        "1,460 rows of 36 numbers and 43 categories": (_bent(1460, 36, 43), "10 s"),
        f"{rows:,} × 20": (_bent(rows, 20), "30 s"),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, (frame, target) in shapes.items():
            frame.write_csv(path := Path(folder, "bent.csv"), float_precision=5)
            (took,) = medians(min(rounds, 2), lambda path=path: process(THETALAB, "fit", path, "--auto"))
            print_row(f"CSV to `--auto`, {name}", duration(took[0]), "", "", target)
