"""Pinned models."""

from gui.widgets.view import View
from model.analysis import Analysis


class CompareView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("Pinned models.")
