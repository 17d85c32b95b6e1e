"""The data and the fitted curve."""

from gui.widgets.view import View
from model.analysis import Analysis


class FitView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("The data and the fitted curve.")
