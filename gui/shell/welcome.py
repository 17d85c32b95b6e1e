"""The empty window."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from gui.actions.opening import Opener
from gui.base.preferences import recent_files
from gui.base.text import text_label
from gui.base.theme import app_icon, font
from gui.base.translation import tr
from gui.shell.samples import SampleFile, sample_files
from gui.widgets.controls import button, column, holding, row

RECENT_SHOWN = 4
WIDTH = 660


class Welcome(QWidget):
    def __init__(self, opener: Opener) -> None:
        super().__init__()
        logo, name = QLabel(), text_label("ThetaLab")
        logo.setPixmap(app_icon().pixmap(60, 60))
        name.setFont(font(2.1, bold=True))
        title = column(None, name, text_label(tr("Linear regression that you can see into"), "muted"), None)
        title.setSpacing(0)
        heading = row(logo, title, None)
        heading.setSpacing(14)
        starts = row(
            button(tr("Open a file…"), opener.choose_file, role="primary"),
            button(tr("Paste cells"), opener.paste, role="link"),
            button(tr("Type a small table"), opener.start_blank, role="link"),
            None,
        )
        hint = text_label(
            tr("Or drop a CSV file, a workbook or a project here. It stays on this computer."), "muted"
        )
        samples = row(*(_sample_card(sample, opener) for sample in sample_files()))
        sections = [
            heading,
            column(starts, hint),
            column(text_label(tr("Made-up samples"), "heading"), samples),
        ]
        if recent := recent_files()[:RECENT_SHOWN]:
            links = [
                row(button(path.name, partial(opener.open, path), str(path), "link"), None) for path in recent
            ]
            sections.append(column(text_label(tr("Recent"), "heading"), *links))
        page = column(*sections)
        page.setSpacing(28)
        content = holding(page)
        content.setFixedWidth(WIDTH)
        self.setLayout(column(None, row(None, content, None), None, margin=24))


def _sample_card(sample: SampleFile, opener: Opener) -> QPushButton:
    card = button("", partial(opener.open, sample.path))
    card.setAccessibleName(sample.title)
    card.setCursor(Qt.CursorShape.PointingHandCursor)
    description = text_label(sample.description, "muted", wrap=True)
    card.setLayout(column(text_label(sample.title, "heading"), description, None, margin=14))
    card.setMinimumHeight(card.fontMetrics().height() * 5)
    return card
