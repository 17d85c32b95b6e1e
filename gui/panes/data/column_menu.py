"""The menu items that act on one column."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from gui.base.text import literal
from gui.base.translation import tr, words
from gui.panes.data.sorting import Sorting
from gui.panes.data.table_view import DataView
from gui.state.predict_memory import PredictMemory
from gui.widgets.controls import add_action
from gui.widgets.dialog import ask_text
from model.base.messages import listing
from model.table.table import Kind
from model.views.data import changes
from model.views.data.fields import Field
from model.views.data.order import AS_READ


class ColumnMenu(QObject):
    """It acts on the column at this place or, without one, on the column that the cursor is in."""

    def __init__(self, menu: QMenu, view: DataView, sorting: Sorting, place: int | None = None) -> None:
        super().__init__(menu)
        self._view, self._model, self._sorting, self._place = view, view.data_model, sorting, place
        self._document, self._revise = self._model.feed.document, view.changes.revise
        self._field: Field
        self._heading = menu.addAction("")
        self._heading.setEnabled(False)
        add_action(menu, tr("&Sort ascending"), partial(self._sort, False))
        add_action(menu, tr("Sort descendin&g"), partial(self._sort, True))
        self._unsort = add_action(menu, tr("Original or&der"), sorting.unsort)
        add_action(menu, tr("Su&mmary…"), self._show_summary)
        add_action(menu, tr("Exclude or restore by a c&ondition…"), self._ask_condition)
        if place is not None:
            add_action(menu, tr("Select the &column"), partial(view.select_columns, place))
        types, group = menu.addMenu(tr("&Type")), QActionGroup(menu)
        names = (tr("Numbers"), tr("Text (a category)"), tr("Dates"), tr("True or false"))
        self._kinds = {
            kind: group.addAction(add_action(types, name, partial(self._retype, kind)))
            for kind, name in zip(Kind, names, strict=True)
        }
        declare = add_action(menu, tr("Declare a &value missing…"), self._declare_missing)
        self._declared = menu.addMenu(tr("Count as data aga&in"))
        self._merge = add_action(menu, tr("Merge levels…"), self._merge_levels)
        self._merged = menu.addMenu(tr("Separate again"))
        self._for_data = [types.menuAction(), declare, add_action(menu, tr("Re&name…"), self._rename)]
        menu.addSeparator()
        add_action(menu, tr("Add a col&umn…"), self._add_column)
        menu.aboutToShow.connect(self._prepare)

    def _prepare(self) -> None:
        place = self._view.cursor_cell[1] if self._place is None else self._place
        self._field = field = self._model.field(place)
        self._heading.setText(literal(tr("Column: {name}", name=words(field.title)[:40])))
        self._unsort.setEnabled(self._model.order is not AS_READ)
        for action in self._for_data:
            action.setEnabled(field.column is not None)
        for kind, action in self._kinds.items():
            action.setCheckable(True)
            action.setChecked(kind is field.kind)
        self._declared.clear()
        for name, text in self._document.settings.amendments.missing:
            if name == field.key:
                add_action(self._declared, literal(text), partial(self._take_back, name, text))
        self._declared.menuAction().setVisible(not self._declared.isEmpty())
        self._merge.setVisible(field.column is not None and field.kind is Kind.TEXT)
        self._list_merges()

    def _list_merges(self) -> None:
        merges: dict[str, list[str]] = defaultdict(list)
        for name, level, into in self._document.settings.amendments.merged:
            if name == self._field.key:
                merges[into].append(level)
        self._merged.clear()
        for into, levels in merges.items():
            text = literal(f"{listing(levels)[:60]} → {into[:30]}")
            add_action(self._merged, text, partial(self._separate, str(self._field.key), into))
        self._merged.menuAction().setVisible(bool(merges))

    def _sort(self, descending: bool) -> None:
        self._sorting.sort(self._field.key, descending)

    def _show_summary(self) -> None:
        from gui.panes.data.dialogs.summary import SummaryDialog

        SummaryDialog(self._view, self._model.feed, self._field).exec()

    def _ask_condition(self) -> None:
        from gui.panes.data.dialogs.condition import ConditionDialog

        ConditionDialog(self._view, self._model.feed, self._field).exec()

    def _retype(self, kind: Kind) -> None:
        name = str(self._field.key)
        if kind is not self._field.kind:
            label = tr("Change the type of {name}", name=name)
            self._revise(label, lambda project, progress: changes.with_kind(project, name, kind, progress))

    def _declare_missing(self) -> None:
        name, row = str(self._field.key), self._model.order.row_at(self._view.cursor_cell[0])
        question = tr("The value that means missing in “{name}”, such as −200", name=name)
        at_cursor = self._model.written(row, self._field)
        if text := ask_text(self._view, tr("Declare a value missing"), question, at_cursor):
            label = tr("Declare {value} missing in {name}", value=text, name=name)
            self._revise(label, lambda project, progress: changes.with_missing(project, name, text, progress))

    def _take_back(self, name: str, text: str) -> None:
        label = tr("Count {value} as data in {name}", value=text, name=name)
        self._revise(label, lambda project, progress: changes.without_missing(project, name, text, progress))

    def _merge_levels(self) -> None:
        from gui.panes.data.dialogs.merge import MergeDialog

        assert self._field.column
        name, dialog = self._field.column.name, MergeDialog(self._view, self._field.column)
        if dialog.exec():
            levels, into = dialog.levels, dialog.into
            label = tr("Merge levels of {name}", name=name)
            self._revise(label, lambda project, _: changes.with_merged(project, name, levels, into))

    def _separate(self, name: str, into: str) -> None:
        label = tr("Separate levels of {name}", name=name)
        self._revise(label, lambda project, _: changes.without_merged(project, name, into))

    def _rename(self) -> None:
        old = str(self._field.key)
        if new := self._ask_name(tr("Rename the column"), old):
            label = tr("Rename {old} to {new}", old=old, new=new)
            self._revise(label, lambda project, _: changes.with_name(project, old, new))
            memory = PredictMemory.of(self._document)
            if old in memory.typed and new not in self._document.table.by_name:
                memory.enter({new: memory.typed[old]})

    def _add_column(self) -> None:
        if name := self._ask_name(tr("Add a column"), changes.free_name(self._document.project)):
            self._revise(
                tr("Add the column {name}", name=name), lambda project, _: changes.with_column(project, name)
            )

    def _ask_name(self, title: str, suggested: str) -> str | None:
        def check(name: str) -> None:
            if name != suggested:
                changes.check_name(self._document.project, name)

        return ask_text(self._view, title, tr("Name"), suggested, check)
