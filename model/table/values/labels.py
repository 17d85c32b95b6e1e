"""Tells labels that start with a digit, such as 2Story, from numbers with a unit."""

import re

import numpy as np

from model.base.arrays import Mask
from model.table.values.cells import Cells, matches
from model.table.values.spellings import CURRENCY, ERRORS, FEW_LEVELS, MARKERS, NO_FIGURE, ORDINAL_ENDINGS

_CAPITAL_UNITS = rf"[KMGT]?(?:[BVWNJ]|PA|HZ)|[CFKLMT]|[KCM][GML]|HP|MP|CC|RPM|{CURRENCY}"
_NAME_AFTER_NUMBER = r"[0-9.]+\p{Lu}\p{Ll}{2}.*|[0-9]+[.)、] ?\pL.*"


def are_varied(cells: Cells, numbers: Mask) -> bool:
    """Whether the numbers are too many, or repeat too seldom, to be the levels of a category."""
    return int(np.count_nonzero(numbers)) > min(FEW_LEVELS, cells.count(numbers) // 2)


def are_labels(cells: Cells, numbers: Mask, unit: str) -> bool:
    """A few repeating numbers are labels if they carry a name, or if other cells like them are no numbers."""
    different, count = int(np.count_nonzero(numbers)), cells.count(numbers)
    if unit in ORDINAL_ENDINGS:
        return True
    if different > FEW_LEVELS or different == count:
        return False
    if 2 * cells.count(numbers & cells.where(lambda texts: matches(texts, _NAME_AFTER_NUMBER))) > count:
        return True
    if are_varied(cells, numbers):
        return False
    if re.fullmatch("[A-Z]+", unit) and not re.fullmatch(_CAPITAL_UNITS, unit):
        return True
    is_named = any(map(str.isalpha, unit))
    like_them = ".+" if is_named else "[0-9].*"
    others = ~numbers & cells.where(lambda texts: matches(texts, like_them) & ~matches(texts, NO_FIGURE))
    others &= ~cells.among_words(MARKERS | ERRORS)
    # Among bare numbers, a single such cell is a slip.
    return bool((cells.counts[others] > (0 if is_named else 1)).any())
