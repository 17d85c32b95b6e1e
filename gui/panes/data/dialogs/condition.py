"""Excludes, restores or selects the rows that meet a condition on one column."""

import numpy as np
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from gui.base.runner import Run
from gui.base.text import text_label
from gui.base.translation import tr, words
from gui.panes.data.feed import Feed
from gui.widgets.controls import Choice, column, row
from gui.widgets.dialog import DIALOG_MARGIN, Dialog, Standard
from model.base.arrays import Indices
from model.base.memo import Memo
from model.base.messages import Message
from model.table.conditions import Operator, matching_rows
from model.views.data.fields import Field, Key, Role, title_of


class ConditionDialog(Dialog):
    def __init__(self, parent: QWidget, feed: Feed, field: Field) -> None:
        super().__init__(parent, tr("Rows that meet a condition"), Standard.Cancel)
        self._feed, self._document, self._memo = feed, feed.document, Memo()
        self._rows: Indices = np.empty(0, np.intp)
        keys = [key for key in feed.shown_table.fields.keys if key is not Role.REASON]
        named = ((key if isinstance(key, str) else words(title_of(key)), key) for key in keys)
        self._column: Choice[Key] = Choice(tr("Column"), named, characters=14)
        self._column.show_value(keys[0] if field.role is Role.REASON else field.key)
        spelled = {Operator.IS_MISSING: tr("is missing"), Operator.CONTAINS: tr("contains")}
        self._operator = Choice(tr("Condition"), [(spelled.get(each, each.value), each) for each in Operator])
        self._value, self._count = QLineEdit(), text_label(wrap=True)
        self._value.setAccessibleName(tr("Value"))
        self._count.setMinimumHeight(2 * self.fontMetrics().height())
        self._exclude, self._restore, self._select = (
            self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
            for text in (tr("Exclude"), tr("Restore"), tr("Select"))
        )
        self._exclude.setDefault(True)
        self._exclude.clicked.connect(self._exclude_rows)
        self._restore.clicked.connect(self._restore_rows)
        self._select.clicked.connect(self._select_rows)
        condition = row(self._column, self._operator, self._value, grows=self._value)
        self.setLayout(column(condition, self._count, None, self.buttons, margin=DIALOG_MARGIN))
        self.setMinimumWidth(460)
        for signal in (self._column.chosen, self._operator.chosen, self._value.textChanged, feed.changed):
            signal.connect(self._find)
        self._value.setFocus()
        self._wants_excluding = False
        self._value.returnPressed.connect(self._exclude_when_found)
        self._find()

    def _find(self) -> None:
        shown_table, operator, text = self._feed.shown_table, self._operator.value, self._value.text()
        place, memo, excluded = (
            shown_table.fields.place_of(self._column.value),
            self._memo,
            self._document.settings.spec.excluded,
        )
        self._value.setEnabled(operator is not Operator.IS_MISSING)
        self._offer(0, 0)
        self._wants_excluding = False
        if (
            place is None
            or operator is None
            or (self._feed.is_stale and shown_table.follows_fit(shown_table.fields[place]))
        ):
            self.runner.cancel()
            self._count.setText(tr("Working…"))
            return
        field = shown_table.fields[place]

        def work(run: Run) -> tuple[Indices, int]:
            values = memo.get("values", (shown_table, field), lambda: shown_table.whole(field, run.progress))
            meets = matching_rows(values, operator, text)
            return np.flatnonzero(meets), int(np.count_nonzero(meets & excluded.mask(len(meets))))

        self.runner.start(work, self._show_count, self._show_refusal)

    def _show_count(self, found: tuple[Indices, int]) -> None:
        self._rows, excluded = found
        count, total = len(self._rows), self._feed.shown_table.table.row_count
        sentences = [tr("Rows that match: {count:,} of {total:,}.", count=count, total=total)]
        sentences += [tr("Already excluded: {count:,}.", count=excluded)] if excluded else []
        self._count.setText(" ".join(sentences))
        self._offer(count, excluded)
        if self._wants_excluding:
            self._exclude.click()

    def _show_refusal(self, cause: Message) -> None:
        self._count.setText(words(cause))

    def _offer(self, count: int, excluded: int) -> None:
        self._exclude.setEnabled(excluded < count)
        self._restore.setEnabled(excluded > 0)
        self._select.setEnabled(count > 0)

    def _exclude_when_found(self) -> None:
        # Enter may come before the count does.
        self._wants_excluding = self.runner.is_busy

    def _exclude_rows(self) -> None:
        self.accept()
        self._document.exclude(self._rows)

    def _restore_rows(self) -> None:
        self.accept()
        self._document.exclude(self._rows, False)

    def _select_rows(self) -> None:
        self.accept()
        self._document.select(self._rows)
