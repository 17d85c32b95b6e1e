"""What the user gave the Predict pane."""

from collections.abc import Mapping
from dataclasses import replace

from gui.state.document import Document
from gui.state.shared import Shared
from model.views.predict.batch import NewFile

_KEY = "predict.input."


class PredictMemory(Shared):
    """The inputs are among the window's choices, so a project and a lesson's step keep them."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.file: NewFile | None = None
        document.opened.connect(self._forget_file)

    @property
    def typed(self) -> dict[str, str]:
        """By column name, including columns that the present model does not use."""
        choices = self.document.window.choices
        return {key.removeprefix(_KEY): str(text) for key, text in choices if key.startswith(_KEY)}

    def enter(self, texts: Mapping[str, str]) -> None:
        window = self.document.window
        for name, text in texts.items():
            window = window.choosing(_KEY + name, text)
        self.document.show(window)

    def reset(self) -> None:
        window = self.document.window
        others = tuple(choice for choice in window.choices if not choice[0].startswith(_KEY))
        self.document.show(replace(window, choices=others))

    def _forget_file(self) -> None:
        self.file = None
