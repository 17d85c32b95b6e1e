"""How long work reports, and how it is stopped."""

from collections.abc import Callable

# Called often, from any thread, with the share done (0 to 1). It raises Cancelled to stop the work.
Progress = Callable[[float], None]


class Cancelled(Exception):
    """The result is no longer wanted."""


def unwatched(share: float) -> None:
    """The progress of work that nobody watches."""


def part_of(progress: Progress, done: int, count: int) -> Progress:
    """The progress of one of `count` equal jobs, of which `done` are finished."""
    return lambda share: progress((done + share) / count)


def at_share(progress: Progress, share: float) -> Progress:
    """Progress that stands still, and can still cancel."""
    return lambda _: progress(share)
