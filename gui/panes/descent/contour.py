"""The contours of J over a plane of θ."""

from gui.base.translation import tr
from gui.panes.descent.contour_plot import ContourPlot
from gui.panes.descent.overlays import Overlays
from gui.panes.descent.plane_view import PlaneView
from gui.panes.descent.step_view import FamilyButton, check_box
from gui.state.document import Document
from gui.state.kept import Kept
from gui.state.playback import Playback
from model.analysis import Analysis
from model.base.arrays import Vector
from model.features.scaling import Scaling
from model.solvers.descent.gradient_descent import Descent, Status
from model.views.descent.curves import CostCurve, Family
from model.views.descent.plane import Plane


class ContourView(PlaneView):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.plot, self._overlays = ContourPlot(), Overlays.of(document)
        self._even_box = check_box(
            tr("Equal axes"), tr("Gives both θ the same scale, which shows the contours' true shape.")
        )
        # Unscaled θ can differ so much in size that equal axes would show only one of them.
        self._even, self._even_unscaled = (
            self.keep("contour.equal", True),
            self.keep("contour.equal_unscaled", False),
        )
        self._even_box.clicked.connect(self._set_even)
        self.lay_out(self.controls(self._even_box, FamilyButton(document, Family.RACE)), self.plot)
        self.plot.clicked.connect(self._start_at)
        self._overlays.changed.connect(self._draw_runs)

    def inputs(self, analysis: Analysis) -> object:
        return analysis, self._overlays.family.value, self.document.window.curves

    def draw(self, analysis: Analysis, plane: Plane) -> None:
        self._even_box.setChecked(self._evenness.value)
        self.plot.label_axes(*self.axis_names(analysis))
        self._overlays.follow()
        self._draw_runs()

    def show_step(self, descent: Descent, place: int) -> None:
        self.plot.mark(self.document.iteration)

    @property
    def _evenness(self) -> Kept[bool]:
        is_unscaled = self.document.settings.scaling is Scaling.NONE and not self.is_valley
        return self._even_unscaled if is_unscaled else self._even

    def _set_even(self, on: bool) -> None:
        self._evenness.set(on)

    def _draw_runs(self) -> None:
        analysis, plane = self.document.fitter.current, self.plane
        if not (analysis and plane and self.descent and self.descent is analysis.descent):
            return
        present = CostCurve.of(self.descent, analysis.exact_fit)
        self.plot.draw(plane, [present, *self._overlays.beside(present)], self._evenness.value)
        self.follow_player()
        notes = self.plane_notes(analysis)
        if self.plot.terrain.bowl and self.plot.terrain.bowl.is_trough:
            notes.append(tr("These two are redundant: J is least all along the dashed line."))
        elif analysis.exact_fit.has_many_minima:
            notes.append(tr("The model has many equally good θ, and the cross marks the shortest."))
        if self.descent.status is Status.DIVERGED:
            notes.append(tr("The steps overshoot more and more, and the view widens to hold them."))
        self.note(*notes or self.hint(tr("Click anywhere to start from there.")))

    def _start_at(self, theta: Vector) -> None:
        analysis = self.document.fitter.latest
        if analysis and self.plane and analysis.exact_fit is self.plane.exact:
            Playback.of(self.document).start_from(theta)
