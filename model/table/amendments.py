"""What the user changed in the data. The table as read stays as it was."""

from dataclasses import dataclass, fields, replace

from model.base.messages import refusal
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
    # (the name as read, the name now). Every other field goes by the names as they are now.
    renamed: tuple[tuple[str, str], ...] = ()
    # The names of new, empty columns at the right.
    added: tuple[str, ...] = ()
    # (column, a level, the level that it becomes), applied in this order.
    merged: tuple[tuple[str, str, str], ...] = ()

    @property
    def names_as_read(self) -> dict[str, str]:
        """The first name of each renamed column, by its name now."""
        return {now: original for original, now in self.renamed}

    def renaming(self, old: str, new: str) -> "Amendments":
        """These amendments, with the column that is now called `old` called `new`."""

        def now(name: str) -> str:
            return new if name == old else name

        is_as_read = old not in self.added and all(old != current for _, current in self.renamed)
        renamed = (*self.renamed, (old, old)) if is_as_read else self.renamed
        return Amendments(
            kinds=tuple((now(name), kind) for name, kind in self.kinds),
            missing=tuple((now(name), value) for name, value in self.missing),
            edits=tuple(replace(edit, column=now(edit.column)) for edit in self.edits),
            renamed=tuple((original, now(name)) for original, name in renamed if original != now(name)),
            added=tuple(map(now, self.added)),
            merged=tuple((now(name), level, into) for name, level, into in self.merged),
        )

    def followed_by(self, later: "Amendments") -> "Amendments":
        return Amendments(*(getattr(self, each.name) + getattr(later, each.name) for each in fields(self)))


def check_column_name(name: str, is_taken: bool) -> None:
    if not name.strip():
        raise refusal("empty_name", "A column needs a name.")
    if is_taken:
        raise refusal("name_taken", "There is already a column named “{name}”.", name=name)
