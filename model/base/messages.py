"""What the model tells the user, as data: the window translates it and the command prints it.

The translation script collects the literal templates given to phrase, notice, warning and refusal.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from model.base.arrays import Indices

ITEMS_NAMED = 6


@dataclass(frozen=True, eq=False)
class Offer:
    """A way out, taken with one click: new values for fields of the Settings or of the ReadOptions."""

    label: "Message"
    changes: Mapping[str, Any]
    applies_to: Literal["settings", "reading"] = "settings"


@dataclass(frozen=True, eq=False)
class Message:
    code: str
    template: str
    arguments: Mapping[str, object] = field(default_factory=dict)
    is_warning: bool = False
    rows: Indices | None = None
    offers: tuple[Offer, ...] = ()
    # What the message sums up, shown on request.
    details: tuple["Message", ...] = ()

    def render(self, translate: Callable[[str], str] = str) -> str:
        """The text. An argument may itself be a message, or a list of messages to join."""

        def rendered(value: object) -> object:
            if isinstance(value, list | tuple):
                return ", ".join(str(rendered(item)) for item in value)
            return value.render(translate) if isinstance(value, Message) else value

        return translate(self.template).format_map({k: rendered(v) for k, v in self.arguments.items()})

    def __str__(self) -> str:
        return self.render()

    def about(self, rows: Indices) -> Self:
        """The same message, pointing at these table rows (counted from 0)."""
        return replace(self, rows=rows)

    def offering(self, *offers: Offer) -> Self:
        return replace(self, offers=self.offers + offers)

    def with_details(self, *details: "Message") -> Self:
        return replace(self, details=self.details + details)


class Refusal(Exception):
    """Input that gives no result, with the cause in the user's words."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.render())
        self.message = message

    def offering(self, *offers: Offer) -> "Refusal":
        return Refusal(self.message.offering(*offers))


def phrase(template: str, /, **arguments: object) -> Message:
    """A label, or a part of a longer message."""
    return Message("", template, arguments)


def notice(code: str, template: str, /, **arguments: object) -> Message:
    return Message(code, template, arguments)


def warning(code: str, template: str, /, **arguments: object) -> Message:
    return Message(code, template, arguments, is_warning=True)


def refusal(code: str, template: str, /, **arguments: object) -> Refusal:
    return Refusal(Message(code, template, arguments, is_warning=True))


def out_of_memory() -> Refusal:
    return refusal("out_of_memory", "There is not enough memory for this. Use fewer rows or features.")


def unreadable_file(name: object, error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError):
        return refusal("file_not_found", "The file {path} does not exist.", path=str(error.filename))
    cause = error.strerror or str(error)
    return refusal("unreadable_file", "{name} cannot be read: {cause}.", name=name, cause=cause)


def listing(items: Sequence[object], total: int | None = None) -> str:
    """The first few items, joined."""
    shown = ", ".join(str(item) for item in items[:ITEMS_NAMED])
    return shown + ", …" if (total or len(items)) > ITEMS_NAMED else shown


def some_rows(rows: Indices) -> Message:
    """ "row 8" or "2 rows (8, 41)", for table rows counted from 0."""
    if len(rows) == 1:
        return phrase("row {row}", row=int(rows[0]) + 1)
    numbers = listing((rows[:ITEMS_NAMED] + 1).tolist(), len(rows))
    return phrase("{count:,} rows ({numbers})", count=len(rows), numbers=numbers)
