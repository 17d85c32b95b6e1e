"""A column of text as its distinct cells, so that each spelling is interpreted only once."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.base.arrays import Indices, Mask
from model.base.memo import lazy
from model.table.arrow import strings, take, to_mask, to_numpy
from model.table.values.spellings import DIGIT, GUARDED, PLAIN_CHARACTERS

SLICE = 1 << 16
Pause = Callable[[], None]


def matches(texts: pa.Array, pattern: str) -> Mask:
    return to_mask(pc.match_substring_regex(texts, f"^(?:{pattern})$"))


def among(texts: pa.Array, words: Iterable[str]) -> Mask:
    return to_mask(pc.is_in(texts, value_set=strings(words)))


def is_filled(texts: pa.Array) -> Mask:
    return to_numpy(pc.binary_length(texts)) > 0


def has_digit(texts: pa.Array) -> Mask:
    return to_mask(pc.match_substring_regex(texts, DIGIT))


def trimmed(texts: pa.Array) -> pa.Array:
    return pc.utf8_trim_whitespace(texts.fill_null(strings([""])[0]) if texts.null_count else texts)


def without_guards(texts: pa.Array) -> pa.Array:
    if not pc.any(pc.starts_with(texts, "'")).as_py():
        return texts
    return trimmed(pc.replace_substring_regex(texts, GUARDED, r"\1"))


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


def carry_on() -> None:
    """The pause of work that nobody watches."""


@dataclass(frozen=True, eq=False)
class Cells:
    # Trimmed. The same text may stand here twice.
    texts: pa.Array
    # For each row, its position in `texts`.
    codes: Indices
    # Called between the steps of long work, which it may stop.
    pause: Pause = carry_on

    @staticmethod
    def of(column: pa.Array | pa.ChunkedArray, pause: Pause = carry_on) -> "Cells":
        if isinstance(column, pa.ChunkedArray):
            column = pa.concat_arrays([strings([]), *column.chunks])
        column = trimmed(column)
        # Hashing costs more than it saves where cells seldom repeat.
        if len(column) > SLICE and 10 * len(column[:SLICE].unique()) > 9 * SLICE:
            return Cells(column, np.arange(len(column)), pause)
        return Cells(*distinct(column), pause)

    def slices(self) -> Iterator[tuple[slice, pa.Array]]:
        for start in range(0, max(len(self.texts), 1), SLICE):
            self.pause()
            yield slice(start, start + SLICE), self.texts[start : start + SLICE]

    def where(self, test: Callable[[pa.Array], Mask]) -> Mask:
        return np.concatenate([test(texts) for _, texts in self.slices()])

    def among_words(self, words: Collection[str]) -> Mask:
        """The words are matched in any letter case."""
        longest = max(len(word.encode()) for word in words)

        def test(texts: pa.Array) -> Mask:
            found = to_numpy(pc.binary_length(texts)) <= longest
            found[found] = among(pc.utf8_lower(take(texts, np.flatnonzero(found))), words)
            return found

        return self.where(test)

    @lazy
    def counts(self) -> Indices:
        return np.bincount(self.codes, minlength=len(self.texts))

    def count(self, chosen: Mask) -> int:
        """The number of rows that hold one of the chosen texts."""
        return int(self.counts[chosen].sum())

    def chosen(self, chosen: Mask) -> list[str]:
        return list(take(self.texts, np.flatnonzero(chosen)).unique().to_pylist())
