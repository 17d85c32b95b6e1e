import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
SPECIAL_KEYS = {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}


class Table:
    """The data pane, as a person works it."""

    def __init__(self, user):
        self.user = user

    @property
    def view(self):
        return self.user.window.workbench.data.view

    @property
    def line(self):
        return self.user.reads(self.user.window.workbench.data)

    @property
    def titles(self):
        model = self.view.model()
        return [model.headerData(place, Qt.Orientation.Horizontal) for place in range(model.columnCount())]

    @property
    def row_numbers(self):
        model = self.view.model()
        return [
            int(model.headerData(position, Qt.Orientation.Vertical)) for position in range(model.rowCount())
        ]

    def __getitem__(self, title):
        model, place = self.view.model(), self.titles.index(title)
        return [model.index(position, place).data() for position in range(model.rowCount())]

    def tip(self, position, title):
        return self.view.model().index(position, self.titles.index(title)).data(Qt.ItemDataRole.ToolTipRole)

    def click(self, position, title, keys=NO_KEYS):
        self._come_back()
        self.user.click_cell(self.view, position, self.titles.index(title), keys)

    def _come_back(self):
        """Without a window manager, nothing activates the window when a dialog closes."""
        self.user.window.activateWindow()
        self.user.qtbot.waitUntil(self.user.window.isActiveWindow)

    def _title_point(self, title):
        header, place = self.view.horizontalHeader(), self.titles.index(title)
        return QPoint(header.sectionViewportPosition(place) + 20, 8)

    def click_title(self, title, keys=NO_KEYS):
        QTest.mouseClick(self.view.horizontalHeader().viewport(), LEFT, keys, self._title_point(title))
        self.user.settle()

    def click_number(self, position, keys=NO_KEYS):
        header = self.view.verticalHeader()
        QTest.mouseClick(
            header.viewport(), LEFT, keys, QPoint(8, header.sectionViewportPosition(position) + 8)
        )
        self.user.settle()

    def column_menu(self, title, *path):
        header, point = self.view.horizontalHeader().viewport(), self._title_point(title)
        QApplication.sendEvent(
            header, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, header.mapToGlobal(point))
        )
        for text in path:
            menu = QApplication.activePopupWidget()
            action = next(each for each in menu.actions() if each.text().replace("&", "") == text)
            assert action.isEnabled() and action.isVisible(), text
            submenu = next((m for m in menu.findChildren(QMenu) if m.menuAction() is action), None)
            QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(action).center())
            if submenu:
                self.user.qtbot.waitUntil(submenu.isVisible)
        self.user.settle()

    def keys(self, text, settle=True):
        """Types with no pause, so that no worker's result arrives between the keys."""
        for character in text:
            assert QApplication.focusWidget()
            key = SPECIAL_KEYS.get(character, Qt.Key.Key_A)
            QTest.sendKeyEvent(QTest.KeyAction.Click, QApplication.focusWidget(), key, character, NO_KEYS)
        if settle:
            self.user.settle()

    def will_enter(self, text):
        def enter(dialog):
            edit = dialog.findChild(QLineEdit)
            edit.setText(text)
            QTest.keyClick(edit, Qt.Key.Key_Return)

        self.user.will(enter)


@pytest.fixture
def table(user):
    return Table(user)
