"""How long work reports, and how it is stopped."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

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


class Pace:
    """Python runs one thread at a time, so a loop over thousands of columns would slow the window."""

    # The window puts a function here that waits while it has events to answer.
    give_way: Callable[[], None] = staticmethod(lambda: None)


def paced(items: Iterable[T]) -> Iterator[T]:
    """The same items, for a loop that has no progress to report."""
    for count, item in enumerate(items, start=1):
        if not count % 64:
            Pace.give_way()
        yield item
