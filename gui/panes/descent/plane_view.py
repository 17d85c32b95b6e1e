"""What the contours and the surface have in common: a plane of θ, which the user picks."""

from PySide6.QtWidgets import QHBoxLayout

from gui.base.translation import tr
from gui.panes.descent.step_view import StepView
from gui.panes.descent.theta_choice import ThetaChoice
from gui.state.document import Document
from gui.widgets.controls import Part, row
from model.analysis import Analysis
from model.base.figures import figure, rounded
from model.features.scaling import Scaling
from model.views.descent.plane import Plane, has_valley

AXIS_NAME_LENGTH = 26
VALLEY = "(valley)"


class PlaneView(StepView):
    """Both views share the kept choice of plane, so that side by side they show the same one."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.plane: Plane | None = None
        self._across = ThetaChoice(tr("θ across"), self.keep("plane.across", ""))
        self._up = ThetaChoice(tr("θ up"), self.keep("plane.up", ""))
        self._pair = (0, 1)
        for choice in (self._across, self._up):
            choice.activated.connect(self._choose)

    def controls(self, *others: Part) -> QHBoxLayout:
        controls = row(self._across, self._up, *others)
        controls.setStretch(0, 1)
        controls.setStretch(1, 1)
        return controls

    @property
    def is_valley(self) -> bool:
        return self._across.group == VALLEY

    def refresh(self, analysis: Analysis) -> None:
        exact, spectrum, count = analysis.exact_fit, analysis.spectrum, len(analysis.problem.places)
        if count < 2:
            self.descent = None
            self.say(tr("This picture needs two θ, and the model has one. Add a feature, or see “θ path”."))
            return
        assert spectrum
        first = int(analysis.problem.intercept and count > 2)
        groups = {VALLEY: tr("Flattest and steepest")} if has_valley(exact, spectrum) else {}
        self._across.offer(exact, first + len(groups), groups)
        self._up.offer(exact, first + 1, {})
        self._up.setVisible(not self.is_valley)
        if self._across.place == self._up.place:
            self._up.show_place(first + 1 if self._across.place == first else first)
        pair = self._across.place, self._up.place
        if not (self.plane and self.plane.exact is exact and pair == self._pair):
            self.plane = Plane.of_valley(exact, spectrum) if self.is_valley else Plane.of_pair(exact, pair)
        self._pair, self.descent = pair, analysis.descent
        self.draw(analysis, self.plane)
        self.follow_player()

    def draw(self, analysis: Analysis, plane: Plane) -> None:
        raise NotImplementedError

    def axis_names(self, analysis: Analysis) -> list[str]:
        if self.is_valley:
            return [tr("Flattest direction"), tr("Steepest direction")]
        names = [choice.currentText()[:AXIS_NAME_LENGTH] for choice in (self._across, self._up)]
        is_scaled = analysis.settings.scaling is not Scaling.NONE
        return [tr("{theta} (scaled)", theta=name) if is_scaled else name for name in names]

    def plane_notes(self, analysis: Analysis) -> list[str]:
        notes = []
        if self.is_valley and analysis.spectrum:
            ratio = figure(rounded(analysis.spectrum.condition))
            notes.append(tr("Their curvatures are {ratio} to 1.", ratio=ratio))
        if len(analysis.problem.places) > 2:
            notes.append(tr("The rest of θ is held at the step on show."))
        if analysis.problem.penalty:
            notes.append(tr("J includes the penalty."))
        return notes

    def _choose(self) -> None:
        """Picking the θ of the other axis swaps the two."""
        across, up = self._across.place, self._up.place
        if across == up:
            across, up = self._pair[1], self._pair[0] if self._pair[0] >= 0 else int(not up)
        window = self.document.window.choosing("plane.across", self._across.key_of(across))
        self.document.show(window.choosing("plane.up", self._up.key_of(up)))
