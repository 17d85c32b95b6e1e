"""Each θ against iteration."""

import numpy as np

from gui.base.translation import tr
from gui.panes.descent.step_view import StepView, check_box
from gui.panes.descent.theta_choice import ThetaChoice
from gui.panes.descent.theta_plot import NAMED, ThetaPlot
from gui.state.document import Document
from gui.widgets.controls import row
from model.analysis import Analysis
from model.base.rulers import Ruler
from model.features.scaling import Scaling
from model.solvers.descent.gradient_descent import Descent
from model.views.descent.thetas import largest_first

MOST_DRAWN = 40


class ThetaPathView(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.plot = ThetaPlot()
        self._choice = ThetaChoice(tr("θ to draw"), self.keep("theta_path.theta", ""))
        self._choice.setMinimumContentsLength(16)
        self._choice.activated.connect(self._choice.pick)
        self._log_steps = check_box(
            tr("Log steps"), tr("Gives the first steps, where most happens, more of the axis.")
        )
        self.keep("theta_path.log_steps", True, self._log_steps)
        self.lay_out(row(self._choice, self._log_steps, None), self.plot)

    def refresh(self, analysis: Analysis) -> None:
        assert analysis.descent
        exact, count = analysis.exact_fit, len(analysis.problem.places)
        groups = {"(all)": tr("All θ")}
        if analysis.problem.intercept and count > 2:
            groups["(slopes)"] = tr("All but θ₀")
        # θ₀ is often so large that it would flatten a crowd of others.
        self._choice.offer(exact, len(groups) - 1 if count > NAMED else 0, groups)
        place = self._choice.place
        chosen = largest_first(exact, self._choice.currentIndex()) if place < 0 else np.array([place])
        notes = [tr("◆ marks the exact value.")]
        if len(chosen) > MOST_DRAWN:
            notes.append(
                tr("The {drawn} largest of {count:,} θ are drawn.", drawn=MOST_DRAWN, count=len(chosen))
            )
        elif len(chosen) > NAMED:
            notes += self.hint(tr("Point at a grey line for its name."))
        self.note(*notes)
        is_scaled = analysis.settings.scaling is not Scaling.NONE
        self.plot.label_axes(tr("Iteration"), tr("θ, in scaled units") if is_scaled else "θ")
        self.plot.rule(Ruler(self._log_steps.isChecked(), counts_steps=True), Ruler())
        self.descent = analysis.descent
        self.plot.draw(exact, analysis.descent, chosen[:MOST_DRAWN])
        self.follow_player()

    def show_step(self, descent: Descent, place: int) -> None:
        self.plot.mark(place)
