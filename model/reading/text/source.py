"""A file or a text as blocks of whole lines in UTF-8."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np

from model.base.messages import Message, refusal
from model.base.progress import Progress

BLOCK_BYTES = 1 << 20
MAX_LINE_BYTES = 16 << 20
EVIDENCE_BYTES = 1 << 15
# With all its encodings to choose from, chardet is wrong on a great many short tables.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("gb18030", "big5", "cp932", "cp1252", "cp1251"),
)
# In these, a block of ASCII needs no decoding.
_ASCII_ALIKE = ("utf-8", "utf-8-sig", "gb18030", "big5", "cp932", "cp1252", "cp1251")
# GB18030 has characters of four bytes, two of which are digits.
_WORD = re.compile(rb"(?:(?:[\x81-\xfe][0-9]){2}|[^0-9,;\t\r\n])++")
# With no letters beside it, a lone £ is as likely to be Cyrillic.
LATIN_CONTEXT = b"in "
LINE_FEED, CARRIAGE_RETURN = b"\n\r"


def count_line_ends(data: bytes) -> int:
    """LF, CRLF and CR each end one line."""
    codes = np.frombuffer(data, np.uint8)
    feeds = codes == LINE_FEED
    count = np.count_nonzero(feeds)
    if b"\r" in data:
        returns = codes == CARRIAGE_RETURN
        count += np.count_nonzero(returns) - np.count_nonzero(returns[:-1] & feeds[1:])
    return int(count)


class Source:
    """Can be read any number of times. `encoding` stays None for as long as all is ASCII."""

    def __init__(
        self, content: Path | bytes, name: str | Message, encoding: str | None, progress: Progress
    ) -> None:
        self._content = content
        self._progress = progress
        self.name = name
        self.encoding = encoding
        self.size = len(content) if isinstance(content, bytes) else content.stat().st_size
        # Of the pass under way.
        self.share_read = 0.0
        self.has_undecodable_bytes = False

    def blocks(self) -> Iterator[bytes]:
        rest = b""
        for block in self._decoded():
            # A final CR may be the first half of a CRLF.
            end = block.rfind(b"\n") + 1
            end = block.rfind(b"\r", end, -1) + 1 or end
            if end:
                yield b"".join((rest, memoryview(block)[:end]))
                rest = block[end:]
            elif len(rest := rest + block) > MAX_LINE_BYTES:
                raise refusal(
                    "line_too_long",
                    "{name} has a line of more than {limit} MB, so it is not a table.",
                    name=self.name,
                    limit=MAX_LINE_BYTES >> 20,
                )
        # DOS programs end a file with Ctrl+Z.
        if rest := rest.rstrip(b"\x1a"):
            yield rest + b"\n"

    def _open(self) -> BinaryIO:
        return io.BytesIO(self._content) if isinstance(self._content, bytes) else self._content.open("rb")

    def _raw(self) -> Iterator[bytes]:
        with self._open() as file:
            yield from iter(partial(file.read, BLOCK_BYTES), b"")

    def _decoded(self) -> Iterator[bytes]:
        decoder = None
        done = 0
        for block in self._raw():
            is_first, done = not done, done + len(block)
            self.share_read = done / max(self.size, done)
            if self.encoding is None:
                if block.isascii() and b"\0" not in block:
                    yield block
                    continue
                self.encoding = self._detect_encoding()
            decoder = decoder or self._decoder(self.encoding)
            if self.encoding in _ASCII_ALIKE and block.isascii() and not decoder.getstate()[0]:
                yield block
                continue
            text = decoder.decode(block, final=done >= self.size)
            self.has_undecodable_bytes |= "\ufffd" in text
            yield (text.removeprefix("\ufeff") if is_first else text).encode(errors="replace")

    @staticmethod
    def _decoder(encoding: str) -> codecs.IncrementalDecoder:
        try:
            "a".encode(encoding)
        except (LookupError, ValueError):
            raise refusal(
                "unknown_encoding",
                "There is no encoding named “{encoding}”. Try utf-8, utf-16, gb18030 or cp1252.",
                encoding=encoding,
            ) from None
        return codecs.getincrementaldecoder(encoding)("replace")

    def _detect_encoding(self) -> str:
        import chardet

        found = chardet.detect(self._evidence(), include_encodings=ENCODINGS, compat_names=False)["encoding"]
        if found is None:
            raise refusal(
                "binary_file",
                "{name} is a binary file, not a table. "
                "Open a CSV or text file, or an xlsx, xls or ods workbook.",
                name=self.name,
            )
        return found

    def _evidence(self) -> bytes:
        """The words that tell encodings apart, wherever they are, and each of them once.

        Digits would drown them, and chardet takes a sign repeated down a column for a foreign letter.
        """
        evidence = b""
        for block in self._raw():
            self._progress(0)
            if not evidence and b"\0" in block[:EVIDENCE_BYTES]:
                # Lines of UTF-16 cannot be split as bytes.
                return block[:EVIDENCE_BYTES]
            if not block.isascii():
                evidence += b"".join(line for line in block.splitlines(True) if not line.isascii())
            if len(evidence) >= EVIDENCE_BYTES:
                break
        words = dict.fromkeys(_WORD.findall((evidence + b"\n" + LATIN_CONTEXT)[:EVIDENCE_BYTES]))
        return b" ".join(word for word in words if not word.isascii() or word == LATIN_CONTEXT)
