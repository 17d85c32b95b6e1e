"""A running copy of unsaved work. The table is written once, and each edit rewrites only the choices."""

import json
import os
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from model.base.atomic import replacing
from model.base.messages import Refusal
from model.base.progress import Progress, unwatched
from model.project.archive import write_json
from model.project.files import open_project, refusing_damage, save_project
from model.project.json_node import Node
from model.project.recognition import SUFFIX
from model.project.settings_json import choices_from_json, choices_to_json
from model.settings.project import Project
from model.settings.settings import Settings
from model.table.table import Table


class Journal:
    def __init__(self, folder: Path) -> None:
        self.folder, self._choices = folder, folder / "choices.json"
        self._kept: tuple[Table, Path] | None = None

    def write(self, project: Project, title: str, path: Path | None, progress: Progress = unwatched) -> None:
        """`path` is the project's own file. At every moment the folder holds one whole state or another."""
        # A failure here shows as a refusal to write, just below.
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, exist_ok=True)
        if not (self._kept and self._kept[0] is project.table and self._kept[1].exists()):
            table_file = self.folder / f"{os.urandom(8).hex()}{SUFFIX}"
            save_project(table_file, Project(project.table, Settings()), progress)
            self._kept = project.table, table_file
        table_file, source = self._kept[1], project.table.source
        places = {"table": table_file.name, "path": path and str(path), "source": source and str(source)}
        with replacing(self._choices) as file:
            write_json(file, {"title": title, **places, **choices_to_json(project.settings, project.pins)})
        for outdated in set(self.folder.iterdir()) - {table_file, self._choices}:
            with suppress(OSError):
                outdated.unlink()

    def read(self, progress: Progress = unwatched) -> tuple[Project, Path | None]:
        with refusing_damage(self._choices):
            node = self._node()
            settings, pins = choices_from_json(node)
            table_file = self.folder / Path(node["table"].text()).name
            path, source = (
                node[key].optional(lambda place: Path(place.text())) for key in ("path", "source")
            )
        table = replace(open_project(table_file, progress).table, source=source)
        self._kept = table, table_file
        with suppress(OSError):
            # Saving this older work must not replace what was saved there since.
            if path and path.stat().st_mtime > self._choices.stat().st_mtime:
                path = None
        return Project(table, settings, pins), path

    @property
    def written_at(self) -> float | None:
        """In seconds since 1970; None when there is nothing to recover."""
        try:
            return self._choices.stat().st_mtime
        except OSError:
            return None

    @property
    def title(self) -> str:
        with suppress(Refusal), refusing_damage(self._choices):
            return self._node()["title"].text()
        return ""

    def withdraw(self) -> None:
        """The work is saved. The table stays for the next edit."""
        with suppress(OSError):
            self._choices.unlink()

    def erase(self) -> None:
        self._kept = None
        self.withdraw()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _node(self) -> Node:
        return Node(json.loads(self._choices.read_bytes()))
