import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from PySide6.QtGui import QImage

from tests.model.export.programs import needs

# A page with one picture, which is black but for a blue stripe at its right edge.
PROGRAM = """
import sys
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QGuiApplication, QImage, QImageWriter, QPainter
from gui.actions.export.pdf import pdf_bytes, text_size
from model.export.report.page import Page, Picture

app = QGuiApplication([])
assert app.primaryScreen().logicalDotsPerInch() == int(sys.argv[2])
image, buffer = QImage(200, 50, QImage.Format.Format_RGB32), QBuffer()
image.fill(0)
with QPainter(image) as painter:
    painter.fillRect(190, 0, 10, 50, QColor("#0000ff"))
QImageWriter(buffer, b"png").write(image)
page = Page(str, int(text_size().width()))
body = [page.aside("Words"), page.picture(Picture("Plot", buffer.data().data()))]
markup = page.whole("Title", body, "en", "")
open(sys.argv[1], "wb").write(pdf_bytes(markup, lambda share: None))
"""


def printed(folder, dpi):
    """The pixels of the page, as made on a screen with this many dots to the inch."""
    screen = {"name": "screen", "width": 800, "height": 600, "logicalDpi": dpi, "logicalBaseDpi": dpi}
    (folder / "screen.json").write_text(json.dumps({"screens": [screen]}))
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen:configfile=screen.json"}
    environment["PYTHONPATH"] = str(Path(__file__).parents[3])
    subprocess.run(
        [sys.executable, "-c", PROGRAM, "page.pdf", str(dpi)], cwd=folder, env=environment, check=True
    )
    subprocess.run(
        ["pdftoppm", "-png", "-r", "50", "-singlefile", "page.pdf", "page"], cwd=folder, check=True
    )
    image = QImage(str(folder / "page.png")).convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint32).copy() & 0xFFFFFF


@needs("pdftoppm")
def test_a_pdf_has_its_plots_whole_and_looks_the_same_from_any_screen(tmp_path):
    on_a_mac, elsewhere = printed(tmp_path, 72), printed(tmp_path, 96)
    assert (on_a_mac == 0x0000FF).sum() > 1000
    assert np.array_equal(on_a_mac, elsewhere)
