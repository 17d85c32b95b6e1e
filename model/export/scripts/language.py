"""The two languages of a script, and the pieces that it is put together from."""

import keyword
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from string import Template

from model.features.functions.record import Notation
from model.features.spelling import number_text

NUMBERS_IN_A_LINE = 8


@dataclass(frozen=True)
class Piece:
    """The same few lines in each language, with $names to fill in."""

    numpy: str
    octave: str


@dataclass(frozen=True, eq=False)
class Language:
    notation: Notation
    comment: str
    # The number of an array's first element.
    first_index: int
    # What ends a line that goes on in the next, inside brackets.
    continuation: str
    identifier: re.Pattern[str]
    keywords: frozenset[str]
    quote: Callable[[str], str]
    number: Callable[[float], str]

    def write(self, piece: Piece, /, **fields: object) -> str:
        return Template(self.template(piece)).substitute(fields)

    def template(self, piece: Piece) -> str:
        return piece.numpy if self.notation is Notation.NUMPY else piece.octave

    def numbers(self, values: Iterable[float]) -> str:
        return self._bracketed([self.number(value) for value in values])

    def places(self, places: Iterable[int]) -> str:
        """These places in an array, given from 0, as the language counts them."""
        return self._bracketed([str(place + self.first_index) for place in places])

    def names_in(self, code: str) -> set[str]:
        """The names that this code uses, which a column must not take over."""
        bare = re.sub(rf"(?m)(^| ){self.comment} .*|[$.]\w+", "", code)
        return {*self.keywords, *re.findall(r"[A-Za-z]\w*", bare)}

    def _bracketed(self, texts: list[str]) -> str:
        starts = range(0, len(texts), NUMBERS_IN_A_LINE)
        lines = (", ".join(texts[start : start + NUMBERS_IN_A_LINE]) for start in starts)
        return "[" + f",{self.continuation}\n    ".join(lines) + "]"


NUMPY = Language(
    notation=Notation.NUMPY,
    comment="#",
    first_index=0,
    continuation="",
    # Letters that Python does not fold into others: Latin, Greek, Cyrillic, kana and Chinese.
    identifier=re.compile(r"[0-9A-Za-zÀ-ÖØ-öø-ÿΑ-ΡΣ-Ωα-ωА-яぁ-ゖァ-ヺ一-鿿]+"),
    keywords=frozenset(keyword.kwlist),
    quote=lambda text: f'"{text}"' if text.isprintable() and not {'"', "\\"} & set(text) else repr(text),
    # Always with a point, since NumPy cannot hold a whole number as large as 10**19.
    number=lambda value: repr(float(value)),
)

_OCTAVE_KEYWORDS = """arguments break case catch classdef continue do else elseif end end_try_catch
    end_unwind_protect endarguments endclassdef endenumeration endevents endfor endfunction endif endmethods
    endparfor endproperties endspmd endswitch endwhile enumeration events for function global if methods
    otherwise parfor persistent properties return spmd switch try until unwind_protect
    unwind_protect_cleanup while"""
OCTAVE = Language(
    notation=Notation.OCTAVE,
    comment="%",
    first_index=1,
    continuation=" ...",
    identifier=re.compile(r"[0-9A-Za-z]+"),
    keywords=frozenset(_OCTAVE_KEYWORDS.split()),
    quote=lambda text: "'" + text.replace("'", "''") + "'",
    number=number_text,
)
