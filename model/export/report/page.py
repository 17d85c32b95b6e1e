"""How the report looks. Qt's rich text lays out the same page for the PDF, so it is built from tables."""

import base64
import html
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from model.base.messages import Message
from model.table.result_table import Translate

# Nothing on the page may run or be fetched, whatever the data holds.
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
# Sizes are in pixels, since Qt converts points by the screen's resolution.
_STYLE = """
body { color: #1f2430; background-color: #ffffff; }
h1 { font-size: 27px; font-weight: 600; margin-top: 0; margin-bottom: 2px; }
h2 { font-size: 17px; font-weight: 600; color: #1d4f91; margin-top: 24px; margin-bottom: 8px; }
h3 { font-size: 14px; font-weight: 600; margin-top: 18px; margin-bottom: 0; }
p { margin-top: 4px; margin-bottom: 4px; }
table { border-collapse: collapse; }
td.ruled { padding: 3px 8px; border-bottom: 1px solid #e1e5eb; }
th { padding: 3px 8px; font-weight: 600; border-bottom: 1px solid #7b8494; }
td.ruled, th { line-height: 18px; -qt-line-height-type: fixed; }
td.equation { background-color: #f1f5fb; font-size: 15px; padding: 10px 12px; }
.quiet { color: #596273; }
p.caption { color: #596273; font-size: 12px; margin-top: 2px; }
.headline { font-size: 21px; font-weight: 600; }
.warning { color: #9a4a00; font-weight: 600; }
"""
# Qt's rich text would misread these, so the PDF goes without.
_BROWSER_STYLE = """
body { font: 14px/1.45 system-ui, sans-serif; max-width: 780px; margin: 40px auto; padding: 0 20px; }
td { overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
td[align=right] { white-space: nowrap; }
img { width: 100%; height: auto; }
tr { break-inside: avoid; }
h2, h3 { break-after: avoid; }
"""

Text = Message | str


@dataclass(frozen=True)
class Picture:
    title: str
    png: bytes
    note: str = ""
    # The choices that it was drawn with.
    settings: str = ""


@dataclass(frozen=True)
class Row:
    cells: Sequence[Text]
    is_quiet: bool = False


class Page:
    """Every method escapes the text that it is given, and returns markup."""

    def __init__(self, translate: Translate, picture_width: int | None) -> None:
        """A picture width is for Qt's rich text, which cannot fit a picture to the page."""
        self.translate, self._picture_width = translate, picture_width

    def whole(self, title: Text, body: Iterable[str], language: str, more_style: str) -> str:
        style = _STYLE + ("" if self._picture_width else _BROWSER_STYLE) + more_style
        return (
            f'<!DOCTYPE html>\n<html lang="{html.escape(language)}"><head><meta charset="utf-8">\n'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{self.text(title)}</title>\n<style>{style}</style></head><body>\n"
            f"<h1>{self.text(title)}</h1>\n" + "\n".join(body) + "\n</body></html>\n"
        )

    def text(self, text: Text) -> str:
        return html.escape(text if isinstance(text, str) else text.render(self.translate))

    def heading(self, text: Text) -> str:
        return f"<h2>{self.text(text)}</h2>"

    def paragraph(self, text: Text) -> str:
        return f"<p>{self.text(text)}</p>"

    def aside(self, *sentences: Text) -> str:
        return f'<p class="quiet">{" ".join(map(self.text, sentences))}</p>'

    def equation(self, text: str) -> str:
        # A line may break before a sign, but not between the sign and its term.
        unbroken = self.text(text).replace(" + ", " +\u00a0").replace(" − ", " −\u00a0")
        return _table([f'<td class="equation">{unbroken}</td>'])

    def headlines(self, pairs: Sequence[tuple[Text, str]]) -> str:
        cells = (
            f'<td width="{100 // len(pairs)}%" style="padding: 14px 0 0 0"><span class="headline">'
            f"{self.text(value)}</span><br>{self._quiet(name)}</td>"
            for name, value in pairs
        )
        return _table(["".join(cells)])

    def pairs(self, pairs: Iterable[tuple[Text, Text]]) -> str:
        return _table(
            f'<td class="ruled" width="32%" valign="top">{self._quiet(name)}</td>'
            f'<td class="ruled">{self.text(value)}</td>'
            for name, value in pairs
        )

    def figures(self, pairs: Sequence[tuple[Text, Text]]) -> str:
        """Names and numbers, in two columns that are each read downwards."""
        cells = [
            f'<td class="ruled" width="33%">{self._quiet(name)}</td>'
            f'<td class="ruled" width="15%" align="right">{self.text(value)}</td>'
            for name, value in pairs
        ]
        half = (len(cells) + 1) // 2
        lines = zip_longest(cells[:half], cells[half:], fillvalue="<td></td><td></td>")
        return _table('<td width="4%"></td>'.join(line) for line in lines)

    def marked(self, entries: Iterable[tuple[Text, bool, Text, Text]]) -> str:
        """Each entry is its mark, whether that is a warning, a title that may be empty, and its text."""
        rows = []
        for mark, is_warning, title, text in entries:
            lead = f'<span style="font-weight: 600">{self.text(title)}</span><br>' if title else ""
            look = "warning" if is_warning else "quiet"
            rows.append(
                f'<td class="ruled" width="15%" valign="top"><span class="{look}">'
                f'{self.text(mark)}</span></td><td class="ruled">{lead}{self.text(text)}</td>'
            )
        return _table(rows)

    def grid(self, headings: Sequence[Text], rows: Iterable[Row]) -> str:
        """Names go on the left, and numbers on the right."""

        def cells(tag: str, row: Row) -> str:
            write = self._quiet if row.is_quiet else self.text
            return "".join(
                f'<{tag} class="ruled" align="{"right" if place else "left"}">{write(text)}</{tag}>'
                for place, text in enumerate(row.cells)
            )

        head = f"<thead><tr>{cells('th', Row(headings))}</tr></thead>"
        return _table((cells("td", row) for row in rows), head)

    def picture(self, picture: Picture) -> str:
        size = f' width="{self._picture_width}"' if self._picture_width else ""
        title, content = self.text(picture.title), base64.b64encode(picture.png).decode()
        settings = f'<p class="caption">{self.text(picture.settings)}</p>' if picture.settings else ""
        image = f'<p><img alt="{title}"{size} src="data:image/png;base64,{content}"></p>'
        note = f'<p class="caption">{self.text(picture.note)}</p>' if picture.note else ""
        return f"<h3>{title}</h3>{settings}{image}{note}"

    def _quiet(self, text: Text) -> str:
        return f'<span class="quiet">{self.text(text)}</span>'


def _table(rows: Iterable[str], head: str = "") -> str:
    return f'<table width="100%">{head}\n' + "".join(f"<tr>{row}</tr>\n" for row in rows) + "</table>"
