"""A column of text as its distinct cells, so that each spelling is interpreted only once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.arrays import Indices, Mask
from model.table.arrow import strings, take, to_mask, to_numpy
from model.table.spellings import PLAIN_CHARACTERS


def matches(texts: pa.Array, pattern: str) -> Mask:
    return to_mask(pc.match_substring_regex(texts, f"^(?:{pattern})$"))


def among(texts: pa.Array, words: Iterable[str]) -> Mask:
    return to_mask(pc.is_in(texts, value_set=strings(words)))


def is_filled(texts: pa.Array) -> Mask:
    return to_numpy(pc.binary_length(texts)) > 0


def distinct(texts: pa.Array) -> tuple[pa.Array, Indices]:
    """The different texts, and the position of each given text among them."""
    encoded = pc.dictionary_encode(texts)
    return encoded.dictionary, to_numpy(encoded.indices)


def with_plain_characters(texts: pa.Array) -> pa.Array:
    """Full-width digits and the like as ASCII. Unicode's NFKC would also turn 10² into 102."""
    if to_mask(pc.string_is_ascii(texts)).all():
        return texts
    if not to_mask(pc.match_substring_regex(texts, f"[{''.join(PLAIN_CHARACTERS)}]")).any():
        return texts
    for special, plain in PLAIN_CHARACTERS.items():
        texts = pc.replace_substring(texts, special, plain)
    return texts


@dataclass(frozen=True, eq=False)
class Cells:
    # Trimmed, so the same text may stand here twice.
    texts: pa.Array
    # For each row, its position in `texts`.
    codes: Indices

    @staticmethod
    def of(column: pa.Array | pa.ChunkedArray) -> "Cells":
        if isinstance(column, pa.ChunkedArray):
            column = pa.concat_arrays([strings([]), *column.chunks])
        texts, codes = distinct(column.fill_null(strings([""])[0]) if column.null_count else column)
        return Cells(pc.utf8_trim_whitespace(texts), codes)

    @cached_property
    def counts(self) -> Indices:
        return np.bincount(self.codes, minlength=len(self.texts))

    @cached_property
    def lowered(self) -> pa.Array:
        return pc.utf8_lower(self.texts)

    def count(self, chosen: Mask) -> int:
        """The number of rows that hold one of the chosen texts."""
        return int(self.counts[chosen].sum())

    def chosen(self, chosen: Mask) -> list[str]:
        return list(take(self.texts, np.flatnonzero(chosen)).to_pylist())
