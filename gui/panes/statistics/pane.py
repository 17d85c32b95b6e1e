"""The full statistics of the fit."""

from PySide6.QtWidgets import QGridLayout

from gui.base.text import show_text, text_label
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets import explanations
from gui.widgets.controls import column, holding, scrolling
from gui.widgets.figures import Coefficients, Figure
from gui.widgets.grid import Grid, GridColumn
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.figures import criterion_figure, figure, p_figure, r_squared_figure
from model.fit.statistics import Statistics

ACROSS = 5


class StatisticsView(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._why_blank = text_label(role="muted", wrap=True)
        self._figures, figures = [Figure(1.05) for _ in range(2 * ACROSS)], QGridLayout()
        for place, each in enumerate(self._figures):
            figures.addWidget(each, *divmod(place, ACROSS))
        self.table, self.anova = (
            Grid(tr("Coefficients"), fits_rows=True),
            Grid(tr("Analysis of variance"), True),
        )
        self.intervals = Grid(tr("Intervals and overlap"), fits_rows=True)
        heading = text_label(tr("Analysis of variance"), "heading")
        page = column(
            self._why_blank, figures, self.table, self.intervals, heading, self.anova, None, margin=10
        )
        self.set_content(column(scrolling(holding(page))))

    def refresh(self, analysis: Analysis) -> None:
        statistics = analysis.statistics
        self.compute(lambda run: statistics.mae(run.progress), lambda mae: self._show(analysis, mae))

    def _show(self, analysis: Analysis, mae: float) -> None:
        statistics = analysis.statistics
        show_text(self._why_blank, words(statistics.blank) if statistics.blank else "")
        for each, described in zip(self._figures, _figures(statistics, mae), strict=True):
            each.show_figure(*described)
        columns = Coefficients(analysis)
        self.table.show_fields(_test_fields(columns, statistics), columns.count)
        self.intervals.show_fields(_interval_fields(columns, statistics), columns.count)
        self.anova.show_fields(_anova_fields(statistics), 3)


def _figures(s: Statistics, mae: float) -> list[tuple[str, str, str]]:
    return [
        (r_squared_figure(s.r_squared), *explanations.r_squared(s.fit.problem.intercept)),
        (
            r_squared_figure(s.adjusted_r_squared),
            tr("Adjusted R²"),
            tr("R² with a charge for each feature, so that useless features lower it."),
        ),
        (
            figure(s.f),
            "F",
            tr("How much more the model explains than chance would; near 1 is no better than chance."),
        ),
        (p_figure(s.f_p), tr("p of F"), tr("The chance of an F this large if no feature had any effect.")),
        (f"{s.fit.problem.m:,}", tr("Rows, m"), tr("The number of rows that the fit used.")),
        (figure(s.fit.rmse), *explanations.rmse()),
        (
            figure(s.residual_deviation),
            tr("Residual SD"),
            tr("The estimated spread of the noise: RMSE, corrected for the number of θ."),
        ),
        (figure(mae), "MAE", tr("The average size of an error, which a few outliers sway less than RMSE.")),
        (
            criterion_figure(s.aic),
            "AIC",
            tr("Weighs fit against complexity; among models of the same rows, lower is better."),
        ),
        (criterion_figure(s.bic), "BIC", tr("Like AIC, with a heavier charge for each feature.")),
    ]


def _test_fields(columns: Coefficients, s: Statistics) -> list[GridColumn]:
    return [
        columns.names(),
        columns.numbers("θ", tr("The change in the prediction when this term grows by 1."), s.fit.theta),
        columns.errors(),
        columns.numbers("t", tr("θ divided by its standard error; beyond ±2 it stands out from noise."), s.t),
        columns.p_values(),
    ]


def _interval_fields(columns: Coefficients, s: Statistics) -> list[GridColumn]:
    interval = tr("The 95% confidence interval: the values of θ that the data do not rule out.")
    return [
        columns.names(),
        columns.numbers(tr("95% low"), interval, s.low),
        columns.numbers(tr("95% high"), interval, s.high),
        columns.numbers(
            tr("standardised"),
            tr("The standardised coefficient: θ with the term and the target both in standard deviations."),
            s.standardised,
            lambda value: figure(value, 3),
        ),
        columns.numbers(
            "VIF",
            tr("How far overlap with other features inflates this θ's variance; above 10 is a lot."),
            s.vif,
            lambda value: figure(value, 3),
        ),
    ]


def _anova_fields(s: Statistics) -> list[GridColumn]:
    total = tr("Total") if s.fit.problem.intercept else tr("Total, uncentred")
    sources = [tr("Model"), tr("Residual"), total]
    degrees, sums, means = s.anova.tolist()
    return [
        GridColumn(tr("source"), sources.__getitem__, is_text=True),
        GridColumn(
            tr("df"),
            lambda row: figure(degrees[row], 9),
            tr("Degrees of freedom: how many independent pieces of information each sum holds."),
        ),
        GridColumn(
            tr("sum of squares"),
            lambda row: figure(sums[row], 6),
            tr("The target's variation, split into what the model explains and what is left."),
            value=sums.__getitem__,
        ),
        GridColumn(
            tr("mean square"),
            lambda row: figure(means[row], 6),
            tr("The sum of squares divided by its degrees of freedom."),
            value=means.__getitem__,
        ),
        GridColumn(
            "F",
            lambda row: "" if row else figure(s.f),
            tr("The model's mean square divided by the residual's."),
        ),
        GridColumn(
            "p",
            lambda row: "" if row else p_figure(s.f_p),
            tr("The chance of an F this large if no feature had any effect."),
        ),
    ]
