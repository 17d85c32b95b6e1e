"""Shows the working."""

from PySide6.QtWidgets import QTextBrowser

from gui.base.theme import font
from gui.base.translation import tr
from gui.panes.working.page import page
from gui.panes.working.typesetting import style_sheet
from gui.state.document import Document
from gui.widgets.controls import MARGIN, column
from gui.widgets.view import View
from model.analysis import Analysis
from model.views.working import Working, work_out


class WorkingView(View):
    needs_fit, needs_descent = False, True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.sheet = QTextBrowser(openLinks=False)
        self.sheet.setAccessibleName(tr("The working"))
        self.sheet.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.sheet.setFont(font())
        self.sheet.document().setDocumentMargin(MARGIN)
        self.sheet.document().setDefaultStyleSheet(style_sheet())
        self.set_content(column(self.sheet))

    def inputs(self, analysis: Analysis) -> object:
        return analysis.exact_fit, analysis.descent and analysis.descent.alpha

    def refresh(self, analysis: Analysis) -> None:
        self.compute(lambda run: work_out(analysis), self._show)

    def _show(self, working: Working) -> None:
        """The reader keeps their place, to watch one line change with α."""
        bar = self.sheet.verticalScrollBar()
        place = bar.value()
        self.sheet.setHtml(page(working))
        # Asking the size lays out the whole page, without which the bar would be too short.
        self.sheet.document().size()
        bar.setValue(place)
