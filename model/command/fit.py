"""`thetalab fit`: from its arguments to its output."""

import argparse
import os
import re
import sys
from collections.abc import Sequence

from model.analysis import analyse
from model.assessment.validation import validate
from model.command.as_json import as_json
from model.command.as_text import as_text
from model.command.options import make_parser, reading_from, settings_from
from model.command.outcome import Outcome
from model.messages import Refusal, out_of_memory, refusal
from model.prediction import predict
from model.settings import Settings
from model.table.reader import read_like, read_table

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def run_fit(arguments: Sequence[str]) -> int:
    options = make_parser().parse_args(arguments)
    try:
        outcome = _fit(options)
        print(as_json(outcome) if options.json else _harmless(as_text(outcome)), flush=True)
    except (Refusal, MemoryError) as error:
        cause = error if isinstance(error, Refusal) else out_of_memory()
        print(f"thetalab: {_harmless(str(cause))}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has what it wanted, as with `| head`. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _harmless(text: str) -> str:
    """Names from a file must not steer the terminal."""
    return _CONTROL_CHARACTERS.sub("\ufffd", text)


def _fit(options: argparse.Namespace) -> Outcome:
    table, base = read_table(options.file, reading_from(options)), Settings()
    settings = settings_from(options, table, base)
    analysis = analyse(table, settings)
    fit = analysis.require_fit()
    validation = new_rows = predictions = None
    if options.folds is not None:
        if options.folds > fit.sample.count:
            raise refusal(
                "bad_folds",
                "There are more folds than rows used ({rows:,}). That many folds is leave-one-out.",
                rows=fit.sample.count,
            )
        validation = validate(analysis)
    if options.predict:
        new_rows = read_like(options.predict, analysis.table, settings.amendments, fit.design.inputs)
        predictions = predict(fit, new_rows)
    return Outcome(analysis, validation, new_rows, predictions)
