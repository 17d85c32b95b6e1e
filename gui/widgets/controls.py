"""Small makers of controls and layouts, so that all are spaced and named alike."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gui.base.text import literal, one_line, tooltip
from gui.base.theme import colours, icon, scaled
from model.base.messages import Message

T = TypeVar("T")
Box = TypeVar("Box", bound=QBoxLayout)
# None is a stretch.
Part = QWidget | QLayout | None

GAP = 6
MARGIN = 10


def _filled(box: Box, parts: Iterable[Part], margin: int, grows: Part) -> Box:
    box.setContentsMargins(margin, margin * 2 // 3, margin, margin * 2 // 3)
    box.setSpacing(GAP)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QWidget):
            box.addWidget(part, int(part is grows))
        else:
            box.addLayout(part, int(part is grows))
    return box


def row(*parts: Part, margin: int = 0, grows: Part = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, grows)


def column(*parts: Part, margin: int = 0, grows: Part = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, grows)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet goes by, which Qt would not notice by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)


def card(content: QWidget) -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    frame.setLayout(column(content))
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


class _TallArea(QScrollArea):
    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)

    def minimumSizeHint(self) -> QSize:
        content = self.widget()
        assert content
        return QSize(content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width(), 0)


def tall_scrolling(content: QWidget) -> QScrollArea:
    """Scrolls only when the window is too low for the content, and is never too narrow for it."""
    area = _TallArea(widgetResizable=True)
    area.setObjectName("bare")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def button(text: str, clicked: Callable[[], object], tip: str = "", role: str = "") -> QPushButton:
    """The role is "primary", "link" or "tool"."""
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    made.setToolTip(tooltip(tip))
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: clicked())
    return made


def icon_button(icon_name: str, name: str, clicked: Callable[[], object]) -> QToolButton:
    made = QToolButton()
    made.setIcon(icon(icon_name))
    made.setIconSize(QSize(scaled(16), scaled(16)))
    made.setAccessibleName(name)
    made.setToolTip(tooltip(name))
    made.clicked.connect(lambda: clicked())
    return made


def sign_for(message: Message) -> QLabel:
    name, colour = ("warning", colours().warning) if message.is_warning else ("info", colours().muted)
    if message.code == "converged":
        name, colour = "good", colours().good
    sign = QLabel()
    sign.setPixmap(icon(name, colour).pixmap(scaled(16), scaled(16)))
    return sign


def passing_menu(parent: QWidget) -> QMenu:
    """A menu to pop up once."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def add_action(
    menu: QMenu, text: str, triggered: Callable[[], object], keys: QKeySequence.StandardKey | str = ""
) -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: triggered())
    return action


class Choice(QComboBox, Generic[T]):
    """A drop-down of Python values. `chosen` fires only when the user picks one."""

    chosen = Signal(object)

    def __init__(self, name: str, options: Iterable[tuple[str, T]] = (), characters: int = 0) -> None:
        """With `characters` it is that wide, whatever it holds."""
        super().__init__()
        self._values: list[T] = []
        self.setAccessibleName(name)
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if characters:
            self.setMinimumContentsLength(characters)
            self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.offer(options)
        self.activated.connect(self._announce)

    @property
    def value(self) -> T | None:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def offer(self, options: Iterable[tuple[str, T]]) -> None:
        """Keeps the present value if it is still among them."""
        listed, kept = list(options), self.value
        self._values = [value for _, value in listed]
        self.clear()
        self.addItems([one_line(text) for text, _ in listed])
        if kept in self._values:
            self.show_value(kept)

    def show_value(self, value: T | None) -> None:
        if value != self.value:
            self.setCurrentIndex(next((at for at, each in enumerate(self._values) if each == value), -1))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling past a drop-down must not change the model.
        event.ignore()

    def _announce(self, place: int) -> None:
        self.chosen.emit(self._values[place])
