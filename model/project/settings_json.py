"""Settings and pins, to and from the JSON of a project."""

import base64
from typing import Any, get_args

from model.base.limits import MAX_FORMULA_DEPTH, MAX_ROWS
from model.features.scaling import Scaling
from model.features.terms import (
    FUNCTIONS,
    Call,
    Category,
    Name,
    Number,
    Operation,
    Operator,
    Term,
    columns_of,
)
from model.project.json_node import Node
from model.settings.project import Pin
from model.settings.settings import Settings, Solver
from model.settings.validation import Scheme, ValidationSettings
from model.solvers.descent.settings import DescentSettings
from model.table.amendments import Amendments, CellEdit
from model.table.row_set import RowSet
from model.table.table import Kind


def choices_to_json(settings: Settings, pins: tuple[Pin, ...]) -> dict[str, Any]:
    return {
        "settings": _settings_to_json(settings),
        "pins": [{"name": pin.name, "settings": _settings_to_json(pin.settings)} for pin in pins],
    }


def choices_from_json(node: Node) -> tuple[Settings, tuple[Pin, ...]]:
    pins = node["pins"].each(lambda pin: Pin(pin["name"].text(), _settings(pin["settings"])))
    return _settings(node["settings"]), pins


def _settings_to_json(settings: Settings) -> dict[str, Any]:
    # What would be refused on opening must not be written.
    settings.check()
    descent, validation, amendments = settings.descent, settings.validation, settings.amendments
    terms = settings.spec.terms
    return {
        "target": settings.spec.target and _term_to_json(settings.spec.target),
        "terms": None if terms is None else [_term_to_json(term) for term in terms],
        "switched_off": [_term_to_json(term) for term in sorted(settings.spec.switched_off, key=repr)],
        "intercept": settings.spec.intercept,
        "scaling": settings.scaling,
        "solver": settings.solver,
        "ridge": settings.penalty.ridge,
        "descent": {
            "alpha": descent.alpha,
            "iterations": descent.iterations,
            "tolerance": descent.tolerance,
            "absolute": descent.absolute,
        },
        "validation": {
            "scheme": validation.scheme,
            "folds": validation.folds,
            "held_out_share": validation.held_out_share,
            "seed": validation.seed,
        },
        "amendments": {
            "renamed": [{"from": old, "to": new} for old, new in amendments.renamed],
            "added": amendments.added,
            "kinds": [{"column": name, "kind": kind} for name, kind in amendments.kinds],
            "missing": [{"column": name, "text": text} for name, text in amendments.missing],
            "edits": [{"column": e.column, "row": int(e.row), "text": e.text} for e in amendments.edits],
        },
        "excluded": base64.b64encode(settings.spec.excluded.bits).decode(),
    }


def _settings(node: Node) -> Settings:
    descent, validation = node["descent"], node["validation"]
    settings = Settings().changed(
        target=node["target"].optional(_whole_term),
        terms=node["terms"].optional(lambda terms: terms.each(_whole_term)),
        switched_off=frozenset(node["switched_off"].each(_whole_term)),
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
    settings.check()
    return settings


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


def _term_to_json(term: Term) -> dict[str, Any]:
    match term:
        case Number(value):
            return {"number": value}
        case Call(function, argument):
            return {"function": function, "argument": _term_to_json(argument)}
        case Operation(operator, left, right):
            return {"operator": operator, "left": _term_to_json(left), "right": _term_to_json(right)}
    # A single level is a feature of a design, and never a term of the settings.
    assert isinstance(term, Name | Category)
    return {"column" if isinstance(term, Name) else "category": term.column}


def _whole_term(node: Node) -> Term:
    # The feature tools may build on the deepest formula that can be typed.
    term = _term(node, 2 * MAX_FORMULA_DEPTH)
    node.require(columns_of(term))
    return term


def _term(node: Node, depth: int) -> Term:
    node.require(depth)
    if "column" in node:
        return Name(node["column"].text())
    if "category" in node:
        return Category(node["category"].text())
    if "number" in node:
        return Number(node["number"].number())
    if "function" in node:
        return Call(node["function"].choice((*FUNCTIONS, "-")), _term(node["argument"], depth - 1))
    operator = node["operator"].choice(get_args(Operator))
    return Operation(operator, _term(node["left"], depth - 1), _term(node["right"], depth - 1))
