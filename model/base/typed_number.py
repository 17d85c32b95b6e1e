"""Reads one number that a person typed as a setting."""

import math
import re
import unicodedata

from model.base.messages import refusal

_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")


def typed_number(text: str) -> float:
    """Takes 0.01, 0,01, 1e-2, 10,000 and full-width digits."""
    plain = "".join(unicodedata.normalize("NFKC", text).split()).replace("−", "-").replace("。", ".")
    try:
        value = float(plain.replace(",", "" if _GROUPED.fullmatch(plain) else "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise refusal("not_a_number", "“{text}” is not a number.", text=text)
    return value
