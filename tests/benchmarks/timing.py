"""Times rivals in turn, so that all of them meet the same machine."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

PROGRAMS = Path(__file__).parent / "programs"
THETALAB = Path(sys.executable).with_name("thetalab")


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(rounds, *rivals):
    """Each rival returns its measurement. The first round only warms up."""
    results = [[_after_a_rest(rival) for rival in rivals] for _ in range(rounds + 1)][1:]
    return [_median(column) for column in zip(*results, strict=True)]


def _after_a_rest(rival):
    # BLAS's threads spin for a while after their work, which would slow whoever comes next.
    time.sleep(0.25)
    return rival()


def _median(values):
    if isinstance(values[0], tuple):
        return tuple(map(statistics.median, zip(*values, strict=True)))
    return statistics.median(values)


def process(*command):
    """Seconds and peak megabytes. A small go-between starts it, since a child inherits its parent's peak."""
    go_between = [sys.executable, "-S", PROGRAMS / "measure.py", *command]
    # Each program keeps its own choice.
    plain = {name: value for name, value in os.environ.items() if name != "OPENBLAS_THREAD_TIMEOUT"}
    return tuple(json.loads(subprocess.run(go_between, check=True, stdout=subprocess.PIPE, env=plain).stdout))


def duration(value):
    return f"{value:.2f} s" if value >= 1 else f"{value * 1000:.0f} ms"


def print_row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(*cells):
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def print_race(work, ours, peer_name, peer, target):
    print_row(work, duration(ours), f"{peer_name}: {duration(peer)}", f"{peer / ours:.1f}×", target)
