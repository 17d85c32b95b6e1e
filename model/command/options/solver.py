"""The options that choose the solver and its steps."""

import argparse

from model.base.messages import refusal
from model.command.options.values import given
from model.settings.settings import Settings, Solver
from model.solvers.descent.settings import Optimiser
from model.table.table import Table


def add_options(parser: argparse.ArgumentParser) -> None:
    solver = parser.add_argument_group("solver")
    solver.add_argument("--solver", type=Solver, choices=list(Solver), help="default: normal")
    solver.add_argument("--alpha", type=float, metavar="A", help="the learning rate (default: from the data)")
    solver.add_argument("--iterations", type=int, metavar="N", help="default: 10000")
    add = solver.add_mutually_exclusive_group().add_argument
    add("--tolerance", type=float, metavar="T", help="stop when J falls by less than T·J (default: 1e-12)")
    add("--absolute-tolerance", type=float, metavar="E", help="stop when J falls by less than E")
    solver.add_argument("--optimiser", type=Optimiser, choices=list(Optimiser), help="default: plain")
    solver.add_argument("--momentum", type=float, metavar="BETA", help="for momentum (default: 0.9)")
    solver.add_argument(
        "--batch-size", type=int, metavar="N", help="rows a step; 1 is stochastic (default: all)"
    )
    solver.add_argument(
        "--no-shuffle", dest="shuffle", action="store_false", default=None, help="take batches in row order"
    )
    solver.add_argument(
        "--start", type=_numbers, metavar="T0,T1,...", help="the first theta, in scaled units: --start=-1,2"
    )


def _numbers(text: str) -> tuple[float, ...]:
    try:
        return tuple(float(part) for part in text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError("write it as numbers with commas between, such as -1,2") from None


def apply(options: argparse.Namespace, table: Table, settings: Settings) -> Settings:
    names = ("solver", "alpha", "iterations", "optimiser", "momentum", "batch_size", "shuffle", "start")
    settings = settings.changed(**given(options, *names))
    if options.momentum is not None and settings.descent.optimiser is not Optimiser.MOMENTUM:
        raise refusal("bad_momentum", "--momentum needs --optimiser momentum.")
    for tolerance, absolute in ((options.tolerance, False), (options.absolute_tolerance, True)):
        if tolerance is not None:
            settings = settings.changed(tolerance=tolerance, absolute=absolute)
    return settings
