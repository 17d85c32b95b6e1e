"""The options that choose the penalty."""

import argparse

from model.command.options.values import given
from model.settings.settings import Settings
from model.table.table import Table

BEST = "best"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(
        "penalty", "`best` takes the λ with the least validated error"
    ).add_argument
    add("--ridge", type=_penalty, metavar="LAMBDA|best", help="the penalty on the scaled θ² (default: 0)")
    add("--lasso", type=_penalty, metavar="LAMBDA|best", help="the penalty on the scaled |θ| (default: 0)")


def _penalty(text: str) -> float | str:
    try:
        return text if text == BEST else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError("write a number, or best") from None


def apply(options: argparse.Namespace, table: Table, settings: Settings) -> Settings:
    penalties = given(options, "ridge", "lasso")
    return settings.changed(**{name: 0.0 if value == BEST else value for name, value in penalties.items()})
