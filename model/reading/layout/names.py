"""Gives every column a name of its own."""

from collections import Counter
from collections.abc import Sequence

from model.reading.layout.layout import Layout


def column_names(layout: Layout, places: Sequence[int]) -> list[str]:
    """A different name for each of the columns kept."""
    if layout.names is None:
        return [*(f"x{number}" for number in range(1, len(places))), "y"]
    written = [layout.names[place] for place in places]
    reserved = set(written)
    copies: Counter[str] = Counter()
    names = []
    for number, name in enumerate(written, 1):
        stem = unique = name or f"column_{number}"
        copies[stem] += 1
        if copies[stem] > 1 or (not name and stem in reserved):
            copies[stem] = max(copies[stem], 2)
            while (unique := f"{stem}_{copies[stem]}") in reserved:
                copies[stem] += 1
        reserved.add(unique)
        names.append(unique)
    return names
