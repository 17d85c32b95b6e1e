"""The grid: its cursor, its selection and the widths of its columns."""

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from gui.base.translation import tr
from gui.panes.data.changes import Changes
from gui.panes.data.editor import CellDelegate, CellEditor
from gui.panes.data.headers import ColumnHeader, RowHeader
from gui.panes.data.painting import Inks
from gui.panes.data.table_model import DataModel
from gui.panes.data.widths import Widths

Key = Qt.Key
Keys = Qt.KeyboardModifier
Flag = QItemSelectionModel.SelectionFlag
Trigger = QAbstractItemView.EditTrigger


class DataView(QTableView):
    """Rows selected elsewhere are only painted: a million scattered ranges would overwhelm Qt's selection."""

    # The user selected other cells.
    picked = Signal()

    def __init__(self, model: DataModel, changes: Changes) -> None:
        super().__init__()
        self.data_model, self.changes, self.inks = model, changes, Inks()
        # Whether the highlight is the document's selected rows, and not cells picked here.
        self.shows_shared = True
        # Where a run of Tabs began, for Enter to return to.
        self._line_start: int | None = None
        self.setAccessibleName(tr("Data"))
        self.setFont(self.inks.plain)
        self.columns, rows = ColumnHeader(self, model, self.inks), RowHeader(self, model, self.inks)
        self.setHorizontalHeader(self.columns)
        self.setVerticalHeader(rows)
        # The view makes them clickable as it takes them.
        self.columns.setSectionsClickable(False)
        rows.setSectionsClickable(False)
        self.setModel(model)
        self.setItemDelegate(CellDelegate(self, self))
        self.setShowGrid(False)
        self.setStyleSheet("QAbstractScrollArea::corner { background: transparent; }")
        self.setTabKeyNavigation(False)
        self.setEditTriggers(Trigger.DoubleClicked | Trigger.EditKeyPressed | Trigger.AnyKeyPressed)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerItem)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._widths = Widths(self, model, self.columns)
        rows.pressed_on.connect(self.select_rows)
        model.refreshed.connect(self._repaint)

    @property
    def is_editing(self) -> bool:
        return self.state() is QAbstractItemView.State.EditingState

    @property
    def cursor_cell(self) -> tuple[int, int]:
        """The position and the place of the cursor, or of the first cell."""
        return max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0)

    def ranges(self) -> list[tuple[range, range]]:
        """The positions and the places of each rectangle picked."""
        return [
            (range(each.top(), each.bottom() + 1), range(each.left(), each.right() + 1))
            for each in self.selectionModel().selection().toList()
            if each.isValid()
        ]

    def show_shared(self) -> None:
        """Drops the cells picked here, in favour of the document's selected rows."""
        self.shows_shared = True
        self.selectionModel().blockSignals(True)
        self.selectionModel().clearSelection()
        self.selectionModel().blockSignals(False)
        self._repaint()

    def put_cursor(self, position: int, place: int) -> None:
        """Neither selects nor scrolls."""
        self.setAutoScroll(False)
        self.selectionModel().setCurrentIndex(self.data_model.index(position, place), Flag.NoUpdate)
        self.setAutoScroll(True)

    def go_to(self, position: int, place: int) -> None:
        self.selectionModel().setCurrentIndex(self.data_model.index(position, place), Flag.ClearAndSelect)

    def reveal(self, position: int) -> None:
        bar = self.verticalScrollBar()
        self.updateGeometries()
        if not bar.value() <= position < bar.value() + bar.pageStep():
            bar.setValue(position - (bar.pageStep() > 3))

    def select_rows(self, position: int, keys: Keys) -> None:
        current = self.currentIndex()
        anchor = current.row() if keys & Keys.ShiftModifier and current.isValid() else position
        self.put_cursor(anchor, self.cursor_cell[1])
        self._select((anchor, 0), (position, self.data_model.columnCount() - 1), keys)

    def select_columns(self, place: int, keys: Keys = Keys.NoModifier) -> None:
        current = self.currentIndex()
        anchor = current.column() if keys & Keys.ShiftModifier and self.ranges() else place
        self.put_cursor(self.cursor_cell[0], anchor)
        self._select((0, anchor), (self.data_model.rowCount() - 1, place), keys)

    def _select(self, corner: tuple[int, int], opposite: tuple[int, int], keys: Keys) -> None:
        (top, bottom), (left, right) = (sorted(ends) for ends in zip(corner, opposite, strict=True))
        cells = QItemSelection(self.data_model.index(top, left), self.data_model.index(bottom, right))
        command = Flag.ClearAndSelect
        if keys & Keys.ControlModifier:
            command = Flag.SelectCurrent if keys & Keys.ShiftModifier else Flag.Toggle
        self.selectionModel().select(cells, command)
        self.setFocus()

    def move_on(self, event: QKeyEvent) -> None:
        """As in a spreadsheet. Tab keeps to the data's columns, and Enter returns to where the Tabs began."""
        (position, place), key = self.cursor_cell, event.key()
        start, self._line_start = self._line_start, None
        step = -1 if event.modifiers() & Keys.ShiftModifier or key == Key.Key_Backtab else 1
        if key in (Key.Key_Tab, Key.Key_Backtab):
            places = self.data_model.shown_table.fields.data_places[::step]
            beside = next((each for each in places if (each - place) * step > 0), None)
            if beside is None:
                position, place = position + step, places[0]
            else:
                self._line_start, place = place if start is None else start, beside
        elif key in (Key.Key_Return, Key.Key_Enter):
            position, place = position + step, place if start is None else start
        else:
            position += (key == Key.Key_Down) - (key == Key.Key_Up)
            place += (key == Key.Key_Right) - (key == Key.Key_Left)
        if self.data_model.hasIndex(position, place):
            self.go_to(position, place)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        # Qt's own lists every selected cell when a screen reader is running.
        self.shows_shared = False
        self.picked.emit()
        self._repaint()

    def event(self, event: QEvent) -> bool:
        # With no cell selected, as after Esc, Tab leaves the table.
        if not (isinstance(event, QKeyEvent) and _is_tab(event) and self.ranges()):
            return super().event(event)
        self.move_on(event)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current, keys = event.key(), self.currentIndex(), event.modifiers()
        if self.is_editing or not current.isValid():
            super().keyPressEvent(event)
        elif key in (Key.Key_Return, Key.Key_Enter):
            self.move_on(event)
        elif keys & Keys.ControlModifier and (edge := self._edge_for(key)):
            self._jump(edge, extends=bool(keys & Keys.ShiftModifier))
        elif key == Key.Key_Escape:
            self.clearSelection()
            self.picked.emit()
            event.ignore()
        elif key == Key.Key_Space and keys & Keys.ControlModifier:
            self.select_columns(current.column())
        elif key == Key.Key_Space and keys & Keys.ShiftModifier:
            self.select_rows(current.row(), Keys.NoModifier)
        else:
            super().keyPressEvent(event)
            if isinstance(editor := self.indexWidget(current), CellEditor):
                editor.is_overtyping = key != Key.Key_F2
            elif self.currentIndex() != current:
                self._line_start = None

    def _edge_for(self, key: int) -> tuple[int, int] | None:
        position, place = self.cursor_cell
        bottom, right = (
            max(self.data_model.shown_table.table.row_count - 1, 0),
            self.data_model.columnCount() - 1,
        )
        edges: dict[int, tuple[int, int]] = {
            Key.Key_Up: (0, place),
            Key.Key_Down: (bottom, place),
            Key.Key_Left: (position, 0),
            Key.Key_Right: (position, right),
            Key.Key_Home: (0, 0),
            Key.Key_End: (bottom, right),
        }
        return edges.get(key)

    def _jump(self, cell: tuple[int, int], extends: bool) -> None:
        """Qt would move the cursor and leave the selection behind, out of sight."""
        position, place = anchor = self.cursor_cell
        for positions, places in self.ranges()[-1:]:
            anchor = (
                positions[-1] if position == positions[0] else positions[0],
                places[-1] if place == places[0] else places[0],
            )
        self._line_start = None
        self.go_to(*cell)
        if extends:
            self._select(anchor, cell, Keys.NoModifier)

    def keyboardSearch(self, search: str) -> None:
        """Qt would read every cell of the column."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._line_start = None
        index = self.indexAt(event.position().toPoint())
        is_shared = self.shows_shared and index.isValid() and self.data_model.is_selected(index.row())
        if is_shared and event.button() is Qt.MouseButton.RightButton:
            self.put_cursor(index.row(), index.column())
        else:
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.RightButton:
            super().mouseReleaseEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._widths.fit_visible()

    def sizeHintForColumn(self, place: int) -> int:
        return self._widths.needed(place)

    def _repaint(self) -> None:
        if self.verticalHeader().width() != self.verticalHeader().sizeHint().width():
            self.updateGeometries()
        for part in (self, self.columns, self.verticalHeader()):
            part.viewport().update()


def _is_tab(event: QKeyEvent) -> bool:
    return event.type() is QEvent.Type.KeyPress and event.key() in (Key.Key_Tab, Key.Key_Backtab)
