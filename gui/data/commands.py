"""What can be done to the rows and columns, as the menus that offer it."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from gui.data.clipping import Clipping
from gui.data.sharing import Sharing
from gui.data.sorting import Sorting
from gui.data.table_view import SheetView
from gui.runner import Runner
from gui.translation import tr, words
from gui.widgets.controls import add_action
from gui.widgets.text import literal
from model.settings import RowSet
from model.sheet import changes
from model.sheet.fields import Field, Role
from model.table.table import Kind

Keys = QKeySequence.StandardKey


class Commands(QObject):
    """Those of a column act on the one that the cursor is in, or on the one whose header was clicked."""

    def __init__(self, view: SheetView, sharing: Sharing, sorting: Sorting) -> None:
        super().__init__(view)
        self._view, self._model, self._sharing, self._sorting = view, view.sheet_model, sharing, sorting
        self._document, self._runner = self._model.feed.document, Runner(self)
        self._clicked_place: int | None = None
        clipping = Clipping(view)
        self._cell_actions = [
            self._action(tr("&Copy"), clipping.copy, Keys.Copy),
            self._action(tr("&Paste"), clipping.paste, Keys.Paste),
            self._action(tr("C&lear cells"), clipping.clear, Keys.Delete),
        ]
        self._cell_actions[-1].setShortcuts([QKeySequence(Keys.Delete), QKeySequence("Backspace")])
        self._exclude = self._action(
            tr("&Exclude the selected rows"), partial(self._exclude_selected, True), "Ctrl+K"
        )
        self._restore = self._action(
            tr("&Restore the selected rows"), partial(self._exclude_selected, False), "Ctrl+Shift+K"
        )
        for action in (self._exclude, self._restore):
            # Rows are also selected in the plots.
            action.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
        self._restore_all = self._action(tr("Restore &all rows"), self._restore_everything)
        self._row_actions = [
            self._exclude,
            self._restore,
            self._action(tr("Exclude or restore by a c&ondition…"), self._ask_condition),
            self._restore_all,
        ]
        self._unsort = self._action(tr("Original or&der"), sorting.unsort)
        self._sort_actions = [
            self._action(tr("&Sort ascending"), partial(self._sort, False)),
            self._action(tr("Sort descendin&g"), partial(self._sort, True)),
            self._unsort,
        ]
        self._summary = self._action(tr("Column su&mmary…"), self._show_summary)
        self._additions = [
            self._action(tr("Add a col&umn…"), self._add_column),
            self._action(tr("Add a ro&w"), self._add_row),
        ]
        for signal in (
            self._document.changed,
            self._document.selection_changed,
            sorting.changed,
            view.picked,
        ):
            signal.connect(self._enable)
        self._enable()

    def _action(self, text: str, triggered: Callable[[], object], keys: Keys | str = "") -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: triggered())
        self._view.addAction(action)
        return action

    def _enable(self) -> None:
        has_rows, has_excluded = self._sharing.has_rows, bool(self._document.settings.excluded)
        self._exclude.setEnabled(has_rows)
        self._restore.setEnabled(has_rows and has_excluded)
        self._restore_all.setEnabled(has_excluded)
        self._unsort.setEnabled(self._sorting.chosen is not None)

    def fill_menu(self, menu: QMenu, place: int | None = None) -> None:
        """With a place, it is the menu of that column's header."""
        if place is None:
            for actions in (self._cell_actions, self._row_actions):
                menu.addActions(actions)
                menu.addSeparator()
        heading = menu.addAction("")
        heading.setEnabled(False)
        menu.addActions(self._sort_actions)
        menu.addAction(self._summary)
        if place is not None:
            add_action(menu, tr("Select the &column"), partial(self._view.select_columns, place))
            menu.addAction(self._row_actions[2])
        _ColumnItems(menu, heading, self, place)
        menu.addSeparator()
        menu.addActions(self._additions)

    def aim_at(self, place: int | None) -> Field:
        self._clicked_place = place
        return self._field()

    def _field(self) -> Field:
        place = self._view.currentIndex().column() if self._clicked_place is None else self._clicked_place
        return self._model.field(min(max(place, 0), self._model.columnCount() - 1))

    def show_left_out(self) -> None:
        """Selects them, and brings them to the top."""
        sheet = self._model.sheet

        def show(rows: np.ndarray) -> None:
            self._document.select(rows)
            self._sorting.sort(Role.REASON, descending=False)

        self._runner.start(lambda run: sheet.rows_left_out(), show, self._document.failed.emit)

    def _exclude_selected(self, excluded: bool) -> None:
        self._document.exclude(self._sharing.rows(), excluded)

    def _restore_everything(self) -> None:
        self._document.edit(tr("Restore all rows"), excluded=RowSet())

    def _sort(self, descending: bool) -> None:
        self._sorting.sort(self._field().key, descending)

    def _ask_condition(self) -> None:
        from gui.data.condition_dialog import ConditionDialog

        ConditionDialog(self._view, self._model.feed, self._field()).exec()

    def _show_summary(self) -> None:
        from gui.data.summary_dialog import SummaryDialog

        SummaryDialog(self._view, self._model.feed, self._field()).exec()

    def _add_row(self) -> None:
        self._model.feed.offer_spare_rows()
        self._view.updateGeometries()
        self._view.go_to(self._model.sheet.table.row_count, 0)
        self._view.setFocus()

    def _add_column(self) -> None:
        taken = self._document.table.by_name
        free = next(name for number in range(1, len(taken) + 2) if (name := f"x{number}") not in taken)
        if name := self._ask_name(tr("Add a column"), free, None):
            label = tr("Add the column {name}", name=name)
            self._view.changes.revise(label, lambda project: changes.with_column(project, name))

    def rename(self) -> None:
        old = str(self._field().key)
        if new := self._ask_name(tr("Rename the column"), old, old):
            label = tr("Rename {old} to {new}", old=old, new=new)
            self._view.changes.revise(label, lambda project: changes.with_name(project, old, new))

    def _ask_name(self, title: str, suggested: str, own: str | None) -> str | None:
        from gui.data.prompt import ask_text

        def check(name: str) -> None:
            if name != own:
                changes.check_name(self._document.project, name)

        return ask_text(self._view, title, tr("Name"), suggested, check)

    def retype(self, kind: Kind) -> None:
        field = self._field()
        if kind is not field.kind:
            name, label = str(field.key), tr("Change the type of {name}", name=field.key)
            self._view.changes.revise(label, lambda project: changes.with_kind(project, name, kind))

    def declare_missing(self) -> None:
        from gui.data.prompt import ask_text

        field = self._field()
        name, row = str(field.key), self._model.order.row_at(max(self._view.currentIndex().row(), 0))
        question = tr("The value that means missing in “{name}”, such as −200", name=name)
        if text := ask_text(
            self._view, tr("Declare a value missing"), question, self._model.written(row, field)
        ):
            label = tr("Declare {value} missing in {name}", value=text, name=name)
            self._view.changes.revise(label, lambda project: changes.with_missing(project, name, text))

    def declared_missing(self) -> list[str]:
        name = self._field().key
        return [text for column, text in self._document.settings.amendments.missing if column == name]

    def take_back(self, text: str) -> None:
        name = str(self._field().key)
        label = tr("Count {value} as data in {name}", value=text, name=name)
        self._view.changes.revise(label, lambda project: changes.without_missing(project, name, text))


class _ColumnItems(QObject):
    """The part of a menu that depends on its column, set as the menu opens."""

    def __init__(self, menu: QMenu, heading: QAction, commands: Commands, place: int | None) -> None:
        super().__init__(menu)
        self._heading, self._commands, self._place = heading, commands, place
        types, group = menu.addMenu(tr("Column &type")), QActionGroup(menu)
        names = (tr("Numbers"), tr("Text (a category)"), tr("Dates"), tr("True or false"))
        self._kinds = {
            kind: group.addAction(add_action(types, name, partial(commands.retype, kind)))
            for kind, name in zip(Kind, names, strict=True)
        }
        declare = add_action(menu, tr("Declare a &value missing…"), commands.declare_missing)
        self._declared = menu.addMenu(tr("Count as data aga&in"))
        self._for_data = [
            types.menuAction(),
            declare,
            add_action(menu, tr("Re&name the column…"), commands.rename),
        ]
        menu.aboutToShow.connect(self._prepare)

    def _prepare(self) -> None:
        field = self._commands.aim_at(self._place)
        self._heading.setText(literal(tr("Column: {name}", name=words(field.title)[:40])))
        for action in self._for_data:
            action.setEnabled(field.column is not None)
        for kind, action in self._kinds.items():
            action.setCheckable(True)
            action.setChecked(kind is field.kind)
        self._declared.clear()
        for text in self._commands.declared_missing():
            add_action(self._declared, literal(text), partial(self._commands.take_back, text))
        self._declared.menuAction().setVisible(not self._declared.isEmpty())
