"""The full statistics of the fit."""

from dataclasses import replace
from enum import Enum, auto

from gui.base.runner import Run
from gui.base.text import text_label
from gui.base.theme import font
from gui.base.translation import tr, words
from gui.panes.statistics.errors_chooser import ErrorsChooser
from gui.state.document import Document
from gui.widgets.controls import Choice, column, row
from gui.widgets.figures import Coefficients, Figure
from gui.widgets.grid import Grid, GridColumn
from gui.widgets.view import View
from model.analysis import Analysis
from model.base.figures import figure
from model.base.messages import listing, phrase
from model.fit import quantities as q
from model.fit.statistics import Statistics
from model.fit.term_tests import TermTest


class Page(Enum):
    COEFFICIENTS = auto()
    INTERVALS = auto()
    ANOVA = auto()
    FIGURES = auto()


class StatisticsView(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        pages = Choice(
            tr("Table"),
            [
                (tr("Coefficients"), Page.COEFFICIENTS),
                (tr("Intervals and VIF"), Page.INTERVALS),
                (tr("Analysis of variance"), Page.ANOVA),
                (tr("All figures"), Page.FIGURES),
            ],
            characters=10,
        )
        self._page = self.keep("statistics.page", Page.COEFFICIENTS, pages)
        self._errors = ErrorsChooser(document)
        self.figures = [Figure(1.05) for _ in range(5)]
        self.table = Grid(tr("Statistics"))
        self.notes = text_label(role="muted", wrap=True)
        self.notes.setFont(font(0.9))
        controls = row(pages, None, self._errors)
        self.set_content(
            column(controls, row(*self.figures), self.table, self.notes, margin=10, grows=self.table)
        )

    def inputs(self, analysis: Analysis) -> object:
        return analysis.fit, analysis.settings.errors, analysis.settings.searched

    def refresh(self, analysis: Analysis) -> None:
        statistics, page = analysis.statistics, self._page.value
        self._errors.show_for(analysis)

        def work(run: Run) -> list[TermTest]:
            # The first p-value imports SciPy.
            _ = statistics.f_p
            if page is Page.FIGURES:
                statistics.mae(run.progress)
            return statistics.term_tests(run.progress) if page is Page.COEFFICIENTS else []

        self.compute(work, lambda tests: self._show(statistics, page, tests))

    def _show(self, statistics: Statistics, page: Page, tests: list[TermTest]) -> None:
        fit, overall = statistics.fit, statistics.overall
        second = q.WITHIN_R_SQUARED if fit.design.spec.absorbed else q.ADJUSTED_R_SQUARED
        f = q.F
        if overall.degrees:
            f = replace(
                f,
                label=phrase("F({first}, {second})", first=overall.degrees, second=overall.residual_degrees),
            )
        for shown, quantity in zip(
            self.figures, (q.r_squared_of(fit), second, q.ROWS, f, q.F_P), strict=True
        ):
            shown.show_quantity(quantity, quantity.get(statistics))
        notes = list(map(words, statistics.notes))
        if page in (Page.COEFFICIENTS, Page.INTERVALS):
            columns = Coefficients(fit, statistics, tests)
            fields = _coefficient_fields if page is Page.COEFFICIENTS else _interval_fields
            self.table.show_fields(fields(columns, statistics), columns.count)
            if baselines := listing(q.baseline_texts(fit.design)):
                notes.append(tr("Levels are measured from {baselines}.", baselines=baselines))
        elif page is Page.ANOVA:
            self.table.show_fields(_anova_fields(statistics), 3)
        else:
            figures = q.figures_of(fit)
            self.table.show_fields(_figure_fields(figures, statistics), len(figures))
        self.notes.setText(" ".join(notes))


def _coefficient_fields(columns: Coefficients, statistics: Statistics) -> list[GridColumn]:
    """The tests, and where there is room, the rest of the page of intervals too."""
    if not statistics.covariance:
        return _interval_fields(columns, statistics)
    names, theta, *rest = _interval_fields(columns, statistics)
    t = columns.of(q.T_VALUE, lambda test: test.f)
    if columns.has_headings:
        t = replace(t, title=tr("t or F"), tip=tr("t for one θ, and F for a whole term, in bold."))
    tests = [columns.of(q.STANDARD_ERROR), t, columns.of(q.P_VALUE, lambda test: test.p)]
    return [names, theta, *tests, *(replace(field, is_extra=True) for field in rest)]


def _interval_fields(columns: Coefficients, statistics: Statistics) -> list[GridColumn]:
    interval = (q.LOW, q.HIGH) if statistics.covariance else ()
    return [columns.names(), *map(columns.of, (q.ESTIMATE, *interval, q.STANDARDISED, q.VIF))]


def _figure_fields(figures: list[q.Quantity[float]], statistics: Statistics) -> list[GridColumn]:
    def meaning(row: int) -> str:
        return words(figures[row].explanation)

    def value(row: int) -> float:
        return figures[row].get(statistics)

    return [
        GridColumn(tr("statistic"), lambda row: words(figures[row].label), is_text=True, cell_tip=meaning),
        GridColumn(tr("value"), lambda row: figures[row].write(value(row)), value=value, cell_tip=meaning),
    ]


def _anova_fields(s: Statistics) -> list[GridColumn]:
    total = tr("Total") if s.fit.problem.intercept else tr("Total, uncentred")
    sources = [tr("Model"), tr("Residual"), total]
    degrees, sums, means = s.anova.tolist()
    f_tip = tr("The model's mean square divided by the residual's.")
    if s.covariance and s.covariance.meat:
        f_tip = tr("A Wald test of the listed features by the chosen errors, not a ratio of mean squares.")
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
        GridColumn("F", lambda row: "" if row else q.F.write(s.f), f_tip),
        GridColumn("p", lambda row: "" if row else q.F_P.write(s.f_p), words(q.F_P.explanation)),
    ]
