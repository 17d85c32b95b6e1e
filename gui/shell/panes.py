"""Makes each tabbed pane. It is imported when first shown, which keeps the launch quick."""

from PySide6.QtWidgets import QWidget

from gui.state.document import Document


def cost(document: Document) -> QWidget:
    from gui.panes.descent.cost import CostView

    return CostView(document)


def contour(document: Document) -> QWidget:
    from gui.panes.descent.contour import ContourView

    return ContourView(document)


def theta_path(document: Document) -> QWidget:
    from gui.panes.descent.theta_path import ThetaPathView

    return ThetaPathView(document)


def fit(document: Document) -> QWidget:
    from gui.panes.fit_plot.pane import FitView

    return FitView(document)


def residuals(document: Document) -> QWidget:
    from gui.panes.residuals.pane import ResidualsView

    return ResidualsView(document)


def correlation(document: Document) -> QWidget:
    from gui.panes.correlation.pane import CorrelationView

    return CorrelationView(document)


def validation(document: Document) -> QWidget:
    from gui.panes.validation.pane import ValidationView

    return ValidationView(document)


def model(document: Document) -> QWidget:
    from gui.panes.model.pane import ModelView

    return ModelView(document)


def statistics(document: Document) -> QWidget:
    from gui.panes.statistics.pane import StatisticsView

    return StatisticsView(document)


def working(document: Document) -> QWidget:
    from gui.panes.working.pane import WorkingView

    return WorkingView(document)


def suggestions(document: Document) -> QWidget:
    from gui.panes.suggest.pane import SuggestionsView

    return SuggestionsView(document)


def compare(document: Document) -> QWidget:
    from gui.panes.compare.pane import CompareView

    return CompareView(document)


def predict(document: Document) -> QWidget:
    from gui.panes.predict.pane import PredictView

    return PredictView(document)
