"""The residual plots."""

from gui.widgets.view import View
from model.analysis import Analysis


class ResidualsView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("The residual plots.")
