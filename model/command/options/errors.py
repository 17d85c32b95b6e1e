"""The options that choose the standard errors."""

import argparse

from model.command.options.values import given
from model.settings.errors import ErrorKind, ErrorSettings
from model.settings.settings import Settings
from model.table.table import Table


def _errors(text: str) -> ErrorSettings:
    kind, colon, detail = text.partition(":")
    if kind == ErrorKind.CLUSTER and detail:
        return ErrorSettings(ErrorKind.CLUSTER, cluster=detail)
    if kind == ErrorKind.HAC and detail.isdecimal():
        return ErrorSettings(ErrorKind.HAC, lags=int(detail))
    if kind in (ErrorKind.CLASSICAL, ErrorKind.HC1, ErrorKind.HC3) and not colon:
        return ErrorSettings(ErrorKind(kind))
    raise argparse.ArgumentTypeError("give classical, hc1, hc3, cluster:COLUMN or hac:LAGS")


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("statistics").add_argument
    add("--errors", type=_errors, metavar="KIND", help="classical, hc1, hc3, cluster:COLUMN or hac:LAGS")
    add("--checks", action="store_true", help="check the fit's assumptions even on large data")


def apply(options: argparse.Namespace, table: Table, settings: Settings) -> Settings:
    return settings.changed(**given(options, "errors"))
