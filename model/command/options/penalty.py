"""The options that choose the penalty."""

import argparse

from model.command.options.values import given
from model.settings.settings import Settings
from model.table.table import Table


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("penalty").add_argument
    add("--ridge", type=float, metavar="LAMBDA", help="the penalty on the scaled θ (default: 0)")
    add("--lasso", type=float, metavar="LAMBDA", help="the penalty on the scaled |θ| (default: 0)")


def apply(options: argparse.Namespace, table: Table, settings: Settings) -> Settings:
    return settings.changed(**given(options, "ridge", "lasso"))
