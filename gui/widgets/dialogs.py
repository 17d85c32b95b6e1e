"""The dialogs that several parts of the window share."""

import traceback
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from gui.base.preferences import recall, remember
from gui.base.text import literal
from gui.base.translation import tr
from model import VERSION

DATA_PATTERNS = "*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.xls *.ods"


def ask_open_path(parent: QWidget, title: str, patterns: str = DATA_PATTERNS) -> Path | None:
    kinds = [f"{tr('Data files')} ({patterns})", f"{tr('All files')} (*)"]
    dialog = QFileDialog(parent, title, recall("folder"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(kinds)
    return _chosen_path(dialog)


def _ask_save_path(
    parent: QWidget, title: str, stem: str, kinds: Sequence[tuple[str, str]]
) -> tuple[Path | None, str]:
    """The path, and the suffix of the kind that was chosen. Each kind is a name and a suffix."""
    suffixes = {f"{name} (*{suffix})": suffix for name, suffix in kinds}
    dialog = QFileDialog(parent, title, recall("folder"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(kinds[0][1])
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes.get(chosen, "")))
    # With no suffix in the name, it is that of whichever kind is chosen.
    dialog.selectFile(stem + kinds[0][1] if len(kinds) == 1 else stem)
    return _chosen_path(dialog), suffixes.get(dialog.selectedNameFilter(), kinds[0][1])


def _chosen_path(dialog: QFileDialog) -> Path | None:
    # Qt's own Chinese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path:
        remember("folder", str(path.parent))
    return path


def ask(parent: QWidget, text: str, answers: Sequence[str] = ()) -> int | None:
    """Which answer was chosen, or None. Without answers it only tells."""
    box = QMessageBox(QMessageBox.Icon.Warning, "ThetaLab", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    buttons = [box.addButton(literal(answer), QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.addButton(QMessageBox.StandardButton.Cancel if answers else QMessageBox.StandardButton.Ok)
    box.exec()
    box.deleteLater()
    return next((place for place, each in enumerate(buttons) if each is box.clickedButton()), None)


def report_exception(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Takes the place of sys.excepthook, so that the window lives on."""
    if any(
        widget.objectName() == "crash" and widget.isVisible() for widget in QApplication.topLevelWidgets()
    ):
        return
    details = f"ThetaLab {VERSION}\n" + "".join(traceback.format_exception(kind, error, trace))
    text = tr("Something unexpected went wrong. Your data and settings are as they were, and you can go on.")
    windows = [widget for widget in QApplication.topLevelWidgets() if widget.inherits("QMainWindow")]
    box = QMessageBox(QMessageBox.Icon.Critical, "ThetaLab", text, parent=next(iter(windows), None))
    box.setObjectName("crash")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setDetailedText(details)
    copy = box.addButton(tr("Copy details"), QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
    box.addButton(QMessageBox.StandardButton.Close)
    # Not exec(): the fault may have come in the middle of painting.
    box.open()


def choose_destination(
    parent: QWidget, title: str, stem: str, kinds: Sequence[tuple[str, str]]
) -> Path | None:
    """Always with the suffix of one of the kinds, so that `run 1.5` is not taken for a kind of its own."""
    safe_stem = "".join(" " if c in '\\/:*?"<>|' or not c.isprintable() else c for c in stem).strip()
    path, chosen = _ask_save_path(parent, title, safe_stem[:80], kinds)
    if path is None or path.suffix.lower() in (suffix for _, suffix in kinds):
        return path
    path = path.with_name(path.name + chosen)
    question = tr("“{name}” already exists. Replace it?", name=path.name)
    return None if path.exists() and ask(parent, question, [tr("Replace")]) is None else path
