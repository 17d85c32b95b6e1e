"""The model."""

from gui.widgets.view import View
from model.analysis import Analysis


class ModelView(View):
    def refresh(self, analysis: Analysis) -> None:
        self.say("The model.")
