"""The list of columns and built terms, as it is drawn and worked."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from gui.base.theme import colours, scaled
from gui.base.translation import tr
from gui.panes.features.feature_model import CENTRE, DIVISOR, NAME, REMOVE, FeatureModel
from gui.state.document import Document
from gui.widgets.grid import RIGHT, Index, selected_rows, style_as_list
from model.features.terms import Name, Term
from model.table.table import Kind

FEWEST_ROWS = 3


class _RowDelegate(QStyledItemDelegate):
    """Lets a row's note, or a name that needs the room, run across the columns of μ and s."""

    def __init__(self, view: "FeatureTable", document: Document) -> None:
        super().__init__(view)
        self._view, self._document = view, document

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, line = self._view, index.row()
        name, note = view.list.index(line, NAME), view.list.note(line)
        needed = self.sizeHint(option, name).width()
        # A learner needs a column's μ and s, and can tell the column from the start of its name.
        keeps_figures = isinstance(view.list.terms[line], Name) and self._document.shows_descent
        if not note and (keeps_figures or needed <= view.columnWidth(NAME)):
            super().paint(painter, option, index)
            return
        across = QStyleOptionViewItem(option)
        across.textElideMode = Qt.TextElideMode.ElideMiddle
        across.rect = view.visualRect(name).united(view.visualRect(view.list.index(line, DIVISOR)))
        painter.save()
        painter.setClipRect(view.visualRect(index))
        super().paint(painter, across, name)
        room = across.rect.adjusted(needed, 0, -4, 0)
        if room.width() > 3 * view.fontMetrics().height():
            painter.setPen(QColor(colours().muted))
            painter.drawText(
                room, RIGHT, view.fontMetrics().elidedText(note, Qt.TextElideMode.ElideRight, room.width())
            )
        painter.restore()


class FeatureTable(QTableView):
    removed = Signal(list)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.list = FeatureModel(self, document)
        self.setModel(self.list)
        style_as_list(self, tr("Features"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header, rows = self.horizontalHeader(), _RowDelegate(self, document)
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for column in (NAME, CENTRE, DIVISOR):
            self.setItemDelegateForColumn(column, rows)
        self.setMinimumHeight((FEWEST_ROWS + 1) * self.verticalHeader().defaultSectionSize() + 4)
        self.setColumnWidth(REMOVE, scaled(22))
        self._fit_figures()
        document.table_changed.connect(self._fit_figures)
        self.clicked.connect(self._remove_if_asked)
        document.changed.connect(self._relist)
        document.table_changed.connect(self._relist)
        document.opened.connect(self.clearSelection)
        document.fitter.analysed.connect(self.viewport().update)
        document.window_changed.connect(self.viewport().update)
        self._relist()

    @property
    def selected_terms(self) -> list[Term]:
        return [self.list.terms[row] for row in selected_rows(self).tolist()]

    def _fit_figures(self) -> None:
        has_dates = any(column.kind is Kind.DATE for column in self._document.table.columns)
        for column, widest in ((CENTRE, "2000-00-000" if has_dates else "−0.00000"), (DIVISOR, "−0.00000")):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(widest) + 8)

    def _relist(self) -> None:
        selected, position = set(self.selected_terms), self.verticalScrollBar().value()
        if self.list.relist():
            selection, rows = (
                QItemSelection(),
                [r for r, term in enumerate(self.list.terms) if term in selected],
            )
            chosen = set(rows)
            starts, ends = [r for r in rows if r - 1 not in chosen], [r for r in rows if r + 1 not in chosen]
            for first, last in zip(starts, ends, strict=True):
                selection.select(self.list.index(first, NAME), self.list.index(last, REMOVE))
            self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
            self.updateGeometries()
            self.verticalScrollBar().setValue(position)
        self.viewport().update()

    def _remove_if_asked(self, index: Index) -> None:
        if index.column() == REMOVE and not isinstance(term := self.list.terms[index.row()], Name):
            self.removed.emit([term])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        terms = self.selected_terms
        if terms and event.key() == Qt.Key.Key_Space and not event.modifiers():
            self.list.ticked.emit(terms, not self.list.active.issuperset(terms))
        elif terms and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removed.emit(terms)
        else:
            super().keyPressEvent(event)
