"""The base of every pane that shows the analysis."""

from collections.abc import Callable
from enum import Enum
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QStackedLayout, QWidget

from gui.base.runner import PATIENCE_MS, Run, Runner
from gui.base.text import text_label
from gui.base.theme import colours, tinted
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.state.kept import Kept
from gui.widgets.controls import Choice
from model.analysis import Analysis
from model.base.messages import Message

T = TypeVar("T")
K = TypeVar("K", bound=bool | int | float | str | Enum)

_NOTHING = object()


class View(QWidget):
    """Does nothing while hidden, and fades what it shows while that is out of date."""

    # It has nothing left to draw.
    settled = Signal()
    # Whether a descent that diverged leaves it with nothing to show.
    needs_fit = True
    # Whether it waits for a slow descent that runs only beside the exact solution.
    needs_descent = False

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document, self.runner = document, Runner(self)
        self._shown_inputs: object = _NOTHING
        self._kept: list[Kept[Any]] = []
        self._content = QWidget()
        self.placeholder = text_label(tr("Working…"), "muted", wrap=True)
        self.placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.placeholder.setMargin(24)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.placeholder)
        self._pages.addWidget(self._content)
        self.veil = _Veil(self)
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._fade)
        self.runner.progressed.connect(self.veil.show_share)
        self.runner.busy_changed.connect(self.follow_work)
        self.runner.stopped.connect(self._say_stopped)
        document.watch(self.runner, tr("Working…"), once_slow=True)
        document.fitter.runner.busy_changed.connect(self.follow_work)
        document.fitter.descender.busy_changed.connect(self.follow_work)
        document.fitter.analysed.connect(self.update_view)
        document.window_changed.connect(self._follow_choices)

    def set_content(self, layout: QLayout) -> None:
        self._content.setLayout(layout)

    def keep(self, key: str, default: K, control: Choice[K] | QAbstractButton | None = None) -> Kept[K]:
        """A choice that refreshes the view when it changes. The control both sets it and shows it."""
        kept = Kept(self, self.document, key, default)
        self._kept.append(kept)
        if control:
            bind(kept, control)
        return kept

    def _follow_choices(self) -> None:
        if self.isVisible():
            self.update_view()

    def inputs(self, analysis: Analysis) -> object:
        """All that the view depends on. `refresh` is called only when this changes."""
        return analysis.fit

    def refresh(self, analysis: Analysis) -> None:
        raise NotImplementedError

    def compute(self, work: Callable[[Run], T], done: Callable[[T], object]) -> None:
        """Runs `work` on a worker. A refusal is shown in place of the content."""
        self.runner.start(work, done, self.say)

    def say(self, text: Message | str) -> None:
        """Shows a sentence in place of the content, until the next refresh."""
        self.placeholder.setText(text if isinstance(text, str) else words(text))
        self._pages.setCurrentWidget(self.placeholder)

    def show_content(self) -> None:
        self._pages.setCurrentWidget(self._content)

    @property
    def is_settled(self) -> bool:
        return not (self.runner.is_busy or self._is_waiting)

    @property
    def _is_waiting(self) -> bool:
        fitter = self.document.fitter
        return fitter.is_working if self.needs_descent else fitter.runner.is_busy

    def update_view(self) -> None:
        """Call this when a control that `inputs` depends on has changed."""
        # A lesson's step changes several choices at once, and `refresh` may read their controls.
        for kept in self._kept:
            kept.follow()
        fitter = self.document.fitter
        analysis = fitter.current
        if self._is_waiting and fitter.latest:
            return
        if analysis is None:
            self._give_up(fitter.trouble or tr("Working…"))
        elif not self.isVisible():
            self._give_up(tr("Working…"))
        elif self.needs_fit and not analysis.fit:
            self._give_up(
                tr("Gradient descent diverged, so there is no model. Lower α, or use the normal equation.")
            )
        elif self.needs_descent and not analysis.descent:
            self._give_up(tr("You stopped the fit. Change a setting, or fit again."))
        elif (inputs := (self.inputs(analysis), [kept.value for kept in self._kept])) != self._shown_inputs:
            self._shown_inputs = inputs
            self.runner.cancel()
            self.show_content()
            self.refresh(analysis)
        self.follow_work()

    def _give_up(self, text: Message | str) -> None:
        self.runner.cancel()
        self._shown_inputs = _NOTHING
        self.say(text)

    def _say_stopped(self) -> None:
        self._give_up(tr("You stopped this work. Model ▸ Fit again starts it anew."))

    def follow_work(self) -> None:
        if self.is_settled:
            self._patience.stop()
            self.veil.hide()
            self.settled.emit()
        elif self.isVisible() and self.veil.isHidden() and not self._patience.isActive():
            self._patience.start()

    def _fade(self) -> None:
        if self._pages.currentWidget() is self._content:
            self.veil.show_share(0)
            self.veil.show()
            self.veil.raise_()

    def unveil(self) -> None:
        """For a view that shows work in progress, which is current."""
        self._patience.stop()
        self.veil.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.update_view()
        if self._is_waiting:
            self._fade()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.runner.is_busy:
            self._shown_inputs = _NOTHING
            self.runner.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.veil.setGeometry(self.rect())


def bind(kept: Kept[Any], control: Choice[Any] | QAbstractButton) -> None:
    """Makes a drop-down or a checkable button set a kept choice, and show it."""
    show = control.show_value if isinstance(control, Choice) else control.setChecked
    show(kept.value)
    (control.chosen if isinstance(control, Choice) else control.toggled).connect(kept.set)
    kept.changed.connect(lambda: show(kept.value))


class _Veil(QWidget):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._share = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_share(self, share: float) -> None:
        self._share = share
        self.update(0, 0, self.width(), 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tinted(colours().base, 0.69))
            painter.fillRect(0, 0, round(self._share * self.width()), 2, QColor(colours().accent))
