"""Predicts the next periods of a dated series, with no file."""

import numpy as np

from gui.base.runner import Run
from gui.base.text import ElidedLabel, show_text, text_label
from gui.base.theme import scaled
from gui.base.translation import tr
from gui.panes.predict.band_plot import BandPlot
from gui.panes.predict.batch_panel import BatchPanel
from gui.panes.predict.held_view import HeldView
from gui.state.document import Document
from gui.widgets.controls import column, restyle, row
from gui.widgets.number_edit import NumberEdit
from gui.widgets.plots.pens import line_pen
from model.analysis import Analysis
from model.base.arrays import Vector
from model.base.messages import listing
from model.views.predict.case import WhatIf
from model.views.predict.forecast import Forecast, check_periods, forecast, held_ahead, history
from model.views.predict.precision import target_axis
from model.views.scatter.axes import Axis

FIRST_PERIODS = 12


class ForecastView(HeldView):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._periods = self.keep("predict.periods", FIRST_PERIODS)
        self._box, self._spacing = NumberEdit(tr("Periods ahead"), check_periods), text_label(role="muted")
        self._box.setFixedWidth(scaled(60))
        self._box.entered.connect(self._periods.set)
        self.plot = BandPlot(tr("Forecast"))
        self.panel = BatchPanel(document, self.runner, numbers_rows=False, is_forecast=True)
        self._followers = ElidedLabel(role="muted")
        self._followers.setFont(self.note.font())
        restyle(self.note, "role", "warning")
        result = column(self.plot, self.note, self._followers, self.panel)
        result.setStretchFactor(self.plot, 5)
        result.setStretchFactor(self.panel, 4)
        self.lay_out(row(text_label(tr("Periods ahead")), self._box, self._spacing, None), result)

    def refresh(self, analysis: Analysis) -> None:
        fit, periods, typed = analysis.require_fit(), self._periods.value, self.memory.typed
        self._box.show_value(periods)

        def work(what_if: WhatIf, run: Run) -> tuple[Forecast, tuple[Vector, Vector], str]:
            held = held_ahead(fit, what_if, typed)
            found = forecast(fit, periods, held, run.progress, analysis.covariance)
            return found, history(fit), what_if.describe(held) if held else ""

        self.work_out(analysis, work, lambda _, found: self._show(*found))

    def _show(self, found: Forecast, past: tuple[Vector, Vector], held: str) -> None:
        batch, dates = found.batch, found.batch.table.columns[0]
        estimates = batch.predictions.original or batch.predictions
        edges, band = np.array([estimates.low, estimates.high]), tr("95% for a new row")
        if np.isnan(edges).all():
            edges, band = np.array([estimates.mean_low, estimates.mean_high]), tr("95% for the mean")
        past_pen = line_pen(self.plot.colours.muted, 1.2)
        axes = Axis(dates.name, dates), target_axis(batch.fit)
        self.plot.present(*axes, found.dates, estimates.value, edges, [(*past, past_pen)])
        legend = [(tr("Data"), past_pen), (tr("Forecast"), self.plot.pen)]
        self.plot.key.list_entries(legend if np.isnan(edges).all() else [*legend, (band, self.plot.band.pen)])
        self._spacing.setText(tr("{spacing}, if the pattern goes on", spacing=found.spacing))
        names = listing(found.followers)
        show_text(self._followers, names and tr("These go on with the date: {names}.", names=names))
        show_text(
            self.note,
            held
            and tr(
                "This holds only if these stay at their recent values, or as typed under One case: {values}.",
                values=held,
            ),
        )
        self.panel.show_batch(batch)
