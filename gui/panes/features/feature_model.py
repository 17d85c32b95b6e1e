"""What the list of features says of each column and built term: its tick, and its μ and s or a note."""

import math
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QTableView,
)

from gui.base.text import one_line, tooltip
from gui.base.theme import colours, font, icon
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.widgets.grid import LEFT, RIGHT, ROOT, Index, QtRole
from model.analysis import Analysis
from model.base.figures import BLANK, short_figure, typeset
from model.features.checks import category_source, is_date
from model.features.scaling import Scaling
from model.features.spelling import formula, label
from model.features.terms import Leaf, Name, Number, Term
from model.settings.defaults import known_reasons, why_not_a_feature
from model.settings.feature_list import listed_terms

NAME, CENTRE, DIVISOR, REMOVE = range(4)
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_TICKABLE = _FLAGS | Qt.ItemFlag.ItemIsUserCheckable


def _narrow(value: float) -> str:
    """Leading zeros would leave no room for the digits."""
    return typeset(f"{value:.1e}") if 0 < abs(value) < 0.01 else short_figure(value)


class FeatureModel(QAbstractTableModel):
    ticked = Signal(list, bool)

    def __init__(self, owner: QTableView, document: Document) -> None:
        super().__init__(owner)
        self._document, self._cross = document, icon("close")
        self.terms: list[Term] = []
        self.active: set[Term] = set()
        self._table: object = None
        self._spec: object = None

    def relist(self) -> bool:
        """Whether the rows changed."""
        table, spec = self._document.table, self._document.settings.spec
        # A new α or λ leaves both as they were, and must not cost a walk over every column.
        if table is self._table and spec is self._spec:
            return False
        self._table, self._spec = table, spec
        terms = listed_terms(table, self._document.settings)
        self.active = {*spec.active_terms, *map(Name, spec.absorbed)}
        if terms == self.terms:
            return False
        self.beginResetModel()
        self.terms = terms
        self.endResetModel()
        return True

    def _feature_places(self, term: Term) -> list[int] | None:
        """The term's columns of X in the latest fit; None if it is not in that fit."""
        analysis = self._document.fitter.latest
        if analysis is None or term not in self.active:
            return None
        return analysis.sample.design.term_places.get(term)

    def _scales(self, places: list[int]) -> list[tuple[str, str, str]]:
        analysis = self._document.fitter.latest
        assert analysis
        scales, features = analysis.problem.scales, analysis.sample.design.features
        if analysis.problem.scaling is Scaling.NONE:
            return [(features[at].label, BLANK, BLANK) for at in places]

        def centre(at: int) -> str:
            if scales.centre[at] and is_date(features[at].expression, analysis.table):
                return label(Number(float(math.floor(scales.centre[at])), is_date=True))
            return _narrow(scales.centre[at])

        return [(features[at].label, centre(at), _narrow(scales.divisor[at])) for at in places]

    def _kept_count(self, term: Term) -> int | None:
        """How many of the term's features the lasso kept; None if it dropped none."""
        analysis, places = self._document.fitter.latest, self._feature_places(term)
        if not (places and analysis and analysis.fit and analysis.settings.penalty.lasso):
            return None
        dropped = int(analysis.fit.dropped[1:][places].sum())
        return len(places) - dropped if dropped else None

    def note(self, row: int) -> str:
        """What stands in place of μ and s."""
        term, document = self.terms[row], self._document
        spec = document.settings.spec
        if isinstance(term, Leaf) and term.column in spec.absorbed:
            return tr("absorbed")
        if (places := self._feature_places(term)) is not None and (analysis := document.fitter.latest):
            return self._fitted_note(term, places, analysis)
        if term == spec.weights:
            return tr("the weights")
        column = document.table.by_name.get(term.column) if isinstance(term, Name) else None
        reason = column and (
            why_not_a_feature(column) or known_reasons(document.table, spec).get(column.name)
        )
        return words(reason) if reason else ""

    def _fitted_note(self, term: Term, places: list[int], analysis: Analysis) -> str:
        design = analysis.sample.design
        if (kept := self._kept_count(term)) is not None:
            return tr("{kept:,} of {count:,} kept", kept=kept, count=len(places)) if kept else tr("dropped")
        if places and design.features[places[0]].expression == term:
            return ""
        if source := category_source(term, analysis.table):
            count = len(design.categories[source])
            return tr("{count:,} levels", count=count) if count > 1 else tr("one level")
        return tr("features: {count:,}", count=len(places))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.terms)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 4

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _TICKABLE if index.column() == NAME else _FLAGS

    def data(self, index: Index, role: int = QtRole.DISPLAY) -> Any:
        term, column = self.terms[index.row()], index.column()
        if role == QtRole.TOOLTIP:
            return tooltip(self._tip(index.row(), column))
        if role == QtRole.ALIGNMENT:
            return LEFT if column == NAME else RIGHT
        if role == QtRole.FOREGROUND and (column != NAME or term not in self.active):
            return QColor(colours().muted)
        if column == NAME and role == Qt.ItemDataRole.FontRole and self._kept_count(term) == 0:
            struck = font()
            struck.setStrikeOut(True)
            return struck
        if column == NAME and role == QtRole.CHECK:
            return Qt.CheckState.Checked if term in self.active else Qt.CheckState.Unchecked
        if column == REMOVE:
            return self._cross if role == QtRole.DECORATION and not isinstance(term, Name) else None
        if role != QtRole.DISPLAY:
            return None
        if column == NAME:
            return one_line(label(term))
        places = self._feature_places(term)
        return self._scales(places)[0][column] if places and not self.note(index.row()) else ""

    def _tip(self, row: int, column: int) -> str:
        term = self.terms[row]
        if column == REMOVE and not isinstance(term, Name):
            return tr("Remove {term}", term=label(term))
        if self._kept_count(term) == 0:
            return tr("The lasso dropped {term}: its θ is exactly 0.", term=label(term))
        if column == NAME:
            name = term.column if isinstance(term, Name) else formula(term)
            return "\n".join(filter(None, [name, self._tip(row, CENTRE)]))
        scales = self._scales((self._feature_places(term) or [])[:12])
        return "\n".join(f"{name}: μ = {mean}, s = {spread}" for name, mean, spread in scales) or self.note(
            row
        )

    def setData(self, index: Index, value: Any, role: int = QtRole.CHECK) -> bool:
        self.ticked.emit([self.terms[index.row()]], Qt.CheckState(value) is Qt.CheckState.Checked)
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = QtRole.DISPLAY) -> Any:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == QtRole.TOOLTIP:
            return tooltip(tr("The solvers see each feature as (x − μ) / s, with the scaling chosen below."))
        if role == QtRole.ALIGNMENT:
            return LEFT if section == NAME else RIGHT
        return (tr("Features"), "μ", "s", "")[section] if role == QtRole.DISPLAY else None
