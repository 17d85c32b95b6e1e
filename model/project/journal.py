"""A running copy of unsaved work. Each table is written once, and each edit rewrites only the choices."""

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
from model.project.choices import choices_from_json, choices_to_json, version_of
from model.project.files import open_project, refusing_damage, save_project
from model.project.home import Home
from model.project.json_node import Node
from model.project.recognition import SUFFIX
from model.settings.project import Project
from model.settings.settings import Settings
from model.table.table import Table


class Journal:
    def __init__(self, folder: Path) -> None:
        self.folder, self._choices = folder, folder / "choices.json"
        self._kept: dict[Table, Path] = {}

    def write(self, project: Project, title: str, home: Home | None, progress: Progress = unwatched) -> None:
        """At every moment the folder holds one whole state or another."""
        # A failure here shows as a refusal to write, just below.
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, exist_ok=True)
        choices, tables = choices_to_json(project)
        self._kept = {table: self._keep(table, progress) for table in tables}
        places = {
            "tables": [
                {"table": file.name, "source": table.source and str(table.source)}
                for table, file in self._kept.items()
            ],
            "path": home and str(home.path),
            "stamp": home and home.stamp,
        }
        with replacing(self._choices) as file:
            write_json(file, {"title": title, **places, **choices})
        for outdated in set(self.folder.iterdir()) - {*self._kept.values(), self._choices}:
            with suppress(OSError):
                outdated.unlink()

    def _keep(self, table: Table, progress: Progress) -> Path:
        file = self._kept.get(table)
        if not (file and file.exists()):
            file = self.folder / f"{os.urandom(8).hex()}{SUFFIX}"
            save_project(file, Project(table, Settings()), progress)
        return file

    def read(self, progress: Progress = unwatched) -> tuple[Project, Home | None]:
        with refusing_damage(self._choices):
            node, kept = self._node(), {}
            # Format 1 had one table, and did not note which version of its file the work came from.
            is_first = version_of(node) == 1
            for entry in (node,) if is_first else node["tables"].each(lambda entry: entry):
                file = self.folder / Path(entry["table"].text()).name
                source = entry["source"].optional(lambda place: Path(place.text()))
                kept[replace(open_project(file, progress).table, source=source)] = file
            stamp = None if is_first else node["stamp"].optional(Node.text)
            home = node["path"].optional(lambda place: Home(Path(place.text()), stamp))
            project = choices_from_json(node, list(kept))
        self._kept = kept
        return project, home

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
        """The work is saved. The tables stay for the next edit."""
        with suppress(OSError):
            self._choices.unlink()

    def erase(self) -> None:
        self._kept = {}
        self.withdraw()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _node(self) -> Node:
        return Node(json.loads(self._choices.read_bytes()))
