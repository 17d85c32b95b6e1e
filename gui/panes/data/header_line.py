"""The line above the table: the file, its rows, how it was read, and raw or scaled."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from gui.base.text import ElidedLabel, literal, text_label
from gui.base.theme import scaled
from gui.base.translation import tr, words
from gui.panes.data.feed import Feed
from gui.widgets.controls import MARGIN, Choice, button, row
from gui.widgets.dialogs import ask
from model.features.scaling import Scaling
from model.reading.description import describe_reading

WIDEST_NAME = 200


class HeaderLine(QWidget):
    left_out_clicked = Signal()
    reading_clicked = Signal()

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self._feed, self._document = feed, feed.document
        self._name, self._rows = ElidedLabel(role="heading"), text_label()
        self._reading = ElidedLabel(role="muted")
        self._name.setMaximumWidth(scaled(WIDEST_NAME))
        self._left_out = button(
            "", self.left_out_clicked.emit, tr("Show the rows that the fit does not use."), "link"
        )
        self._left_out.setAccessibleName(tr("Show the rows left out"))
        self._sheets: Choice[str] = Choice(tr("Sheet"), characters=8)
        self._sheets.chosen.connect(self._read_sheet)
        self._offered: tuple[str, ...] = ()
        self._change = button(
            tr("Change…"), self.reading_clicked.emit, tr("Change how the file is read."), "link"
        )
        self._raw = button(
            tr("Raw"), lambda: feed.show_scaled(False), tr("Show the features in their own units.")
        )
        self._scaled = button(
            tr("Scaled"), lambda: feed.show_scaled(True), tr("Show the features as the solvers see them.")
        )
        group = QButtonGroup(self)
        for switch in (self._raw, self._scaled):
            switch.setCheckable(True)
            switch.setStyleSheet("padding: 1px 8px;")
            group.addButton(switch)
        switches = row(self._raw, self._scaled)
        switches.setSpacing(2)
        layout = row(
            self._name, self._sheets, self._rows, self._left_out, self._reading, self._change, None, switches
        )
        layout.setContentsMargins(MARGIN, 4, 6, 0)
        layout.setSpacing(8)
        self.setLayout(layout)
        for signal in (feed.changed, feed.restarted, self._document.changed):
            signal.connect(self._show)
        self._document.reader.busy_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        document, shown_table = self._document, self._feed.shown_table
        table, analysis = document.project.table, None if self._feed.is_stale else shown_table.analysis
        self._name.setText(table.name or document.title)
        # How it was read is what gives way when the line is too long.
        self._name.setMinimumWidth(min(self._name.sizeHint().width(), WIDEST_NAME))
        count = analysis.table.row_count if analysis else shown_table.table.row_count
        used = analysis.sample.count if analysis else count
        self._rows.setText(_count_text(used, is_fitted=analysis is not None))
        self._rows.setVisible(not self._feed.is_blank)
        self._left_out.setText(literal(tr("{count:,} left out", count=count - used)))
        self._left_out.setVisible(used < count)
        self._reading.setText(self._remark())
        self._change.setVisible(document.can_reread)
        if table.sheets != self._offered:
            self._offered = table.sheets
            self._sheets.offer((name, name) for name in table.sheets)
        if not document.reader.is_busy:
            self._sheets.show_value(table.reading.sheet)
        self._sheets.setVisible(len(table.sheets) > 1)
        can_scale = (
            shown_table.analysis is not None and shown_table.analysis.problem.scaling is not Scaling.NONE
        )
        self._scaled.setEnabled(can_scale)
        (self._scaled if can_scale and shown_table.is_scaled else self._raw).setChecked(True)

    def _remark(self) -> str:
        if self._feed.is_blank:
            return tr("Type into the cells, or paste from a spreadsheet. Tab and Enter move on.")
        return words(describe_reading(self._document.project.table))

    def _read_sheet(self, name: str) -> None:
        project = self._document.project
        if name == project.table.reading.sheet:
            return
        question = tr(
            "Your edits and exclusions belong to this sheet, and are dropped. Undo brings them back."
        )
        has_work = any(
            settings.amendments.edits or settings.spec.excluded
            for settings in (project.settings, *(pin.settings for pin in project.pins))
        )
        if has_work and ask(self, question, [tr("Open the sheet “{name}”", name=name)]) is None:
            self._show()
        else:
            # Each sheet has its own header row.
            options = replace(self._document.reading.overrides, sheet=name, header_row=None)
            self._document.reread(options, tr("Open the sheet “{name}”", name=name))


def _count_text(count: int, is_fitted: bool) -> str:
    if is_fitted:
        return tr("1 row used") if count == 1 else tr("{count:,} rows used", count=count)
    return tr("1 row") if count == 1 else tr("{count:,} rows", count=count)
