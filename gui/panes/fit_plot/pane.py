"""The data and the fitted curve along one input."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPen, QShowEvent
from PySide6.QtWidgets import QCheckBox

from gui.base.text import text_label, tooltip
from gui.base.theme import tinted
from gui.base.translation import tr
from gui.panes.fit_plot.overlays import Extrapolation, LineGrips, StepNumbers
from gui.panes.fit_plot.plane_plot import PlanePlot
from gui.state.document import Document
from gui.state.exporting import is_on_paper
from gui.widgets.plots.pens import line_pen
from gui.widgets.scatter.band import Band
from gui.widgets.scatter.scatter_view import ColumnChoice, ScatterView
from model.analysis import Analysis
from model.base.arrays import Vector
from model.base.figures import figure
from model.base.messages import phrase
from model.features.inversion import original_column
from model.fit.fit import Fit
from model.fit.typical import sliding_inputs, two_of
from model.solvers.descent.gradient_descent import Descent
from model.views.descent.replay import place_of
from model.views.fit_plot.curve import FittedCurve
from model.views.fit_plot.fit_plot import FitPlot, fit_along, leading_input
from model.views.fit_plot.plane import Plane, plane_over
from model.views.fit_plot.steps import Grips, Steps, grips_on, steps_on
from model.views.scatter.scatter import Scatter

Line = tuple[Vector, Vector, QPen]


class FitView(ScatterView):
    # A descent that diverges is shown swinging about the exact fit.
    needs_fit = False

    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Fit"))
        self.shown: FitPlot | None = None
        self._grips: Grips | None = None
        self._caption = text_label(tr("Along"))
        self._along = ColumnChoice(
            tr("Along"), tr("The input to move. Its powers and products move with it.")
        )
        self._original = QCheckBox(tr("Original units"))
        self._original.setToolTip(tooltip(tr("Convert the target back to the units of its column.")))
        self._input = self.keep("fit.along", "")
        self._along.chosen.connect(self._input.set)
        self.keep("fit.original", False, self._original)
        self._in_space = QCheckBox(tr("3-D"))
        self._in_space.setToolTip(tooltip(tr("Show the fitted surface over two inputs.")))
        self.keep("fit.in_space", False, self._in_space)
        self._and = ColumnChoice(tr("Second input"), tr("The other input under the surface."))
        self._second = self.keep("fit.second", "")
        self._and.chosen.connect(self._second.set)
        self.plane: Plane | None = None
        self.plane_plot = PlanePlot(document)

        colours = self.plot.colours
        self._pen, self._edge_pen = line_pen(colours.text, 2), line_pen(colours.muted, 1, (4, 4))
        self._beyond_pen = line_pen(colours.text, 1.6, (2, 2))
        self._earlier_pen = line_pen(tinted(colours.text, 0.3), 1.2)
        self._best_pen = line_pen(colours.good, 1.6, (4, 2))
        self.band, self.extrapolation = Band(self.plot, tinted(colours.text, 0.15)), Extrapolation(self.plot)
        self._numbers, self.grips = StepNumbers(self.plot), LineGrips(self.plot)

        document.iteration_changed.connect(self._draw_curves)
        document.fitter.analysed.connect(self._draw_curves)
        document.opened.connect(self._forget)
        self.lay_out([self._caption, self._along, self._and, self._in_space, self._original], self.plane_plot)

    def inputs(self, analysis: Analysis) -> object:
        return _drawn_fit(analysis), analysis.covariance, self.document.shows_descent

    def refresh(self, analysis: Analysis) -> None:
        fit, plays = _drawn_fit(analysis), self.document.shows_descent
        sliding = sliding_inputs(fit)
        pair = two_of(sliding, self._input.value, self._second.value) if self._in_space.isChecked() else None
        names = sliding if pair else fit.design.inputs
        name = self._input.value if self._input.value in names else leading_input(fit)
        self._in_space.setVisible(len(sliding) > 1)
        self._and.setVisible(bool(pair))
        self._along.offer_columns([(each, each) for each in names])
        self._along.show_value(pair[0] if pair else name)
        for control in (self._caption, self._along):
            control.setVisible(bool(names))
        self._original.setVisible(original_column(fit.design.target) is not None)
        original = self._original.isChecked()
        if pair:
            self._and.offer_columns([(each, each) for each in names])
            self._and.show_value(pair[1])
            self.draw(
                lambda run: plane_over(fit, pair, original, plays, run.progress),
                self._present_plane,
                self.plane_plot,
            )
        else:
            self.draw(
                lambda run: fit_along(fit, name, original, run.progress, analysis.covariance, plays),
                partial(self._present, (fit.sample, name, original)),
            )

    def _present_plane(self, plane: Plane) -> Plane:
        self.shown, self.plane = None, plane
        self._draw_curves()
        hint = [] if is_on_paper(self.document) else [phrase("Drag to turn it.")]
        return replace(plane, notes=(*hint, *plane.notes))

    def _present(self, subject: object, found: FitPlot) -> Scatter:
        self.shown, self.plane, self._grips = found, None, None
        if not is_on_paper(self.document):
            self._grips = grips_on(found.curve, self._along.value)
        self.plot.present(found.scatter, subject)
        self.extrapolation.mark((found.curve.x[0], found.curve.x[-1]) if found.beyond else None)
        self._draw_curves()
        hint = [phrase("Drag a square to set θ by hand.")] if self._grips else []
        return replace(found.scatter, notes=(*found.scatter.notes, *hint))

    def _forget(self) -> None:
        self.shown = self.plane = self._grips = None
        self.band.draw()
        self.grips.show(None, None)

    def _descent_on(self, curve: FittedCurve) -> Descent | None:
        """The run to follow. None while the plot is to show the finished model."""
        analysis, iteration = self.document.fitter.latest, self.document.iteration
        if not (analysis and analysis.descent) or analysis.problem is not curve.fit.problem:
            return None
        is_finished = iteration is None and analysis.descent_fit and analysis.fit is curve.fit
        return None if is_finished or curve.scaled is None else analysis.descent

    def _draw_curves(self) -> None:
        if self.isVisible() and self.shown:
            self._draw_line(self.shown)
        elif self.isVisible() and self.plane:
            descent = self._descent_on(self.plane.mesh)
            theta = descent.path[place_of(descent, self.document.iteration)] if descent else None
            self.plane_plot.present(self.plane, theta)

    def _draw_line(self, shown: FitPlot) -> None:
        curve, descent = shown.curve, self._descent_on(shown.curve)
        steps = descent and steps_on(curve, shown.scatter.home, descent, self.document.iteration)
        self.plot.make_room(steps.window if steps else shown.scatter.home)
        theta = steps.theta if steps else None
        lines: list[Line] = [(curve.x, curve.line(theta), self._pen)]
        if shown.beyond:
            lines.append((shown.beyond.x, shown.beyond.line(theta), self._beyond_pen))
        self.plot.draw_lines(
            [*lines, *(self._draw_steps(shown, steps) if steps else self._draw_intervals(shown))]
        )
        self._numbers.write(curve.x, steps.earlier if steps else {})
        self.grips.show(
            self._grips, steps.theta if steps else curve.fit.scaled_theta[curve.fit.problem.places]
        )

    def _draw_steps(self, shown: FitPlot, steps: Steps) -> list[Line]:
        self.band.draw()
        now = tr("Step {step:,}: J = {cost}", step=steps.iteration, cost=figure(steps.cost))
        heights = shown.curve.line(steps.theta)
        if not ((steps.window.bottom <= heights) & (heights <= steps.window.top)).any():
            now = tr("{step}, off the plot", step=now)
        legend = [(now, self._pen), (tr("Best fit"), self._best_pen)]
        if steps.earlier:
            legend.append((tr("Earlier steps"), self._earlier_pen))
        self.plot.key.list_entries(legend)
        x, earlier = shown.curve.x, steps.earlier.values()
        return [(x, shown.curve.line(), self._best_pen), *((x, line, self._earlier_pen) for line in earlier)]

    def _draw_intervals(self, shown: FitPlot) -> list[Line]:
        curves = [shown.curve, *([shown.beyond] if shown.beyond else ())]
        means = [(each.x, band) for each in curves if (band := each.band()) is not None]
        edges = [
            (each.x, edge, self._edge_pen)
            for each in curves
            if (band := each.band(for_new_rows=True)) is not None
            for edge in band
        ]
        self.band.draw(means)
        legend = [(tr("Fit"), self._pen), (tr("95% for the mean"), self.band.pen)] if means else []
        if edges:
            legend.append((tr("95% for a new row"), self._edge_pen))
        self.plot.key.list_entries(legend)
        return edges

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._draw_curves()


def _drawn_fit(analysis: Analysis) -> Fit:
    """The points and the intervals are those of the minimum, which a descent may not have reached."""
    return analysis.fit if analysis.fit and analysis.fit.is_at_minimum else analysis.exact_fit
