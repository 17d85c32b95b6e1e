"""All of a project but its tables, to and from JSON. Project files and recovery copies share this."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from model.base.limits import MAX_ROWS
from model.base.messages import Refusal
from model.features.functions.table import is_well_formed
from model.features.terms import Term, columns_of
from model.project.codec import Unknown, from_json, to_json
from model.project.format_1 import migrated
from model.project.json_node import Damaged, Node
from model.settings.project import Project
from model.settings.settings import Settings
from model.table.table import Table

FORMAT_VERSION = 2


def choices_to_json(project: Project) -> tuple[dict[str, Any], list[Table]]:
    """The JSON, and the tables that it points to, the project's own first."""
    # What would be refused on opening must not be written.
    for part in _parts(project):
        if isinstance(part, Settings):
            part.check()
    tables: list[Table] = []
    return {"version": FORMAT_VERSION, "project": to_json(project, tables)}, tables


def version_of(node: Node) -> int:
    """Raises Unknown for the format of a later release. Recovery copies of format 1 state none."""
    version = node["version"].count() if "version" in node else 1
    if version > FORMAT_VERSION:
        raise Unknown
    node.require(version)
    return version


def choices_from_json(node: Node, tables: Sequence[Table]) -> Project:
    if version_of(node) == 1:
        project = migrated(node, tables[0])
    else:
        project = from_json(Project, node["project"], tables)
    for part in _parts(project):
        if isinstance(part, Settings):
            _check(part)
        elif isinstance(part, Term) and not (columns_of(part) and is_well_formed(part)):
            raise Damaged("term")
    return project


def _check(settings: Settings) -> None:
    try:
        settings.check()
    except Refusal as cause:
        raise Damaged(cause.message.code) from None
    if not all(0 <= edit.row < MAX_ROWS for edit in settings.amendments.edits):
        raise Damaged("edits")


def _parts(value: Any) -> Iterator[object]:
    """The value and all that it holds, down to whole terms and tables."""
    yield value
    if isinstance(value, tuple | frozenset):
        for item in value:
            yield from _parts(item)
    elif is_dataclass(value) and not isinstance(value, Term | Table):
        for field in fields(value):
            yield from _parts(getattr(value, field.name))
