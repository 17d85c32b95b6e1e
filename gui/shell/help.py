"""The manual, which is the pages under docs/, and the About box."""

from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextBlockFormat, QTextCursor, QTextDocument, QTextFrameFormat, QTextTable
from PySide6.QtWidgets import QDialog, QListWidget, QMessageBox, QTextBrowser, QWidget

import resources
from gui.base.theme import app_icon, font, scaled
from gui.base.translation import tr
from gui.widgets.controls import card, row
from model import VERSION

DOCS = resources.FOLDER.parent / "docs"
PICTURE_WIDTH = 720


def _pages() -> dict[str, str]:
    """The tutorial in the window's language comes first."""
    tutorials = {"tutorial.md": "Tutorial", "tutorial.zh.md": "中文教程"}
    return {
        **dict(sorted(tutorials.items(), key=lambda page: page[0] != tr("tutorial.md"))),
        tr("lessons.md"): tr("Lessons"),
        "reading-files.md": tr("Reading files"),
        "features.md": tr("Building features"),
        "descent.md": tr("How descent works"),
        "statistics.md": tr("Tests and checks"),
        "predicting.md": tr("Predicting"),
        "methods.md": tr("Methods"),
        "choosing-a-model.md": tr("Choosing a model"),
        "exports.md": tr("Exports"),
        "command.md": tr("The command"),
        "project-format.md": tr("The project format"),
        "windows.md": tr("On Windows"),
        "performance.md": tr("Performance"),
        "architecture.md": tr("Architecture"),
    }


class _Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Manual"))
        self.setFont(font(1.1))
        self.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.document().setDocumentMargin(18)
        self.sourceChanged.connect(self._space_out)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        picture, ratio = QImage(str(DOCS / QUrl(name).path().rpartition("docs/")[2])), self.devicePixelRatio()
        width = round(min(picture.width(), PICTURE_WIDTH) * ratio)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def _space_out(self) -> None:
        """Qt sets Markdown with no room around headings or in tables."""
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                look = frame.format()
                look.setCellPadding(4)
                look.setBorderCollapse(True)
                look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                frame.setFormat(look)
        room, block = QTextBlockFormat(), self.document().begin().next()
        room.setTopMargin(18)
        room.setBottomMargin(6)
        while block.isValid():
            if block.blockFormat().headingLevel():
                QTextCursor(block).mergeBlockFormat(room)
            block = block.next()


def show_manual(parent: QWidget) -> None:
    dialog, pages, page, contents = QDialog(parent), _pages(), _Page(), QListWidget()
    dialog.setWindowTitle(tr("Manual"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    contents.setAccessibleName(tr("Contents"))
    contents.setFixedWidth(scaled(190))
    contents.setSpacing(3)
    contents.addItems(list(pages.values()))
    contents.currentRowChanged.connect(lambda at: page.setSource(QUrl.fromLocalFile(DOCS / list(pages)[at])))
    page.sourceChanged.connect(
        lambda url: url.fileName() in pages and contents.setCurrentRow(list(pages).index(url.fileName()))
    )
    contents.setCurrentRow(0)
    text = card(page)
    dialog.setLayout(row(card(contents), text, margin=8, grows=text))
    dialog.resize(980, 660)
    dialog.show()


def show_about(parent: QWidget) -> None:
    box = QMessageBox(parent)
    box.setWindowTitle(tr("About ThetaLab"))
    box.setIconPixmap(app_icon().pixmap(64, 64))
    box.setText(f"<h3>ThetaLab {VERSION}</h3>")
    box.setInformativeText(
        tr("A workbench for multivariate linear regression. It uses no network.")
        + "\n\n"
        + tr("Built with Qt for Python (LGPL), NumPy, SciPy, Apache Arrow and pyqtgraph.")
    )
    box.exec()
    box.deleteLater()
