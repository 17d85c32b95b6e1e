"""What a sheet says of its cells beyond their values, which calamine does not tell."""

import re
from dataclasses import dataclass, field

# A row and a column, counted from 0.
Place = tuple[int, int]


@dataclass
class Marks:
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # Formulas whose result the file does not hold.
    uncalculated: set[Place] = field(default_factory=set)
    # Numbers that are shown as percentages.
    percentages: set[Place] = field(default_factory=set)
    # The first and the last cell of each merged range.
    merged: list[tuple[Place, Place]] = field(default_factory=list)
    # Cells so far from the table that they are not read.
    far_off: list[Place] = field(default_factory=list)


def is_percent_format(code: str) -> bool:
    """A percent sign in quotes or after a backslash is only shown, and does not multiply."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", code)


def cell_name(place: Place) -> str:
    row, column = place
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"
