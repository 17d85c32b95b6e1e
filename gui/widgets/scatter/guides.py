"""Draws a scatter with its reference lines."""

from gui.base.translation import words
from gui.widgets.plots.pens import line_pen
from gui.widgets.scatter.scatter_plot import ScatterPlot
from model.views.scatter.scatter import Scatter


def present_with_guides(plot: ScatterPlot, subject: object, scatter: Scatter) -> Scatter:
    """The first guide is the plain reference line, the second is dashed, and the third is solid."""
    colours = plot.colours
    pens = [line_pen(colours.muted, 1.2)]
    for guide, dashes in zip(scatter.guides[1:], ((4, 3), ()), strict=False):
        pens.append(line_pen(colours.error if guide.is_warning else colours.faint, 1.2, dashes))
    drawn = list(zip(scatter.guides, pens, strict=False))
    plot.present(scatter, subject, [(words(guide.name), pen) for guide, pen in drawn if guide.name])
    plot.draw_lines([(guide.x, guide.y, pen) for guide, pen in drawn])
    return scatter
