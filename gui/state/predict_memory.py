"""What the user gave the Predict pane."""

from gui.state.document import Document
from gui.state.shared import Shared
from model.views.predict.batch import NewFile


class PredictMemory(Shared):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        # By column name, including columns that the present model does not use.
        self.typed: dict[str, str] = {}
        self.file: NewFile | None = None
        document.opened.connect(self._forget)

    def _forget(self) -> None:
        self.typed, self.file = {}, None
