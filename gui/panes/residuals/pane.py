"""The residuals, from four sides."""

from collections.abc import Callable
from functools import partial
from typing import Self

from PySide6.QtGui import QPen

from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets.controls import Choice
from gui.widgets.plots.pens import line_pen
from gui.widgets.scatter.scatter_view import ColumnChoice, ScatterView
from model.analysis import Analysis
from model.views.residuals import (
    actual_against_predicted,
    leverage_and_influence,
    normal_quantiles,
    residuals_against,
)
from model.views.scatter.scatter import Guide, Scatter


class ResidualsView(ScatterView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Residuals"))
        self._kind: Choice[Callable[..., Scatter]] = Choice(
            tr("Kind of plot"),
            [
                (tr("Residuals against"), residuals_against),
                (tr("Actual against predicted"), actual_against_predicted),
                (tr("Normal Q-Q"), normal_quantiles),
                (tr("Leverage"), leverage_and_influence),
            ],
        )
        self._against = ColumnChoice(
            tr("Residuals against"), tr("Any column will do, even one that is not in the model.")
        )
        for choice in (self._kind, self._against):
            choice.chosen.connect(self.choose_again)
        self.lay_out([self._kind, self._against])

    @classmethod
    def showing(cls, kind: Callable[..., Scatter], document: Document) -> Self:
        view = cls(document)
        view._kind.show_value(kind)
        return view

    def inputs(self, analysis: Analysis) -> object:
        return analysis.fit, self._kind.value, self._against.value

    def refresh(self, analysis: Analysis) -> None:
        fit, kind = analysis.require_fit(), self._kind.value
        assert kind
        names = ((name, name) for name in analysis.table.by_name)
        self._against.offer_columns([(tr("fitted values"), None), *names])
        self._against.setVisible(kind is residuals_against)
        work = partial(kind, fit, self._against.value) if kind is residuals_against else partial(kind, fit)
        subject = analysis.sample, kind, self._against.value
        self.draw(lambda run: work(run.progress), partial(self._present, subject))

    def _present(self, subject: object, scatter: Scatter) -> Scatter:
        pens = self._pens(scatter.guides)
        named = [
            (words(guide.name), pen) for guide, pen in zip(scatter.guides, pens, strict=True) if guide.name
        ]
        self.plot.name = tr("Residuals") if self._against.isVisible() else self._kind.currentText()
        self.plot.present(scatter, subject, named)
        self.plot.draw_lines(
            [(guide.x, guide.y, pen) for guide, pen in zip(scatter.guides, pens, strict=True)]
        )
        return scatter

    def _pens(self, guides: tuple[Guide, ...]) -> list[QPen]:
        """The first guide is the plain reference line."""
        colours = self.plot.colours
        pens = [line_pen(colours.muted, 1.2)]
        for guide, dashes in zip(guides[1:], ((4, 3), ()), strict=False):
            pens.append(line_pen(colours.error if guide.is_warning else colours.faint, 1.2, dashes))
        return pens
