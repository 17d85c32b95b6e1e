"""Numbers, texts and addresses as a formula writes them."""

import re
from collections.abc import Iterable

from model.base.messages import refusal
from model.features.spelling import number_text
from model.table.result_table import MOST_SHEET_COLUMNS

# Excel allows 255 UTF-16 units in a quoted text, and reads only 15 digits of a number.
TEXT_PIECE = 120
DIGITS_READ = 15


def column_letters(place: int) -> str:
    """A for 0, AA for 26."""
    if place >= MOST_SHEET_COLUMNS:
        raise refusal(
            "too_wide_for_excel", "A sheet has at most {limit:,} columns.", limit=MOST_SHEET_COLUMNS
        )
    before, last = divmod(place, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def number(value: float) -> str:
    return number_text(value).upper()


def rounded_number(value: float) -> str:
    return f"{value:.{DIGITS_READ}G}"


def split_number(value: float) -> str:
    """A sum of two numbers that each survive Excel's reading."""
    head = float(f"{value:.{DIGITS_READ - 3}g}")
    return number(value) if head == value else f"({number(head)}{value - head:+.6E})"


def quoted(text: str) -> str:
    """A line break or a tab would cut the formula in two when it is pasted."""
    runs = re.findall(rf"[\x00-\x1f]|[^\x00-\x1f]{{1,{TEXT_PIECE}}}", text)
    pieces = (f"CHAR({ord(run)})" if run < " " else '"' + run.replace('"', '""') + '"' for run in runs)
    return "&".join(pieces) or '""'


def fits_an_array(text: str) -> bool:
    """Whether the text can be quoted in one piece, since an array holds only constants."""
    return len(text) <= TEXT_PIECE and not re.search(r"[\x00-\x1f]", text)


def array(constants: Iterable[str]) -> str:
    return "{" + ",".join(constants) + "}"
