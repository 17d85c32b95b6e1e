"""Each θ against iteration."""

from gui.widgets.view import View
from model.analysis import Analysis


class ThetaPathView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("Each θ against iteration.")
