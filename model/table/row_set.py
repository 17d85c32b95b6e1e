"""A set of table rows that is small enough to keep in every undo step."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from model.base.arrays import Indices, Mask


@dataclass(frozen=True)
class RowSet:
    """Table rows, one bit each."""

    bits: bytes = b""

    @classmethod
    def of(cls, mask: Mask) -> Self:
        return cls(np.packbits(mask).tobytes().rstrip(b"\0"))

    def mask(self, row_count: int) -> Mask:
        packed = np.frombuffer(self.bits or b"\0", dtype=np.uint8)
        return np.unpackbits(packed, count=row_count).view(np.bool_)

    def holds(self, rows: Indices) -> Mask:
        bits = np.frombuffer(self.bits + b"\0", np.uint8)
        is_held: Mask = (bits[np.minimum(rows >> 3, len(bits) - 1)] >> (7 - (rows & 7)) & 1) > 0
        return is_held

    def changed(self, rows: Indices | Mask, member: bool, row_count: int) -> Self:
        mask = self.mask(row_count)
        mask[rows] = member
        return self.of(mask)

    def __bool__(self) -> bool:
        return bool(self.bits)
