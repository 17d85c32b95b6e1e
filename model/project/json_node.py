"""Reads JSON that nobody has vouched for."""

import math
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")
S = TypeVar("S", bound=str)


class Damaged(Exception):
    """Its argument is the place in the file that is wrong."""


class Node:
    """A value and its place. Each reader gives the type asked for, or raises Damaged."""

    def __init__(self, value: object, place: str = "") -> None:
        self.value, self.place = value, place

    def require(self, condition: object) -> None:
        if not condition:
            raise Damaged(self.place.lstrip("."))

    def _as(self, kind: type[T]) -> T:
        self.require(type(self.value) is kind)
        assert isinstance(self.value, kind)
        return self.value

    def __getitem__(self, key: str) -> "Node":
        child = Node(self._as(dict).get(key), f"{self.place}.{key}")
        child.require(key in self)
        return child

    def get(self, key: str, default: object = None) -> "Node":
        """For a key that earlier formats lack."""
        return self[key] if key in self else Node(default, f"{self.place}.{key}")

    def __contains__(self, key: str) -> bool:
        return key in self._as(dict)

    def fields(self) -> dict[str, "Node"]:
        return {key: self[key] for key in self._as(dict)}

    def each(self, read: Callable[["Node"], T]) -> tuple[T, ...]:
        return tuple(read(Node(item, f"{self.place}[{at}]")) for at, item in enumerate(self._as(list)))

    def optional(self, read: Callable[["Node"], T]) -> T | None:
        return None if self.value is None else read(self)

    def text(self) -> str:
        return self._as(str)

    def flag(self) -> bool:
        return self._as(bool)

    def integer(self) -> int:
        return self._as(int)

    def count(self, below: int | None = 2**31) -> int:
        value = self._as(int)
        self.require(value >= 0 and (below is None or value < below))
        return value

    def number(self) -> float:
        value = float(self.value) if type(self.value) is int else self._as(float)
        self.require(math.isfinite(value))
        return value

    def choice(self, choices: Iterable[S]) -> S:
        found = [choice for choice in choices if choice == self.value]
        self.require(found)
        return found[0]
