"""Changes how a file is read, with a live preview."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from gui.base.runner import Runner
from gui.base.text import ElidedLabel, one_line, text_label
from gui.base.theme import scaled
from gui.base.translation import tr, words
from gui.widgets.controls import Choice, card, column, row
from gui.widgets.dialog import DIALOG_MARGIN, Dialog, Standard
from gui.widgets.grid import Grid, GridColumn
from model.base.messages import Message
from model.reading.description import describe_reading, separator_name
from model.table.column_notices import kind_name
from model.table.read_options import SPACES, ReadOptions
from model.table.table import Column, Kind
from model.views.data.preview import PREVIEW_ROWS, Preview, examples_under, try_reading

SEPARATORS = (",", ";", "\t", "|", SPACES)
# Stands for the character typed beside the list.
_OTHER = "other"
_MOST_COLUMNS = 100
_MOST_NOTICES = 2


def choose_reading(parent: QWidget, source: Path | str, overrides: ReadOptions) -> ReadOptions | None:
    """For a file or for pasted text. None if the user cancels."""
    dialog = ReadingDialog(parent, source, overrides)
    return dialog.options if dialog.exec() else None


def _encodings() -> list[tuple[str, Any]]:
    return [
        ("UTF-8", "utf-8"),
        (tr("GBK (Simplified Chinese)"), "gb18030"),
        (tr("Big5 (Traditional Chinese)"), "big5"),
        (tr("Shift-JIS (Japanese)"), "cp932"),
        (tr("Windows-949 (Korean)"), "cp949"),
        (tr("Windows-1252 (Western)"), "cp1252"),
        (tr("Windows-1250 (Central European)"), "cp1250"),
        (tr("Windows-1251 (Cyrillic)"), "cp1251"),
        *((f"Windows-{page}", f"cp{page}") for page in (*range(1253, 1259), 874)),
        ("Mac Roman", "mac-roman"),
        *((f"DOS {page}", f"cp{page}") for page in (437, 850, 852, 866)),
        *((name.upper(), name) for name in ("utf-16-le", "utf-16-be", "utf-32-le")),
    ]


def _choices() -> dict[str, tuple[str, list[tuple[str, Any]]]]:
    """For each field of the options that is picked from a list, its name and what it can be."""
    separators = [(words(separator_name(each)), each) for each in SEPARATORS]
    return {
        "sheet": (tr("Sheet"), []),
        "encoding": (tr("Encoding"), _encodings()),
        "separator": (tr("Separator"), [*separators, (tr("another character"), _OTHER)]),
        "decimal": (tr("Decimal mark"), [(tr("point (1.5)"), "."), (tr("comma (1,5)"), ",")]),
        "day_first": (tr("Dates"), [(tr("Day first"), True), (tr("Month first"), False)]),
        "text_na_missing": (tr("NA in a text column"), [(tr("is missing"), True), (tr("is a level"), False)]),
        "row_names": (tr("The header lacks"), [(tr("the first name"), True), (tr("the last name"), False)]),
    }


class ReadingDialog(Dialog):
    def __init__(self, parent: QWidget, source: Path | str, overrides: ReadOptions) -> None:
        super().__init__(parent, tr("How to read the data"), Standard.Ok | Standard.Cancel)
        self._source, self.options = source, overrides
        self._lists: dict[str, Choice[Any]] = {}
        self._other = QLineEdit(maxLength=1)
        self._other.setAccessibleName(tr("Separator character"))
        self._other.setFixedWidth(32)
        for name, (title, options) in _choices().items():
            self._add_list(name, title, options)
        self._header = QSpinBox(minimum=-1, maximum=1_000_000)
        self._header.setSpecialValueText(tr("Detect"))
        self._header.setFixedHeight(self._other.sizeHint().height())
        self._header.setAccessibleName(tr("Header row (0 for none)"))
        self._header.setValue(-1 if overrides.header_row is None else overrides.header_row)
        self._ticks = {
            "transpose": QCheckBox(tr("Swap rows and columns")),
            "keep_totals": QCheckBox(tr("Keep a totals row as data")),
            "fill_short_rows": QCheckBox(tr("Short rows lack only their last cells")),
            "skip_hidden_rows": QCheckBox(tr("Leave out hidden rows")),
        }
        for name, tick in self._ticks.items():
            tick.setChecked(getattr(overrides, name))
            tick.toggled.connect(self._try)
        self._form = QGridLayout()
        self._lay_out_form()
        self._reading, self._notices = ElidedLabel(role="muted"), text_label(role="warning", wrap=True)
        self._preview = Grid(tr("Preview"))
        framed = card(self._preview)
        framed.setContentsMargins(4, 2, 4, 4)
        ticks = row(*self._ticks.values(), None)
        ticks.setSpacing(18)
        page = column(
            self._form,
            ticks,
            self._reading,
            framed,
            self._notices,
            self.buttons,
            margin=DIALOG_MARGIN,
            grows=framed,
        )
        page.setSpacing(8)
        self.setLayout(page)
        self.resize(scaled(780), scaled(540))
        self._ticks["skip_hidden_rows"].hide()
        self._other.textChanged.connect(self._try)
        self._header.valueChanged.connect(self._try)
        self._try()
        self._sampler, names = Runner(self), [name for _, name in _encodings()]
        self._sampler.start(lambda run: examples_under(source, names, run.progress), self._show_examples, str)
        self.finished.connect(self._sampler.cancel)

    def _show_examples(self, examples: dict[str, str]) -> None:
        choice = self._lists["encoding"]
        for place, (title, name) in enumerate(_encodings(), start=1):
            if example := examples.get(name):
                choice.setItemText(place, f"{title}: {tr('does not fit') if '�' in example else example}")
        choice.view().setMinimumWidth(choice.view().sizeHintForColumn(0) + scaled(24))

    def _add_list(self, name: str, title: str, options: list[tuple[str, Any]]) -> None:
        chosen = getattr(self.options, name)
        if name == "separator" and chosen not in (None, *SEPARATORS):
            self._other.setText(chosen)
            chosen = _OTHER
        if chosen is not None and all(chosen != value for _, value in options):
            options = [*options, (chosen, chosen)]
        self._lists[name] = choice = Choice(title, [(tr("Detect"), None), *options], characters=12)
        choice.show_value(chosen)
        choice.chosen.connect(self._try)

    def _lay_out_form(self) -> None:
        controls: list[QWidget] = [*self._lists.values()]
        controls.insert(4, self._header)
        for place, control in enumerate(controls):
            line, side = divmod(place, 4)
            name = text_label(control.accessibleName(), "muted")
            name.setBuddy(control)
            parts = (control, self._other) if control is self._lists["separator"] else (control,)
            cell = column(name, row(*parts, grows=control))
            cell.setSpacing(2)
            self._form.addLayout(cell, line, side)
            self._form.setColumnStretch(side, 1)

    def _try(self) -> None:
        chosen: dict[str, Any] = {name: choice.value for name, choice in self._lists.items()}
        self._other.setVisible(chosen["separator"] == _OTHER)
        if chosen["separator"] == _OTHER:
            chosen["separator"] = self._other.text() or None
        chosen |= {name: tick.isChecked() for name, tick in self._ticks.items()}
        self.options = options = replace(
            self.options,
            **chosen,
            header_row=self._header.value() if self._header.value() >= 0 else None,
        )
        source = self._source
        self.runner.start(
            lambda run: try_reading(source, options, run.progress), self._show, self._show_refusal
        )

    def _show(self, trial: Preview) -> None:
        sheets = self._lists["sheet"]
        if trial.sheets:
            sheets.offer([(tr("Detect"), None), *((name, name) for name in trial.sheets)])
        sheets.setEnabled(sheets.count() > 1)
        self._lists["encoding"].setEnabled(not trial.sheets and isinstance(self._source, Path))
        self._lists["separator"].setEnabled(not trial.sheets)
        self._lists["row_names"].setEnabled(self.options.row_names is not None or trial.lacks_a_name)
        # The rows of a sheet are never short, and only they can be hidden.
        self._ticks["fill_short_rows"].setVisible(not trial.sheets)
        self._ticks["skip_hidden_rows"].setVisible(bool(trial.sheets))
        if isinstance(table := trial.outcome, Message):
            self._show_refusal(table)
            return
        shown = [_field(each) for each in table.columns[:_MOST_COLUMNS]]
        self._preview.show_fields(shown, min(table.row_count, PREVIEW_ROWS))
        self._reading.setText(words(describe_reading(table)))
        warnings = [words(message) for message in table.notices if message.is_warning]
        self._notices.setText("\n".join(warnings[:_MOST_NOTICES]))
        self.buttons.button(Standard.Ok).setEnabled(True)

    def _show_refusal(self, cause: Message) -> None:
        self._preview.show_fields([], 0)
        self._reading.setText("")
        self._notices.setText(words(cause))
        self.buttons.button(Standard.Ok).setEnabled(False)


def _field(shown: Column) -> GridColumn:
    title = f"{one_line(shown.name)[:40]}\n{words(kind_name(shown.kind))}"
    return GridColumn(title, shown.cell_text, is_text=shown.kind is not Kind.NUMBER, is_muted=shown.is_stray)
