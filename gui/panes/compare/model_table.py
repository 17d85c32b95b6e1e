"""The models side by side, as they will stand in a paper."""

from PySide6.QtWidgets import QWidget

from gui.base.text import one_line, show_text, text_label
from gui.base.theme import font
from gui.base.translation import tr, translate, words
from gui.widgets.controls import MARGIN, column
from gui.widgets.grid import Grid, GridColumn
from model.selection.model_table import ModelTable


class ModelTableView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.grid = Grid(tr("Table of models"))
        self.grid.setAlternatingRowColors(False)
        self.notes = text_label(role="muted", wrap=True)
        self.notes.setFont(font(0.9))
        layout = column(self.grid, self.notes, grows=self.grid)
        layout.setContentsMargins(MARGIN, 0, MARGIN, 6)
        self.setLayout(layout)

    def show_table(self, table: ModelTable | None) -> None:
        show_text(self.notes, " ".join(map(words, table.notes)) if table else "")
        if table is None:
            self.grid.show_fields([], 0)
            return
        names, targets, *lines = table.text_rows(translate)
        first_of_footer = len(lines) - len(table.footer)

        def field(place: int) -> GridColumn:
            return GridColumn(
                f"{one_line(names[place])}\n{one_line(targets[place])}",
                lambda row: lines[row][place],
                is_text=not place,
                cell_tip=lambda row: lines[row][place],
                is_muted=lambda row: row >= first_of_footer if place == 0 else not lines[row][0],
            )

        self.grid.show_fields([field(place) for place in range(len(names))], len(lines))
