"""The contours of J."""

from gui.widgets.view import View
from model.analysis import Analysis


class ContourView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("The contours of J.")
