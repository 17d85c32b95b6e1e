"""What a user works on, and saves."""

from dataclasses import dataclass

from model.settings.settings import Settings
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
