"""The options that ask a fitted model for a forecast, an input or an optimum."""

import argparse

from model.command.options.values import assignment


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("questions").add_argument
    add("--forecast", type=int, metavar="N", help="predict the N periods after the last date")
    add(
        "--solve-for",
        type=assignment,
        metavar="INPUT=TARGET",
        help="find the input that gives this target value",
    )
    add("--optimum", choices=["highest", "lowest"], help="find the inputs with this prediction")
    add(
        "--hold",
        type=assignment,
        action="append",
        default=[],
        metavar="INPUT=VALUE",
        help="for --forecast and --solve-for; repeatable (default: a typical value)",
    )


def are_asked(options: argparse.Namespace) -> bool:
    return any(given is not None for given in (options.forecast, options.solve_for, options.optimum))


def check(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if options.hold and (options.optimum or not are_asked(options)):
        parser.error(
            "--hold goes with --forecast or --solve-for, and not with --optimum, which moves every input"
        )
