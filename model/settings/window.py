"""What the window shows of a project, and the lessons that are recorded from it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from model.settings.settings import Settings

Plain = bool | int | float | str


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


@dataclass(frozen=True)
class WindowState:
    # None leaves the window in the workspace that it is in.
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
