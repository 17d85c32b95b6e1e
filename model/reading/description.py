"""The one line that says how a table was read."""

from model.base.messages import Message, phrase
from model.table.read_options import SPACES
from model.table.table import Table


def separator_name(separator: str) -> Message:
    names = {
        ",": phrase("commas"),
        ";": phrase("semicolons"),
        "\t": phrase("tabs"),
        "|": phrase("pipes"),
        "，": phrase("full-width commas"),
        "；": phrase("full-width semicolons"),
        SPACES: phrase("spaces"),
    }
    return names.get(separator) or phrase("“{character}”", character=separator)


def describe_reading(table: Table) -> Message:
    reading, skipped = table.reading, table.skipped
    if reading.header_row is None:
        return phrase("Typed in")
    parts: list[Message | str] = []
    if reading.sheet is not None:
        parts.append(phrase("Sheet “{sheet}”", sheet=reading.sheet))
    if reading.transpose:
        parts.append(phrase("rows and columns swapped"))
    if reading.encoding is not None:
        parts.append(reading.encoding.upper().replace("-SIG", " BOM"))
    if reading.separator is not None and len(table.columns) > 1:
        parts.append(phrase("separated by {separator}", separator=separator_name(reading.separator)))
    parts.append(phrase("decimal comma") if reading.decimal == "," else phrase("decimal point"))
    if reading.day_first is not None:
        parts.append(phrase("dates day first") if reading.day_first else phrase("dates month first"))
    parts.append(
        phrase("header in row {row}", row=reading.header_row) if reading.header_row else phrase("no header")
    )
    described = phrase("rows below the header ({count:,})", count=skipped.units_rows)
    omissions = (
        (skipped.lines_above, phrase("rows above the table ({count:,})", count=skipped.lines_above)),
        (skipped.units_rows, phrase("a row of units") if skipped.units_rows == 1 else described),
        (skipped.filler_rows, phrase("blank, rule or comment rows ({count:,})", count=skipped.filler_rows)),
        (skipped.totals_rows, phrase("totals rows ({count:,})", count=skipped.totals_rows)),
    )
    if left_out := [words for count, words in omissions if count]:
        return phrase("{parts}; skipped: {skipped}", parts=parts, skipped=left_out)
    return phrase("{parts}", parts=parts)
