"""What can be done to the selected cells and rows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gui.base.runner import Runner
from gui.base.translation import tr
from gui.panes.data.clipping import Clipping
from gui.panes.data.sharing import Sharing
from gui.panes.data.sorting import Sorting
from gui.panes.data.table_view import DataView
from model.base.arrays import Indices
from model.table.row_set import RowSet
from model.views.data.fields import Role

Keys = QKeySequence.StandardKey


class Commands(QObject):
    def __init__(self, view: DataView, sharing: Sharing, sorting: Sorting) -> None:
        super().__init__(view)
        self._view, self._model, self._sharing, self._sorting = view, view.data_model, sharing, sorting
        self._document, self._runner = self._model.feed.document, Runner(self)
        self._document.watch(self._runner, tr("Working…"), once_slow=True)
        clipping = Clipping(view)
        self._for_cells = [
            self._action(tr("&Copy"), clipping.copy, Keys.Copy),
            self._action(tr("&Paste"), clipping.paste, Keys.Paste),
            self._action(tr("C&lear cells"), clipping.clear, Keys.Delete, "Backspace"),
        ]
        self._for_rows = [
            self._action(tr("&Exclude the selected rows"), partial(self._exclude, True), "Ctrl+K"),
            self._action(tr("&Restore the selected rows"), partial(self._exclude, False), "Ctrl+Shift+K"),
            self._action(tr("Restore &all rows"), self._restore_all),
            self._action(tr("&Bring the selected rows to the top"), sorting.gather_selected),
        ]
        for action in self._for_rows:
            # Rows are also selected in the plots.
            action.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
        self.add_row = self._action(tr("Add a ro&w"), self._go_to_new_row)
        for signal in (self._document.changed, self._document.selection_changed, view.picked):
            signal.connect(self._enable)
        self._enable()

    def fill_menu(self, menu: QMenu) -> None:
        for actions in (self._for_cells, self._for_rows):
            menu.addActions(actions)
            menu.addSeparator()

    def show_left_out(self) -> None:
        """Selects them, and brings them to the top."""
        shown_table = self._model.shown_table

        def show(rows: Indices) -> None:
            self._document.select(rows)
            self._sorting.sort(Role.REASON, descending=False)

        self._runner.start(lambda run: shown_table.rows_left_out(), show, self._document.failed.emit)

    def _action(self, text: str, triggered: Callable[[], object], *keys: Keys | str) -> QAction:
        action = QAction(text, self)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: triggered())
        self._view.addAction(action)
        return action

    def _enable(self) -> None:
        has_rows, has_excluded = self._sharing.has_rows, bool(self._document.settings.spec.excluded)
        states = (has_rows, has_rows and has_excluded, has_excluded, has_rows)
        for action, is_enabled in zip(self._for_rows, states, strict=True):
            action.setEnabled(is_enabled)

    def _exclude(self, excluded: bool) -> None:
        self._document.exclude(self._sharing.rows(), excluded)

    def _restore_all(self) -> None:
        self._document.edit(tr("Restore all rows"), excluded=RowSet())

    def _go_to_new_row(self) -> None:
        self._model.feed.offer_spare_rows()
        self._view.updateGeometries()
        self._view.go_to(self._model.shown_table.table.row_count, 0)
        self._view.setFocus()
