"""Runs the blocks of a pass over the rows on several cores."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import cache
from typing import Any, ClassVar, TypeVar

from model.base.progress import Progress

T = TypeVar("T")
R = TypeVar("R")

WORKERS = min(8, os.cpu_count() or 1)


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
    """The results in order, with only a few items under way at a time. Close it to end its threads."""
    pool = ThreadPoolExecutor(WORKERS)
    try:
        waiting: deque[Future[R]] = deque()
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


def in_order(work: Callable[[T], R], items: Sequence[T], progress: Progress) -> Iterator[R]:
    """The results in the order of the items, so sums do not depend on the number of cores."""
    if len(items) < 2:
        progress(0.0)
        yield from map(work, items)
        return
    # BLAS's own threads would only fight ours.
    with SerialBlas.held(), closing(in_parallel(work, items)) as results:
        for done in range(len(items)):
            progress(done / len(items))
            yield next(results)


def for_each(work: Callable[[T], None], items: Sequence[T], progress: Progress) -> None:
    for _ in in_order(work, items, progress):
        pass


def spans(count: int, size: int) -> list[slice]:
    return [slice(at, at + size) for at in range(0, count, size)]


class SerialBlas:
    """Keeps BLAS to one thread. The limit is process-wide, so overlapping jobs share it."""

    _lock = threading.Lock()
    _holders = 0
    _limit: ClassVar[Any] = None

    @classmethod
    @contextmanager
    def held(cls) -> Iterator[None]:
        with cls._lock:
            if not cls._holders:
                cls._limit = _controller().limit(limits=1, user_api="blas")
            cls._holders += 1
        try:
            yield
        finally:
            with cls._lock:
                cls._holders -= 1
                if not cls._holders:
                    cls._limit.restore_original_limits()


@cache
def _controller() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()
