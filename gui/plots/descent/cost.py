"""The cost curve."""

from gui.widgets.view import View
from model.analysis import Analysis


class CostView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("The cost curve.")
