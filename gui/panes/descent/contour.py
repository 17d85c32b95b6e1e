"""The contours of J over any two θ."""

from gui.base.translation import tr
from gui.panes.descent.contour_plot import ContourPlot
from gui.panes.descent.step_view import StepView, check_box
from gui.panes.descent.theta_choice import ThetaChoice
from gui.state.document import Document
from gui.widgets.controls import row
from model.analysis import Analysis
from model.features.scaling import Scaling
from model.fit.fit import Fit
from model.solvers.descent.gradient_descent import Descent, Status
from model.views.descent.contours import CostSurface

AXIS_NAME_LENGTH = 26


class ContourView(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.plot = ContourPlot()
        self._across, self._up = ThetaChoice(tr("θ across")), ThetaChoice(tr("θ up"))
        self._even = check_box(
            tr("Equal axes"), tr("Gives both θ the same scale, which shows the contours' true shape.")
        )
        self._pair = [0, 1]
        self._is_scaled = True
        controls = row(self._across, self._up, self._even)
        for place, choice in enumerate((self._across, self._up)):
            controls.setStretch(place, 1)
            choice.activated.connect(self._choose)
        self._even.clicked.connect(self.redraw)
        self.lay_out(controls, self.plot)

    def refresh(self, analysis: Analysis) -> None:
        exact, count = analysis.exact_fit, len(analysis.problem.places)
        if count < 2:
            self.descent = None
            self.say(tr("Contours need two θ, and this model has one. Add a feature, or see “θ path”."))
            return
        assert analysis.descent
        first = int(analysis.problem.intercept and count > 2)
        self._across.offer(exact, first)
        self._up.offer(exact, first + 1)
        if self._across.place == self._up.place:
            self._up.setCurrentIndex(first + (self._across.place == first))
        # Unscaled θ can differ so much in size that equal axes would show only one of them.
        if self._is_scaled != (is_scaled := analysis.settings.scaling is not Scaling.NONE):
            self._is_scaled = is_scaled
            self._even.setChecked(is_scaled)
        self._pair, self.descent = [self._across.place, self._up.place], analysis.descent
        bowl = CostSurface.of(exact, self._pair)
        names = [choice.currentText()[:AXIS_NAME_LENGTH] for choice in (self._across, self._up)]
        self.plot.label_axes(*(tr("{theta} (scaled)", theta=name) if is_scaled else name for name in names))
        self.note(*_notes(exact, bowl, analysis.descent))
        self.plot.draw(exact, bowl, analysis.descent, self._pair, self._even.isChecked())
        self.follow_player()

    def show_step(self, descent: Descent, place: int) -> None:
        self.plot.mark(place)

    def _choose(self) -> None:
        """Picking the θ of the other axis swaps the two."""
        if self._across.place == self._up.place:
            self._across.pick(self._pair[1])
            self._up.pick(self._pair[0])
        self.redraw()


def _notes(exact: Fit, bowl: CostSurface, descent: Descent) -> list[str]:
    notes = []
    if len(exact.problem.places) > 2:
        notes.append(tr("The contours hold every other θ at its exact value. The path moves them all."))
    if bowl.is_trough:
        notes.append(tr("These two are redundant: J is least all along the dashed line."))
    elif exact.has_many_minima:
        notes.append(tr("The model has many equally good θ, and the cross marks the shortest."))
    if exact.problem.penalty.ridge:
        notes.append(tr("J includes the ridge penalty."))
    if descent.status is Status.DIVERGED:
        notes.append(tr("Each step overshoots by more than the last."))
    return notes
