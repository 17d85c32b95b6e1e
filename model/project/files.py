"""Saves and opens projects. docs/project-format.md describes the file."""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import pyarrow as pa

from model import VERSION
from model.base.atomic import replacing
from model.base.limits import check_size
from model.base.messages import Refusal, out_of_memory, refusal, unreadable_file
from model.base.progress import Progress, part_of, unwatched
from model.project import archive as members
from model.project.choices import choices_from_json, choices_to_json, version_of
from model.project.codec import Unknown
from model.project.json_node import Damaged, Node
from model.project.pools import PoolReader, PoolWriter
from model.project.recognition import MANIFEST
from model.project.table_json import table_from_json, table_to_json
from model.settings.project import Project
from model.table.arrow import TEXT
from model.table.table import Table

FORMAT = "thetalab-project"
VALUES, TEXTS, ROWS = "values.arrows", "texts.arrows", "rows.arrows"


def save_project(path: Path, project: Project, progress: Progress = unwatched) -> None:
    choices, tables = choices_to_json(project)
    pools = [PoolWriter() for _ in tables]
    with replacing(path, [table.source for table in tables]) as file, ZipFile(file, "w") as archive:
        own, *others = (
            table_to_json(table, _folder(path), pool) for table, pool in zip(tables, pools, strict=True)
        )
        manifest = {"format": FORMAT, "written_by": f"ThetaLab {VERSION}", **choices}
        with members.new_member(archive, MANIFEST) as member:
            members.write_json(member, {**manifest, "table": own, "other_tables": others})
        for place, (table, pool) in enumerate(zip(tables, pools, strict=True)):
            members.write_list(archive, _member(place, TEXTS), TEXT, pool.texts)
            members.write_list(archive, _member(place, ROWS), pa.int64(), pool.rows)
            columns = {column.name: column.values for column in table.columns}
            members.write_values(
                archive, _member(place, VALUES), columns, part_of(progress, place, len(tables))
            )


def open_project(path: Path, progress: Progress = unwatched) -> Project:
    with refusing_damage(path), ZipFile(path) as archive:
        with members.open_member(archive, MANIFEST) as member:
            manifest = Node(json.load(member))
        manifest["format"].choice([FORMAT])
        others = manifest["other_tables"].each(lambda node: node) if version_of(manifest) > 1 else ()
        tables = [
            _read_table(archive, place, node, _folder(path), part_of(progress, place, 1 + len(others)))
            for place, node in enumerate([manifest["table"], *others])
        ]
        return choices_from_json(manifest, tables)


def _member(place: int, name: str) -> str:
    """The project's own table is at the top of the zip, and each other one in a numbered folder."""
    return f"{place}/{name}" if place else name


def _read_table(archive: ZipFile, place: int, node: Node, folder: Path, progress: Progress) -> Table:
    rows, columns = node["rows"].count(), len(node["columns"].each(id))
    check_size(rows, columns)
    listed = members.read_list(archive, _member(place, ROWS), pa.int64())
    pools = PoolReader(members.read_list(archive, _member(place, TEXTS), TEXT), listed, rows)
    values = members.read_values(archive, _member(place, VALUES), rows, columns, progress)
    return table_from_json(node, folder, values, pools)


def _folder(path: Path) -> Path:
    return Path(os.path.realpath(path)).parent


def _damaged(path: Path, part: str) -> Refusal:
    return refusal(
        "damaged_project",
        "{name} is damaged, or is not a ThetaLab project ({part}). Open another copy, or the data file.",
        name=path.name,
        part=part[:200],
    )


@contextmanager
def refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise out_of_memory() from None
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise unreadable_file(path.name, error) from None
    except Unknown:
        raise refusal(
            "newer_project",
            "{name} was saved by a newer ThetaLab. Update ThetaLab to open it.",
            name=path.name,
        ) from None
    except Damaged as error:
        raise _damaged(path, str(error) or MANIFEST) from None
    except (BadZipFile, EOFError, OSError, NotImplementedError, zlib.error):
        raise _damaged(path, "zip") from None
    except pa.ArrowException:
        raise _damaged(path, "Arrow") from None
    except (ValueError, OverflowError, RecursionError):
        raise _damaged(path, MANIFEST) from None
