"""The command line. Qt is imported only to open the window."""

import argparse
import gc
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from model import VERSION


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if words[:1] == ["fit"]:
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
    from gui.shell.app import run

    return run(options.file)


if __name__ == "__main__":
    sys.exit(main())
