"""A header with one name too few lacks the first, as R writes row names, or the last."""

import re
from collections.abc import Sequence
from itertools import pairwise

from model.base.messages import Message, Offer, Refusal, phrase, refusal, warning
from model.reading.text.records import Record
from model.table.values.spellings import VALUE_SHAPES, Shape, shape_of

# Such a first name belongs to the first column, even if that would pass for row names.
KEY_NAME = (
    r"(?i)(?:.*[\W_])?(?:id|no\.?|index|name|time|date|day|year|month|week|run|trial|step|sample)"
    r"|country|region|state|city|province|geo"
    r"|t|#|.*(?:编号|序号|名称|姓名|时间|日期|年份|地区|国家|省份|城市)"
)


def completed(
    names: list[str], header: Record, rows: Sequence[Record], width: int, row_names: bool | None
) -> tuple[list[str], Message]:
    """Returns as many names as the rows have cells, and a warning that says which was missing."""
    if len(names) != width - 1 or not all(names):
        raise _too_short(header, len(names), width)
    first = Offer(phrase("The first name is missing"), {"row_names": True}, "reading")
    last = Offer(phrase("The last name is missing"), {"row_names": False}, "reading")
    if row_names is None:
        is_quoted = all(row.raw.startswith(b'"') for row in rows)
        if not is_quoted and 2 * sum(map(_may_split_a_number, rows)) > len(rows):
            raise _too_short(header, len(names), width).offering(first, last)
        row_names = _are_row_names([row.cells[0] for row in rows], names[0], is_quoted)
    if row_names:
        return ["", *names], warning(
            "row_names",
            "The header has one name fewer than the rows have cells, so the first column is taken to be "
            "row names. If it is the last name that is missing, say so (--missing-name last).",
        ).offering(last)
    return [*names, ""], warning(
        "last_name_missing",
        "The header has one name fewer than the rows have cells, so the last column is taken to have no "
        "name. If the first column is row names, say so (--missing-name first).",
    ).offering(first)


def _are_row_names(labels: list[str], first_name: str, is_quoted: bool) -> bool:
    """Whether these first cells are different words, or count the rows, and the first name is not theirs."""
    if len(set(labels)) < len(labels):
        return False
    are_numbers = all(shape_of(label) is Shape.NUMBER for label in labels)
    if is_quoted and are_numbers:
        return True
    if re.fullmatch(KEY_NAME, first_name):
        return False
    counting = [str(number) for number in range(len(labels) + 1)]
    return not are_numbers or labels in (counting[1:], counting[:-1])


def _may_split_a_number(record: Record) -> bool:
    joined = (f"{left},{right}" for left, right in pairwise(record.cells) if left and right)
    return any(shape_of(cell) in VALUE_SHAPES and cell.encode() in record.raw for cell in joined)


def _too_short(header: Record, names: int, cells: int) -> Refusal:
    return refusal(
        "header_too_short",
        "The header on line {line} has {names} names, but the rows below have {cells} cells. "
        "Check the separator (--separator) and the header row (--header-row), and that no number "
        "holds the separator without quotes around it. If the first or the last name is missing, say which "
        "(--missing-name).",
        line=header.line,
        names=names,
        cells=cells,
    )
