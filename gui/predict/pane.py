"""Predictions."""

from gui.widgets.view import View
from model.analysis import Analysis


class PredictView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("Predictions.")
