"""Puts cells on the clipboard."""

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication


def copy_cells(rows: Sequence[Sequence[str | float]]) -> None:
    QApplication.clipboard().setText("\n".join("\t".join(map(str, row)) for row in rows))
