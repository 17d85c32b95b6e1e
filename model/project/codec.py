"""Frozen dataclasses to and from JSON, by their annotations, so that a new setting needs no code here."""

import base64
from collections.abc import Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from functools import cache
from numbers import Integral
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from model.base.limits import MAX_FORMULA_DEPTH
from model.base.progress import paced
from model.project.json_node import Node
from model.table.table import Table

T = TypeVar("T")

# Names the class of a value whose annotation allows several, as that of a term does.
TAG = "type"
# The feature tools may build on the deepest formula that can be typed.
DEEPEST_NESTING = 2 * MAX_FORMULA_DEPTH + 8
_PLAIN = {str: Node.text, bool: Node.flag, float: Node.number, int: Node.integer}


class Unknown(Exception):
    """A key that this release does not have. To ignore it might give another model."""


@cache
def annotations(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


@cache
def _alternatives(kind: Any) -> tuple[Any, ...]:
    """The types that a value may have, but for None."""
    if get_origin(kind) not in (Union, UnionType):
        return (kind,)
    return tuple(each for each in get_args(kind) if each is not NoneType)


def _item_types(kind: Any, count: int) -> Sequence[Any]:
    first, *others = get_args(kind)
    return [first] * count if others in ([], [...]) else [first, *others]


def to_json(value: Any, tables: list[Table] | None = None, kind: Any = None) -> Any:
    """A table is added to `tables`, and its position there is written."""
    if isinstance(value, Table):
        assert tables is not None
        if value not in tables:
            tables.append(value)
        return tables.index(value)
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, tuple | frozenset):
        container = next(each for each in _alternatives(kind) if get_origin(each) is type(value))
        items = sorted(value, key=repr) if isinstance(value, frozenset) else value
        kinds = _item_types(container, len(items))
        return [to_json(item, tables, each) for item, each in zip(paced(items), kinds, strict=True)]
    if is_dataclass(value):
        own: Any = type(value)
        tag = {TAG: own.__name__.lower()} if len(_alternatives(kind)) > 1 else {}
        return tag | {name: to_json(getattr(value, name), tables, k) for name, k in annotations(own).items()}
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def from_json(kind: type[T], node: Node, tables: Sequence[Table] = ()) -> T:
    """A key that is absent takes its field's default. Raises Damaged for a value of the wrong type."""
    return cast(T, _read(kind, node, tables, DEEPEST_NESTING))


def field_from_json(owner: type, name: str, node: Node) -> Any:
    node.require(name in annotations(owner))
    return _read(annotations(owner)[name], node, (), DEEPEST_NESTING)


def _read(kind: Any, node: Node, tables: Sequence[Table], depth: int) -> Any:
    node.require(depth)
    if node.value is None and NoneType in get_args(kind):
        return None
    kind = _chosen(_alternatives(kind), node)
    origin = get_origin(kind)
    if kind in _PLAIN:
        return _PLAIN[kind](node)
    if kind is bytes:
        return base64.b64decode(node.text(), validate=True)
    if kind is Table:
        return tables[node.count(len(tables))]
    if origin is Literal:
        return node.choice(get_args(kind))
    if origin in (tuple, frozenset):
        items = node.each(lambda item: item)
        kinds = _item_types(kind, len(items))
        node.require(len(kinds) == len(items))
        return origin([_read(each, item, tables, depth - 1) for each, item in zip(kinds, items, strict=True)])
    if issubclass(kind, StrEnum):
        return node.choice(kind)
    known, given = annotations(kind), node.fields()
    given.pop(TAG, None)
    if not given.keys() <= known.keys():
        raise Unknown
    node.require(_required(kind) <= given.keys())
    return kind(**{name: _read(known[name], value, tables, depth - 1) for name, value in given.items()})


def _chosen(kinds: Sequence[Any], node: Node) -> Any:
    """The one of a union's types that this value has."""
    if len(kinds) == 1:
        return kinds[0]
    if isinstance(node.value, dict):
        named = {
            kind.__name__.lower(): kind for kind in kinds if is_dataclass(kind) and isinstance(kind, type)
        }
        return named[node[TAG].choice(named)]
    if isinstance(node.value, list):
        fitting = [kind for kind in kinds if get_origin(kind) in (tuple, frozenset)]
    else:
        fitting = [kind for kind in (type(node.value), float) if kind in kinds]
    node.require(fitting)
    return fitting[0]


@cache
def _required(kind: Any) -> set[str]:
    return {field.name for field in fields(kind) if field.default is field.default_factory is MISSING}
