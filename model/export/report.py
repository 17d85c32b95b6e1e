"""The report: one HTML page that needs no other file.

Qt's rich text lays out the same page for the PDF, so it is built from tables and simple rules.
"""

import base64
import html
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from model import VERSION
from model.base.messages import Message, phrase
from model.export import report_facts as facts
from model.export.equation import digits_needed, readable_equation
from model.export.outcome import Outcome
from model.features.spelling import label
from model.table.result_table import Translate

MOST_ROWS_LISTED = 500
# Nothing on the page may run or be fetched, whatever the data holds.
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
body { color: #1f2430; background-color: #ffffff; }
h1 { font-size: 20pt; font-weight: 600; margin-top: 0; margin-bottom: 2px; }
h2 { font-size: 12.5pt; font-weight: 600; color: #1d4f91; margin-top: 22px; margin-bottom: 6px; }
h3 { font-size: 10.5pt; font-weight: 600; margin-top: 14px; margin-bottom: 0; }
p { margin-top: 4px; margin-bottom: 4px; }
table { border-collapse: collapse; }
td, th { padding: 3px 8px; }
th { font-weight: 600; border-bottom: 1px solid #7b8494; }
td.ruled { border-bottom: 1px solid #e1e5eb; }
td.equation { background-color: #f1f5fb; font-size: 11.5pt; padding: 10px 12px; }
.quiet { color: #596273; }
.headline { font-size: 16pt; font-weight: 600; }
.warning { color: #9a4a00; font-weight: 600; }
"""
# Qt's rich text would misread these, so the PDF goes without.
_BROWSER_STYLE = """
body { font: 10.5pt/1.45 system-ui, sans-serif; max-width: 860px; margin: 40px auto; padding: 0 20px; }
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


def report_html(
    outcome: Outcome,
    pictures: Sequence[Picture] = (),
    translate: Translate = str,
    language: str = "en",
    picture_width: int | None = None,
) -> str:
    """A picture width is for Qt's rich text, which cannot fit a picture to its cell."""
    page = _Page(translate)
    title = phrase("Linear regression of {target}", target=label(outcome.analysis.sample.design.target))
    body = [
        f"<h1>{page.text(title)}</h1>",
        page.aside(phrase("Made with ThetaLab {version}", version=VERSION)),
        *_sections(outcome, page),
        *(page.pictures(pictures, picture_width) if pictures else ()),
    ]
    return (
        f'<!DOCTYPE html>\n<html lang="{html.escape(language)}"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{page.text(title)}</title>\n<style>{_STYLE}{'' if picture_width else _BROWSER_STYLE}</style>"
        "</head><body>\n" + "\n".join(body) + "\n</body></html>\n"
    )


def _sections(outcome: Outcome, page: "_Page") -> Iterator[str]:
    analysis = outcome.analysis
    fit = analysis.require_fit()
    yield page.headlines(facts.headlines(outcome))
    yield page.heading(phrase("Equation"))
    equation = page.text(readable_equation(fit, digits_needed(fit)))
    # A line may break before a sign, but not between the sign and its term.
    equation = re.sub(" ([+−]) ", " \\1\u00a0", equation)
    yield f'<table width="100%"><tr><td class="equation">{equation}</td></tr></table>'
    if notices := outcome.notices:
        yield page.heading(phrase("Notices"))
        yield page.notices(sorted(notices, key=lambda notice: not notice.is_warning))
    yield page.heading(phrase("Coefficients"))
    yield page.grid(*facts.coefficients(analysis, MOST_ROWS_LISTED))
    if (unlisted := len(fit.design.features) - MOST_ROWS_LISTED) > 0:
        yield page.aside(phrase("{count:,} more are in the exported coefficients.", count=unlisted))
    if blank := analysis.statistics.blank:
        yield page.aside(blank)
    for heading, pairs in (
        (phrase("Statistics"), facts.statistics(outcome)),
        (phrase("Data"), facts.origin(analysis)),
        (phrase("Settings"), facts.settings(outcome)),
    ):
        yield page.heading(heading)
        yield page.pairs(pairs)


class _Page:
    def __init__(self, translate: Translate) -> None:
        self._translate = translate

    def text(self, text: Text) -> str:
        return html.escape(text if isinstance(text, str) else text.render(self._translate))

    def heading(self, text: Text) -> str:
        return f"<h2>{self.text(text)}</h2>"

    def aside(self, text: Text) -> str:
        return f'<p class="quiet">{self.text(text)}</p>'

    def headlines(self, pairs: Sequence[tuple[Text, str]]) -> str:
        cells = (
            f'<td width="{100 // len(pairs)}%" style="padding: 14px 0 0 0"><span class="headline">'
            f'{self.text(value)}</span><br><span class="quiet">{self.text(name)}</span></td>'
            for name, value in pairs
        )
        return _table(["".join(cells)])

    def pairs(self, pairs: Iterable[tuple[Text, Text]]) -> str:
        return _table(
            f'<td class="ruled" width="32%" valign="top"><span class="quiet">{self.text(name)}</span></td>'
            f'<td class="ruled">{self.text(value)}</td>'
            for name, value in pairs
        )

    def notices(self, notices: Iterable[Message]) -> str:
        marks = {
            True: f'<span class="warning">{self.text(phrase("Warning"))}</span>',
            False: f'<span class="quiet">{self.text(phrase("Note"))}</span>',
        }
        return _table(
            f'<td class="ruled" width="12%" valign="top">{marks[notice.is_warning]}</td>'
            f'<td class="ruled">{self.text(notice)}</td>'
            for notice in notices
        )

    def grid(self, headings: Sequence[Text], rows: Iterable[Sequence[Text]]) -> str:
        """Names on the left, numbers on the right."""

        def cells(tag: str, texts: Sequence[Text]) -> str:
            return "".join(
                f'<{tag} class="ruled" align="{"right" if place else "left"}">{self.text(text)}</{tag}>'
                for place, text in enumerate(texts)
            )

        return _table((cells("td", row) for row in rows), f"<thead><tr>{cells('th', headings)}</tr></thead>")

    def pictures(self, pictures: Sequence[Picture], width: int | None) -> Iterator[str]:
        yield self.heading(phrase("Plots"))
        size = f' width="{width}"' if width else ""
        for picture in pictures:
            title, content = self.text(picture.title), base64.b64encode(picture.png).decode()
            image = f'<img alt="{title}"{size} src="data:image/png;base64,{content}">'
            note = f'<br><span class="quiet">{self.text(picture.note)}</span>' if picture.note else ""
            yield f"<h3>{title}</h3><p>{image}{note}</p>"


def _table(rows: Iterable[str], head: str = "") -> str:
    return f'<table width="100%">{head}\n' + "".join(f"<tr>{row}</tr>\n" for row in rows) + "</table>"
