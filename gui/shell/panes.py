"""Names and makes each pane. It is imported when first shown, which keeps the launch quick."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from PySide6.QtWidgets import QWidget

from gui.base.translation import tr
from gui.state.arrangement import Pane
from gui.state.document import Document

Maker = Callable[[Document], QWidget]


@dataclass(frozen=True)
class Entry:
    title: str
    about: str
    # Menus draw a line between the groups.
    group: Literal["descent", "plots", "results"]
    # Imports the pane, and gives its class.
    load: Callable[[], Maker]
    keys: str = ""


def catalogue() -> dict[Pane, Entry]:
    return {
        Pane.COST: Entry(tr("Cost"), tr("J at each step of gradient descent"), "descent", cost, "Ctrl+1"),
        Pane.CONTOUR: Entry(
            tr("Contour"), tr("The path of descent on a map of J"), "descent", contour, "Ctrl+2"
        ),
        Pane.SURFACE: Entry(tr("Surface"), tr("The path of descent on J in 3-D"), "descent", surface),
        Pane.SPEED: Entry(tr("Speed"), tr("Each solver's time, and how it grows with n"), "descent", speed),
        Pane.THETA_PATH: Entry(tr("θ path"), tr("Each θ at each step"), "descent", theta_path, "Ctrl+3"),
        Pane.WORKING: Entry(
            tr("Working"), tr("The formulas, with your numbers in them"), "descent", working, "Alt+3"
        ),
        Pane.FIT: Entry(tr("Fit"), tr("The model drawn through the data"), "plots", fit, "Ctrl+4"),
        Pane.RESIDUALS: Entry(
            tr("Residuals"), tr("What the model gets wrong, row by row"), "plots", residuals, "Ctrl+5"
        ),
        Pane.CHECKS: Entry(
            tr("Checks"), tr("Whether the fit can be trusted, and what to do"), "plots", checks
        ),
        Pane.CORRELATION: Entry(
            tr("Correlation"), tr("Which features move together"), "plots", correlation, "Ctrl+6"
        ),
        Pane.VALIDATION: Entry(
            tr("Validation"), tr("The error on rows that the fit did not see"), "plots", validation, "Ctrl+7"
        ),
        Pane.MODEL: Entry(tr("Model"), tr("The equation and its θ"), "results", model, "Alt+1"),
        Pane.STATISTICS: Entry(
            tr("Statistics"), tr("Standard errors, intervals and tests"), "results", statistics, "Alt+2"
        ),
        Pane.SUGGEST: Entry(
            tr("Suggest"), tr("Changes that would lower the error"), "results", suggestions, "Alt+4"
        ),
        Pane.SEARCH: Entry(
            tr("Find a model"), tr("Search for the terms that predict best"), "results", search
        ),
        Pane.COMPARE: Entry(tr("Compare"), tr("The pinned models side by side"), "results", compare, "Alt+5"),
        Pane.PREDICT: Entry(tr("Predict"), tr("Use the model on new rows"), "results", predict, "Alt+6"),
    }


def cost() -> Maker:
    from gui.panes.descent.cost import CostView

    return CostView


def contour() -> Maker:
    from gui.panes.descent.contour import ContourView

    return ContourView


def surface() -> Maker:
    from gui.panes.descent.surface import SurfaceView

    return SurfaceView


def speed() -> Maker:
    from gui.panes.descent.timing import TimingView

    return TimingView


def theta_path() -> Maker:
    from gui.panes.descent.theta_path import ThetaPathView

    return ThetaPathView


def fit() -> Maker:
    from gui.panes.fit_plot.pane import FitView

    return FitView


def residuals() -> Maker:
    from gui.panes.residuals.pane import ResidualsView

    return ResidualsView


def checks() -> Maker:
    from gui.panes.checks.pane import ChecksView

    return ChecksView


def correlation() -> Maker:
    from gui.panes.correlation.pane import CorrelationView

    return CorrelationView


def validation() -> Maker:
    from gui.panes.validation.pane import ValidationView

    return ValidationView


def model() -> Maker:
    from gui.panes.model.pane import ModelView

    return ModelView


def statistics() -> Maker:
    from gui.panes.statistics.pane import StatisticsView

    return StatisticsView


def working() -> Maker:
    from gui.panes.working.pane import WorkingView

    return WorkingView


def suggestions() -> Maker:
    from gui.panes.suggest.pane import SuggestionsView

    return SuggestionsView


def search() -> Maker:
    from gui.panes.search.pane import SearchView

    return SearchView


def compare() -> Maker:
    from gui.panes.compare.pane import CompareView

    return CompareView


def predict() -> Maker:
    from gui.panes.predict.pane import PredictView

    return PredictView
