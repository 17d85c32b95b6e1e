"""`thetalab fit`: its arguments, its output and its exit status."""

import errno
import os
import sys
from collections.abc import Sequence

from model.base.messages import Refusal, out_of_memory
from model.command.deferring import defer_unused_numpy
from model.command.options.parser import parse_options
from model.command.terminal import harmless


def _way_out(refused: Refusal) -> str:
    """The option that does what the window would offer by a click."""
    for offer in refused.message.offers:
        if absorbed := offer.changes.get("absorbed"):
            return f" Use --absorb for {absorbed[-1]}."
    return ""


def run_fit(arguments: Sequence[str]) -> int:
    try:
        options = parse_options(arguments)
        defer_unused_numpy()
        from model.command.job import do_job

        for text in do_job(options):
            sys.stdout.write(text)
        sys.stdout.flush()
    except (Refusal, MemoryError) as error:
        cause = error if isinstance(error, Refusal) else out_of_memory()
        print(f"thetalab: {harmless(str(cause) + _way_out(cause))}", file=sys.stderr)
        return 1
    except OSError as error:
        # Python would try the rest of the output again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A closed pipe only means that the reader has what it wanted, as with `| head`.
        # Windows reports it as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            print(f"thetalab: The output cannot be written: {error.strerror}.", file=sys.stderr)
            return 1
    except KeyboardInterrupt:
        return 130
    return 0
