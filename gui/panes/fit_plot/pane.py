"""The data and the fitted curve along one input."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath, QPen, QShowEvent
from PySide6.QtWidgets import QCheckBox, QGraphicsPathItem

from gui.base.text import text_label, tooltip
from gui.base.theme import tinted
from gui.base.translation import tr
from gui.state.document import Document
from gui.widgets.player import Player
from gui.widgets.plots.pens import line_pen
from gui.widgets.scatter.scatter_view import ColumnChoice, ScatterView
from model.analysis import Analysis
from model.base.arrays import Matrix, Vector
from model.features.inversion import original_column
from model.views.fit_plot.curve import FittedCurve
from model.views.fit_plot.fit_plot import FitPlot, fit_along
from model.views.scatter.scatter import Scatter


class FitView(ScatterView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Fit"))
        self.curve: FittedCurve | None = None
        self._caption = text_label(tr("Along"))
        self._along = ColumnChoice(
            tr("Along"), tr("The input to move. Its powers and products move with it.")
        )
        self._original = QCheckBox(tr("Original units"))
        self._original.setToolTip(tooltip(tr("Convert the target back to the units of its column.")))
        self._player = Player(document)
        ink = self.plot.colours.text
        self._pen, self._edge_pen = line_pen(ink, 2), line_pen(self.plot.colours.muted, 1, (4, 4))
        self._fill = tinted(ink, 0.15)
        self.band = self.plot.add(QGraphicsPathItem(), 0)
        self.band.setPen(QPen(Qt.PenStyle.NoPen))
        self.band.setBrush(self._fill)
        self._along.chosen.connect(self.choose_again)
        self._original.toggled.connect(self.choose_again)
        document.iteration_changed.connect(self._draw_curve)
        document.opened.connect(self._forget)
        self.lay_out([self._caption, self._along, self._original], [self._player])

    def inputs(self, analysis: Analysis) -> object:
        return analysis.fit, self._along.value, self._original.isChecked()

    def refresh(self, analysis: Analysis) -> None:
        fit = analysis.require_fit()
        self._along.offer_columns([(name, name) for name in fit.design.inputs])
        for control in (self._caption, self._along):
            control.setVisible(bool(fit.design.inputs))
        self._original.setVisible(original_column(fit.design.target) is not None)
        self._player.setVisible(fit.descent is not None)
        choices = self._along.value, self._original.isChecked()
        self.draw(
            lambda run: fit_along(fit, *choices, run.progress), partial(self._present, (fit.sample, choices))
        )

    def _present(self, subject: object, found: FitPlot) -> Scatter:
        self.curve, legend = found.curve, []
        if found.curve.margins is not None:
            legend = [
                (tr("Fit"), self._pen),
                (tr("95% for the mean"), line_pen(self._fill, 9)),
                (tr("95% for a new row"), self._edge_pen),
            ]
        self.plot.present(found.scatter, subject, legend)
        self._draw_curve()
        return found.scatter

    def _forget(self) -> None:
        self.curve = None
        self.band.setPath(QPainterPath())

    def _draw_curve(self) -> None:
        curve, iteration = self.curve, self.document.iteration
        if curve is None or not self.isVisible():
            return
        # The intervals are those of the finished fit.
        descent = curve.fit.descent
        is_final = descent is None or iteration is None or iteration >= descent.iterations
        mean, new_rows = (curve.band(), curve.band(for_new_rows=True)) if is_final else (None, None)
        edges = [] if new_rows is None else [(curve.x, edge, self._edge_pen) for edge in new_rows]
        self.plot.draw_lines([(curve.x, curve.line(iteration), self._pen), *edges])
        self.band.setPath(QPainterPath() if mean is None else _outline(curve.x, self.plot.within_reach(mean)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._draw_curve()


def _outline(x: Vector, edges: Matrix) -> QPainterPath:
    """One closed shape for each unbroken stretch."""
    steps = np.diff(np.r_[0, np.isfinite(edges).all(axis=0), 0])
    stretches = [
        slice(*ends) for ends in zip(np.flatnonzero(steps > 0), np.flatnonzero(steps < 0), strict=True)
    ]
    if not stretches:
        return QPainterPath()
    xs = np.concatenate([part for at in stretches for part in (x[at], x[at][::-1])])
    ys = np.concatenate([part for at in stretches for part in (edges[0, at], edges[1, at][::-1])])
    joined = np.ones(len(xs), dtype=bool)
    joined[np.cumsum([2 * (at.stop - at.start) for at in stretches]) - 1] = False
    path: QPainterPath = pg.arrayToQPath(xs, ys, joined)
    return path
