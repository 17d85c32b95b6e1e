"""Works the real window with clicks and keys, and reads what a person would see."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLineEdit,
    QMenu,
    QWidget,
)

import resources
from gui.base.runner import Runner
from gui.base.translation import tr
from gui.shell.panes import catalogue
from gui.state.arrangement import DESCENT_PANES, TEXT_PANES, Area, Arrangement

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
HOUSES = resources.FOLDER / "samples" / "houses.csv"


class User:
    def __init__(self, window, qtbot, folder):
        self.window, self.document, self.qtbot, self.folder = window, window.document, qtbot, folder
        # Each click, shortcut or typed entry counts as one.
        self.actions = 0

    def settle(self):
        """Waits until no worker has anything left to deliver."""
        for _ in range(2):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.qtbot.waitUntil(lambda: not Runner.any_busy(), timeout=120_000)

    def _acted(self):
        self.actions += 1
        self.settle()

    def _close_unasked(self):
        """The window stays open while a file is being written, or if leaving a box makes one more edit."""
        if typing_in := QApplication.focusWidget():
            typing_in.clearFocus()
        self.document.history.setClean()
        return self.window.close()

    def leave(self):
        self.qtbot.waitUntil(self._close_unasked, timeout=60_000)
        self.window.deleteLater()
        # The offscreen clipboard frees its content after Python has gone, which crashes the exit.
        QApplication.clipboard().clear()

    @property
    def analysis(self):
        return self.document.fitter.current

    def file(self, text, name="data.csv"):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def open(self, data=HOUSES):
        """A path, or the text of a CSV file, through Ctrl+O."""
        self.will_choose_file(data if isinstance(data, Path) else self.file(data))
        self.press("Ctrl+O")

    def will(self, act, kind="QDialog"):
        """Calls `act` with the next dialog of this kind that opens."""
        timer = QTimer(self.window, interval=5)

        def check():
            if (dialog := QApplication.activeModalWidget()) and dialog.inherits(kind):
                timer.stop()
                try:
                    act(dialog)
                except BaseException:
                    dialog.close()
                    raise

        timer.timeout.connect(check)
        timer.start()

    def will_choose_file(self, path):
        def choose(dialog):
            name = dialog.findChild(QLineEdit, "fileNameEdit")
            name.setFocus()
            name.setText(str(path))
            QTest.keyClick(name, Qt.Key.Key_Return)
            self.actions += 1

        self.will(choose, "QFileDialog")

    def will_answer(self, text):
        """Clicks this button in the next message box. The list that is returned receives the box's text."""
        read = []

        def answer(box):
            read.append(box.text())
            QTest.mouseClick(self.find(text, QAbstractButton, box), LEFT)

        self.will(answer, "QMessageBox")
        return read

    def find(self, name, kind=QWidget, within=None):
        """The visible widget with this accessible name, or the button with this text."""
        for widget in (within or self.window).findChildren(kind):
            text = widget.text().replace("&", "") if isinstance(widget, QAbstractButton) else None
            if widget.isVisible() and name in (widget.accessibleName(), text):
                return widget
        raise LookupError(f"Nothing visible is called {name!r}")

    def click(self, name, within=None):
        widget = self.find(name, QAbstractButton, within) if isinstance(name, str) else name
        assert widget.isEnabled(), name
        point = widget.rect().center()
        if widget.inherits("QCheckBox") or widget.inherits("QRadioButton"):
            point.setX(7)
        QTest.mouseClick(widget, LEFT, NO_KEYS, point)
        self._acted()

    def click_cell(self, view, row, column=0, keys=NO_KEYS):
        index = view.model().index(row, column)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, keys, view.visualRect(index).center())
        self._acted()

    def type(self, name, text, within=None):
        widget = self.find(name, within=within) if isinstance(name, str) else name
        widget.setFocus()
        QTest.keySequence(widget, QKeySequence.StandardKey.SelectAll)
        for character in text:
            QTest.sendKeyEvent(QTest.KeyAction.Click, widget, Qt.Key.Key_A, character, NO_KEYS)
        QTest.keyClick(widget, Qt.Key.Key_Return)
        self._acted()

    def choose(self, name, text, within=None):
        """Picks an item from a drop-down."""
        box = self.find(name, within=within) if isinstance(name, str) else name
        assert box.findText(text) >= 0, [box.itemText(place) for place in range(box.count())]
        QTest.mouseClick(box, LEFT)
        box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self._acted()

    def press(self, keys):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))
        self._acted()

    def menu(self, *path):
        """Clicks through the menu bar, such as ("File", "Save")."""
        holder = self.window.menuBar()
        for text in path:
            action = next(each for each in holder.actions() if each.text().replace("&", "") == text)
            assert action.isEnabled(), text
            submenu = next((m for m in holder.findChildren(QMenu) if m.menuAction() is action), None)
            QTest.mouseClick(holder, LEFT, NO_KEYS, holder.actionGeometry(action).center())
            self.actions += 1
            if submenu:
                self.qtbot.waitUntil(submenu.isVisible)
                holder = submenu
        self.settle()

    @staticmethod
    def popup_items():
        return [action.text() for action in QApplication.activePopupWidget().actions()]

    def pick(self, text):
        """Clicks an item of the menu that is open."""
        menu = QApplication.activePopupWidget()
        action = menu.actions()[self.popup_items().index(text)]
        QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(action).center())
        self._acted()

    def workspace(self, name):
        """Clicks "Learn" or "Analyse"."""
        self.click(name)

    @staticmethod
    def _pane_called(title):
        return next(pane for pane, entry in catalogue().items() if entry.title == title)

    def tab_pane(self, title):
        return self.window.workbench.panes.built[self._pane_called(title)]

    def tab(self, title, side=None):
        """Shows a pane by its tab or from More, in the workspace that has it, and gives the pane.

        Unless a side is given, plots go left and the rest right, so that one of each is on show.
        """
        pane, arrangement = self._pane_called(title), Arrangement.of(self.document)
        if pane not in arrangement.offered:
            self.workspace(tr("Learn") if pane in DESCENT_PANES else tr("Analyse"))
        side = self.window.workbench.sides[Area(side or ("right" if pane in TEXT_PANES else "left"))]
        titles = [side.tabs.tabText(place) for place in range(side.tabs.count())]
        if title in titles:
            QTest.mouseClick(side.tabs, LEFT, NO_KEYS, side.tabs.tabRect(titles.index(title)).center())
            self._acted()
        else:
            self.click(side.more)
            self.pick(title)
        return self.tab_pane(title)

    def every_tab(self):
        for entry in catalogue().values():
            yield self.tab(entry.title)

    def reads(self, within=None):
        """The text of every visible label."""
        labels = (within or self.window).findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    @staticmethod
    def cells(view):
        """A table's text, by heading."""
        model = view.model()
        return {
            model.headerData(column, Qt.Orientation.Horizontal): [
                (model.index(row, column).data() or "").strip() for row in range(model.rowCount())
            ]
            for column in range(model.columnCount())
        }
