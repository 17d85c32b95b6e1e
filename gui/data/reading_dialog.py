"""Changes how a file is read, with a live preview."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from model.table.options import ReadOptions


def choose_reading(parent: QWidget, source: Path | str, overrides: ReadOptions) -> ReadOptions | None:
    """For a file or for pasted text. None if the user cancels."""
    return None
