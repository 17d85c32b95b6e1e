"""The choices made in reading a file."""

from dataclasses import dataclass

SPACES = " "


@dataclass(frozen=True)
class ReadOptions:
    """None leaves a choice to detection."""

    encoding: str | None = None
    # One character; a space stands for any run of spaces and tabs.
    separator: str | None = None
    decimal: str | None = None
    # The line or sheet row that names the columns, counted from 1; 0 when there is none.
    header_row: int | None = None
    sheet: str | None = None
    day_first: bool | None = None
    # Whether NA, None and the like are missing in a text column, or a level.
    text_na_missing: bool | None = None
    # Whether a last row that sums the others is data all the same.
    keep_totals: bool = False
    # Whether a row with too few cells lacks only its last ones. Otherwise it is left blank.
    fill_short_rows: bool = False
    # Whether the file has its variables in rows. The other choices then apply to the swapped table.
    transpose: bool = False
    # Whether the rows that a workbook hides are left out.
    skip_hidden_rows: bool = False
    # Whether a header that is one name short lacks the first, as R writes row names, or the last.
    row_names: bool | None = None
