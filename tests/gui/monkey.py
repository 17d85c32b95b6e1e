"""Seeded random clicks and keys on whatever the window shows, often without waiting for a fit."""

import random

import numpy as np
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QGraphicsView,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
    QSlider,
    QTabBar,
)

import resources
from gui.shell.lessons.bundled import bundled_lessons
from gui.state.arrangement import Arrangement, Pane
from gui.widgets.view import View
from model.analysis import analyse
from model.base.messages import Refusal
from model.features.spec import Gaps
from model.features.terms import Name
from model.solvers.descent.settings import Optimiser

LEFT = Qt.MouseButton.LeftButton
TYPED = [
    "0",
    "1",
    "3",
    "0.01",
    "0.3",
    "25",
    "400",
    "-2",
    "1e-9",
    "abc",
    "",
    "area^3",
    "log(speed)",
    "x1*x2",
    "<b>",
]
KEYS = [
    "Ctrl+Z",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+D",
    "Ctrl+R",
    "Ctrl+.",
    "F5",
    "Ctrl+A",
    "Ctrl+C",
    "Ctrl+V",
    "Del",
    "Space",
]
KEYS += ["Down", "Tab", "Esc", "Ctrl+Shift+G", "Ctrl+Shift+N"]
KEYS += ["F7", "F8", "Ctrl+M", "Ctrl+PgDown", "Ctrl+PgDown", "Ctrl+PgUp"]
TYPED += ["max(area - 100, 0)", "month(when)", "area > 90", "x1 + x2"]
SAMPLES = ("houses.csv", "braking.csv", "ice-cream.csv", "房价.csv")
# Settings that lie too many clicks deep for chance to combine them.
RARE_SETTINGS = [
    {"optimiser": Optimiser.MOMENTUM},
    {"optimiser": Optimiser.ADAM, "batch_size": 16},
    {"batch_size": 1, "iterations": 400},
    {"lasso": 0.5},
    {"gaps": Gaps.FILL},
    {"weights": Name("area")},
    {"absorbed": ("district",)},
]
PATIENT_ITERATIONS = 20_000
ODD = """"<b>a&",=x,when,kind,y
1,2,2024-01-05,p,3
2,2,2024-02-01,q,oops
4,2,2024-03-09,p,5
7,2,,q,1
8,2,2024-05-01,r,9
"""
# Quit, and the manual, which would pile up. Their text changes with the language.
NEVER = ("Ctrl+Q", "F1")


def write_inputs(folder, rows):
    generator = np.random.default_rng(0)
    x = generator.normal(size=(rows, 3))
    np.savetxt(folder / "tall.csv", np.c_[x, x.sum(axis=1) ** 2], "%.4f", ",")
    np.savetxt(folder / "wide.csv", generator.normal(size=(6, 12)), "%.3f", ",")
    (folder / "odd.csv").write_text(ODD)
    (folder / "empty.csv").write_text("")
    return [*sorted(folder.glob("*.csv")), *(resources.FOLDER / "samples" / name for name in SAMPLES)]


class Monkey:
    def __init__(self, user, seed, rows=30_000):
        self.user, self.window, self.random = user, user.window, random.Random(seed)
        self.inputs = write_inputs(user.folder, rows)
        self.saved = 0
        self._doorman = QTimer(self.window, interval=3)
        self._doorman.timeout.connect(self._answer_dialog)
        self._doorman.start()

    def run(self, steps):
        moves = {self._button: 20, self._tab: 12, self._choice: 8, self._type: 10, self._keys: 16}
        moves |= {self._drag_slider: 6, self._drag_plot: 6, self._cell: 10, self._menu: 8, self._open: 3}
        moves |= {self._pane: 8, self._rare_setting: 4, self._lesson: 1}
        for _ in range(steps):
            self.random.choices(list(moves), list(moves.values()))[0]()
            self._answer_popup()
            QApplication.processEvents()
            if self.random.random() < 0.4:
                self.check()

    def check(self):
        """What the window shows is what the command would find from nothing."""
        if self.user.document.settings.descent.iterations > PATIENT_ITERATIONS:
            # A notice may have offered millions of steps.
            self.user.document.edit("", iterations=PATIENT_ITERATIONS)
        self.user.settle()
        self.user.qtbot.waitUntil(self._is_nothing_faded, timeout=30_000)
        self.user.settle()
        document = self.user.document
        shown, trouble = document.fitter.current, document.fitter.trouble
        if not document.is_open or (trouble and trouble.code == "cancelled"):
            return
        try:
            fresh = analyse(document.project.table, document.settings)
        except Refusal as refusal:
            assert shown is None and trouble.code == refusal.message.code
            return
        assert shown.settings == fresh.settings
        assert (shown.fit is None) == (fresh.fit is None)
        if fresh.fit:
            assert shown.fit.sample.count == fresh.fit.sample.count
            np.testing.assert_allclose(
                shown.fit.cost, fresh.fit.cost, rtol=1e-6, atol=1e-18 * fresh.statistics.total_sum
            )

    def _is_nothing_faded(self):
        return not any(view.veil.isVisible() for view in self.window.findChildren(View))

    def _any(self, kind):
        found = [each for each in self.window.findChildren(kind) if each.isVisible() and each.isEnabled()]
        return self.random.choice(found) if found else None

    def _point(self, widget):
        return QPoint(
            self.random.randrange(max(widget.width(), 1)), self.random.randrange(max(widget.height(), 1))
        )

    def _drag(self, widget):
        QTest.mousePress(widget, LEFT, pos=self._point(widget))
        for _ in range(self.random.randrange(4)):
            QTest.mouseMove(widget, self._point(widget))
        QTest.mouseRelease(widget, LEFT, pos=self._point(widget))

    def _button(self):
        # Qt runs a button's own menu in a loop that only a person can leave.
        if (button := self._any(QAbstractButton)) and not (hasattr(button, "menu") and button.menu()):
            QTest.mouseClick(button, LEFT, pos=QPoint(7, button.height() // 2))

    def _tab(self):
        if bar := self._any(QTabBar):
            QTest.mouseClick(bar, LEFT, pos=bar.tabRect(self.random.randrange(bar.count())).center())

    def _choice(self):
        if box := self._any(QComboBox):
            QTest.keyClick(box, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_End]))

    def _type(self, box=None):
        if box := box or self._any(QLineEdit):
            box.setFocus()
            box.selectAll()
            QTest.keyClicks(box, self.random.choice(TYPED) + "\r")

    def _keys(self):
        self.window.activateWindow()
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(self.random.choice(KEYS)))

    def _drag_slider(self):
        if slider := self._any(QSlider):
            self._drag(slider)

    def _drag_plot(self):
        if plot := self._any(QGraphicsView):
            self._drag(plot.viewport())

    def _cell(self):
        if view := self._any(QAbstractItemView):
            view.setFocus()
            self._drag(view.viewport())
            if self.random.random() < 0.3 and not isinstance(view, QHeaderView):
                QTest.keyClick(view, Qt.Key.Key_F2)
                if isinstance(editor := QApplication.focusWidget(), QLineEdit):
                    self._type(editor)

    def _menu(self):
        self._walk(self.window.menuBar())

    def _walk(self, menu):
        actions = [
            a
            for a in menu.actions()
            if a.isEnabled() and a.isVisible() and a.text() and a.shortcut().toString() not in NEVER
        ]
        action = self.random.choice(actions) if actions else None
        if inner := next((each for each in menu.findChildren(QMenu) if each.menuAction() is action), None):
            inner.aboutToShow.emit()
            self._walk(inner)
        elif action:
            action.trigger()

    def _open(self):
        self.window.opener.open(self.random.choice(self.inputs))

    def _pane(self):
        if self.user.document.is_open:
            Arrangement.of(self.user.document).reveal(self.random.choice(list(Pane)))

    def _rare_setting(self):
        if self.user.document.is_open:
            self.user.document.edit("", **self.random.choice(RARE_SETTINGS))

    def _lesson(self):
        self.window.library.open(self.random.choice(bundled_lessons()))

    def _answer_popup(self):
        while popup := QApplication.activePopupWidget():
            if isinstance(popup, QMenu):
                popup.hide()
                self._walk(popup)
            else:
                popup.close()

    def _answer_dialog(self):
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QFileDialog):
            self.saved += 1
            saving = dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave
            path = self.user.folder / f"out{self.saved}" if saving else self.random.choice(self.inputs)
            name = dialog.findChild(QLineEdit, "fileNameEdit")
            name.setFocus()
            name.setText(str(path))
            # Outside this timer's slot, which must stay free to answer a question about replacing a file.
            QTimer.singleShot(0, dialog, dialog.accept)
        elif isinstance(dialog, QMessageBox):
            self.random.choice(dialog.buttons()).click()
        elif isinstance(dialog, QDialog):
            if boxes := dialog.findChildren(QLineEdit):
                self.random.choice(boxes).setText(self.random.choice(TYPED))
            buttons = [
                each for each in dialog.findChildren(QPushButton) if each.isEnabled() and each.isVisible()
            ]
            self.random.choice([dialog.reject, *(each.click for each in buttons)])()
