"""Files that are dropped on a widget."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def dropped_file(event: QDropEvent) -> Path | None:
    return next((Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()), None)


def accept_drop(event: QDropEvent, use: Callable[[Path], object]) -> None:
    if path := dropped_file(event):
        # A move would let the sender delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        use(path)
