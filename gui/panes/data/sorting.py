"""Keeps the rows sorted by one field, on a worker."""

from PySide6.QtCore import QObject, QTimer

from gui.base.runner import Runner
from gui.base.translation import tr
from gui.panes.data.sharing import Sharing
from gui.panes.data.table_view import DataView
from model.views.data.fields import OUTCOMES, Key
from model.views.data.order import AS_READ, Order, sorted_by, with_first

# While α is dragged or cells are typed, the rows hold still.
CALM_MS = 400


class Sorting(QObject):
    def __init__(self, view: DataView, sharing: Sharing) -> None:
        super().__init__(view)
        self._view, self._model, self._sharing, self.runner = view, view.data_model, sharing, Runner(self)
        self._document = self._model.feed.document
        # The field, and whether it descends.
        self.chosen: tuple[Key, bool] | None = None
        self._sorted_source: object = None
        self._order = AS_READ
        self._calm = QTimer(self, singleShot=True, interval=CALM_MS)
        self._calm.timeout.connect(self._sort_again)
        self._model.feed.changed.connect(self._follow_shown_table)
        self._model.modelReset.connect(self._forget)
        self.runner.busy_changed.connect(self._fall_back_if_stopped)
        self._document.watch(self.runner, tr("Sorting…"))

    def sort(self, key: Key, descending: bool) -> None:
        self._choose((key, descending))
        self._start(from_top=True)

    def cycle(self, key: Key) -> None:
        """Ascending, then descending, then as read."""
        if self.chosen == (key, True):
            self.unsort()
        else:
            self.sort(key, self.chosen == (key, False))

    def gather_selected(self) -> None:
        """Puts the selected rows first, once."""
        rows, count = self._sharing.rows(), self._model.shown_table.table.row_count

        def done(order: Order) -> None:
            if count <= self._model.shown_table.table.row_count:
                self._arrange(order, from_top=True)

        self._forget()
        self.runner.start(lambda run: with_first(rows, count), done, self._document.failed.emit)

    def unsort(self) -> None:
        self._forget()
        self._arrange(AS_READ, from_top=False)

    def _forget(self) -> None:
        self._choose(None)
        self._view.columns.arrow = None

    def _choose(self, chosen: tuple[Key, bool] | None) -> None:
        self.runner.cancel()
        self._calm.stop()
        self.chosen, self._sorted_source = chosen, None

    def _fall_back_if_stopped(self) -> None:
        """The rows keep the order that is on show."""
        if not self.runner.is_busy and not self._calm.isActive():
            self.chosen = self._view.columns.arrow

    def _start(self, from_top: bool) -> None:
        shown_table, chosen = self._model.shown_table, self.chosen
        if chosen is None or (place := shown_table.fields.place_of(chosen[0])) is None:
            self.unsort()
            return
        field = shown_table.fields[place]
        self._sorted_source = shown_table.source_of(field)

        def done(order: Order) -> None:
            if self._view.is_editing or len(order.rows) > self._model.shown_table.table.row_count:
                self._calm.start()
            else:
                self._view.columns.arrow = chosen
                self._arrange(order, from_top)

        self.runner.start(
            lambda run: sorted_by(shown_table.whole(field, run.progress).values, chosen[1], run.progress),
            done,
            self._document.failed.emit,
        )

    def _follow_shown_table(self) -> None:
        if self._model.order is not self._order:
            # The table lost rows, and its order with them, so the cells picked are no longer the same.
            self._order = self._model.order
            self._view.show_shared()
        if self.chosen is None:
            return
        shown_table = self._model.shown_table
        place = shown_table.fields.place_of(self.chosen[0])
        if place is None or shown_table.source_of(shown_table.fields[place]) != self._sorted_source:
            self._sorted_source = None
            self._calm.start()
            self.runner.cancel()

    def _sort_again(self) -> None:
        waits_for_fit = self.chosen and self.chosen[0] in OUTCOMES and self._document.fitter.runner.is_busy
        if waits_for_fit or self._view.is_editing:
            self._calm.start()
        else:
            self._start(from_top=False)

    def _arrange(self, order: Order, from_top: bool) -> None:
        """The selection and the cursor stay with their rows."""
        view, model = self._view, self._model
        (position, place), rows, ranges = view.cursor_cell, self._sharing.rows(), view.ranges()
        position = order.position_of(model.order.row_at(position))
        is_one_cell = [(len(positions), len(places)) for positions, places in ranges] == [(1, 1)]
        if rows is not self._document.selected_rows:
            self._document.select(rows)
        self._order = order
        model.arrange(order)
        if is_one_cell and not from_top:
            view.setAutoScroll(False)
            view.go_to(position, place)
            view.setAutoScroll(True)
        else:
            view.show_shared()
            view.put_cursor(0 if from_top else position, place)
        if from_top:
            view.scrollToTop()
