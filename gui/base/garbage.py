"""Collects garbage on the window's thread, since a widget freed on a worker crashes the program."""

import gc

from PySide6.QtCore import QObject, QTimer

from gui.base.runner import Runner

# Often, so that each collection has few new objects to search.
EVERY_MS = 200
# Collections of one generation to each of the next.
YOUNG_ROUNDS, MIDDLE_ROUNDS = 3, 50


class GarbageCollector(QObject):
    def __init__(self) -> None:
        super().__init__()
        gc.disable()
        timer = QTimer(self, interval=EVERY_MS)
        timer.timeout.connect(self._collect)
        timer.start()

    def _collect(self) -> None:
        new_objects, young_rounds, middle_rounds = gc.get_count()
        # To search every object takes longest while workers share the processor, so it waits for a rest.
        if middle_rounds >= (10 * MIDDLE_ROUNDS if Runner.any_busy() else MIDDLE_ROUNDS):
            gc.collect()
        elif new_objects > gc.get_threshold()[0]:
            gc.collect(1 if young_rounds >= YOUNG_ROUNDS else 0)
