"""A view's choice, kept on the document, so that it is saved and can be part of a lesson."""

from enum import Enum
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from gui.state.document import Document
from model.settings.window import Plain

T = TypeVar("T", bound=bool | int | float | str | Enum)


class Kept(QObject, Generic[T]):
    """One choice, under a key such as "cost.height". Values have the type of the default."""

    # Whoever changed it: the user, a lesson's step, or the opening of a project.
    changed = Signal()

    def __init__(self, owner: QObject, document: Document, key: str, default: T) -> None:
        super().__init__(owner)
        self._document, self._key, self._default = document, key, default
        self._last = self.value
        document.window_changed.connect(self.follow)

    @property
    def value(self) -> T:
        """The default stands in for whatever else a project file may hold under the key."""
        stored, default = self._document.window.choice(self._key), self._default
        if isinstance(default, Enum):
            return next((each for each in type(default) if each.name.lower() == stored), default)
        return cast(T, stored) if type(stored) is type(default) else default

    def set(self, value: T) -> None:
        if value != self.value:
            stored = value.name.lower() if isinstance(value, Enum) else type(self._default)(value)
            self._document.show(self._document.window.choosing(self._key, cast(Plain, stored)))

    def follow(self) -> None:
        """Announces the value, if it is new."""
        if self.value != self._last:
            self._last = self.value
            self.changed.emit()
