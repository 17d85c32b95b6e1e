"""MATLAB runs a script only if its file is named as a variable could be."""

import re

from model.export.scripts.language import OCTAVE

LONGEST_NAME = 63


def matlab_name(stem: str) -> str:
    """The same name if it is valid, otherwise the nearest that is: ice-cream_fit becomes ice_cream_fit."""
    is_word = re.fullmatch(r"[A-Za-z]\w*", stem, re.ASCII)
    name = stem if is_word else "_".join(OCTAVE.identifier.findall(stem)) or "fit"
    if name[0].isdigit() or name in OCTAVE.keywords:
        name = f"fit_{name}"
    return name[:LONGEST_NAME]
