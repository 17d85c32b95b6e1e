"""How long work reports, and how it is stopped."""

from collections.abc import Callable

# Called often, from any thread, with the share done (0 to 1). It raises Cancelled to stop the work.
Progress = Callable[[float], None]


class Cancelled(Exception):
    """The result is no longer wanted."""


def unwatched(share: float) -> None:
    """The progress of work that nobody watches."""
