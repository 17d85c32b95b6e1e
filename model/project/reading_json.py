"""How a file was read, and the notices that came of it, to and from the JSON of a project."""

import re
from collections import Counter
from numbers import Integral
from string import Formatter
from typing import Any

from model.base.limits import MAX_ROWS
from model.base.messages import Message, Offer
from model.project.codec import field_from_json, from_json, to_json
from model.project.json_node import Node
from model.project.pools import PoolReader, PoolWriter
from model.table.amendments import Amendments
from model.table.read_options import ReadOptions

# With a field used at most twice in each, the text stays within a small multiple of its stored size.
DEEPEST_NESTING = 6
MOST_USES_OF_A_FIELD = 2
NUMBER_FORMAT = re.compile(r",?((\.[0-9])?[efg%])?")


def reading_from_json(node: Node) -> ReadOptions:
    return _checked(from_json(ReadOptions, node), node)


def _checked(reading: ReadOptions, node: Node) -> ReadOptions:
    node.require(reading.separator is None or len(reading.separator) == 1)
    node.require(reading.decimal in (None, ".", ",") and 0 <= (reading.header_row or 0) <= MAX_ROWS)
    return reading


def notice_to_json(message: Message, pools: PoolWriter) -> dict[str, Any]:
    return {
        **_phrase_to_json(message),
        "code": message.code,
        "warning": message.is_warning,
        "rows": None if message.rows is None else pools.add_rows(message.rows),
        "offers": [_offer_to_json(offer) for offer in message.offers],
        "details": [notice_to_json(detail, pools) for detail in message.details],
    }


def _offer_to_json(offer: Offer) -> dict[str, Any]:
    """A table's notices offer another reading, or an amendment."""
    if offer.applies_to == "reading":
        return {"label": _phrase_to_json(offer.label), "reading": dict(offer.changes)}
    return {"label": _phrase_to_json(offer.label), "amendments": to_json(offer.changes["amendments"])}


def notice_from_json(node: Node, pools: PoolReader) -> Message:
    text = _phrase(node)
    return Message(
        node["code"].text(),
        text.template,
        text.arguments,
        node["warning"].flag(),
        node["rows"].optional(pools.rows),
        node["offers"].each(_offer),
        node.get("details", []).each(lambda detail: notice_from_json(detail, pools)),
    )


def _offer(node: Node) -> Offer:
    if "amendments" in node:
        return Offer(_phrase(node["label"]), {"amendments": from_json(Amendments, node["amendments"])})
    changes = {key: field_from_json(ReadOptions, key, new) for key, new in node["reading"].fields().items()}
    _checked(ReadOptions(**changes), node)
    return Offer(_phrase(node["label"]), changes, "reading")


def _phrase_to_json(message: Message) -> dict[str, Any]:
    arguments = {name: _argument_to_json(value) for name, value in message.arguments.items()}
    return {"template": message.template, "arguments": arguments}


def _argument_to_json(value: object) -> object:
    if isinstance(value, Message):
        return _phrase_to_json(value)
    if isinstance(value, list | tuple):
        return [_argument_to_json(item) for item in value]
    if isinstance(value, Integral):
        return int(value)
    return value if isinstance(value, float) else str(value)


def _phrase(node: Node, depth: int = DEEPEST_NESTING) -> Message:
    """A template may only name its own arguments: no attribute, index, conversion or width."""
    template = node["template"].text()
    arguments = {name: _argument(value, depth - 1) for name, value in node["arguments"].fields().items()}
    uses: Counter[str] = Counter()
    for _, name, style, conversion in Formatter().parse(template):
        if name is not None:
            uses[name] += 1
            node.require(name.isidentifier() and name in arguments and uses[name] <= MOST_USES_OF_A_FIELD)
            is_number = isinstance(arguments[name], int | float)
            node.require(not conversion and (not style or (is_number and NUMBER_FORMAT.fullmatch(style))))
    return Message("", template, arguments)


def _argument(node: Node, depth: int) -> object:
    node.require(depth > 0)
    if isinstance(node.value, dict):
        return _phrase(node, depth)
    if isinstance(node.value, list):
        return node.each(lambda item: _argument(item, depth - 1))
    if not isinstance(node.value, str):
        node.number()
    return node.value
