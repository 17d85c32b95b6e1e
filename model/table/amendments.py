"""What the user changed in the data. The table as read stays as it was."""

from dataclasses import dataclass

from model.table.table import Kind


@dataclass(frozen=True)
class CellEdit:
    """A row past the end of the table adds rows."""

    column: str
    row: int
    text: str


@dataclass(frozen=True)
class Amendments:
    # (column, the type it is given)
    kinds: tuple[tuple[str, Kind], ...] = ()
    # (column, a value that means missing there)
    missing: tuple[tuple[str, str], ...] = ()
    edits: tuple[CellEdit, ...] = ()
