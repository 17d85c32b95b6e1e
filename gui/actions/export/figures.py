"""Chooses the plots that go into a report."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

import gui.panes
from gui.panes.descent.cost import CostView
from gui.panes.fit_plot.pane import FitView
from gui.panes.residuals.pane import ResidualsView
from gui.state.document import Document
from gui.widgets.plots.plot import Plot
from model.views.residuals import actual_against_predicted, normal_quantiles, residuals_against

# A plot that the user was looking at gets more room than the usual ones.
HEIGHT, HEIGHT_ON_SHOW = 250, 380

Maker = Callable[[Document], QWidget]


@dataclass(frozen=True)
class Figure:
    """A view to draw."""

    make: Maker
    height: int = HEIGHT
    # The part of each plot that the user has zoomed in on, by the plot's name.
    zooms: tuple[tuple[str, QRectF], ...] = ()
    # The descent step that the player is on; None for the last.
    iteration: int | None = None


def report_figures(document: Document) -> list[Figure]:
    """The views whose plots are on show, and then those that every report has."""
    window = document.parent()
    on_show: dict[QWidget, list[Plot]] = {}
    for plot in window.findChildren(Plot) if window else ():
        if plot.isVisible() and plot.window() is window and (pane := _pane_of(plot)):
            on_show.setdefault(pane, []).append(plot)
    chosen = [
        Figure(
            cast(Maker, type(pane)),
            HEIGHT_ON_SHOW,
            tuple((plot.name, plot.item.viewRect()) for plot in plots if plot.is_zoomed),
            document.iteration,
        )
        for pane, plots in on_show.items()
    ]
    kinds = (actual_against_predicted, residuals_against, normal_quantiles)
    usual: list[Maker] = [FitView, *(partial(ResidualsView.showing, kind) for kind in kinds)]
    if document.shows_descent:
        usual.append(CostView)
    return [*chosen, *(Figure(make) for make in usual if all(make is not each.make for each in chosen))]


def _pane_of(widget: QWidget) -> QWidget | None:
    """The outermost widget around this one that belongs to a pane. Every pane is made from a document."""
    pane = None
    while parent := widget.parentWidget():
        widget = parent
        if type(widget).__module__.startswith(f"{gui.panes.__name__}."):
            pane = widget
    return pane
