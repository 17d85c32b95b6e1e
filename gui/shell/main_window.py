"""The one window. The document outlives its widgets, which are rebuilt for another language or look."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QPixmapCache
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from gui.actions.export.exporter import Exporter
from gui.actions.opening import Opener
from gui.actions.saving import Saver
from gui.base.preferences import recall, recall_layout, remember, remember_layout
from gui.base.runner import Runner
from gui.base.theme import Magnification, app_icon, chosen_colours, chosen_text_size, presented, themed
from gui.base.translation import face_for, use_language, words
from gui.shell.lessons.library import Library
from gui.shell.menus import Menus
from gui.shell.welcome import Welcome
from gui.shell.workbench import Workbench
from gui.state.arrangement import Arrangement
from gui.state.document import Document
from gui.widgets.dialogs import ask
from gui.widgets.dropping import accept_drop, dropped_file
from gui.widgets.entry import finish_typing
from model.base.messages import Message

FIRST_SIZE, LEAST_SIZE, FRAME = QSize(1440, 880), QSize(780, 480), QSize(16, 48)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.document = Document(self)
        self.saver, self.exporter = Saver(self, self.document), Exporter(self, self.document)
        self.opener = Opener(self, self.document, self.saver)
        self.library = Library(self, self.document, self.saver)
        self._arrangement = Arrangement.of(self.document)
        self._may_close = False
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self._build()
        if not self.restoreGeometry(recall_layout("window")):
            room = self.screen().availableSize() - FRAME
            self.resize(room.boundedTo(FIRST_SIZE))
            if room.width() < FIRST_SIZE.width():
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self.document.changed.connect(self._follow_document)
        self.document.history.cleanChanged.connect(self._follow_document)
        self.document.failed.connect(self._tell)
        QApplication.styleHints().colorSchemeChanged.connect(self._rebuild)

    def _build(self) -> None:
        use_language(recall("language"))
        text, is_presenting = chosen_text_size(recall("text_size")) / 100, self._arrangement.is_presenting
        sizes = presented(text, self.screen().size().height()) if is_presenting else Magnification(text)
        with themed(chosen_colours(recall("appearance")), sizes, face_for(recall("language"))):
            self.workbench, self._pages = Workbench(self.document), QStackedWidget()
            self._pages.addWidget(Welcome(self.opener, self.library))
            self._pages.addWidget(self.workbench)
            # With very large text the panes are squeezed, rather than the window outgrowing the screen.
            self._pages.setMinimumSize(LEAST_SIZE)
            self.setCentralWidget(self._pages)
            self._menus = Menus(self)
            self.setMenuBar(self._menus.bar)
            self.addToolBar(self._menus.tools)
            self._menus.tools.setVisible(not is_presenting)
        self._follow_document()

    def _rebuild(self) -> None:
        finish_typing()
        old = self.workbench
        old.remember_layout()
        Runner.cancel_all(old)
        bar, tools = self._menus.bar, self._menus.tools
        # Qt would move the corner's widget into the new menu bar.
        bar.setCornerWidget(None)  # type: ignore[arg-type]
        self.removeToolBar(tools)
        # So it goes after the old menus, which update its buttons for as long as they live.
        tools.setParent(bar)
        # Qt would keep the old widgets' icons, which nothing asks for again.
        QPixmapCache.clear()
        self._build()

    def prefer(self, key: str, value: str) -> None:
        remember(key, value)
        # The menu that asked is among what is rebuilt.
        QTimer.singleShot(0, self, self._rebuild)

    def present(self, is_on: bool) -> None:
        """Full screen, with large text and thick lines."""
        self._arrangement.is_presenting = is_on
        state, full = self.windowState(), Qt.WindowState.WindowFullScreen
        self.setWindowState(state | full if is_on else state & ~full)
        QTimer.singleShot(0, self, self._rebuild)

    def _follow_document(self) -> None:
        document = self.document
        self._pages.setCurrentIndex(int(document.is_open))
        name = document.title.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – ThetaLab" if document.is_open else "ThetaLab[*]")
        self.setWindowModified(not document.history.isClean())

    def _tell(self, cause: Message) -> None:
        ask(self, words(cause))

    def show_manual(self) -> None:
        from gui.shell.help import show_manual

        show_manual(self)

    def show_about(self) -> None:
        from gui.shell.help import show_about

        show_about(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and not self.document.is_open:
            self.opener.paste()
        elif event.key() == Qt.Key.Key_Escape:
            self._escape()
        else:
            super().keyPressEvent(event)

    def _escape(self) -> None:
        """Takes one step back: from work in progress, from a pane that fills the window, from presenting."""
        if self.document.is_busy:
            self.document.stop()
        elif self._arrangement.filled:
            self._arrangement.fill(None)
        elif self._arrangement.is_presenting:
            self.present(False)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_file(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        accept_drop(event, self.opener.open)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.saver.before_dropping_work(self._close_for_good)
        event.setAccepted(self._may_close)
        if self._may_close:
            self.workbench.remember_layout()
            if not self._arrangement.is_presenting:
                remember_layout("window", self.saveGeometry())
            self.saver.close()
            # A worker may be inside one long call, and quitting does not wait for that.
            Runner.cancel_all(self)
            # The history signals as it is destroyed, when its listeners are half gone.
            self.document.history.blockSignals(True)

    def _close_for_good(self) -> None:
        self._may_close = True
        # Qt ignores this inside closeEvent, which then closes by itself. It is for consent that comes later.
        self.close()
