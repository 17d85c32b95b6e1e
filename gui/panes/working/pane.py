"""Shows the working, with the step that the player is on."""

from PySide6.QtWidgets import QTextBrowser

from gui.base.theme import font
from gui.base.translation import tr
from gui.panes.working.page import Section, page
from gui.panes.working.typesetting import style_sheet
from gui.state.document import Document
from gui.widgets.controls import GAP, MARGIN, Choice, column, row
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
        sections = [
            (tr("The data"), Section.DATA),
            (tr("The hypothesis and its cost"), Section.COST),
            (tr("A step of descent"), Section.STEP),
            (tr("The normal equation"), Section.NORMAL),
            (tr("The exact model"), Section.RESULT),
        ]
        choice = Choice(tr("Go to"), sections)
        self._section = self.keep("working.section", Section.DATA, choice)
        # The section that the page was last opened at.
        self._opened: Section | None = None
        choice.chosen.connect(self._open)
        layout = column(row(choice, None, margin=GAP), self.sheet)
        layout.setSpacing(0)
        self.set_content(layout)
        document.iteration_changed.connect(self._follow_player)

    def inputs(self, analysis: Analysis) -> object:
        return analysis.exact_fit, analysis.descent, self.document.iteration

    def refresh(self, analysis: Analysis) -> None:
        iteration = self.document.iteration
        if iteration and self._opened is None and self._section.value is Section.DATA:
            self._section.set(Section.STEP)
        self.compute(lambda run: work_out(analysis, iteration), self._show)

    def _follow_player(self) -> None:
        if self.isVisible():
            if self.document.iteration:
                self._section.set(Section.STEP)
            self.update_view()

    def _show(self, working: Working) -> None:
        """The reader keeps their place, to watch one line change with α or from step to step."""
        bar = self.sheet.verticalScrollBar()
        place = bar.value()
        self.sheet.setHtml(page(working))
        # Asking the size lays out the whole page, without which the bar would be too short.
        self.sheet.document().size()
        bar.setValue(place)
        if self._opened is not self._section.value:
            self._open(self._section.value)

    def _open(self, section: Section) -> None:
        self._opened = section
        self.sheet.scrollToAnchor(section)
