"""What a user works on, and saves."""

from dataclasses import dataclass, field

from model.settings.settings import Settings
from model.settings.window import Lesson, WindowState
from model.table.table import Table


@dataclass(frozen=True)
class Pin:
    """A model kept under a name, to compare and to come back to."""

    name: str
    settings: Settings


@dataclass(frozen=True)
class Project:
    # As it was read, before the amendments in the settings.
    table: Table
    settings: Settings
    pins: tuple[Pin, ...] = ()
    # Rows from other files: one to choose between models by, and one to judge the chosen model by.
    validation_rows: Table | None = None
    test_rows: Table | None = None
    lesson: Lesson | None = None
    # Looking at a project in another way is no edit of it.
    window: WindowState = field(default=WindowState(), compare=False)
