"""A long run of random actions on Linux. Prints the memory in use as it goes, and fails on any exception."""

import argparse
import ctypes
import faulthandler
import gc
import os
import sys
import threading
import traceback

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import psutil
from PySide6.QtWidgets import QApplication

from tests.benchmarks.stopwatch import Stopwatch
from tests.benchmarks.timing import print_heading, print_row
from tests.gui.monkey import Monkey

BATCH = 500
HUNG_SECONDS = 90


class HeapFigures(ctypes.Structure):
    """glibc's struct mallinfo2."""

    _fields_ = [
        (name, ctypes.c_size_t)
        for name in [
            "arena",
            "ordblks",
            "smblks",
            "hblks",
            "hblkhd",
            "usmblks",
            "fsmblks",
            "uordblks",
            "fordblks",
            "keepcost",
        ]
    ]


def memory_parts():
    """Resident bytes: all, mapped code and fonts, what malloc has handed out, what it keeps, and the rest."""
    memory, libc = psutil.Process().memory_info(), ctypes.CDLL(None)
    libc.mallinfo2.restype = HeapFigures
    heap = libc.mallinfo2()
    parts = memory.shared, heap.uordblks + heap.hblkhd, heap.fordblks
    return memory.rss, *parts, memory.rss - sum(parts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    options, errors = parser.parse_args(), []
    faulthandler.enable()
    sys.excepthook = lambda *error: errors.append(traceback.print_exception(*error))
    print_heading(
        "Actions", "MB", "Files", "Heap in use", "Heap kept", "The rest", "Widgets", "Python objects"
    )
    with Stopwatch() as watch:
        monkey = Monkey(watch.user, options.seed)
        for done in range(BATCH, options.actions + 1, BATCH):
            faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
            monkey.run(BATCH)
            monkey.check()
            gc.collect()
            parts = (f"{size / 1e6:.0f}" for size in memory_parts())
            print_row(
                f"{done:,}", *parts, f"{len(QApplication.allWidgets()):,}", f"{len(gc.get_objects()):,}"
            )
        watch.user.document.refit()
    for thread in set(threading.enumerate()) - {threading.main_thread()}:
        # Closing cancels work without waiting for it.
        thread.join(5)
    leaked = [thread.name for thread in threading.enumerate() if thread is not threading.main_thread()]
    print(f"\nExceptions: {len(errors)}. Threads left: {len(leaked)}.")
    sys.exit(bool(errors or leaked))
