"""Paints the cells, and opens the box in which one is typed."""

from typing import Protocol

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QToolTip, QWidget

from gui.base.text import tooltip
from gui.base.translation import tr, words
from gui.panes.data.changes import Changes
from gui.panes.data.painting import Inks, paint_cell
from gui.panes.data.table_model import DataModel
from gui.widgets.controls import restyle
from gui.widgets.grid import Index
from model.base.messages import Refusal
from model.table.amendments import CellEdit

Key = Qt.Key
MOVES = (Key.Key_Return, Key.Key_Enter, Key.Key_Tab, Key.Key_Backtab, Key.Key_Up, Key.Key_Down)
_SELECTED = QStyle.StateFlag.State_Selected


class CellEditor(QLineEdit):
    """Knows its cell by name and table row, so that nothing that moves meanwhile can misplace the edit."""

    def __init__(self, parent: QWidget, column: str, row: int, text: str) -> None:
        super().__init__(parent, maxLength=2**31 - 1)
        self.column, self.row = column, row
        self.setText(text)
        self._entered = self.text()
        # Typing over a cell, unlike F2, leaves the sideways arrows free to move on.
        self.is_overtyping = False
        self.setAccessibleName(tr("{column}, row {row}", column=column, row=row + 1))
        self.setStyleSheet("QLineEdit { border-radius: 0; padding: 0 4px; min-height: 0; }")

    def new_edit(self) -> CellEdit | None:
        return CellEdit(self.column, self.row, self.text()) if self.text() != self._entered else None

    def mark_entered(self) -> None:
        self._entered = self.text()

    def mark_refused(self, cause: str) -> None:
        restyle(self, "invalid", True)
        self.selectAll()
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), tooltip(cause), self)


class EditedView(Protocol):
    """What the delegate needs of the grid."""

    data_model: DataModel
    changes: Changes
    inks: Inks
    shows_shared: bool

    def move_on(self, event: QKeyEvent) -> None: ...


class CellDelegate(QStyledItemDelegate):
    def __init__(self, view: EditedView, owner: QObject) -> None:
        super().__init__(owner)
        self._view, self._model = view, view.data_model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, position, rect = self._view, index.row(), option.rect
        is_selected = bool(option.state & _SELECTED) or (
            view.shows_shared and self._model.is_selected(position)
        )
        paint_cell(painter, rect, view.inks, self._model, position, index.column(), is_selected)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(view.inks.accent)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(rect.adjusted(0, 0, -1, -1))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field, row = self._model.field(index.column()), self._model.order.row_at(index.row())
        # What is typed is a raw value.
        self._model.feed.show_scaled(False)
        self._view.changes.get_ready()
        return CellEditor(parent, str(field.key), row, self._model.written(row, field))

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        assert isinstance(editor, CellEditor)
        rect = option.rect
        if not editor.isVisible():
            editor.setMinimumWidth(min(editor.fontMetrics().horizontalAdvance(editor.text()) + 20, 320))
        editor.setGeometry(rect)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor is made with its text."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, CellEditor)
        self._enter(editor)

    def _enter(self, editor: CellEditor) -> bool:
        if edit := editor.new_edit():
            try:
                self._view.changes.edit_cell(edit)
            except Refusal as refusal:
                editor.mark_refused(words(refusal.message))
                self._model.feed.document.announced.emit(words(refusal.message))
                return False
            editor.mark_entered()
        return True

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(editor, CellEditor) and isinstance(event, QKeyEvent):
            is_sideways = editor.is_overtyping and event.key() in (Key.Key_Left, Key.Key_Right)
            if event.type() is QEvent.Type.KeyPress and (event.key() in MOVES or is_sideways):
                # Qt would enter the text only later, after the keys of a fast typist.
                if self._enter(editor):
                    self.closeEditor.emit(editor)
                    self._view.move_on(event)
                return True
        return super().eventFilter(editor, event)
