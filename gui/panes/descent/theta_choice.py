"""A drop-down of the θ, whose names are made only as they are seen."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QListView

from gui.base.text import one_line
from gui.base.translation import tr
from gui.widgets.grid import ROOT, Index
from model.features.terms import Term
from model.fit.fit import Fit
from model.views.descent.thetas import feature_label, theta_expressions, theta_symbol


def theta_name(fit: Fit, place: int) -> str:
    label = feature_label(fit, place)
    return f"{theta_symbol(fit, place)} {tr('intercept') if label is None else one_line(label)}"


class ThetaChoice(QComboBox):
    """Groups, such as "All θ", come first. The user's pick is kept for as long as the model has it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._names = _Names(self)
        self._picked: list[Term | str | None] = []
        self.setAccessibleName(name)
        self.setView(QListView(uniformItemSizes=True))
        self.setModel(self._names)
        self.setMaxVisibleItems(20)
        self.setMinimumContentsLength(8)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(self._remember)

    @property
    def place(self) -> int:
        """In the problem's θ. It is negative for a group."""
        return self.currentIndex() - len(self._names.groups)

    def offer(self, fit: Fit, default: int, groups: Sequence[str] = ()) -> None:
        if fit is not self._names.fit:
            self._names.list_thetas(fit, groups)
            keys = self._names.keys
            self.setCurrentIndex(next((keys.index(key) for key in self._picked if key in keys), default))

    def pick(self, index: int) -> None:
        self.setCurrentIndex(index)
        self._remember(index)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _remember(self, index: int) -> None:
        self._picked = [self._names.keys[index]]


class _Names(QAbstractListModel):
    def __init__(self, owner: QComboBox) -> None:
        super().__init__(owner)
        self.fit: Fit | None = None
        self.groups: Sequence[str] = ()
        self.keys: list[Term | str | None] = []

    def list_thetas(self, fit: Fit, groups: Sequence[str]) -> None:
        self.beginResetModel()
        self.fit, self.groups, self.keys = fit, groups, [*groups, *theta_expressions(fit)]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not (
            self.fit and index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)
        ):
            return None
        place = index.row() - len(self.groups)
        return self.groups[place] if place < 0 else theta_name(self.fit, place)
