"""Works on a stream of items on several cores."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from model.parallel import WORKERS

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> Generator[Result, None, None]:
    """The results in order, with only a few items under way at a time. Close it to end its threads."""
    pool = ThreadPoolExecutor(WORKERS)
    try:
        waiting: deque[Future[Result]] = deque()
        for item in items:
            try:
                waiting.append(pool.submit(work, item))
            except RuntimeError as error:
                # There was no room for the thread's stack.
                raise MemoryError from error
            if len(waiting) > WORKERS:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
