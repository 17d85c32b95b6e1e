"""J against iteration."""

import time
from functools import partial
from typing import Any

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from gui.base.translation import tr
from gui.panes.descent.cost_plot import CostPlot, height_name
from gui.panes.descent.overlays import Overlays, present_cost
from gui.panes.descent.step_view import FamilyButton, StepView
from gui.state.document import Document
from gui.state.kept import Kept
from gui.widgets.controls import add_action, button, icon_button, row
from model.analysis import Analysis
from model.base.arrays import Vector
from model.solvers.descent.gradient_descent import Descent
from model.views.descent.curves import CostCurve, Family, forecast
from model.views.descent.heights import Height

# A run that ends sooner goes straight from its forecast to its result, so that dragging does not flicker.
FORECAST_SECONDS = 0.3

# Below about this condition number, the default momentum overshoots more than it gains.
ROUND_CONDITION = 20


class CostView(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.plot, self._overlays = CostPlot(), Overlays.of(document)
        self._curve: CostCurve | None = None
        # The J that the curve measures, and the last analysis drawn with the J that it had.
        self._subject: object = None
        self._basis: tuple[object, Analysis] | None = None
        self._forecast: CostCurve | None = None
        self._forecast_time = 0.0
        self._usual_height = self.keep("cost.height", Height.LOG)
        # J alone would make the unscaled run look best, and would hide which racer gets closest.
        self._family_heights = {
            Family.SCALINGS: self.keep("cost.scalings_height", Height.DISTANCE),
            Family.RACE: self.keep("cost.race_height", Height.EXCESS),
        }
        self._log_steps, self._by_rows = self.keep("cost.log_steps", True), self.keep("cost.by_rows", False)
        axes = button(tr("Axes"), lambda: None)
        self._menu = QMenu(axes)
        self._menu.aboutToShow.connect(self._list_axes)
        axes.setMenu(self._menu)
        self._clear = icon_button("close", tr("Clear the other curves"), self._overlays.clear)
        families = [FamilyButton(document, family) for family in Family if family is not Family.NONE]
        pin = icon_button("pin", tr("Pin this curve"), self._overlays.pin)
        controls = row(axes, None, *families, pin, self._clear)
        controls.setSpacing(3)
        self.lay_out(controls, self.plot)
        self._overlays.changed.connect(self._draw)
        document.fitter.descending.connect(self._grow)
        document.fitter.runner.busy_changed.connect(self._anticipate)

    @property
    def _height(self) -> Kept[Height]:
        return self._family_heights.get(self._overlays.family.value, self._usual_height)

    def inputs(self, analysis: Analysis) -> object:
        return analysis, self._overlays.family.value, self.document.window.curves

    def refresh(self, analysis: Analysis) -> None:
        assert analysis.descent
        self._basis, self._forecast, self._curve = (present_cost(self.document), analysis), None, None
        self._overlays.follow()
        self._show(CostCurve.of(analysis.descent, analysis.exact_fit))

    def show_step(self, descent: Descent, place: int) -> None:
        self.plot.mark(self.document.iteration)

    def _list_axes(self) -> None:
        self._menu.clear()
        for old in self._menu.findChildren(QActionGroup):
            old.deleteLater()

        def offer(kept: Kept[Any], options: list[tuple[str, object]]) -> None:
            group = QActionGroup(self._menu)
            for text, value in options:
                action = group.addAction(add_action(self._menu, text, partial(kept.set, value)))
                action.setCheckable(True)
                action.setChecked(kept.value == value)
            self._menu.addSeparator()

        offer(self._height, [(height_name(height), height) for height in Height])
        offer(self._by_rows, [(tr("By update"), False), (tr("By rows read"), True)])
        offer(self._log_steps, [(tr("Log steps"), True), (tr("Even steps"), False)])

    def _known(self) -> Analysis | None:
        """The last analysis drawn, if J is still the same."""
        return self._basis[1] if self._basis and self._basis[0] == present_cost(self.document) else None

    def _anticipate(self) -> None:
        """Draws a new α at once. During a drag, each run may be cancelled before it has anything to show."""
        self._forecast, settings, known = None, self.document.settings, self._known()
        if not (self.document.fitter.is_working and self._shows_unfinished and known):
            return
        if settings.scaling is known.settings.scaling and settings.descent != known.settings.descent:
            self._forecast, self._forecast_time = forecast(known, settings.descent), time.monotonic()
        if self._forecast:
            self._show(self._forecast)

    def _grow(self, costs: Vector) -> None:
        is_foretold = self._forecast and time.monotonic() < self._forecast_time + FORECAST_SECONDS
        if self._shows_unfinished and not is_foretold:
            known = self._known()
            self._show(CostCurve.so_far(costs, self.document.settings, known.exact_fit if known else None))

    @property
    def _shows_unfinished(self) -> bool:
        return self.isVisible() and self._height.value is not Height.DISTANCE

    def _show(self, curve: CostCurve) -> None:
        self._curve, self.descent, self._subject = curve, curve.descent, present_cost(self.document)
        self.show_content()
        self.unveil()
        self._draw()

    def _draw(self) -> None:
        overlays, curve, height = self._overlays, self._curve, self._height.value
        self._clear.setEnabled(not overlays.is_empty)
        if curve is None or self._subject != present_cost(self.document):
            return
        if height is Height.DISTANCE and not curve.descent:
            return
        self.plot.use_scales(height, self._log_steps.value, self._by_rows.value and curve.exact is not None)
        ahead = None if self._forecast is curve else self._forecast
        self.plot.draw(self._subject, curve, overlays.beside(curve), ahead)
        self.follow_player()
        notes = []
        if not curve.iterations:
            notes.append(tr("The very first step makes J too large to draw."))
        if overlays.hidden_pins:
            notes.append(
                tr("Curves pinned on other data, features or λ are hidden, as their J is not this one.")
            )
        if overlays.family.value is Family.SCALINGS and self.document.settings.penalty:
            notes.append(tr("With a penalty, each scaling has a minimum of its own."))
        if overlays.family.value is Family.RACE and _is_round(self.document):
            notes.append(
                tr(
                    "J is a nearly round bowl here, which suits plain descent. "
                    "Momentum and Adam gain in long valleys."
                )
            )
        self.note(*notes)


def _is_round(document: Document) -> bool:
    spectrum = document.fitter.latest and document.fitter.latest.spectrum
    return bool(spectrum and spectrum.axes is not None and spectrum.condition < ROUND_CONDITION)
