"""The options that choose how the model is validated, and whether it is searched for."""

import argparse
from pathlib import Path

from model.command.options.values import given
from model.settings.settings import Settings
from model.settings.validation import Scheme
from model.table.table import Table


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("validation").add_argument
    add("--folds", type=int, metavar="K", help="cross-validate; K = rows used is leave-one-out")
    add(
        "--validate",
        action="store_true",
        help="validate as the project says (default: 10 folds, or the later rows of a dated series)",
    )
    add("--test", type=Path, metavar="FILE", help="score the model on the rows of a second file")
    add("--auto", action="store_true", help="search for the model; the options given are kept")
    add("--seed", type=int, metavar="N", help="shuffles the folds, and the search (default: 0)")


def apply(options: argparse.Namespace, table: Table, settings: Settings) -> Settings:
    before = settings.validation
    settings = settings.changed(**given(options, "folds", "seed"))
    if options.folds is not None or settings.validation.seed != before.seed:
        settings = settings.changed(rows_split_for_search=0)
    return (
        settings
        if options.folds is None
        else settings.changed(scheme=Scheme.K_FOLD, folds_were_asked_for=True)
    )
