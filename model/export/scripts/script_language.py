"""What it takes to write a fit as a script in one language."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True, eq=False)
class Language:
    comment: str
    # The number of an array's first column.
    first_index: int
    identifier: re.Pattern[str]
    keywords: frozenset[str]
    quote: Callable[[str], str]
    function_prefix: str
    operators: Mapping[str, str]
    # The script, piece by piece, with $names to fill in. Every language has the same pieces.
    pieces: Mapping[str, str]

    @cached_property
    def reserved(self) -> frozenset[str]:
        """The names that a column must not take over."""
        code = re.sub(rf"(?m)(^| ){self.comment} .*|\$\w+|\.\w+", "", "\n".join(self.pieces.values()))
        return self.keywords | frozenset(re.findall(r"[A-Za-z]\w*", code))
