"""Ways out for a table that was typed in as one would in a spreadsheet."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from model.base.messages import Offer, phrase
from model.features.terms import Name
from model.settings.settings import Settings
from model.table.amendments import Amendments
from model.table.table import Kind, Table
from model.table.values.spellings import Shape, shape_of


def typed_table_offers(table: Table, settings: Settings) -> Iterator[Offer]:
    """`table` has the amendments, which hold all its cells."""
    if table.reading.header_row is not None:
        return
    filled = [column for column in table.columns if not np.isnan(column.values).all()]
    numbers = [Name(column.name) for column in filled if column.kind is Kind.NUMBER]
    if amendments := _with_first_row_as_names(table, settings.amendments):
        yield Offer(
            phrase("Use row 1 as the names"), {"amendments": amendments, "target": None, "terms": None}
        )
    elif len(filled) > 1 and numbers and settings.spec.target not in numbers:
        terms = tuple(Name(column.name) for column in filled if column.name != numbers[-1].column)
        yield Offer(
            phrase("Predict {name}", name=numbers[-1].column), {"target": numbers[-1], "terms": terms}
        )


def _with_first_row_as_names(table: Table, amendments: Amendments) -> Amendments | None:
    """None unless that row is all different words, and one of them stands above a number."""
    first, second = ({e.column: e.text.strip() for e in amendments.edits if e.row == row} for row in (0, 1))
    names = [first.get(name, name) for name in table.by_name]
    are_words = all(shape_of(text) is Shape.WORD for text in first.values())
    has_number = any(shape_of(second.get(name, "")) is Shape.NUMBER for name in first)
    if not (are_words and has_number) or len(set(names)) < len(names):
        return None
    below = tuple(replace(edit, row=edit.row - 1) for edit in amendments.edits if edit.row)
    amendments = replace(amendments, edits=below, kinds=())
    # By way of names that nobody types, as two columns may swap theirs.
    for old in first:
        amendments = amendments.renaming(old, f"\0{old}")
    for old, new in first.items():
        amendments = amendments.renaming(f"\0{old}", new)
    return amendments
