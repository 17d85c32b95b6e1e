"""The pens that plots draw their lines with."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from gui.base.theme import pixel_ratio, thick
from gui.widgets.plots.plot import Plot

# Dash and gap lengths, so that lines differ without their colours.
DASHES = ((5, 2), (1, 2), (5, 2, 1, 2), (2.5, 2.5), (9, 2.5), (5, 2, 1, 2, 1, 2), (1, 2, 1, 5), (9, 2, 3, 2))


def line_pen(colour: str | QColor, width: float, dashes: Sequence[float] = ()) -> QPen:
    # A cosmetic pen is measured in the screen's own pixels.
    pen = QPen(
        QColor(colour), thick(width) * pixel_ratio(), c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.BevelJoin
    )
    pen.setCosmetic(True)
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen


def series_pen(plot: Plot, number: int) -> QPen:
    """The first is solid, in the accent colour, and no other is either."""
    first, *others = plot.colours.series
    if not number:
        return line_pen(first, 2.2)
    return line_pen(others[(number - 1) % len(others)], 1.6, DASHES[(number - 1) % len(DASHES)])
