"""The correlation heat map."""

from gui.widgets.view import View
from model.analysis import Analysis


class CorrelationView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("The correlation heat map.")
