"""The Lessons menu."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from gui.base.translation import tr
from gui.shell.lessons.bundled import bundled_lessons
from gui.shell.lessons.library import Library
from gui.state.arrangement import Arrangement
from gui.state.document import Document
from gui.state.lesson import LessonGuide
from gui.widgets.controls import add_action


class LessonMenu(QObject):
    def __init__(self, menu: QMenu, document: Document, library: Library) -> None:
        super().__init__(menu)
        self._guide = guide = LessonGuide.of(document)
        for number, lesson in enumerate(bundled_lessons(), 1):
            add_action(menu, f"{number}. {lesson.title}", partial(library.open, lesson))
        menu.addSeparator()
        self._next = add_action(menu, tr("&Next step"), lambda: guide.move(1), "Ctrl+PgDown")
        self._back = add_action(menu, tr("&Previous step"), lambda: guide.move(-1), "Ctrl+PgUp")
        if Arrangement.of(document).is_presenting:
            # These are the keys that a presenter's remote control sends.
            self._next.setShortcuts([QKeySequence("PgDown"), self._next.shortcut()])
            self._back.setShortcuts([QKeySequence("PgUp"), self._back.shortcut()])
        self._shown = add_action(
            menu, tr("&Show the lesson"), lambda: guide.is_hidden.set(not guide.is_hidden.value)
        )
        self._shown.setCheckable(True)
        menu.addSeparator()
        self._edit = add_action(menu, "", guide.edit)
        self._remove = add_action(menu, tr("Remove the lesson"), guide.remove)
        guide.changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        guide, count = self._guide, len(self._guide.lesson.steps)
        self._next.setEnabled(guide.place < count - 1)
        self._back.setEnabled(guide.place > 0)
        self._shown.setEnabled(count > 0)
        self._shown.setChecked(count > 0 and not guide.is_hidden.value)
        self._edit.setText(tr("&Edit the lesson") if count else tr("&Record a lesson"))
        self._edit.setEnabled(guide.document.is_open)
        self._remove.setEnabled(count > 0)
