"""The command line. Qt is imported only to open the window."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from model import VERSION

_ERROR_ICON = 0x10


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    tune_libraries()
    if words[:1] == ["fit"]:
        # Imports make many objects and no garbage, and searching them would take a sixth of a large fit.
        gc.set_threshold(200_000)
        # A short run touches its memory once. In a virtual machine, huge pages can make that 7 times slower.
        os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
        from model.command.fit import run_fit

        return run_fit(words[1:])
    parser = argparse.ArgumentParser(
        prog="thetalab",
        description="A workbench for multivariate linear regression.",
        epilog="To fit without a window, see: thetalab fit --help",
    )
    parser.add_argument("file", nargs="?", type=Path, help="a data file or a project to open")
    parser.add_argument("--version", action="version", version=f"ThetaLab {VERSION}")
    options = parser.parse_args(words)
    # The window collects garbage itself. Until then, collections would only slow the imports.
    gc.disable()
    try:
        from gui.shell.app import run

        return run(options.file)
    except Exception:
        _report_failed_start()
        return 1


def tune_libraries() -> None:
    """It must run before NumPy is imported."""
    # OpenBLAS's idle threads otherwise spin for 2²⁸ cycles after each call, on cores that have other work.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")


def _report_failed_start() -> None:
    """Qt may be what failed, and on Windows there is no terminal to print to."""
    import traceback

    text = f"ThetaLab {VERSION} could not start. ThetaLab 无法启动。\n\n{traceback.format_exc()}"
    print(text, file=sys.stderr)
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "ThetaLab", _ERROR_ICON)


def run_and_exit() -> NoReturn:
    status = main()
    if sys.argv[1:2] != ["fit"]:
        # Qt hands the clipboard over to the system as it ends.
        sys.exit(status)
    # Every file is closed by now, and taking Python's modules apart would only add time.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()
    os._exit(status)


if __name__ == "__main__":
    run_and_exit()
