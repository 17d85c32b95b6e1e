"""The Find a model tab: the search as it goes, a slider for the model's size, and what the model says."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSlider, QStackedLayout, QWidget

from gui.base.text import text_label, tooltip
from gui.base.translation import tr, words
from gui.panes.search.size_plot import SizePlot
from gui.panes.search.story_view import StoryView
from gui.state.arrangement import Arrangement, Pane
from gui.state.document import Document
from gui.state.finder import Finder
from gui.state.predict_memory import PredictMemory
from gui.widgets.controls import MARGIN, button, column, holding, row
from gui.widgets.dialogs import ask_open_path
from model.selection.searched import has_searched_terms
from model.views.predict.batch import NewFile


class SearchView(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._finder = document, Finder.of(document)
        self._invitation = text_label(role="muted", wrap=True)
        self._invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._invitation.setMargin(2 * MARGIN)
        start = button(tr("Find a model"), self._finder.start, role="primary")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(holding(column(None, self._invitation, row(None, start, None), None)))
        self._pages.addWidget(self._results())
        self._finder.changed.connect(self._follow)
        self._follow()

    def _results(self) -> QWidget:
        finder = self._finder
        self._status = text_label()
        self._stop = button(tr("Stop"), finder.stop, tr("Stop, and take the best model so far."))
        self._take = button(tr("Use what was found"), finder.stop, role="primary")
        self._again = button(tr("Search again"), finder.start)
        self._predict = button(
            tr("Predict a file…"), self._predict_file, tr("Predict every row of another file.")
        )
        self.plot, self.story = SizePlot(), StoryView(self._document)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Size of the model"))
        self.slider.setToolTip(tooltip(tr("From the simplest useful equation to the most accurate.")))
        self.slider.setPageStep(5)
        self.slider.valueChanged.connect(self._resize)
        ends = [text_label(text, "muted") for text in (tr("Simplest"), tr("Most accurate"))]
        self._sizes = holding(row(ends[0], self.slider, ends[1], grows=self.slider))
        self._sizes.setContentsMargins(MARGIN, 0, MARGIN, 0)
        layout = column(
            row(self._status, None, self._stop, self._take, self._again, self._predict, margin=MARGIN)
        )
        layout.setSpacing(0)
        layout.addWidget(self.plot, 1)
        layout.addWidget(self._sizes)
        layout.addWidget(self.story, 1)
        return holding(layout)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        finder = self._finder
        found, size, is_busy = finder.found, finder.size, finder.runner.is_busy
        has_model = not (is_busy or finder.trouble) and (
            size is not None or has_searched_terms(self._document.settings)
        )
        self._pages.setCurrentIndex(int(bool(is_busy or found or has_model)))
        self._invitation.setText(words(finder.trouble) if finder.trouble else _invitation())
        self._status.setText(self._status_text(has_model))
        self._stop.setVisible(is_busy)
        self._take.setVisible(bool(found) and not (is_busy or has_model))
        self._again.setVisible(not is_busy and size is None)
        self._predict.setVisible(has_model)
        self.story.setVisible(has_model)
        self.plot.setVisible(is_busy or bool(found and (size is not None or not has_model)))
        self._sizes.setVisible(
            bool(found and found.simplest < found.most_accurate and size is not None and not is_busy)
        )
        self.plot.draw(found, found.size if found and is_busy else size)
        if found and size is not None:
            self.slider.blockSignals(True)
            self.slider.setRange(min(found.simplest, size), found.most_accurate)
            self.slider.setValue(size)
            self.slider.blockSignals(False)

    def _status_text(self, has_model: bool) -> str:
        if self._finder.runner.is_busy:
            return tr("Searching…")
        return tr("Terms: {count}", count=len(self._document.settings.spec.active_terms)) if has_model else ""

    def _resize(self, size: int) -> None:
        if self._finder.found:
            self._finder.take(size)

    def _predict_file(self) -> None:
        document = self._document
        if path := ask_open_path(self, tr("Choose a file to predict")):
            PredictMemory.of(document).file = NewFile(path)
            document.show(document.window.choosing("predict.page", "file"))
            Arrangement.of(document).reveal(Pane.PREDICT)


def _invitation() -> str:
    return tr(
        "Tries your columns with their powers, roots, logs, bends and products, "
        "and keeps what earns its place. Some rows are set aside to test the result, and gaps are filled. "
        "One undo brings your model back."
    )
