"""The empty window."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from gui.actions.opening import Opener
from gui.base.preferences import recent_files
from gui.base.text import ElidedLabel, text_label
from gui.base.theme import app_icon, font, scaled
from gui.base.translation import tr
from gui.shell.lessons.bundled import Bundled, bundled_lessons, bundled_samples
from gui.shell.lessons.library import Library
from gui.widgets.controls import GAP, button, column, holding, row, tall_scrolling

RECENT_SHOWN = 4
WIDTH = 1060
CARDS_ACROSS = 4


class Welcome(QWidget):
    def __init__(self, opener: Opener, library: Library) -> None:
        super().__init__()
        logo, name = QLabel(), text_label("ThetaLab")
        logo.setPixmap(app_icon().pixmap(scaled(60), scaled(60)))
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
        hint = tr("Or drop a CSV file, a workbook or a project here. It stays on this computer.")
        sections = [heading, column(starts, text_label(hint, "muted", wrap=True))]
        if recent := recent_files()[:RECENT_SHOWN]:
            links = [button(path.name, partial(opener.open, path), str(path), "link") for path in recent]
            for link in links:
                link.setMinimumWidth(1)
            sections.append(row(text_label(tr("Recent"), "heading"), *links, None))
        sections.append(_shelf(tr("Lessons, on made-up data"), bundled_lessons(), library))
        sections.append(_shelf(tr("Made-up samples"), bundled_samples(), library))
        page = column(*sections)
        page.setSpacing(24)
        content = holding(page)
        content.setMaximumWidth(scaled(WIDTH))
        centred = row(None, content, None)
        centred.setStretch(1, 100)
        self.setLayout(column(tall_scrolling(holding(column(None, centred, None, margin=24)))))


def _shelf(title: str, listed: Sequence[Bundled], library: Library) -> QVBoxLayout:
    grid = QGridLayout()
    grid.setSpacing(GAP)
    for place, bundled in enumerate(listed):
        heading = f"{place + 1}. {bundled.title}" if bundled.topic else bundled.title
        grid.addWidget(_card(heading, bundled, library), *divmod(place, CARDS_ACROSS))
    for place in range(CARDS_ACROSS):
        grid.setColumnStretch(place, 1)
    return column(text_label(title, "heading"), grid)


def _card(heading: str, bundled: Bundled, library: Library) -> QPushButton:
    card = button("", partial(library.open, bundled))
    card.setAccessibleName(bundled.title)
    card.setCursor(Qt.CursorShape.PointingHandCursor)
    lines = column(
        ElidedLabel(heading, "heading"), text_label(bundled.description, "muted", wrap=True), None, margin=12
    )
    lines.setSpacing(2)
    card.setLayout(lines)
    card.setMinimumHeight(card.fontMetrics().height() * 3 + 26)
    return card
