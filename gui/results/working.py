"""The working."""

from gui.widgets.view import View
from model.analysis import Analysis


class WorkingView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("The working.")
