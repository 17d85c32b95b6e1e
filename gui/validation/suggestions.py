"""Suggested features."""

from gui.widgets.view import View
from model.analysis import Analysis


class SuggestionsView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("Suggested features.")
