"""The one window. The document outlives its widgets, which are rebuilt for another language or theme."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from gui.actions.export.exporter import Exporter
from gui.actions.opening import Opener
from gui.actions.saving import Saver
from gui.base.preferences import recall, recall_layout, remember, remember_layout
from gui.base.runner import Runner
from gui.base.theme import app_icon, chosen_colours, themed
from gui.base.translation import use_language, words
from gui.shell.menus import Menus
from gui.shell.welcome import Welcome
from gui.shell.workbench import Workbench
from gui.state.document import Document
from gui.widgets.dialogs import ask
from gui.widgets.dropping import accept_drop, dropped_file
from model.base.messages import Message

FIRST_SIZE, FRAME = QSize(1440, 880), QSize(16, 48)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.document = Document(self)
        self.saver, self.exporter = Saver(self, self.document), Exporter(self, self.document)
        self.opener = Opener(self, self.document, self.saver)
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
        with themed(chosen_colours(recall("appearance"))):
            self.workbench, self._pages = Workbench(self.document), QStackedWidget()
            self._pages.addWidget(Welcome(self.opener))
            self._pages.addWidget(self.workbench)
            self.setCentralWidget(self._pages)
            self._menus = Menus(self)
            self.setMenuBar(self._menus.bar)
            self.addToolBar(self._menus.tools)
        self._follow_document()

    def _rebuild(self) -> None:
        old = self.workbench
        old.remember_layout()
        tabs = old.plots.currentIndex(), old.results.currentIndex()
        Runner.stop_all(old)
        self.removeToolBar(self._menus.tools)
        self._menus.tools.deleteLater()
        self._build()
        self.workbench.plots.setCurrentIndex(tabs[0])
        self.workbench.results.setCurrentIndex(tabs[1])

    def prefer(self, key: str, value: str) -> None:
        remember(key, value)
        # The menu that asked is among what is rebuilt.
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
            self.document.stop()
        else:
            super().keyPressEvent(event)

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
            remember_layout("window", self.saveGeometry())
            self.saver.close()
            Runner.stop_all(self)
            # The history signals as it is destroyed, when its listeners are half gone.
            self.document.history.blockSignals(True)

    def _close_for_good(self) -> None:
        self._may_close = True
        # Qt ignores this inside closeEvent, which then closes by itself. It is for consent that comes later.
        self.close()
