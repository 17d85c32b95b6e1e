"""Text for a terminal."""

import re
import unicodedata

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """One line, in which names from a file cannot steer the terminal."""
    return _CONTROL_CHARACTERS.sub("\ufffd", re.sub(r"\r?\n|\t", " ", text))


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
