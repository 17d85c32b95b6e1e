"""A file or a text as blocks of whole lines in UTF-8."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np

from model.base.messages import Message, notice, refusal, warning
from model.base.progress import Progress

BLOCK_BYTES = 1 << 20
MAX_LINE_BYTES = 16 << 20
EVIDENCE_BYTES = 1 << 15
# With the sequences at which ISO 2022, HZ and UTF-7 leave ASCII.
_ASCII = bytes(range(128)) + b"\x1b$B~{"
# Two Chinese characters, or an accent within a word, in UTF-8. Other encodings hardly ever give these bytes.
_UTF_8_TEXT = re.compile(
    rb"(?<![\x80-\xff])(?:[\xe4-\xe9][\x80-\xbf]{2}){2,}+(?![\x80-\xff])|(?<=[A-Za-z])\xc3[\x9f-\xbc][a-z]"
)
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


def _has_utf_8_text(block: bytes) -> bool:
    """NumPy finds the few places where it could begin, as the pattern alone would triple the time to read."""
    codes = np.frombuffer(block, np.uint8)
    at = np.flatnonzero(codes[:-1] >= 0xC3)
    lead, after = codes[at], codes[at + 1]
    could_begin = ((lead == 0xC3) | ((lead >= 0xE4) & (lead <= 0xE9))) & (after >= 0x80) & (after <= 0xBF)
    at = at[could_begin & ((at == 0) | (codes[at - 1] < 0x80))]
    return any(_UTF_8_TEXT.match(block, place) for place in at.tolist())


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
        # What the encoding was guessed from, if it was.
        self._evidence = b""
        self._has_undecodable_bytes = self._has_utf_8_text = False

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
        decoder, keeps_ascii = None, False
        done = 0
        for block in self._raw():
            is_first, done = not done, done + len(block)
            self.share_read = done / max(self.size, done)
            if self.encoding is None:
                if _is_ascii(block):
                    yield block
                    continue
                self.encoding = self._detect_encoding()
            if decoder is None:
                decoder = self._decoder(self.encoding)
                keeps_ascii = _ASCII.decode(self.encoding, "replace") == _ASCII.decode()
            if keeps_ascii and block.isascii() and not decoder.getstate()[0]:
                yield block
                continue
            text = decoder.decode(block, final=done >= self.size)
            self._has_undecodable_bytes |= "\ufffd" in text
            if not _is_utf(self.encoding):
                self._has_utf_8_text = self._has_utf_8_text or _has_utf_8_text(block)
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

        self._evidence = self.first_foreign_lines()
        # What Windows and the Mac write. Among DOS's and mainframes' too, a lone € is taken for Hebrew.
        era = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC
        guess = chardet.detect(self._evidence, encoding_era=era, prefer_superset=True, compat_names=False)
        found = guess["encoding"]
        if found is None:
            raise refusal(
                "binary_file",
                "{name} is a binary file, not a table. "
                "Open a CSV or text file, or an xlsx, xls or ods workbook.",
                name=self.name,
            )
        return found

    def first_foreign_lines(self) -> bytes:
        """The first lines that are not ASCII, wherever they stand. UTF-16 shows itself by its zero bytes."""
        found = b""
        for block in self._raw():
            self._progress(0)
            if not _is_ascii(block):
                found += b"".join(line for line in block.splitlines(True) if not _is_ascii(line))
            if len(found) >= EVIDENCE_BYTES:
                break
        return found[:EVIDENCE_BYTES]

    def encoding_notices(self) -> Iterator[Message]:
        """What the passes so far have shown."""
        if self.encoding is None:
            return
        if self._evidence and not _is_utf(self.encoding):
            yield notice(
                "encoding_guessed",
                "The encoding {encoding} is a guess. If “{example}” looks wrong, choose another under "
                "Change… (--encoding).",
                example=example_text(self._evidence, self.encoding),
                encoding=self.encoding.upper(),
            )
        if self._has_undecodable_bytes:
            yield warning(
                "undecodable_text",
                "Some of the text is not valid {encoding} and shows as �. If it looks wrong, choose another "
                "encoding (--encoding).",
                encoding=self.encoding,
            )
        elif self._has_utf_8_text:
            yield warning(
                "mixed_encodings",
                "Some of the text seems to be UTF-8 and not {encoding}, so it is garbled. If the file was "
                "put together from several, save each in one encoding.",
                encoding=self.encoding,
            )


def example_text(lines: bytes, encoding: str) -> str:
    """The first few cells that are not ASCII, mostly names, as this encoding reads them."""
    cells = re.split(r'[,;|"\t\r\n\ufeff]', lines[:1000].decode(encoding, "replace"))
    foreign = [cell for cell in cells if not cell.isascii()] or filter(None, cells)
    text = ", ".join(list(dict.fromkeys(foreign))[:3])[:30]
    return "".join(character if character.isprintable() else "\ufffd" for character in text)


def _is_ascii(data: bytes) -> bool:
    return data.isascii() and b"\0" not in data


def _is_utf(encoding: str) -> bool:
    return codecs.lookup(encoding).name.startswith("utf")
