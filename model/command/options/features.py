"""The options that choose the target and the features."""

import argparse
from dataclasses import replace

from model.base.messages import refusal
from model.command.options.values import given
from model.features.checks import category_source
from model.features.parser import parse_term
from model.features.scaling import Scaling
from model.features.spec import Gaps, baseline_key
from model.features.spelling import formula
from model.features.terms import Name, category, nodes
from model.settings.settings import Settings
from model.table.amending import amend
from model.table.table import Table


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("model").add_argument
    add("--target", metavar="NAME", help="a column or a term (default: the last number column)")
    add(
        "--term",
        action="append",
        metavar="EXPR",
        help="such as area^2; repeatable (default: suitable columns)",
    )
    add("--intercept", action=argparse.BooleanOptionalAction, help="fit with θ₀ (the default), or without")
    add(
        "--gaps",
        type=Gaps,
        choices=list(Gaps),
        help="drop rows with a missing input (the default), or fill it",
    )
    add(
        "--baseline",
        action="append",
        metavar="COLUMN=LEVEL",
        help="the level that a category's others are measured from; repeatable",
    )
    add("--weights", metavar="COLUMN", help="a column, or a term such as 1/conc^2, that weights each row")
    add("--absorb", action="append", metavar="COLUMN", help="fit its levels without listing them; repeatable")
    add("--scaling", type=Scaling, choices=list(Scaling), help="default: standard")


def apply(options: argparse.Namespace, table: Table, settings: Settings) -> Settings:
    settings = settings.changed(**given(options, "intercept", "scaling", "gaps"))
    named = amend(table, replace(settings.amendments, kinds=(), missing=(), edits=()))
    if options.target is not None:
        target = parse_term(options.target, named.by_name)
        kept = settings.spec.terms and tuple(term for term in settings.spec.terms if term != target)
        settings = settings.changed(target=target, terms=kept, guessed_target=None)
    if options.term:
        terms = tuple(parse_term(text, named.by_name) for text in options.term)
        settings = settings.changed(terms=terms, switched_off=frozenset())
    if options.weights is not None:
        settings = settings.changed(weights=parse_term(options.weights, named.by_name))
    if options.absorb:
        settings = settings.changed(absorbed=tuple(dict.fromkeys(options.absorb)))
    for text in options.baseline or ():
        settings = _with_baseline(text, amend(table, settings.amendments), settings)
    return settings


def _with_baseline(text: str, table: Table, settings: Settings) -> Settings:
    """Both a name and a level may hold an equals sign, so the text is matched against the categories."""
    for term in settings.spec.terms or map(Name, table.by_name):
        for source in filter(None, (category_source(node, table) for node in nodes(term))):
            for start in (f"{baseline_key(source)}=", f"{formula(category(source))}="):
                if text.startswith(start):
                    return settings.changed(
                        spec=settings.spec.with_baseline(source, text.removeprefix(start))
                    )
    raise refusal(
        "bad_baseline",
        "--baseline takes COLUMN=LEVEL for a category of the model, and “{text}” names none.",
        text=text,
    )
