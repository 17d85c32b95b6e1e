"""The statistics."""

from gui.widgets.view import View
from model.analysis import Analysis


class StatisticsView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("The statistics.")
