"""The table of models side by side, for a word processor, for LaTeX and for a spreadsheet."""

import html
import math
import re
from collections.abc import Iterator

from model.base.messages import phrase
from model.export.latex_text import latex_prose
from model.fit import quantities
from model.selection.model_table import Estimate, ModelTable, Text, rendered
from model.table.result_table import ResultTable, Translate, mixed_column

HEADING_ROWS = 2
# A word processor keeps only the styles that are written on each cell.
_RULE = "1px solid #000000"
_STARS = re.compile(r"(?<=\d)\*{1,3}$")


def models_html(table: ModelTable, translate: Translate = str) -> str:
    """The table with a paper's three rules, and its notes."""
    rows = table.text_rows(translate)
    ruled = {0, HEADING_ROWS, len(rows) - len(table.footer)}

    def line(place: int, texts: list[str]) -> str:
        style = "padding: 1px 10px;"
        if place in ruled:
            style += f" border-top: {_RULE}; padding-top: 4px;"
        if place + 1 in (*ruled, len(rows)):
            style += " padding-bottom: 4px;"
        if place + 1 == len(rows):
            style += f" border-bottom: {_RULE};"
        cells = (
            f'<td align="{"center" if at else "left"}" valign="top" style="{style}">{html.escape(text)}</td>'
            for at, text in enumerate(texts)
        )
        return f"<tr>{''.join(cells)}</tr>\n"

    notes = "".join(f"<p><small>{html.escape(note.render(translate))}</small></p>" for note in table.notes)
    lines = [line(place, texts) for place, texts in enumerate(rows)]
    # A head is repeated on every page.
    body = f"<thead>{''.join(lines[:HEADING_ROWS])}</thead>{''.join(lines[HEADING_ROWS:])}"
    return f'<table cellspacing="0" style="border-collapse: collapse">\n{body}</table>{notes}'


def models_latex(table: ModelTable, translate: Translate = str) -> str:
    """A tabular and its notes, which need no package but amsmath."""
    rows = table.text_rows(translate)
    ruled = {0, HEADING_ROWS, len(rows) - len(table.footer)}
    lines = [rf"\begin{{tabular}}{{l{'c' * len(table.columns)}}}"]
    for place, texts in enumerate(rows):
        if place in ruled:
            lines.append(r"\hline")
        lines.append(" & ".join(map(_latex_cell, texts)) + r" \\")
    lines += [r"\hline", r"\end{tabular}"]
    lines += [rf"\par{{\footnotesize {latex_prose(note.render(translate))}\par}}" for note in table.notes]
    return "\n".join(lines) + "\n"


def _latex_cell(text: str) -> str:
    stars = found[0] if (found := _STARS.search(text)) else ""
    source = latex_prose(text.removesuffix(stars))
    # After the \\ of the row before, [ or * would be read as its option.
    source = f"{{{source}}}" if source.startswith(("[", "*")) else source
    return f"{source}$^{{{stars}}}$" if stars else source


def models_table(table: ModelTable, translate: Translate = str) -> ResultTable:
    """Numbers stay numbers, with every digit, so each model has a column for θ and one for its stars."""
    rows = [[rendered(c, translate) if not isinstance(c, float) else c for c in row] for row in _cells(table)]
    names = [phrase("term"), "", *(text for column in table.columns for text in (column.name, ""))]
    columns = (
        mixed_column(
            rendered(name, translate), [row[place] if place < len(row) else math.nan for row in rows]
        )
        for place, name in enumerate(names)
    )
    return ResultTable(phrase("Models").render(translate), list(columns))


def _cells(table: ModelTable) -> Iterator[list[Text | float]]:
    def line(name: Text, kind: Text, pairs: list[tuple[Text | float, str]]) -> list[Text | float]:
        return [name, kind, *(cell for pair in pairs for cell in pair)]

    def estimate(cell: Estimate | None) -> tuple[Text | float, str]:
        if cell is None:
            return math.nan, ""
        return cell.text if cell.is_dropped else cell.theta, cell.stars

    yield line(phrase("Target"), "", [(column.target, "") for column in table.columns])
    for row in table.rows:
        yield line(row.label, quantities.ESTIMATE.label, [estimate(cell) for cell in row.cells])
        if any(cell and cell.error_text for cell in row.cells):
            errors = [cell.error if cell else math.nan for cell in row.cells]
            yield line("", quantities.STANDARD_ERROR.label, [(error, "") for error in errors])
    for footer in table.footer:
        pairs = zip(footer.cells, footer.values, strict=True)
        yield line(footer.label, "", [(text if math.isnan(v) else float(v), "") for text, v in pairs])
    for note in table.notes:
        yield [note]
