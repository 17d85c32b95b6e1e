"""The menu bar and the toolbar."""

from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QToolBar

from gui.actions.export.exporter import Exporter
from gui.actions.opening import Opener
from gui.actions.saving import Saver
from gui.base.preferences import recent_files
from gui.base.text import literal, tooltip
from gui.base.theme import icon, scaled
from gui.base.translation import tr
from gui.shell import view_menu
from gui.shell.activity import Activity
from gui.shell.lessons.bundled import bundled_samples
from gui.shell.lessons.library import Library
from gui.shell.lessons.menu import LessonMenu
from gui.state.arrangement import Arrangement
from gui.widgets.controls import add_action
from model.settings.settings import Solver

Keys = QKeySequence.StandardKey


class Window(view_menu.Window, Protocol):
    """What the menus act on."""

    opener: Opener
    library: Library
    saver: Saver
    exporter: Exporter

    def close(self) -> bool: ...
    def show_manual(self) -> None: ...
    def show_about(self) -> None: ...


class Menus(QObject):
    def __init__(self, window: Window) -> None:
        self.bar, self.tools = QMenuBar(), QToolBar(tr("Toolbar"))
        super().__init__(self.bar)
        self._window, self._document = window, window.document
        # These need an open document.
        self._with_data: list[QAction] = []
        self.tools.setMovable(False)
        self.tools.setIconSize(QSize(scaled(16), scaled(16)))
        self.tools.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.tools.toggleViewAction().setVisible(False)
        export = self._add_file(self.bar.addMenu(tr("&File")))
        self._add_edit(self.bar.addMenu(tr("&Edit")))
        data = self.bar.addMenu(tr("&Data"))
        window.workbench.data.fill_menu(data)
        self._with_data.append(data.menuAction())
        self._add_model(self.bar.addMenu(tr("&Model")))
        view = view_menu.ViewMenu(self.bar.addMenu(tr("&View")), window)
        LessonMenu(self.bar.addMenu(tr("&Lessons")), self._document, window.library)
        self._add_help(self.bar.addMenu(tr("&Help")))
        self._add_tool(export, "export", tr("Export"))
        self.tools.addWidget(Activity(self._document))
        self._switches = [self.tools.addWidget(view.workspace_switch), self.tools.addSeparator()]
        if Arrangement.of(self._document).is_presenting:
            # A presentation has no toolbar.
            self.bar.setCornerWidget(view.layout_switches)
        else:
            self._switches.append(self.tools.addWidget(view.layout_switches))
        self._with_data += view.with_data
        self._document.changed.connect(self._enable)
        self._document.history.indexChanged.connect(self._enable)
        self._enable()

    def _add_tool(self, action: QAction, icon_name: str, text: str) -> None:
        action.setIcon(icon(icon_name))
        action.setIconText(text)
        action.setIconVisibleInMenu(False)
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(tooltip(f"{text} ({keys})"))
        self.tools.addAction(action)

    def _add_file(self, menu: QMenu) -> QAction:
        window, opener = self._window, self._window.opener
        add_action(menu, tr("&New blank table"), opener.start_blank, Keys.New)
        add_action(menu, tr("New from &pasted cells"), opener.paste, "Ctrl+Shift+V")
        self._add_tool(add_action(menu, tr("&Open…"), opener.choose_file, Keys.Open), "open", tr("Open"))
        self._recent = menu.addMenu(tr("Open &recent"))
        menu.aboutToShow.connect(self._list_recent)
        samples = menu.addMenu(tr("Open a made-up sa&mple"))
        for sample in bundled_samples():
            add_action(samples, sample.title, partial(window.library.open, sample))
        self._reload = add_action(menu, tr("Re&load"), self._read_again, "F5")
        menu.addSeparator()
        save = add_action(menu, tr("&Save"), window.saver.save, Keys.Save)
        self._add_tool(save, "save", tr("Save"))
        save_as = add_action(menu, tr("Save &as…"), window.saver.save_as, "Ctrl+Shift+S")
        exports = menu.addMenu(tr("&Export"))
        export = add_action(exports, tr("Export…"), window.exporter.export, "Ctrl+E")
        exports.addSeparator()
        window.exporter.fill_export_menu(exports)
        menu.addSeparator()
        add_action(menu, tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        self._with_data += [save, save_as, export, exports.menuAction()]
        return export

    def _list_recent(self) -> None:
        self._recent.clear()
        self._recent.setToolTipsVisible(True)
        for path in recent_files():
            action = add_action(self._recent, literal(path.name), partial(self._window.opener.open, path))
            action.setToolTip(tooltip(str(path)))
        self._recent.setEnabled(not self._recent.isEmpty())

    def _read_again(self) -> None:
        self._document.reread(self._document.reading.overrides, tr("Reload"))

    def _add_edit(self, menu: QMenu) -> None:
        history = self._document.history
        self._undo = add_action(menu, "", history.undo, Keys.Undo)
        self._redo = add_action(menu, "", history.redo, "Ctrl+Shift+Z")
        self._redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        self.tools.addSeparator()
        self._add_tool(self._undo, "undo", tr("Undo"))
        self._add_tool(self._redo, "redo", tr("Redo"))
        self.tools.addSeparator()
        menu.addSeparator()
        self._window.exporter.fill_copy_menu(menu)

    def _add_model(self, menu: QMenu) -> None:
        document = self._document
        self._window.workbench.features.fill_menu(menu)
        menu.addSeparator()
        for text, solver, keys in (
            (tr("Use the &normal equation"), Solver.NORMAL, "Ctrl+Shift+N"),
            (tr("Use &gradient descent"), Solver.DESCENT, "Ctrl+Shift+G"),
        ):
            add_action(menu, text, partial(document.edit, tr("Change the solver"), solver=solver), keys)
        add_action(menu, tr("Fit &again"), document.refit, "Ctrl+R")
        add_action(menu, tr("&Stop"), document.stop, "Ctrl+.")
        menu.addSeparator()
        find = add_action(menu, tr("Fin&d a model"), self._find_model, "Ctrl+Shift+F")
        self._add_tool(find, "find", tr("Find a model"))
        self._add_tool(
            add_action(menu, tr("&Pin this model"), document.pin, "Ctrl+D"), "pin", tr("Pin model")
        )
        self._with_data += menu.actions()

    def _find_model(self) -> None:
        from gui.state.finder import Finder

        Finder.of(self._document).start()

    def _add_help(self, menu: QMenu) -> None:
        add_action(menu, tr("&Manual"), self._window.show_manual, "F1")
        about = add_action(menu, tr("&About ThetaLab"), self._window.show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _enable(self) -> None:
        history = self._document.history
        for action in self._with_data:
            action.setEnabled(self._document.is_open)
        for action in self._switches:
            action.setVisible(self._document.is_open)
        self._reload.setEnabled(self._document.project.table.source is not None)
        self._undo.setEnabled(history.canUndo())
        self._redo.setEnabled(history.canRedo())
        undo, redo = literal(history.undoText()), literal(history.redoText())
        self._undo.setText(tr("Undo: {edit}", edit=undo) if undo else tr("Undo"))
        self._redo.setText(tr("Redo: {edit}", edit=redo) if redo else tr("Redo"))
