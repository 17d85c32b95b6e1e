"""Times ThetaLab beside its peers in one run, and prints Markdown tables of medians."""

import argparse
import compileall
import os
import subprocess
import sys

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# As main.py sets it before NumPy is imported.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")

from tests.benchmarks import (
    against_fixest,
    against_peers,
    choosing,
    engine_races,
    every_feature,
    in_the_window,
)
from tests.benchmarks.timing import print_heading

RACES = {
    "process": against_peers.whole_process,
    "exact": against_peers.exact_fit,
    "descent": against_peers.descent,
    "validation": against_peers.validation,
    "wide": against_peers.wide_fit,
    "lasso": engine_races.lasso,
    "best-lasso": choosing.best_lasso,
    "search": choosing.search,
    "slow-validations": engine_races.slow_validations,
    "errors": against_fixest.in_memory,
    "panel": against_fixest.whole_process,
    "launch": in_the_window.launch,
    "alpha": in_the_window.new_alpha,
    "feature": in_the_window.added_feature,
}
# Modules that print a table of their own.
TABLES = ["descending", "term_timings", "reading_timings", "export_timings"]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--races", nargs="*", choices=RACES, default=RACES, help="default: all")
    shapes = every_feature.SHAPES
    parser.add_argument(
        "--shapes", nargs="*", choices=shapes, default=shapes, help="inputs to time every feature on"
    )
    parser.add_argument("--tables", nargs="*", choices=TABLES, default=TABLES, help="default: all")
    options = parser.parse_args()
    # An installed copy has its bytecode, as the peers do.
    for package in ("gui", "model"):
        compileall.compile_dir(package, quiet=1)
    if options.races:
        print_heading("Work", "ThetaLab", "Peer", "Ratio", "Target")
    for race in options.races:
        RACES[race](options.rows, options.rounds)
    if options.shapes:
        every_feature.report(options.shapes)
    for table in options.tables:
        subprocess.run([sys.executable, "-m", f"tests.benchmarks.{table}"], check=True)
