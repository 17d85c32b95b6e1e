"""Sets mathematics in the HTML that Qt can draw. Only `prose`, `heading` and `name` take plain text."""

import html
import math
from collections.abc import Iterable, Sequence

from gui.base.text import one_line
from gui.base.theme import colours
from model.base.figures import figure

DIGITS = 5
MORE, MORE_BELOW = "…", "⋮"
APART = "&nbsp;" * 8
SUM = '<span style="font-size: x-large">Σ</span>'


def style_sheet() -> str:
    shades = colours()
    return f"""
        h4 {{ margin: 16px 0 2px 0; font-weight: 600; color: {shades.accent}; }}
        p {{ margin: 4px 0; color: {shades.muted}; }}
        table {{ border-collapse: collapse; }}
        .block {{ margin: 5px 0 5px 8px; }}
        .cell {{ padding: 1px 5px; white-space: nowrap; }}
        .head {{ color: {shades.muted}; border-bottom: 1px solid {shades.outline}; }}
        .aside {{ color: {shades.muted}; }}
        .over {{ border-bottom: 1px solid {shades.text}; }}
        .bracket {{ border-top: 1px solid {shades.text}; border-bottom: 1px solid {shades.text}; }}
        .opens {{ border-left: 1px solid {shades.text}; }}
        .closes {{ border-right: 1px solid {shades.text}; }}
        b {{ font-weight: 600; }}
    """


def heading(text: str, anchor: str) -> str:
    return f'<h4><a name="{anchor}">{html.escape(text)}</a></h4>'


def prose(*sentences: str) -> str:
    return f"<p>{html.escape(' '.join(filter(None, sentences)), quote=False)}</p>"


def name(text: str, most: int = 40) -> str:
    """A user's name for a column, which keeps its two ends when it is too long."""
    text = one_line(text)
    if len(text) > most and text.endswith("]"):
        text = text[max(text.rfind("["), 0) :]
    return html.escape(text if len(text) <= most else f"{text[: most // 2 - 1]}…{text[-(most // 2) :]}")


def symbol(letter: str, below: object = "", row: object = "") -> str:
    sub = f"<sub>{below}</sub>" if below != "" else ""
    return f"<i>{letter}</i>{sub}" + (f"<sup>({row})</sup>" if row != "" else "")


def number(value: float, digits: int = DIGITS) -> str:
    return figure(value, digits) if math.isfinite(value) else "−∞" if value < 0 else "∞"


def factor(value: float, digits: int = DIGITS) -> str:
    """In brackets, if it would be misread beside an operator."""
    text = number(value, digits)
    return f"({text})" if "−" in text or "e" in text else text


def result(value: float, digits: int = DIGITS) -> str:
    return f"<b>{number(value, digits)}</b>"


def unbroken(text: str) -> str:
    return text.replace(" ", "&nbsp;")


def total(terms: Iterable[str], has_more: bool, operator: str = "+") -> str:
    """A line may break between terms, and never within one."""
    parts = [unbroken(term) for term in terms]
    return f" {operator}&nbsp;".join([*parts, MORE] if has_more else parts)


def fraction(above: str, below: str) -> str:
    return (
        f'<table><tr><td class="over" align="center">{above}</td></tr>'
        f'<tr><td align="center">{below}</td></tr></table>'
    )


def matrix(rows: Sequence[Sequence[str]]) -> str:
    """In square brackets, since bare lines would make it a determinant."""
    opening, closing = (
        f'<td class="bracket {side}" rowspan="{len(rows)}">&nbsp;</td>' for side in ("opens", "closes")
    )
    first, *rest = ("".join(f'<td class="cell" align="right">{text}</td>' for text in row) for row in rows)
    return f"<table><tr>{opening}{first}{closing}</tr>{''.join(f'<tr>{line}</tr>' for line in rest)}</table>"


def formula(*parts: str) -> str:
    """Text, fractions and matrices side by side."""
    cells = "".join(
        f'<td valign="middle" style="padding: 0 2px; white-space: nowrap">{part}</td>' for part in parts
    )
    return f'<table class="block"><tr>{cells}</tr></table>'


def equations(lines: Iterable[tuple[str, str]]) -> str:
    """Left and right sides, with the equals signs in line."""
    rows = "".join(
        f'<tr><td align="right" style="padding: 2px 0; white-space: nowrap">{left}&nbsp;=&nbsp;</td>'
        f'<td style="padding: 2px 0">{right}</td></tr>'
        for left, right in lines
    )
    return f'<table class="block">{rows}</table>'


def grid(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first cell of each row names it."""
    head = "".join(f'<td class="cell head" align="right" valign="bottom">{text}</td>' for text in headings)
    body = "".join(
        f'<tr><td class="cell aside" align="right">{first}</td>'
        + "".join(f'<td class="cell" align="right">{text}</td>' for text in rest)
        + "</tr>"
        for first, *rest in rows
    )
    return f'<table class="block"><tr>{head}</tr>{body}</table>'
