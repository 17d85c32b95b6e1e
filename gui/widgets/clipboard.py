"""Puts cells on the clipboard: as text for a spreadsheet, and as a table for a word processor."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QMimeData
from PySide6.QtWidgets import QApplication

from model.table.result_table import ResultTable, mixed_column

# No document wants a larger table, and spreadsheets paste the text much faster.
MOST_HTML_CELLS = 50_000


def decimal_mark() -> str:
    """A spreadsheet reads pasted numbers as the system writes them."""
    return "," if QLocale().decimalPoint() == "," else "."


def copy_cells(rows: Sequence[Sequence[str | float]]) -> None:
    """The first row is the headings. NaN is an empty cell."""
    put_on_clipboard(
        ResultTable("", [mixed_column(str(name), cells) for name, *cells in zip(*rows, strict=True)])
    )


def put_on_clipboard(copied: ResultTable | str) -> None:
    if isinstance(copied, str):
        QApplication.clipboard().setText(copied)
        return
    from model.export.delimited import clipboard_html, clipboard_text

    content, decimal = QMimeData(), decimal_mark()
    content.setText(clipboard_text(copied, decimal))
    if copied.row_count * len(copied.columns) <= MOST_HTML_CELLS:
        content.setHtml(clipboard_html(copied, decimal))
    QApplication.clipboard().setMimeData(content)
