"""The data table and the line that says how it was read."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from gui.base.translation import tr
from gui.panes.data.changes import Changes
from gui.panes.data.column_menu import ColumnMenu
from gui.panes.data.commands import Commands
from gui.panes.data.feed import Feed
from gui.panes.data.header_line import HeaderLine
from gui.panes.data.sharing import Sharing
from gui.panes.data.sorting import Sorting
from gui.panes.data.table_model import DataModel
from gui.panes.data.table_view import DataView
from gui.state.document import Document
from gui.widgets.controls import add_action, column, passing_menu

Keys = Qt.KeyboardModifier


class DataPane(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document, self._feed = document, Feed(self, document)
        self._model = DataModel(self, self._feed)
        self.view = view = DataView(self._model, Changes(self, self._feed))
        sharing = Sharing(view)
        self._sorting = Sorting(view, sharing)
        self._commands = Commands(view, sharing, self._sorting)
        line = HeaderLine(self._feed)
        line.left_out_clicked.connect(self._commands.show_left_out)
        line.reading_clicked.connect(self._change_reading)
        layout = column(line, view, grows=view)
        layout.setContentsMargins(2, 0, 2, 2)
        layout.setSpacing(2)
        self.setLayout(layout)
        view.columns.clicked_on.connect(self._click_column)
        view.columns.customContextMenuRequested.connect(self._offer_column_menu)
        view.verticalHeader().customContextMenuRequested.connect(self._offer_row_menu)
        view.customContextMenuRequested.connect(self._offer_cell_menu)
        document.opened.connect(self._begin)

    def fill_menu(self, menu: QMenu) -> None:
        """The Data menu."""
        self._fill(menu)
        menu.addSeparator()
        self._reading = add_action(menu, tr("Change &how it is read…"), self._change_reading)
        menu.aboutToShow.connect(self._enable_reading)

    def _fill(self, menu: QMenu, place: int | None = None) -> None:
        """With a place, it is the menu of that column's header."""
        if place is None:
            self._commands.fill_menu(menu)
        ColumnMenu(menu, self.view, self._sorting, place)
        menu.addAction(self._commands.add_row)

    def _enable_reading(self) -> None:
        self._reading.setEnabled(self.document.can_reread)

    def _begin(self) -> None:
        self.view.horizontalScrollBar().setValue(0)
        self.view.scrollToTop()
        if self._feed.has_spare_rows:
            self.view.setFocus()
            self.view.go_to(0, 0)
            self.view.changes.get_ready()

    def _click_column(self, place: int, keys: Keys) -> None:
        if keys & (Keys.ShiftModifier | Keys.ControlModifier):
            self.view.select_columns(place, keys)
        else:
            self.view.put_cursor(self.view.cursor_cell[0], place)
            self._sorting.cycle(self._model.field(place).key)

    def _offer_column_menu(self, point: QPoint) -> None:
        if (place := self.view.columns.logicalIndexAt(point)) >= 0:
            self._pop_up(self.view.columns.viewport().mapToGlobal(point), place)

    def _offer_row_menu(self, point: QPoint) -> None:
        header = self.view.verticalHeader()
        if (position := header.logicalIndexAt(point)) >= 0 and not self._model.is_selected(position):
            self.view.select_rows(position, Keys.NoModifier)
        self._pop_up(header.viewport().mapToGlobal(point))

    def _offer_cell_menu(self, point: QPoint) -> None:
        self._pop_up(self.view.viewport().mapToGlobal(point))

    def _pop_up(self, point: QPoint, place: int | None = None) -> None:
        menu = passing_menu(self)
        self._fill(menu, place)
        menu.popup(point)

    def _change_reading(self) -> None:
        from gui.widgets.reading_dialog import choose_reading

        document = self.document
        source, overrides = (
            document.project.table.source or document.reading.pasted,
            document.reading.overrides,
        )
        if source and (options := choose_reading(self, source, overrides)) and options != overrides:
            document.reread(options, tr("Change how the data is read"))
