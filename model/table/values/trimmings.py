"""What stands around the digits of a number: a word before, a unit, a multiplier or a footnote's flag."""

import re
from typing import NamedTuple

from model.table.table import Style
from model.table.values.spellings import CURRENCY, FLAG

# As powers of ten. Words are in lower case.
_POWERS = (
    {"%": -2, "‰": -3, "万亿": 12, "千万": 7, "百万": 6, "千": 3, "万": 4, "萬": 4, "亿": 8, "億": 8}
    | {"thousand": 3, "tsd": 3, "lakh": 5, "million": 6, "mio": 6, "mn": 6, "crore": 7}
    | {"billion": 9, "mrd": 9, "bn": 9}
)
# A letter multiplies only by itself, as 5kg is no thousand, and m is metres unless it is money. w is 万.
_LETTER_POWERS = {"k": 3, "w": 4, "m": 6, "b": 9}
_MULTIPLIED = (
    rf"({CURRENCY}?)((?i:{'|'.join(_POWERS)}))\.? ?(.*)",
    rf"({CURRENCY}?)([kKwMB]) ?({CURRENCY}?)",
    rf"({CURRENCY})([mb])()",
)


class Trimming(NamedTuple):
    prefix: str = ""
    # With its currency and its multiplier: $M, 万元.
    unit: str = ""
    multiplier: str = ""
    # The unit without the multiplier.
    base: str = ""
    may_be_flag: bool = False

    @property
    def power(self) -> int:
        return power_of(self.multiplier)

    def suits(self, base: str) -> bool:
        """Whether it can stand in a column of this unit: 2万 can among 元, but 2B cannot among A."""
        if self.base or not base:
            return self.base == base
        return not self.power or (
            self.power > 0 and bool(not self.multiplier.isascii() or re.fullmatch(CURRENCY, base))
        )


def power_of(multiplier: str) -> int:
    return _POWERS.get(multiplier.lower()) or _LETTER_POWERS.get(multiplier.lower(), 0)


def trimming_of(unit: str, prefix: str = "") -> Trimming:
    """Takes a unit apart. A space before it tells the flag of `48.8 e` from the label `2e`."""
    may_be_flag = bool(re.fullmatch(FLAG, unit))
    # 1 year, 2 years
    unit = re.sub("(?<=[a-z]{3})s$", "", unit.strip())
    for pattern in _MULTIPLIED:
        if parts := re.fullmatch(pattern, unit):
            return Trimming(prefix.strip(), unit, parts[2], parts[1] + parts[3])
    return Trimming(prefix.strip(), unit, "", unit, may_be_flag)


def multipliers_of(style: Style) -> set[str]:
    """A column may count in its multiplier, or have had its multipliers multiplied out."""
    return {*style.multipliers, trimming_of(style.unit).multiplier} - {""}
