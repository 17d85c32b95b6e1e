"""A drop-down of the θ, whose names are made only as they are seen."""

from collections.abc import Mapping

from PySide6.QtCore import QAbstractListModel, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QListView

from gui.base.text import one_line
from gui.base.translation import tr
from gui.state.kept import Kept
from gui.widgets.grid import ROOT, Index
from model.fit.fit import Fit
from model.views.descent.thetas import feature_label, theta_symbol

INTERCEPT = "(intercept)"


def theta_name(fit: Fit, place: int) -> str:
    label = feature_label(fit, place)
    return f"{theta_symbol(fit, place)} {tr('intercept') if label is None else one_line(label)}"


class ThetaChoice(QComboBox):
    """Groups, such as "All θ", come first. The pick is kept by its feature's name, and "" is no pick."""

    def __init__(self, name: str, picked: Kept[str]) -> None:
        super().__init__()
        self._names, self.picked = _Names(self), picked
        self.setAccessibleName(name)
        self.setView(QListView(uniformItemSizes=True))
        self.setModel(self._names)
        self.setMaxVisibleItems(20)
        self.setMinimumContentsLength(5)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def place(self) -> int:
        """In the problem's θ. It is negative for a group."""
        return self.currentIndex() - len(self._names.groups)

    @property
    def group(self) -> str | None:
        return self._names.key(self.currentIndex()) if self.place < 0 else None

    def offer(self, fit: Fit, default: int, groups: Mapping[str, str]) -> None:
        """The groups' texts are given by their keys, and the default is an index."""
        names, picked = self._names, self.picked.value
        if fit is not names.fit or groups != names.groups:
            names.list_thetas(fit, groups)
        indices = range(names.rowCount() if picked else 0)
        self.setCurrentIndex(next((index for index in indices if names.key(index) == picked), default))

    def show_place(self, place: int) -> None:
        self.setCurrentIndex(place + len(self._names.groups))

    def key_of(self, place: int) -> str:
        return self._names.key(place + len(self._names.groups))

    def pick(self, index: int) -> None:
        self.picked.set(self._names.key(index))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Names(QAbstractListModel):
    def __init__(self, owner: QComboBox) -> None:
        super().__init__(owner)
        self.fit: Fit | None = None
        self.groups: Mapping[str, str] = {}

    def list_thetas(self, fit: Fit, groups: Mapping[str, str]) -> None:
        self.beginResetModel()
        self.fit, self.groups = fit, groups
        self.endResetModel()

    def key(self, index: int) -> str:
        assert self.fit
        place = index - len(self.groups)
        return list(self.groups)[index] if place < 0 else feature_label(self.fit, place) or INTERCEPT

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.groups) + len(self.fit.problem.places) if self.fit and not parent.isValid() else 0

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not (
            self.fit and index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)
        ):
            return None
        place = index.row() - len(self.groups)
        return list(self.groups.values())[place] if place < 0 else theta_name(self.fit, place)
