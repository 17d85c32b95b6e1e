"""Validation and its curves."""

from gui.widgets.view import View
from model.analysis import Analysis


class ValidationView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("Validation and its curves.")
