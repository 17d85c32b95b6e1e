"""J against iteration."""

import time

from PySide6.QtWidgets import QPushButton

from gui.base.translation import tr
from gui.panes.descent.cost_plot import CostPlot
from gui.panes.descent.overlays import Family, Overlays, present_cost
from gui.panes.descent.step_view import StepView, log_steps_box
from gui.state.document import Document
from gui.widgets.controls import Choice, button, icon_button, row
from model.analysis import Analysis
from model.base.arrays import Vector
from model.solvers.descent.gradient_descent import Descent
from model.views.descent.curves import CostCurve, compare_scalings, forecast, sweep
from model.views.descent.heights import Height

# A run that ends sooner goes straight from its forecast to its result, so that dragging does not flicker.
FORECAST_SECONDS = 0.3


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
        heights = [(tr("Log J"), Height.LOG), ("J", Height.PLAIN), (tr("J − minimum"), Height.EXCESS)]
        self._height, self._log_steps = Choice(tr("Cost scale"), heights), log_steps_box()
        self._height.setMinimumWidth(64)
        self._height.chosen.connect(self._rescale)
        self._log_steps.toggled.connect(self._rescale)
        self._pin = icon_button("pin", tr("Pin this curve"), self._pin_curve)
        self._clear = icon_button("close", tr("Clear the other curves"), self._overlays.clear)
        self._families: dict[Family, QPushButton] = {
            sweep: self._family_button(
                sweep,
                tr("Sweep α"),
                tr("Tries five α, each about 3 times the last, up to one that diverges."),
            ),
            compare_scalings: self._family_button(
                compare_scalings, tr("Scalings"), tr("Compares the four scalings, each at its automatic α.")
            ),
        }
        overlays = row(*self._families.values(), self._pin, self._clear)
        overlays.setSpacing(3)
        self.lay_out(row(self._height, self._log_steps, None, overlays), self.plot)
        self._rescale()
        self._overlays.changed.connect(self._draw)
        document.fitter.descending.connect(self._grow)
        document.fitter.runner.busy_changed.connect(self._anticipate)

    def refresh(self, analysis: Analysis) -> None:
        assert analysis.descent
        self._basis, self._forecast = (present_cost(self.document), analysis), None
        self._overlays.follow()
        curve = CostCurve.of(analysis.descent, analysis.settings.scaling, analysis.exact_fit.cost)
        self._show(curve, analysis.descent)

    def show_step(self, descent: Descent, place: int) -> None:
        step = int(descent.steps[place])
        self.plot.mark(step, float(descent.costs[step]))

    def _family_button(self, family: Family, text: str, tip: str) -> QPushButton:
        made = button(text, lambda: self._overlays.choose(family if made.isChecked() else None), tip)
        made.setCheckable(True)
        return made

    def _known(self) -> Analysis | None:
        """The last analysis drawn, if J is still the same."""
        return self._basis[1] if self._basis and self._basis[0] == present_cost(self.document) else None

    def _anticipate(self) -> None:
        """Draws a new α at once. During a drag, each run may be cancelled before it has anything to show."""
        self._forecast, settings, known = None, self.document.settings, self._known()
        if not (self.document.fitter.is_working and self.isVisible() and known):
            return
        if settings.scaling is known.settings.scaling and settings.descent != known.settings.descent:
            self._forecast, self._forecast_time = forecast(known, settings.descent), time.monotonic()
        if self._forecast:
            self._show(self._forecast)

    def _grow(self, costs: Vector) -> None:
        if self.isVisible() and not (
            self._forecast and time.monotonic() < self._forecast_time + FORECAST_SECONDS
        ):
            settings, known = self.document.settings, self._known()
            minimum = known.exact_fit.cost if known else None
            self._show(CostCurve.so_far(costs, settings.scaling, settings.descent.alpha, minimum))

    def _show(self, curve: CostCurve, descent: Descent | None = None) -> None:
        self._curve, self.descent, self._subject = curve, descent, present_cost(self.document)
        self.show_content()
        self.unveil()
        self._draw()

    def _pin_curve(self) -> None:
        if self._curve and self._subject == present_cost(self.document):
            self._overlays.pin(self._curve)

    def _rescale(self) -> None:
        self.plot.use_scales(self._height.value or Height.LOG, self._log_steps.isChecked())
        self._draw()

    def _draw(self) -> None:
        overlays, curve = self._overlays, self._curve
        for family, each in self._families.items():
            each.setChecked(overlays.family is family)
        self._clear.setEnabled(not overlays.is_empty)
        if curve is None or self._subject != present_cost(self.document):
            return
        pins, drawn = overlays.pins, [curve] if self.descent else []
        members = [each for each in overlays.members if not any(map(each.is_same_run, [*drawn, *pins]))]
        ahead = None if self._forecast is curve else self._forecast
        self.plot.draw(self._subject, curve, [*members, *pins], ahead)
        self.plot.mark(curve.iterations, float(curve.costs[-1]))
        self.follow_player()
        notes = []
        if not curve.iterations:
            notes.append(tr("The very first step makes J too large to draw."))
        if overlays.runner.is_busy:
            notes.append(tr("Running the other curves…"))
        if overlays.hidden_pins:
            notes.append(
                tr("Curves pinned on other data, features or λ are hidden, as their J is not this one.")
            )
        if overlays.family is compare_scalings and self.document.settings.penalty.ridge:
            notes.append(tr("With ridge, each scaling has a minimum of its own."))
        self.note(*notes)
