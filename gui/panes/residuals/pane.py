"""The residuals, from five sides."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Self

from gui.base.translation import tr
from gui.state.document import Document
from gui.widgets.controls import Choice
from gui.widgets.scatter.guides import present_with_guides
from gui.widgets.scatter.scatter_view import ColumnChoice, ScatterView
from model.analysis import Analysis
from model.views.residuals import (
    actual_against_predicted,
    leverage_and_influence,
    normal_quantiles,
    residuals_against,
    residuals_in_row_order,
)
from model.views.scatter.scatter import Scatter


class Kind(Enum):
    AGAINST = auto()
    ACTUAL = auto()
    QUANTILES = auto()
    LEVERAGE = auto()
    ROW_ORDER = auto()


_PLOTS: dict[Kind, Callable[..., Scatter]] = {
    Kind.AGAINST: residuals_against,
    Kind.ACTUAL: actual_against_predicted,
    Kind.QUANTILES: normal_quantiles,
    Kind.LEVERAGE: leverage_and_influence,
    Kind.ROW_ORDER: residuals_in_row_order,
}


class ResidualsView(ScatterView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Residuals"))
        self._kind = Choice(
            tr("Kind of plot"),
            [
                (tr("Residuals against"), Kind.AGAINST),
                (tr("Actual against predicted"), Kind.ACTUAL),
                (tr("Normal Q-Q"), Kind.QUANTILES),
                (tr("Leverage"), Kind.LEVERAGE),
                (tr("In row order"), Kind.ROW_ORDER),
            ],
        )
        self._against = ColumnChoice(
            tr("Residuals against"), tr("Any column will do, even one that is not in the model.")
        )
        self._kept_kind = self.keep("residuals.kind", Kind.AGAINST, self._kind)
        self._kept_column = self.keep("residuals.against", "")
        self._against.chosen.connect(lambda name: self._kept_column.set(name or ""))
        self.lay_out([self._kind, self._against])

    @classmethod
    def showing(cls, kind: Callable[..., Scatter], document: Document) -> Self:
        view = cls(document)
        view._kept_kind.set(next(each for each, plot in _PLOTS.items() if plot is kind))
        return view

    def refresh(self, analysis: Analysis) -> None:
        fit, kind = analysis.require_fit(), self._kept_kind.value
        name = self._kept_column.value if self._kept_column.value in analysis.table.by_name else None
        names = ((name, name) for name in analysis.table.by_name)
        self._against.offer_columns([(tr("fitted values"), None), *names])
        self._against.show_value(name)
        self._against.setVisible(kind is Kind.AGAINST)
        work = partial(_PLOTS[kind], fit, name) if kind is Kind.AGAINST else partial(_PLOTS[kind], fit)
        self.plot.name = tr("Residuals") if kind is Kind.AGAINST else self._kind.currentText()
        subject = analysis.sample, kind, name
        self.draw(lambda run: work(run.progress), partial(present_with_guides, self.plot, subject))
