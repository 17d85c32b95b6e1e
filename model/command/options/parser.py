"""Puts the groups of options together."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from model.command.options import errors, features, output, penalty, questions, reading, solver, validation
from model.settings.settings import Settings
from model.table.table import Table


def parse_options(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="thetalab fit", description="Fit a linear model and print it.")
    parser.add_argument("file", type=Path, metavar="FILE", help="a data file or a .thetalab project")

    for group in (features, penalty, solver, validation, errors, questions, output, reading):
        group.add_options(parser)
    options = parser.parse_args(arguments)
    output.check(parser, options)
    questions.check(parser, options)
    return options


def settings_from(options: argparse.Namespace, table: Table, settings: Settings) -> Settings:
    """The settings, changed by whatever was given."""
    for group in (reading, features, penalty, solver, validation, errors):
        settings = group.apply(options, table, settings)
    return settings
