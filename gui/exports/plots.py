"""A plot as an image."""

from PySide6.QtWidgets import QMenu

from gui.plots.plot import Plot


def fill_plot_menu(menu: QMenu, plot: Plot) -> None:
    """A plot's context menu."""
