"""The present model's training, validation and test errors, side by side."""

from PySide6.QtWidgets import QWidget

from gui.base.translation import tr, words
from gui.panes.validation.measure import Measure
from gui.state.document import Document
from gui.state.kept import Kept
from gui.widgets.controls import row
from gui.widgets.figures import Figure
from model.base.figures import BLANK, figure
from model.base.messages import Message

DIGITS = 5


class ErrorFigures(QWidget):
    def __init__(self, document: Document, measure: Kept[Measure]) -> None:
        super().__init__()
        self._document, self._measure = document, measure
        self.training, self.validation, self.test = figures = Figure(1.1), Figure(1.1), Figure(1.1)
        layout = row()
        for each, share in zip(figures, (2, 3, 2), strict=True):
            layout.addWidget(each, share)
        self.setLayout(layout)
        for signal in (
            document.window_restored,
            document.fitter.analysed,
            document.fitter.validated,
            measure.changed,
        ):
            signal.connect(self._show)
        self._show()

    def _show(self) -> None:
        fitter = self._document.fitter
        fit, validation, test = fitter.latest and fitter.latest.fit, fitter.validation, fitter.test
        tip = tr("The error on the rows that the model was fitted to, without any penalty.")
        self.training.show_figure(self._written(fit.rmse) if fit else BLANK, tr("Training"), tip)
        if validation is None or isinstance(validation, Message):
            self.validation.show_figure(BLANK, tr("Validation"), words(validation) if validation else "")
        else:
            name = tr("Validation, {method}", method=words(validation.method))
            self.validation.show_figure(
                self._written(validation.rmse), tr("Validation") if validation.plan.file else name, name
            )
        self.test.setVisible(self._document.shows_test)
        if test is None or isinstance(test, Message):
            self.test.show_figure(BLANK, tr("Test"), words(test) if test else "")
        else:
            tip = tr("On {rows:,} rows of {name}.", rows=test.rows, name=test.name)
            self.test.show_figure(self._written(test.rmse), tr("Test"), tip)

    def _written(self, rmse: float) -> str:
        return figure(self._measure.value.of(rmse), DIGITS)
