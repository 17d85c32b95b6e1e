"""Lays out the panes of an open document."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from gui.base.preferences import recall_layout, remember_layout
from gui.base.translation import tr
from gui.panes.data.pane import DataPane
from gui.panes.features.pane import FeaturePanel
from gui.panes.notices.pane import NoticeBoard
from gui.panes.solver.pane import SolverPanel
from gui.shell import panes
from gui.state.document import Document
from gui.widgets.controls import GAP, card, column, holding
from gui.widgets.tabs import Tabs

ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class Workbench(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._splitters: dict[str, tuple[QSplitter, list[int]]] = {}
        self._is_placed = False
        self.features, self.solver = FeaturePanel(document), SolverPanel(document)
        self.data, self.notices = DataPane(document), NoticeBoard(document)
        plots = [
            (tr("Cost"), panes.cost),
            (tr("Contour"), panes.contour),
            (tr("θ path"), panes.theta_path),
            (tr("Fit"), panes.fit),
            (tr("Residuals"), panes.residuals),
            (tr("Correlation"), panes.correlation),
            (tr("Validation"), panes.validation),
        ]
        results = [
            (tr("Model"), panes.model),
            (tr("Statistics"), panes.statistics),
            (tr("Working"), panes.working),
            (tr("Suggest"), panes.suggestions),
            (tr("Compare"), panes.compare),
            (tr("Predict"), panes.predict),
        ]
        self.plots, self.results = Tabs(tr("Plots"), document, plots), Tabs(tr("Results"), document, results)
        features = card(self.features)
        panels = holding(column(features, card(self.solver), grows=features))
        views = self._split("views", ACROSS, [(card(self.plots), 540, True), (card(self.results), 500, True)])
        work = self._split(
            "work", DOWN, [(card(self.data), 205, True), (views, 371, True), (card(self.notices), 80, False)]
        )
        layout = column(self._split("whole", ACROSS, [(panels, 300, False), (work, 1046, True)]))
        layout.setContentsMargins(GAP, 0, GAP, GAP)
        self.setLayout(layout)

    def _split(
        self, key: str, direction: Qt.Orientation, parts: Sequence[tuple[QWidget, int, bool]]
    ) -> QSplitter:
        """Each part is a widget, its first size, and whether it grows with the window."""
        splitter = QSplitter(direction, childrenCollapsible=False, handleWidth=GAP)
        for place, (widget, _, grows) in enumerate(parts):
            splitter.addWidget(widget)
            splitter.setStretchFactor(place, grows)
        self._splitters[key] = splitter, [size for _, size, _ in parts]
        return splitter

    def showEvent(self, event: QShowEvent) -> None:
        # Sizes given before the panes have their style and their room do not hold.
        if not self._is_placed:
            self._is_placed = True
            for key, (splitter, sizes) in reversed(self._splitters.items()):
                if not splitter.restoreState(recall_layout(key)):
                    splitter.setSizes(sizes)

    def reset_layout(self) -> None:
        for splitter, sizes in self._splitters.values():
            splitter.setSizes(sizes)

    def remember_layout(self) -> None:
        if self._is_placed:
            for key, (splitter, _) in self._splitters.items():
                remember_layout(key, splitter.saveState())
