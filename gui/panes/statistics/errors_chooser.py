"""The choice of standard errors, with the column or the lag that it needs."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from gui.base.text import tooltip
from gui.base.translation import tr
from gui.state.document import Document
from gui.widgets.controls import Choice, row
from gui.widgets.scatter.scatter_view import ColumnChoice
from model.analysis import Analysis
from model.fit.clusters import likely_cluster
from model.settings.errors import MAX_LAGS, ErrorKind, ErrorSettings, usual_lags


class ErrorsChooser(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        kinds = [
            (tr("Classical errors"), ErrorKind.CLASSICAL, tr("For independent rows with an even spread.")),
            (tr("Robust errors, HC1"), ErrorKind.HC1, tr("For an uneven spread, with many rows.")),
            (tr("Robust errors, HC3"), ErrorKind.HC3, tr("For an uneven spread. Safer with few rows.")),
            (tr("Clustered errors"), ErrorKind.CLUSTER, tr("For rows in groups, such as people or schools.")),
            (tr("Newey–West errors"), ErrorKind.HAC, tr("For rows in order of time.")),
        ]
        self._kind = Choice(tr("Standard errors"), [(text, kind) for text, kind, _ in kinds])
        for place, (_, _, tip) in enumerate(kinds):
            self._kind.setItemData(place, tooltip(tip), Qt.ItemDataRole.ToolTipRole)
        self._cluster = ColumnChoice(
            tr("Clustered by"), tr("The column that says which rows belong together.")
        )
        self._lags = QSpinBox()
        self._lags.setKeyboardTracking(False)
        self._lags.setPrefix(tr("lag") + " ")
        self._lags.setAccessibleName(tr("Lag"))
        self._lags.setToolTip(tooltip(tr("How many rows apart two errors may still be related.")))
        self._kind.chosen.connect(self._choose_kind)
        self._cluster.chosen.connect(lambda name: self._use(ErrorSettings(ErrorKind.CLUSTER, cluster=name)))
        self._lags.valueChanged.connect(lambda lags: self._use(ErrorSettings(ErrorKind.HAC, lags=lags)))
        self.setLayout(row(self._kind, self._cluster, self._lags))

    def show_for(self, analysis: Analysis) -> None:
        errors = analysis.settings.errors
        self._kind.show_value(errors.errors_kind)
        self._cluster.setVisible(errors.errors_kind is ErrorKind.CLUSTER)
        if errors.errors_kind is ErrorKind.CLUSTER:
            self._cluster.offer_columns([(name, name) for name in analysis.table.by_name])
            self._cluster.show_value(errors.cluster)
        self._lags.setVisible(errors.errors_kind is ErrorKind.HAC)
        with QSignalBlocker(self._lags):
            self._lags.setMaximum(min(analysis.sample.count - 1, MAX_LAGS))
            self._lags.setValue(errors.lags)

    def _choose_kind(self, kind: ErrorKind) -> None:
        analysis = self._document.fitter.latest
        if analysis is None or kind is self._document.settings.errors.errors_kind:
            return
        if kind is ErrorKind.CLUSTER:
            self._use(ErrorSettings(kind, cluster=likely_cluster(analysis.sample)))
        elif kind is ErrorKind.HAC:
            self._use(ErrorSettings(kind, lags=usual_lags(analysis.sample.count)))
        else:
            self._use(ErrorSettings(kind))

    def _use(self, errors: ErrorSettings) -> None:
        self._document.edit(tr("Change the standard errors"), errors=errors)
