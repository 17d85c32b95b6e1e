"""Lays the report out on pages. It touches no widget, so a worker can do it."""

import base64
import re
from itertools import pairwise

from PySide6.QtCore import QBuffer, QEventLoop, QLocale, QMarginsF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QImageReader,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from model.base.progress import Progress

# Lengths are in the pixels of a web page, 96 to the inch.
RESOLUTION = 96
MARGIN = 64
FONT_PIXELS = 12
# It stands for a picture in a document's text.
PICTURE = "\ufffc"


def _paper() -> QPageSize:
    uses_letter = QLocale().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    return QPageSize(QPageSize.PageSizeId.Letter if uses_letter else QPageSize.PageSizeId.A4)


def text_size() -> QSizeF:
    return QSizeF(_paper().sizePixels(RESOLUTION)).shrunkBy(QMarginsF(MARGIN, MARGIN, MARGIN, MARGIN))


def pdf_bytes(html: str, progress: Progress) -> bytes:
    # The layout starts timers, which need the dispatcher that this gives a plain thread.
    _loop = QEventLoop()
    buffer, size = QBuffer(), text_size()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(_paper())
    writer.setPageMargins(QMarginsF())
    writer.setResolution(RESOLUTION)
    writer.setCreator("ThetaLab")
    font = QFont()
    font.setPixelSize(FONT_PIXELS)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # It gets no paint device, or Qt would stretch every length by that device's resolution over the screen's.
    text = QTextDocument()
    text.setUseDesignMetrics(True)
    text.setDefaultFont(font)
    text.setDocumentMargin(0)
    html, pictures = _pictures_apart(html)
    for address, picture in pictures.items():
        text.addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), picture)
    text.setHtml(html)
    text.setPageSize(size)
    _keep_headings_with_their_text(text)
    writer.setTitle(text.metaInformation(QTextDocument.MetaInformation.DocumentTitle))
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        # Compressing a picture holds up the window, so each is stored by a call of its own, off the page.
        for picture in pictures.values():
            painter.drawImage(QRectF(-2, -2, 1, 1), picture)
            progress(0)
        for page in range(count := text.pageCount()):
            progress(page / count)
            if page:
                writer.newPage()
            painter.save()
            painter.translate(MARGIN, MARGIN - page * size.height())
            text.drawContents(painter, QRectF(0, page * size.height(), size.width(), size.height()))
            painter.restore()
            painter.setFont(font)
            painter.setPen(QColor("#596273"))
            footer = QRectF(MARGIN, MARGIN + size.height(), size.width(), MARGIN)
            painter.drawText(footer, Qt.AlignmentFlag.AlignCenter, f"{page + 1} / {count}")
    return bytes(buffer.data().data())


def _pictures_apart(html: str) -> tuple[str, dict[str, QImage]]:
    """The page with a short address for each picture. Unlike the layout, a reader lets the window run."""
    pictures: dict[str, QImage] = {}

    def address(found: re.Match[str]) -> str:
        buffer, name = QBuffer(), f"picture:{len(pictures)}"
        buffer.setData(base64.b64decode(found[1]))
        pictures[name] = QImageReader(buffer).read()
        return f'src="{name}"'

    return re.sub(r'src="data:image/png;base64,([^"]*)"', address, html), pictures


def _keep_headings_with_their_text(text: QTextDocument) -> None:
    """A short section stays on one page, and a long one does not start at the very foot."""
    height, layout = text.pageSize().height(), text.documentLayout()
    text.pageCount()
    blocks = [text.findBlockByNumber(number) for number in range(text.blockCount())]
    is_heading = [block.blockFormat().headingLevel() > 0 for block in blocks]
    starts = [at for at in range(1, len(blocks)) if is_heading[at] and not is_heading[at - 1]]
    for start, following in pairwise([*starts, len(blocks)]):
        top = layout.blockBoundingRect(blocks[start]).top()
        length = layout.blockBoundingRect(blocks[following - 1]).bottom() - top
        # A picture that does not fit has been moved down a page, which makes its section seem long.
        is_short = length < 0.7 * height or any(PICTURE in block.text() for block in blocks[start:following])
        if top % height + (length if is_short else 0.15 * height) > height:
            style = blocks[start].blockFormat()
            style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            QTextCursor(blocks[start]).setBlockFormat(style)
            # Qt lays out lazily, and would go on measuring what this break has moved.
            text.markContentsDirty(0, text.characterCount())
            text.pageCount()
