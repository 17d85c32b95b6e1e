"""The options that choose the solver and its steps."""

import argparse

from model.command.options.values import given
from model.settings.settings import Settings, Solver
from model.table.table import Table


def add_options(parser: argparse.ArgumentParser) -> None:
    solver = parser.add_argument_group("solver")
    solver.add_argument("--solver", type=Solver, choices=list(Solver), help="default: normal")
    solver.add_argument("--alpha", type=float, metavar="A", help="the learning rate (default: from the data)")
    solver.add_argument("--iterations", type=int, metavar="N", help="default: 10000")
    add = solver.add_mutually_exclusive_group().add_argument
    add("--tolerance", type=float, metavar="T", help="stop when J falls by less than T·J (default: 1e-12)")
    add("--absolute-tolerance", type=float, metavar="E", help="stop when J falls by less than E")


def apply(options: argparse.Namespace, table: Table, settings: Settings) -> Settings:
    settings = settings.changed(**given(options, "solver", "alpha", "iterations"))
    for tolerance, absolute in ((options.tolerance, False), (options.absolute_tolerance, True)):
        if tolerance is not None:
            settings = settings.changed(tolerance=tolerance, absolute=absolute)
    return settings
