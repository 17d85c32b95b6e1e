"""Everything about a table but its values, to and from the JSON of a project."""

import os
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
import pyarrow as pa

from model.base.arrays import Vector
from model.base.messages import Message
from model.base.progress import paced
from model.project.codec import from_json, to_json
from model.project.json_node import Node
from model.project.pools import PoolReader, PoolWriter
from model.project.reading_json import notice_from_json, notice_to_json, reading_from_json
from model.table.table import DATE_RANGE, Column, Kind, Skipped, Style, Table, Verbatim, Written


def table_to_json(table: Table, folder: Path, pools: PoolWriter) -> dict[str, Any]:
    # The table and a column may share a notice, and must still share it when opened.
    places: dict[Message, int] = {}

    def place(message: Message) -> int:
        return places.setdefault(message, len(places))

    def column_to_json(column: Column) -> dict[str, Any]:
        verbatim, written = column.verbatim, column.written
        return {
            "name": column.name,
            "named": column.is_named,
            "kind": column.kind,
            "levels": None if column.levels is None else pools.add_texts(column.levels),
            "verbatim": verbatim
            and {"rows": pools.add_rows(verbatim.rows), "texts": pools.add_texts(verbatim.texts)},
            "written": written
            and {"texts": pools.add_texts(written.texts), "codes": pools.add_rows(written.codes)},
            "hidden": column.is_hidden,
            "style": to_json(column.style),
            "unsuitable": column.unsuitable and place(column.unsuitable),
            "undecided": column.undecided and place(column.undecided),
            "notices": [place(message) for message in column.notices],
        }

    return {
        "name": table.name,
        "source": table.source and _relative(table.source, folder),
        "reading": to_json(table.reading),
        "sheets": table.sheets,
        "skipped": to_json(table.skipped),
        "rows": table.row_count,
        "columns": [column_to_json(column) for column in table.columns],
        "notices": [place(message) for message in table.notices],
        "messages": [notice_to_json(message, pools) for message in places],
    }


def table_from_json(node: Node, folder: Path, values: Sequence[Vector], pools: PoolReader) -> Table:
    messages = node["messages"].each(lambda message: notice_from_json(message, pools))

    def message(place: Node) -> Message:
        return messages[place.count(len(messages))]

    def notices(places: Node) -> tuple[Message, ...]:
        return tuple(dict.fromkeys(places.each(message)))

    def as_written(cells: Node) -> Written:
        texts = pools.texts(cells["texts"])
        return Written(texts, pools.codes(cells["codes"], texts))

    def column_from_json(entry: Node, held: Vector) -> Column:
        column = Column(
            name=entry["name"].text(),
            is_named=entry["named"].flag(),
            kind=entry["kind"].choice(Kind),
            values=held,
            levels=entry["levels"].optional(pools.texts),
            verbatim=entry["verbatim"].optional(
                lambda cells: Verbatim(pools.rows(cells["rows"]), pools.texts(cells["texts"]))
            ),
            written=entry.get("written").optional(as_written),
            is_hidden=entry.get("hidden", False).flag(),
            style=from_json(Style, entry["style"]),
            unsuitable=entry["unsuitable"].optional(message),
            undecided=entry["undecided"].optional(message),
            notices=notices(entry["notices"]),
        )
        entry.require(_values_suit_kind(column) and _verbatim_is_in_order(column.verbatim))
        entry["style"].require(column.style.decimal in (".", ","))
        return column

    table = Table(
        columns=tuple(map(column_from_json, node["columns"].each(lambda entry: entry), paced(values))),
        name=node["name"].text(),
        source=node["source"].optional(lambda source: _beside(folder, source.text())),
        reading=reading_from_json(node["reading"]),
        notices=notices(node["notices"]),
        sheets=node["sheets"].each(Node.text),
        skipped=from_json(Skipped, node["skipped"]),
    )
    node["columns"].require(len(table.by_name) == len(table.columns) > 0)
    return table


def _relative(source: Path, folder: Path) -> str | None:
    """A shared project tells no more of the user's folders than the way from itself to its source."""
    try:
        return Path(os.path.relpath(os.path.realpath(source.parent), folder), source.name).as_posix()
    except ValueError:
        # On another Windows drive.
        return None


def _beside(folder: Path, relative: str) -> Path | None:
    """Worked out from the text alone. A drive or a network share is not taken from a stranger's file."""
    if PureWindowsPath(relative).anchor or "\0" in relative:
        return None
    return Path(os.path.normpath(folder / relative))


def _values_suit_kind(column: Column) -> bool:
    values, levels = column.values, column.levels
    if (levels is not None) != (column.kind is Kind.TEXT):
        return False
    low, high = np.fmin.reduce(values, initial=np.inf), np.fmax.reduce(values, initial=-np.inf)
    if column.kind is Kind.NUMBER:
        return bool(-np.inf < low and high < np.inf)
    if column.kind is Kind.DATE:
        return bool(DATE_RANGE[0] <= low and high < DATE_RANGE[1])
    are_codes = low >= 0 and high < (2 if levels is None else len(levels))
    return bool(are_codes and not (values > np.floor(values)).any() and (levels is None or _ascends(levels)))


def _ascends(levels: pa.Array) -> bool:
    import pyarrow.compute as pc

    return len(levels) < 2 or bool(pc.all(pc.less(levels[:-1], levels[1:])).as_py())


def _verbatim_is_in_order(verbatim: Verbatim | None) -> bool:
    return not verbatim or (
        len(verbatim.rows) == len(verbatim.texts) and bool((np.diff(verbatim.rows) > 0).all())
    )
