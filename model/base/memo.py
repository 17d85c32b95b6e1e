"""Keeps results, so that an edit repeats only the work that it changes."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Memo:
    """The latest result of each stage of the work."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[object, Any]] = {}

    def get(self, stage: str, inputs: object, compute: Callable[[], T]) -> T:
        kept = self._latest.get(stage)
        if kept is None or (kept[0] is not inputs and kept[0] != inputs):
            # Frees the old result before the new one is built.
            del kept
            self._latest.pop(stage, None)
            kept = self._latest[stage] = (inputs, compute())
        result: T = kept[1]
        return result


class lazy(Generic[T]):
    """A property computed on first use.

    Python 3.11's cached_property has one lock for all instances, so a worker would hold up the window.
    """

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            raise AttributeError(self._compute.__name__)
        value: T = vars(instance).setdefault(self._compute.__name__, self._compute(instance))
        return value
