"""Keeps the latest result of each stage of the work, so that an edit repeats only what it changes."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    def __init__(self) -> None:
        self._latest: dict[str, tuple[object, Any]] = {}

    def get(self, stage: str, inputs: object, compute: Callable[[], T]) -> T:
        kept = self._latest.get(stage)
        if kept is None or kept[0] != inputs:
            # Frees the old result before the new one is built.
            del kept
            self._latest.pop(stage, None)
            kept = self._latest[stage] = (inputs, compute())
        result: T = kept[1]
        return result
