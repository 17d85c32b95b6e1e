"""The View menu, and the toolbar's switches for the workspace and the layout."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QIcon, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from gui.base.preferences import recall
from gui.base.text import literal, tooltip
from gui.base.theme import TEXT_SIZES, chosen_text_size, colours, icon
from gui.base.translation import LANGUAGES, tr
from gui.shell.panes import catalogue
from gui.shell.workbench import Workbench
from gui.state.arrangement import Area, Arrangement
from gui.state.document import Document
from gui.widgets.controls import add_action, holding, icon_button, row
from model.settings.window import Workspace


class Window(Protocol):
    """What the View menu acts on."""

    document: Document
    workbench: Workbench

    def prefer(self, key: str, value: str) -> None: ...
    def present(self, is_on: bool) -> None: ...


class ViewMenu(QObject):
    def __init__(self, menu: QMenu, window: Window) -> None:
        super().__init__(menu)
        self._window, self._arrangement = window, Arrangement.of(window.document)
        # Each checkable action or button, with how to tell whether it is on.
        self._switches: list[tuple[Callable[[bool], None], Callable[[], bool]]] = []
        self.workspace_switch = self._add_workspaces(menu)
        panes = menu.addMenu(tr("&Go to"))
        for pane, entry in catalogue().items():
            add_action(panes, literal(entry.title), partial(self._arrangement.reveal, pane), entry.keys)
        menu.addSeparator()
        self._add_areas(menu)
        add_action(menu, tr("&Reset the layout"), window.workbench.reset_layout)
        # These need an open document.
        self.with_data = menu.actions()
        menu.addSeparator()
        presenting = partial(window.present, not self._arrangement.is_presenting)
        self._check(
            add_action(menu, tr("&Presentation"), presenting, "F11"), lambda: self._arrangement.is_presenting
        )
        self._add_text_sizes(menu.addMenu(tr("&Text size")))
        appearances = {"light": tr("Light"), "dark": tr("Dark")}
        self._add_preference(menu.addMenu(tr("&Appearance")), "appearance", appearances)
        self._add_preference(menu.addMenu("&Language / 语言"), "language", LANGUAGES)
        self.layout_switches = holding(
            row(
                self._area_switch("layout/panels", tr("Show the panels"), Area.FEATURES, Area.SOLVER),
                self._area_switch("layout/table", tr("Show the table"), Area.TABLE),
                self._area_switch("layout/left", tr("Show the left pane"), Area.LEFT),
                self._area_switch("layout/right", tr("Show the right pane"), Area.RIGHT),
                icon_button("close", tr("End the presentation"), presenting)
                if self._arrangement.is_presenting
                else icon_button("layout/present", tr("Presentation"), presenting),
            )
        )
        self._arrangement.changed.connect(self._show)
        self._show()

    def _check(self, switch: QAction | QToolButton, is_on: Callable[[], bool]) -> None:
        switch.setCheckable(True)
        self._switches.append((switch.setChecked, is_on))
        # Qt unticks a switch that is clicked, even if that has changed nothing.
        (switch.triggered if isinstance(switch, QAction) else switch.clicked).connect(self._show)

    def _add_workspaces(self, menu: QMenu) -> QWidget:
        switch = row()
        switch.setSpacing(0)
        for workspace, name, about, keys in (
            (
                Workspace.LEARN,
                tr("Learn"),
                tr("Watch gradient descent and the normal equation at work."),
                "F7",
            ),
            (Workspace.ANALYSE, tr("Analyse"), tr("Judge, improve and use a model of your data."), "F8"),
        ):
            enter, is_on = partial(self._arrangement.enter, workspace), partial(self._is_in, workspace)
            self._check(add_action(menu, name, enter, keys), is_on)
            segment = QToolButton()
            segment.setText(name)
            segment.setObjectName("workspace")
            segment.setToolTip(tooltip(f"{about} ({keys})"))
            segment.clicked.connect(enter)
            self._check(segment, is_on)
            switch.addWidget(segment)
        frame = holding(switch)
        frame.setObjectName("workspaces")
        return frame

    def _is_in(self, workspace: Workspace) -> bool:
        return self._window.document.workspace is workspace

    def _add_areas(self, menu: QMenu) -> None:
        shown, filling = menu.addMenu(tr("&Show")), menu.addMenu(tr("&Fill the window with"))
        add_action(filling, tr("The pane in use, or all again"), self._switch_filling, "Ctrl+M")
        filling.addSeparator()
        for area, name in (
            (Area.FEATURES, tr("Features")),
            (Area.SOLVER, tr("Solver")),
            (Area.TABLE, tr("Table")),
            (Area.LEFT, tr("Left pane")),
            (Area.RIGHT, tr("Right pane")),
            (Area.NOTICES, tr("Notices")),
        ):
            self._check(
                add_action(shown, name, partial(self._switch_open, area)), partial(self._is_open, area)
            )
            add_action(filling, name, partial(self._arrangement.fill, area))

    def _area_switch(self, icon_name: str, name: str, *areas: Area) -> QToolButton:
        switch = icon_button(icon_name, name, partial(self._switch_open, *areas))
        switch.setObjectName("area")
        # It pales while its area is closed.
        look = icon(icon_name, colours().outline)
        look.addPixmap(switch.icon().pixmap(64), state=QIcon.State.On)
        switch.setIcon(look)
        self._check(switch, partial(self._is_open, *areas))
        return switch

    def _is_open(self, *areas: Area) -> bool:
        return any(map(self._arrangement.is_open, areas))

    def _switch_open(self, *areas: Area) -> None:
        was_open = self._is_open(*areas)
        for area in areas:
            self._arrangement.set_open(area, not was_open)

    def _switch_filling(self) -> None:
        self._arrangement.fill(None if self._arrangement.filled else self._window.workbench.focused_area)

    def _add_text_sizes(self, menu: QMenu) -> None:
        present = TEXT_SIZES.index(chosen_text_size(recall("text_size")))
        larger = add_action(menu, tr("Larger"), partial(self._use_text_size, present + 1))
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        add_action(menu, tr("Smaller"), partial(self._use_text_size, present - 1), "Ctrl+-")
        menu.addSeparator()
        for place, size in enumerate(TEXT_SIZES):
            action = add_action(
                menu, f"{size}%", partial(self._use_text_size, place), "Ctrl+0" if size == 100 else ""
            )
            action.setCheckable(True)
            action.setChecked(place == present)

    def _use_text_size(self, place: int) -> None:
        if 0 <= place < len(TEXT_SIZES):
            self._window.prefer("text_size", str(TEXT_SIZES[place]))

    def _add_preference(self, menu: QMenu, key: str, choices: Mapping[str, str]) -> None:
        group = QActionGroup(menu)
        for value, text in {"": tr("Follow the system"), **choices}.items():
            action = group.addAction(add_action(menu, text, partial(self._window.prefer, key, value)))
            action.setCheckable(True)
            action.setChecked(recall(key) == value)

    def _show(self) -> None:
        for show, is_on in self._switches:
            show(is_on())
