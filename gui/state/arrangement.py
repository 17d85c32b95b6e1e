"""Which workspace the window is in, and which panes it shows where."""

from dataclasses import replace
from enum import StrEnum, auto

from PySide6.QtCore import Signal

from gui.base.preferences import remember
from gui.state.document import Document
from gui.state.shared import Shared
from model.settings.window import PANE_KEY, WindowState, Workspace


class Pane(StrEnum):
    COST = auto()
    CONTOUR = auto()
    SURFACE = auto()
    THETA_PATH = auto()
    SPEED = auto()
    WORKING = auto()
    FIT = auto()
    RESIDUALS = auto()
    CHECKS = auto()
    CORRELATION = auto()
    VALIDATION = auto()
    MODEL = auto()
    STATISTICS = auto()
    SUGGEST = auto()
    SEARCH = auto()
    COMPARE = auto()
    PREDICT = auto()


class Area(StrEnum):
    """A part of the window that can be collapsed, or can fill it."""

    FEATURES = auto()
    SOLVER = auto()
    TABLE = auto()
    LEFT = auto()
    RIGHT = auto()
    NOTICES = auto()


SIDES = (Area.LEFT, Area.RIGHT)
DESCENT_PANES = (Pane.COST, Pane.CONTOUR, Pane.SURFACE, Pane.THETA_PATH, Pane.SPEED, Pane.WORKING)
ANALYST_PANES = (Pane.STATISTICS, Pane.CHECKS)
# Where they have no tab, these open on the right, and the plots on the left.
TEXT_PANES = (Pane.WORKING, Pane.MODEL, Pane.STATISTICS, Pane.SUGGEST, Pane.COMPARE, Pane.PREDICT)
# The first of each is on show at first. Every other pane is a click further, under More.
TABS = {
    (Workspace.LEARN, Area.LEFT): (Pane.COST, Pane.CONTOUR, Pane.SURFACE, Pane.VALIDATION),
    (Workspace.LEARN, Area.RIGHT): (Pane.FIT, Pane.MODEL, Pane.WORKING, Pane.PREDICT),
    (Workspace.ANALYSE, Area.LEFT): (Pane.FIT, Pane.RESIDUALS, Pane.CHECKS, Pane.VALIDATION),
    (Workspace.ANALYSE, Area.RIGHT): (Pane.MODEL, Pane.STATISTICS, Pane.COMPARE, Pane.PREDICT),
}
# A presentation gives their room to the plots, unless they have been asked for.
_OFF_STAGE = (Area.FEATURES, Area.SOLVER, Area.TABLE)
_FILLED_KEY = "area.filled"


def with_panes(window: WindowState, workspace: Workspace, left: Pane, right: Pane) -> WindowState:
    for side, pane in zip(SIDES, (left, right), strict=True):
        window = window.choosing(f"{PANE_KEY}.{workspace}.{side}", pane.value)
    return replace(window, workspace=workspace)


def with_area(window: WindowState, area: Area, is_open: bool) -> WindowState:
    return window.choosing(f"area.{area}", is_open)


def filled_with(window: WindowState, area: Area | None) -> WindowState:
    return window.choosing(_FILLED_KEY, area.value if area else "")


class Arrangement(Shared):
    """It reads and writes the document's window state, so projects and lessons keep it."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.is_presenting = False
        self._last = self._outline()
        document.window_changed.connect(self._follow)
        document.changed.connect(self._follow)

    @property
    def offered(self) -> list[Pane]:
        """The panes of the present workspace."""
        if self.document.workspace is Workspace.LEARN:
            return [pane for pane in Pane if pane not in ANALYST_PANES]
        return [pane for pane in Pane if self.document.shows_descent or pane not in DESCENT_PANES]

    @property
    def panes(self) -> dict[Area, Pane]:
        """The pane of each side. No pane is on both."""
        found: dict[Area, Pane] = {}
        for side in SIDES:
            chosen = self.document.window.choice(f"{PANE_KEY}.{self.document.workspace}.{side}")
            wanted = [*(pane for pane in self.offered if pane == chosen), *self.tabs(side)]
            found[side] = next(pane for pane in wanted if pane not in found.values())
        return found

    @property
    def filled(self) -> Area | None:
        return next((area for area in Area if area == self.document.window.choice(_FILLED_KEY)), None)

    def tabs(self, side: Area) -> tuple[Pane, ...]:
        return TABS[self.document.workspace, side]

    def is_open(self, area: Area) -> bool:
        if self.filled:
            return area is self.filled
        chosen = self.document.window.choice(f"area.{area}")
        return chosen if isinstance(chosen, bool) else not (self.is_presenting and area in _OFF_STAGE)

    def enter(self, workspace: Workspace) -> None:
        remember("workspace", workspace.value)
        self.document.show(replace(filled_with(self.document.window, None), workspace=workspace))

    def place(self, pane: Pane, side: Area) -> None:
        """If the other side has that pane, the two change places."""
        before = self.panes
        after = [
            pane if each is side else before[side] if before[each] is pane else before[each] for each in SIDES
        ]
        self.document.show(with_panes(self.document.window, self.document.workspace, *after))

    def reveal(self, pane: Pane) -> None:
        """Brings a pane into view, in the other workspace if this one does not have it."""
        if pane not in self.offered:
            self.enter(Workspace.LEARN if pane in DESCENT_PANES else Workspace.ANALYSE)
        homes = [side for side in SIDES if self.panes[side] is pane]
        homes += [side for side in SIDES if pane in self.tabs(side)]
        homes.append(Area.RIGHT if pane in TEXT_PANES else Area.LEFT)
        side = self.filled if self.filled in SIDES else homes[0]
        assert side
        self.place(pane, side)
        self.set_open(side, True)

    def set_open(self, area: Area, is_open: bool) -> None:
        if is_open != self.is_open(area):
            self.document.show(with_area(filled_with(self.document.window, None), area, is_open))

    def fill(self, area: Area | None) -> None:
        self.document.show(filled_with(self.document.window, area))

    def reset(self) -> None:
        window = self.document.window
        kept = tuple(choice for choice in window.choices if not choice[0].startswith(("area.", PANE_KEY)))
        self.document.show(replace(window, choices=kept))

    def _outline(self) -> object:
        return self.document.workspace, self.offered, self.panes, self.filled, [*map(self.is_open, Area)]

    def _follow(self) -> None:
        if (outline := self._outline()) != self._last:
            self._last = outline
            self.changed.emit()
