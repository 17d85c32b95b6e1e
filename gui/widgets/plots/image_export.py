"""Saves a plot, or copies it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from gui.base.runner import Run
from gui.base.translation import tr
from gui.state.document import Document
from gui.state.exporting import announce_export, sources_of, start_export
from gui.widgets.controls import add_action
from gui.widgets.dialogs import choose_destination
from gui.widgets.file_kinds import IMAGES, file_kinds
from gui.widgets.plots.images import Drawn, as_image, png_bytes, svg_bytes, trace
from model.base.atomic import replacing


def fill_plot_menu(menu: QMenu, plot: Drawn) -> None:
    """A plot's context menu."""
    menu.addSeparator()
    add_action(menu, tr("Copy the &plot"), partial(copy_plots, [plot]))
    add_action(menu, tr("Save as PNG or SVG…"), partial(save_plots, [plot]))


def copy_plots(plots: Sequence[Drawn]) -> None:
    QApplication.clipboard().setImage(as_image(trace(plots)))
    _document_of(plots[0].canvas).announced.emit(tr("Copied the plot."))


def save_plots(plots: Sequence[Drawn], destination: Path | None = None) -> None:
    document, window = _document_of(plots[0].canvas), plots[0].canvas.window()
    sources, stem = sources_of(document), f"{document.stem}_{plots[0].name}"
    # Drawn now, since a refit may replace the plots while the dialog is open.
    tracing, title = trace(plots), plots[0].name
    path = destination or choose_destination(window, tr("Export"), stem, file_kinds(*IMAGES))
    if path is None:
        return

    def work(run: Run) -> list[Path]:
        with replacing(path, sources) as file:
            file.write(svg_bytes(tracing, title) if path.suffix.lower() == ".svg" else png_bytes(tracing))
        return [path]

    start_export(document, path).last_step(work, partial(announce_export, document))


def _document_of(widget: QWidget) -> Document:
    while not (document := widget.findChild(Document, options=Qt.FindChildOption.FindDirectChildrenOnly)):
        parent = widget.parentWidget()
        assert parent
        widget = parent
    return document
