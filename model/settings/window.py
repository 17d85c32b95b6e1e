"""What the window shows of a project, and the lessons that are recorded from it."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from model.settings.settings import Settings

Plain = bool | int | float | str
# The start of the keys that say which pane each side shows.
PANE_KEY = "pane"


class Workspace(StrEnum):
    LEARN = "learn"
    ANALYSE = "analyse"


@dataclass(frozen=True)
class Zoom:
    """The part of a plot that the user has zoomed in on, in the plot's own coordinates."""

    plot: str
    left: float
    right: float
    bottom: float
    top: float

    @property
    def is_sound(self) -> bool:
        return 0 < self.right - self.left < math.inf and 0 < self.top - self.bottom < math.inf


@dataclass(frozen=True)
class WindowState:
    # None, as for a data file, leaves the window with the workspace and the panes that it has.
    workspace: Workspace | None = None
    # By key, in order: the panes on show, and each pane's axes and modes. A missing key means the default.
    choices: tuple[tuple[str, Plain], ...] = ()
    zooms: tuple[Zoom, ...] = ()
    # The settings of each descent whose curve is pinned.
    curves: tuple[Settings, ...] = ()

    def choice(self, key: str) -> Plain | None:
        return dict(self.choices).get(key)

    def choosing(self, key: str, value: Plain) -> Self:
        return replace(self, choices=tuple(sorted((dict(self.choices) | {key: value}).items())))

    def for_other_data(self) -> Self:
        """The same workspace and panes. Axes, zooms and curves belong to one table."""
        panes = tuple(choice for choice in self.choices if choice[0].startswith(f"{PANE_KEY}."))
        return type(self)(self.workspace, panes)


@dataclass(frozen=True)
class LessonStep:
    # Plain text, never markup.
    text: str
    settings: Settings
    window: WindowState = WindowState()
    # The descent step that the player is on; None for the last.
    iteration: int | None = None


@dataclass(frozen=True)
class Lesson:
    title: str = ""
    steps: tuple[LessonStep, ...] = ()
