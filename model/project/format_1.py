"""Reads the settings and pins of format 1, which had no groups. Its table is laid out as today's is."""

import base64

from model.base.limits import MAX_ROWS
from model.features.scaling import Scaling
from model.features.terms import (
    Call,
    Category,
    Name,
    Number,
    Operation,
    Operator,
    Term,
)
from model.project.codec import DEEPEST_NESTING
from model.project.json_node import Node
from model.settings.project import Pin, Project
from model.settings.settings import Settings, Solver
from model.settings.validation import Scheme, ValidationSettings
from model.solvers.descent.settings import DescentSettings
from model.table.amendments import Amendments, CellEdit
from model.table.row_set import RowSet
from model.table.table import Kind, Table

_FUNCTIONS = ("sqrt", "log", "log10", "exp", "abs", "-")
_OPERATORS: tuple[Operator, ...] = ("+", "-", "*", "/", "^")


def migrated(node: Node, table: Table) -> Project:
    pins = node["pins"].each(lambda pin: Pin(pin["name"].text(), _settings(pin["settings"])))
    return Project(table, _settings(node["settings"]), pins)


def _settings(node: Node) -> Settings:
    descent, validation = node["descent"], node["validation"]
    return Settings().changed(
        target=node["target"].optional(_term),
        terms=node["terms"].optional(lambda terms: terms.each(_term)),
        switched_off=frozenset(node["switched_off"].each(_term)),
        intercept=node["intercept"].flag(),
        scaling=node["scaling"].choice(Scaling),
        solver=node["solver"].choice(Solver),
        ridge=node["ridge"].number(),
        descent=DescentSettings(
            descent["alpha"].optional(Node.number),
            descent["iterations"].count(),
            descent["tolerance"].number(),
            descent["absolute"].flag(),
        ),
        validation=ValidationSettings(
            validation["scheme"].choice(Scheme),
            validation["folds"].count(),
            validation["held_out_share"].number(),
            validation["seed"].count(below=None),
        ),
        amendments=_amendments(node["amendments"]),
        excluded=RowSet(base64.b64decode(node["excluded"].text(), validate=True).rstrip(b"\0")),
    )


def _amendments(node: Node) -> Amendments:
    return Amendments(
        renamed=node["renamed"].each(lambda item: (item["from"].text(), item["to"].text())),
        added=node["added"].each(Node.text),
        kinds=node["kinds"].each(lambda item: (item["column"].text(), item["kind"].choice(Kind))),
        missing=node["missing"].each(lambda item: (item["column"].text(), item["text"].text())),
        edits=node["edits"].each(
            lambda item: CellEdit(item["column"].text(), item["row"].count(MAX_ROWS), item["text"].text())
        ),
    )


def _term(node: Node, depth: int = DEEPEST_NESTING) -> Term:
    node.require(depth)
    if "column" in node:
        return Name(node["column"].text())
    if "category" in node:
        return Category(node["category"].text())
    if "number" in node:
        return Number(node["number"].number())
    if "function" in node:
        return Call(node["function"].choice(_FUNCTIONS), _term(node["argument"], depth - 1))
    operator = node["operator"].choice(_OPERATORS)
    return Operation(operator, _term(node["left"], depth - 1), _term(node["right"], depth - 1))
