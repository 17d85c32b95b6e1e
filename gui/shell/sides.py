"""The two sides of the workbench. Each has a few tabs, and can show any other pane from a menu."""

from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QTabBar, QWidget

from gui.base.runner import Runner
from gui.base.text import literal, tooltip
from gui.base.theme import icon, scaled
from gui.base.translation import tr
from gui.shell.panes import catalogue
from gui.state.arrangement import Area, Arrangement, Pane
from gui.state.document import Document
from gui.widgets.controls import add_action, button, column, holding, icon_button, passing_menu, row
from gui.widgets.plots.zoom import keep_zooms


class PaneStore(QObject):
    """Builds each pane when it is first shown, and only once, whichever side it is on."""

    def __init__(self, owner: QObject, document: Document) -> None:
        super().__init__(owner)
        self._document = document
        self.built: dict[Pane, QWidget] = {}

    def widget(self, pane: Pane) -> QWidget:
        if pane not in self.built:
            self.built[pane] = catalogue()[pane].load()(self._document)
            keep_zooms(self.built[pane], self._document, pane.value)
        return self.built[pane]

    def drop_hidden(self) -> None:
        """A hidden pane would keep the last file's data alive."""
        for pane in [pane for pane, widget in self.built.items() if widget.isHidden()]:
            widget = self.built.pop(pane)
            Runner.cancel_all(widget)
            widget.deleteLater()


class Side(QWidget):
    def __init__(self, area: Area, document: Document) -> None:
        super().__init__()
        self._area, self._arrangement = area, Arrangement.of(document)
        self._listed: list[Pane] = []
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(tr("Left pane") if area is Area.LEFT else tr("Right pane"))
        self.tabs.currentChanged.connect(self._choose)
        self.more = button(tr("More"), self._offer_panes)
        self.more.setObjectName("more")
        self.more.setIcon(icon("down"))
        self.more.setIconSize(QSize(scaled(11), scaled(11)))
        # That puts the arrow after the word.
        self.more.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self._fill = icon_button("layout/enlarge", "", self._switch_filling)
        heading = row(self.tabs, self.more, None, self._fill)
        heading.setContentsMargins(4, 0, 4, 0)
        heading.setSpacing(0)
        strip = holding(heading)
        strip.setObjectName("tabs")
        self._body = column()
        layout = column(strip, self._body, grows=self._body)
        layout.setSpacing(0)
        self.setLayout(layout)
        document.window_restored.connect(self._dismiss_guest)

    def show_pane(self, pane: Pane, widget: QWidget) -> None:
        usual = self._arrangement.tabs(self._area)
        # A pane from the menu keeps its tab until another takes it, or the workspace changes.
        is_same_workspace = tuple(self._listed[: len(usual)]) == usual
        guests = self._listed[len(usual) :] if is_same_workspace else []
        guests = [guest for guest in guests if guest in self._arrangement.offered]
        self._list_tabs([*usual, *(guests if pane in usual else [pane])], pane)
        if self._body.indexOf(widget) < 0:
            self._body.addWidget(widget)
        widget.show()
        is_filled = self._arrangement.filled is self._area
        name = tr("Show the other panes again") if is_filled else tr("Fill the window")
        self._fill.setIcon(icon("layout/shrink" if is_filled else "layout/enlarge"))
        self._fill.setAccessibleName(name)
        self._fill.setToolTip(tooltip(name))

    def _dismiss_guest(self) -> None:
        pane, usual = self._arrangement.panes[self._area], self._arrangement.tabs(self._area)
        if self._listed and pane in usual:
            self._list_tabs(list(usual), pane)

    def _list_tabs(self, panes: list[Pane], current: Pane) -> None:
        with QSignalBlocker(self.tabs):
            if panes != self._listed:
                self._listed, entries = panes, catalogue()
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for pane in panes:
                    place = self.tabs.addTab(literal(entries[pane].title))
                    self.tabs.setTabToolTip(place, tooltip(entries[pane].about))
            self.tabs.setCurrentIndex(panes.index(current))

    def _choose(self, place: int) -> None:
        self._arrangement.place(self._listed[place], self._area)

    def _offer_panes(self) -> None:
        menu = passing_menu(self)
        menu.setToolTipsVisible(True)
        entries, group = catalogue(), None
        for pane in self._arrangement.offered:
            if pane not in self._arrangement.tabs(self._area):
                if group not in (None, entries[pane].group):
                    menu.addSeparator()
                group = entries[pane].group
                place = partial(self._arrangement.place, pane, self._area)
                add_action(menu, literal(entries[pane].title), place).setToolTip(tooltip(entries[pane].about))
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))

    def _switch_filling(self) -> None:
        self._arrangement.fill(None if self._arrangement.filled else self._area)
