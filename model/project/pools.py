"""Long lists of texts and of row numbers. They are kept in Arrow, and the JSON points into them."""

import numpy as np
import pyarrow as pa

from model.base.arrays import Indices
from model.project.json_node import Node
from model.table.arrow import TEXT, arrow_of, to_numpy


def _append(pool: list[pa.Array], start: int, array: pa.Array) -> dict[str, int]:
    pool.append(array)
    return {"start": start, "count": len(array)}


class PoolWriter:
    def __init__(self) -> None:
        self.texts: list[pa.Array] = []
        self.rows: list[pa.Array] = []
        self._text_count = self._row_count = 0

    def add_texts(self, texts: pa.Array) -> dict[str, int]:
        start, self._text_count = self._text_count, self._text_count + len(texts)
        return _append(self.texts, start, texts if texts.type == TEXT else texts.cast(TEXT))

    def add_rows(self, rows: Indices) -> dict[str, int]:
        start, self._row_count = self._row_count, self._row_count + len(rows)
        return _append(self.rows, start, arrow_of(np.asarray(rows, np.int64)))


class PoolReader:
    def __init__(self, texts: pa.Array, rows: pa.Array, row_count: int) -> None:
        self._texts, self._rows, self._texts_taken, self._row_count = texts, rows, 0, row_count

    def texts(self, node: Node) -> pa.Array:
        part = _part(self._texts, node)
        # Parts that overlapped would let a small file fill the memory.
        node.require(node["start"].value == self._texts_taken)
        self._texts_taken += len(part)
        # A copy, since code that reads an array's buffers expects them to start with its first item.
        return pa.concat_arrays([part])

    def rows(self, node: Node) -> Indices:
        return self._numbers(node, range(self._row_count))

    def codes(self, node: Node, texts: pa.Array) -> Indices:
        """For each row of the table, a position among these texts, or -1."""
        node.require(node["count"].value == self._row_count)
        return self._numbers(node, range(-1, len(texts)))

    def _numbers(self, node: Node, allowed: range) -> Indices:
        numbers = to_numpy(_part(self._rows, node)).astype(np.intp, copy=False)
        node.require(not len(numbers) or (allowed.start <= numbers.min() and numbers.max() < allowed.stop))
        return numbers


def _part(pool: pa.Array, node: Node) -> pa.Array:
    start = node["start"].count(len(pool) + 1)
    return pool.slice(start, node["count"].count(len(pool) - start + 1))
