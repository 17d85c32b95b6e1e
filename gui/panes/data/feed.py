"""Follows the document, and keeps the table that the pane shows."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from gui.base.runner import PATIENCE_MS
from gui.state.document import Document
from model.base.memo import Memo
from model.table.amendments import Amendments, CellEdit
from model.views.data.changes import is_typed_in
from model.views.data.fields import Fields
from model.views.data.shown_table import ShownTable


class Feed(QObject):
    changed = Signal()
    # Another project was opened.
    restarted = Signal()

    def __init__(self, owner: QObject, document: Document) -> None:
        super().__init__(owner)
        self.document, self._memo = document, Memo()
        self.is_scaled = False
        # Whether the table's fit has been out of date for long enough to say so.
        self.is_stale = document.fitter.runner.is_busy
        # Cells that are edited, but not yet in the document's table.
        self.typed: dict[tuple[str, int], str] = {}
        self._typed_into: Amendments | None = None
        self._wants_spare_rows = False
        self._table_as_read = document.project.table
        self.shown_table = self._present_shown_table()
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._go_stale)
        document.opened.connect(self._restart)
        document.changed.connect(self._follow_edit)
        document.fitter.amended.connect(self._follow_table)
        document.fitter.analysed.connect(self._follow_fit)
        document.fitter.runner.busy_changed.connect(self._follow_work)

    @property
    def has_spare_rows(self) -> bool:
        return self.document.is_open and (self._wants_spare_rows or is_typed_in(self.document.table))

    @property
    def is_blank(self) -> bool:
        """Whether it is a new table in which nothing has been typed yet."""
        return is_typed_in(self.document.project.table) and not self.document.settings.amendments.edits

    def offer_spare_rows(self) -> None:
        self._wants_spare_rows = True
        self.changed.emit()

    def show_scaled(self, is_scaled: bool) -> None:
        if is_scaled != self.is_scaled:
            self.is_scaled = is_scaled
            self._update()

    def expect(self, edits: Sequence[CellEdit], amendments: Amendments) -> None:
        """Shows these edits until the table has them."""
        self.typed.update({(edit.column, edit.row): edit.text for edit in edits})
        self._typed_into = amendments
        self.changed.emit()

    def _present_shown_table(self) -> ShownTable:
        table, settings, analysis = self.document.table, self.document.settings, self.document.fitter.latest
        design = analysis.sample.design if analysis else None
        chosen = design or (settings.spec.target, settings.spec.terms, settings.spec.switched_off)
        fields = self._memo.get("fields", (table, chosen), lambda: Fields(table, settings, design))
        outcome = (analysis.problem, analysis.fit) if analysis else settings.spec.excluded
        return self._memo.get(
            "sheet",
            (fields, outcome, self.is_scaled),
            lambda: ShownTable(fields, analysis, settings.spec.excluded, self.is_scaled),
        )

    def _update(self, anyway: bool = False) -> None:
        before, self.shown_table = self.shown_table, self._present_shown_table()
        if anyway or self.shown_table is not before:
            self.changed.emit()

    def _restart(self) -> None:
        self.typed, self._wants_spare_rows, self.is_scaled = {}, False, False
        self.shown_table = self._present_shown_table()
        self.restarted.emit()

    def _follow_edit(self) -> None:
        is_undone = bool(self.typed) and self.document.settings.amendments is not self._typed_into
        if is_undone:
            self.typed = {}
        before, self._table_as_read = self._table_as_read, self.document.project.table
        if before is not self._table_as_read and self.document.fitter.runner.is_busy:
            # The rows of another reading need not be those that were fitted.
            self._go_stale()
        self._update(anyway=is_undone)

    def _follow_table(self) -> None:
        had_typed, self.typed = bool(self.typed), {}
        self._update(anyway=had_typed)

    def _follow_fit(self) -> None:
        self._patience.stop()
        was_stale, self.is_stale = self.is_stale, False
        self._update(anyway=was_stale)

    def _follow_work(self) -> None:
        if self.document.fitter.runner.is_busy and not (self.is_stale or self._patience.isActive()):
            self._patience.start()

    def _go_stale(self) -> None:
        self.is_stale = True
        self._update(anyway=True)
