"""Lays out the panes of an open document."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from gui.base.preferences import recall_layout, remember_layout
from gui.base.theme import scaled
from gui.panes.data.pane import DataPane
from gui.panes.features.pane import FeaturePanel
from gui.panes.notices.pane import NoticeBoard
from gui.panes.solver.pane import SolverPanel
from gui.shell.lessons.strip import LessonStrip
from gui.shell.panes import catalogue
from gui.shell.player_bar import PlayerBar
from gui.shell.sides import PaneStore, Side
from gui.state.arrangement import SIDES, Area, Arrangement
from gui.state.document import Document
from gui.widgets.controls import GAP, card, column, holding, tall_scrolling

ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
IDLE_MS, BETWEEN_PANES_MS = 500, 10
LOWEST_VIEWS = 240


class Workbench(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._arrangement = document, Arrangement.of(document)
        self._splitters: dict[str, tuple[QSplitter, list[int]]] = {}
        self._is_placed = False
        self.features, self.solver = FeaturePanel(document), SolverPanel(document)
        self.data, self.notices = DataPane(document), NoticeBoard(document)
        self.panes, self.sides = PaneStore(self, document), {side: Side(side, document) for side in SIDES}
        contents = {Area.FEATURES: self.features, Area.SOLVER: self.solver, Area.TABLE: self.data}
        contents |= {**self.sides, Area.NOTICES: self.notices}
        self._cards = cards = {area: card(content) for area, content in contents.items()}
        self._player = card(PlayerBar(document))
        self._panel_column = column(cards[Area.FEATURES], cards[Area.SOLVER], None)
        self._panels = tall_scrolling(holding(self._panel_column))
        self._views = self._split("sides", ACROSS, [(cards[side], 520, True) for side in SIDES])
        # With large text in a low window, it is better to scroll than to flatten the plots.
        self._views.setMinimumHeight(scaled(LOWEST_VIEWS))
        rows = self._split("rows", DOWN, [(cards[Area.TABLE], 150, True), (self._views, 420, True)])
        # Nothing scrolls sideways, so in a narrow window the panes are squeezed.
        rows.setMinimumWidth(1)
        self._upper = tall_scrolling(rows)
        self._work_column = column(self._upper, self._player, cards[Area.NOTICES], grows=self._upper)
        self._work = holding(self._work_column)
        whole = self._split("whole", ACROSS, [(self._panels, 300, False), (self._work, 1046, True)])
        self.lesson = LessonStrip(self, document)
        layout = column(self.lesson, whole, grows=whole)
        layout.setContentsMargins(GAP, 0, GAP, GAP)
        self.setLayout(layout)
        self._arrangement.changed.connect(self._arrange)
        self.notices.changed.connect(self._open_areas)
        document.opened.connect(self._arrange)
        document.opened.connect(self.panes.drop_hidden)
        if document.is_open:
            self._arrange()
        else:
            # The empty window need not wait for the plots, which are ready before a file has been chosen.
            QTimer.singleShot(IDLE_MS, self, self._build_ahead)

    @property
    def focused_area(self) -> Area:
        """Where the keyboard's focus is, or else the left side."""
        focus = QApplication.focusWidget()
        return next(
            (area for area, each in self._cards.items() if focus and each.isAncestorOf(focus)), Area.LEFT
        )

    def _build_ahead(self, is_loaded: bool = False) -> None:
        """Each pane is imported and then built, and the window answers in between."""
        if unbuilt := [pane for pane in self._arrangement.panes.values() if pane not in self.panes.built]:
            if is_loaded:
                self.panes.widget(unbuilt[0])
            else:
                catalogue()[unbuilt[0]].load()
            QTimer.singleShot(BETWEEN_PANES_MS, self, partial(self._build_ahead, not is_loaded))
        else:
            self._arrange()

    def _arrange(self) -> None:
        shown = self._arrangement.panes
        for pane, widget in self.panes.built.items():
            if pane not in shown.values():
                widget.hide()
        for side, pane in shown.items():
            self.sides[side].show_pane(pane, self.panes.widget(pane))
        self._open_areas()

    def _open_areas(self) -> None:
        filled = self._arrangement.filled
        is_open = {area: self._arrangement.is_open(area) for area in Area}
        is_open[Area.NOTICES] &= filled is Area.NOTICES or not self.notices.is_empty
        has_views = is_open[Area.LEFT] or is_open[Area.RIGHT]
        has_upper = has_views or is_open[Area.TABLE]
        for area, each in self._cards.items():
            each.setVisible(is_open[area])
        self._views.setVisible(has_views)
        self._upper.setVisible(has_upper)
        self._player.setVisible(has_views and self._document.shows_descent)
        self._work.setVisible(has_upper or is_open[Area.NOTICES])
        self._panels.setVisible(is_open[Area.FEATURES] or is_open[Area.SOLVER])
        # The features take the spare height. Without them, it is left empty under the solver.
        self._panel_column.setStretch(0, is_open[Area.FEATURES])
        self._panel_column.setStretch(2, not is_open[Area.FEATURES])
        self.notices.set_roomy(not has_upper)

    def _split(
        self, key: str, direction: Qt.Orientation, parts: Sequence[tuple[QWidget, int, bool]]
    ) -> QSplitter:
        """Each part is a widget, its first size, and whether it grows with the window."""
        splitter = QSplitter(direction, childrenCollapsible=False, handleWidth=GAP)
        for place, (widget, _, grows) in enumerate(parts):
            splitter.addWidget(widget)
            splitter.setStretchFactor(place, grows)
        # Sizes that suit one size of text do not suit another, so each remembers its own.
        sizes = [size if grows else scaled(size) for _, size, grows in parts]
        self._splitters[f"{key}-{scaled(100)}"] = splitter, sizes
        return splitter

    def showEvent(self, event: QShowEvent) -> None:
        # Sizes given before the panes have their style and their room do not hold.
        if not self._is_placed:
            self._is_placed = True
            for panel in (self.features, self.solver, self._cards[Area.FEATURES], self._cards[Area.SOLVER]):
                # Its layout still holds the least width that it had without the style, which is far more.
                panel.updateGeometry()
            for key, (splitter, sizes) in reversed(self._splitters.items()):
                if not splitter.restoreState(recall_layout(key)):
                    splitter.setSizes(sizes)

    def reset_layout(self) -> None:
        self._arrangement.reset()
        for splitter, sizes in self._splitters.values():
            splitter.setSizes(sizes)

    def remember_layout(self) -> None:
        if self._is_placed:
            for key, (splitter, _) in self._splitters.items():
                remember_layout(key, splitter.saveState())
