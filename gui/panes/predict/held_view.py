"""The base of the pages that move some inputs, and hold the others as they are under One case."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from gui.base.runner import Run
from gui.base.text import text_label
from gui.base.theme import font
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.state.predict_memory import PredictMemory
from gui.widgets.controls import MARGIN, column, holding
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.memo import Memo
from model.base.messages import Message
from model.views.predict.case import WhatIf, what_if_of

T = TypeVar("T")


class HeldView(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.memory, self._memo = PredictMemory.of(document), Memo()
        self.note = text_label(role="muted", wrap=True)
        self.note.setFont(font(0.9))
        self._why_empty = text_label(role="muted", wrap=True)
        self._why_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def lay_out(self, controls: QLayout, result: QLayout) -> None:
        self._result = holding(result)
        layout = column(controls, self._result, self._why_empty, margin=MARGIN, grows=self._result)
        layout.setStretchFactor(self._why_empty, 1)
        self.set_content(layout)
        self.explain("")

    def inputs(self, analysis: Analysis) -> object:
        return analysis.fit, analysis.covariance, self.memory.typed

    def work_out(
        self, analysis: Analysis, work: Callable[[WhatIf, Run], T], done: Callable[[WhatIf, T], None]
    ) -> None:
        """As `compute`, but a refusal leaves the controls within reach."""
        fit, memo = analysis.require_fit(), self._memo

        def whole(run: Run) -> tuple[WhatIf, T]:
            what_if = what_if_of(fit, memo)
            return what_if, work(what_if, run)

        def show(found: tuple[WhatIf, T]) -> None:
            self._why_empty.hide()
            self._result.show()
            done(*found)

        self.runner.start(whole, show, self.explain)

    def explain(self, reason: Message | str) -> None:
        self._why_empty.setText(reason if isinstance(reason, str) else words(reason))
        self._result.hide()
        self._why_empty.show()


def held_sentence(what_if: WhatIf, held: Mapping[str, float]) -> str:
    return tr("Held as under One case: {values}.", values=what_if.describe(held)) if held else ""
