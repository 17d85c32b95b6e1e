"""Robust errors and absorbed categories beside R's fixest. FIXEST_RSCRIPT names an Rscript that has it."""

import os
import subprocess

import numpy as np

from model.analysis import analyse
from model.features.terms import Name
from model.reading.reader import read_table
from model.settings.errors import ErrorKind, ErrorSettings
from model.settings.settings import Settings
from tests.benchmarks.inputs import _frame, _kept
from tests.benchmarks.timing import PROGRAMS, THETALAB, medians, print_race, process, seconds

FEATURES, YEARS = [f"x{j}" for j in range(1, 21)], 100
BY_FIRM = ErrorSettings(ErrorKind.CLUSTER, cluster="firm")


def panel_file(rows):
    """A firm for every hundred rows, and a hundred years, both in no order."""

    def write(path):
        random, frame = np.random.default_rng(4), _frame(rows, 20)
        firm, year = random.integers(rows // 100, size=rows), random.integers(YEARS, size=rows)
        frame = frame.with_columns(firm=firm, year=year, y=frame["y"] + np.sin(firm) + np.cos(year))
        frame.write_csv(path, float_precision=5)

    return _kept(f"panel-{rows}.csv", write)


def _fixest(path, absorbed, errors, rounds):
    rscript = os.environ.get("FIXEST_RSCRIPT", "Rscript")
    return rscript, PROGRAMS / "fixest.R", path, " + ".join(absorbed), errors, str(rounds)


def in_memory(rows, rounds):
    path = panel_file(rows)
    table, base = read_table(path), Settings().changed(target=Name("y"), terms=tuple(map(Name, FEATURES)))
    races = [
        ("Fit with HC1 errors", ErrorSettings(ErrorKind.HC1), (), "hetero", "5×"),
        ("Fit with clustered errors", BY_FIRM, (), "cluster", "4×"),
        (f"Absorbing {rows // 100:,} and {YEARS} levels", ErrorSettings(), ("firm", "year"), "iid", "4×"),
    ]
    for work, errors, absorbed, its_errors, target in races:

        def ours(errors=errors, absorbed=absorbed):
            statistics = analyse(table, base.changed(errors=errors, absorbed=absorbed)).statistics
            return statistics.standard_errors[statistics.fit.listed]

        run = subprocess.run(_fixest(path, absorbed, its_errors, rounds), check=True, stdout=subprocess.PIPE)
        peer, *expected = map(float, run.stdout.split())
        np.testing.assert_allclose(ours(), expected, rtol=1e-6)
        (took,) = medians(rounds, lambda ours=ours: seconds(ours))
        print_race(work, took, "fixest", peer, target)


def whole_process(rows, rounds):
    path = panel_file(rows)
    options = ["--target", "y", "--absorb", "firm", "--absorb", "year", "--errors", "cluster:firm"]
    ours = (THETALAB, "fit", path, *options, *(part for name in FEATURES for part in ("--term", name)))
    commands = ours, _fixest(path, ("firm", "year"), "cluster", 0)
    took, peer = medians(rounds, *(lambda command=command: process(*command) for command in commands))
    print_race("CSV to absorbed, clustered results", took[0], "data.table + fixest", peer[0], "2×")
