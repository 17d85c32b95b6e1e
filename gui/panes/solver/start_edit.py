"""Boxes to type the starting θ in."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from gui.base.text import text_label, tooltip
from gui.base.translation import tr
from gui.state.document import Document
from gui.state.kept import Kept
from gui.state.playback import Playback
from gui.widgets.controls import button
from gui.widgets.number_edit import NumberEdit
from model.solvers.descent.run import starting_theta
from model.views.descent.thetas import feature_label, theta_symbol

# Any further θ can be set by a click on the contours.
BOXES, ACROSS = 12, 3


class StartEdit(QWidget):
    """It stays folded away behind its switch until it is asked for, or a start is set."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._is_open = document, Kept(self, document, "solver.start", False)
        self.switch = button("", self._switch, tr("Descent starts from this θ, in scaled units."), "link")
        self._boxes: list[tuple[QLabel, NumberEdit]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)

    def _switch(self) -> None:
        if self._document.settings.descent.start:
            self._document.edit(tr("Set the starting θ"), start=None)
        else:
            self._is_open.set(not self._is_open.value)

    def show_start(self) -> None:
        analysis, descent = self._document.fitter.latest, self._document.settings.descent
        self.switch.setText(tr("Start from θ = 0") if descent.start else tr("Set the start…"))
        self.setVisible(bool(analysis and (descent.start or self._is_open.value)))
        if not analysis or self.isHidden():
            return
        thetas = starting_theta(analysis.problem, descent)[:BOXES]
        while len(self._boxes) < len(thetas):
            self._add_box()
        for place, (name, box) in enumerate(self._boxes):
            name.setVisible(place < len(thetas))
            box.setVisible(place < len(thetas))
            if place < len(thetas):
                name.setText(theta_symbol(analysis.exact_fit, place))
                name.setToolTip(tooltip(feature_label(analysis.exact_fit, place) or tr("intercept")))
                box.setAccessibleName(tr("Starting {theta}", theta=name.text()))
                box.show_value(float(thetas[place]))

    def _add_box(self) -> None:
        line, across = divmod(len(self._boxes), ACROSS)
        name, box = text_label(), NumberEdit("")
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._grid.setColumnStretch(2 * across + 1, 1)
        box.entered.connect(partial(self._set, len(self._boxes)))
        self._grid.addWidget(name, line, 2 * across)
        self._grid.addWidget(box, line, 2 * across + 1)
        self._boxes.append((name, box))

    def _set(self, place: int, value: float) -> None:
        if analysis := self._document.fitter.latest:
            theta = starting_theta(analysis.problem, self._document.settings.descent)
            theta[place] = value
            Playback.of(self._document).start_from(theta)
