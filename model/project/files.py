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
from model.base.progress import Progress, unwatched
from model.project import archive as members
from model.project.json_node import Damaged, Node
from model.project.pools import PoolReader, PoolWriter
from model.project.recognition import MANIFEST
from model.project.settings_json import choices_from_json, choices_to_json
from model.project.table_json import table_from_json, table_to_json
from model.settings.project import Project
from model.table.arrow import TEXT, to_numpy
from model.table.table import Table

FORMAT = "thetalab-project"
FORMAT_VERSION = 1
VALUES, TEXTS, ROWS = "values.arrows", "texts.arrows", "rows.arrows"


def save_project(path: Path, project: Project, progress: Progress = unwatched) -> None:
    table, pools = project.table, PoolWriter()
    with replacing(path, [table.source]) as file, ZipFile(file, "w") as archive:
        manifest = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "written_by": f"ThetaLab {VERSION}",
            **choices_to_json(project.settings, project.pins),
            "table": table_to_json(table, _folder(path), pools),
        }
        with members.new_member(archive, MANIFEST) as member:
            members.write_json(member, manifest)
        members.write_list(archive, TEXTS, TEXT, pools.texts)
        members.write_list(archive, ROWS, pa.int64(), pools.rows)
        members.write_values(archive, VALUES, {c.name: c.values for c in table.columns}, progress)


def open_project(path: Path, progress: Progress = unwatched) -> Project:
    with refusing_damage(path), ZipFile(path) as archive:
        with members.open_member(archive, MANIFEST) as member:
            manifest = Node(json.load(member))
        manifest["format"].choice([FORMAT])
        version = manifest["version"].count()
        manifest["version"].require(version)
        if version > FORMAT_VERSION:
            raise refusal(
                "newer_project",
                "{name} was saved by a newer ThetaLab, in format {version}. Update ThetaLab to open it.",
                name=path.name,
                version=version,
            )
        try:
            settings, pins = choices_from_json(manifest)
        except Refusal as cause:
            raise _damaged(path, cause.message.code) from None
        return Project(_read_table(archive, manifest["table"], _folder(path), progress), settings, pins)


def _read_table(archive: ZipFile, node: Node, folder: Path, progress: Progress) -> Table:
    rows, columns = node["rows"].count(), len(node["columns"].each(id))
    check_size(rows, columns)
    listed = members.read_list(archive, ROWS, pa.int64())
    Node(None, ROWS).require(((to_numpy(listed) >= 0) & (to_numpy(listed) < rows)).all())
    pools = PoolReader(members.read_list(archive, TEXTS, TEXT), listed)
    return table_from_json(node, folder, members.read_values(archive, VALUES, rows, columns, progress), pools)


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
    except Damaged as error:
        raise _damaged(path, str(error) or MANIFEST) from None
    except (BadZipFile, EOFError, OSError, NotImplementedError, zlib.error):
        raise _damaged(path, "zip") from None
    except pa.ArrowException:
        raise _damaged(path, "Arrow") from None
    except (ValueError, OverflowError, RecursionError):
        raise _damaged(path, MANIFEST) from None
