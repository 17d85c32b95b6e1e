"""The fit's outcomes for the rows on screen, worked out a small block at a time."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from gui.base.runner import PATIENCE_MS, Runner
from model.base.arrays import Vector
from model.base.row_remarks import Remarks
from model.views.data.order import Order
from model.views.data.outcomes import fitted_at, residuals_at
from model.views.data.shown_table import ShownTable

BLOCK_ROWS = 64
MOST_KEPT = 64
MOST_WANTED = 4
# With more features than this, even one block is work for another thread.
QUICK_FEATURES = 60


class Block(NamedTuple):
    fitted: Vector
    residuals: Vector
    reasons: Remarks


def _block(shown_table: ShownTable, order: Order, number: int) -> Block:
    rows = order.rows_at(range(number * BLOCK_ROWS, (number + 1) * BLOCK_ROWS))
    if shown_table.fit is None:
        return Block(np.full(BLOCK_ROWS, np.nan), np.full(BLOCK_ROWS, np.nan), shown_table.reasons(rows))
    return Block(
        fitted_at(shown_table.fit, rows), residuals_at(shown_table.fit, rows), shown_table.reasons(rows)
    )


class Blocks(QObject):
    arrived = Signal()

    def __init__(self, owner: QObject, shown_table: ShownTable, order: Order) -> None:
        super().__init__(owner)
        self._runner = Runner(self)
        self._shown_table, self._order = shown_table, order
        self._blocks: dict[int, Block] = {}
        # Those of the last fit, which stand in for a moment so that dragging does not flicker.
        self._earlier: dict[int, Block] = {}
        self._wanted: list[int] = []
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._lose_patience)

    def follow(self, shown_table: ShownTable, order: Order) -> None:
        is_alike = order is self._order and shown_table.fields is self._shown_table.fields
        self._earlier = (self._blocks or self._earlier) if is_alike else {}
        self._shown_table, self._order, self._blocks, self._wanted = shown_table, order, {}, []
        self._runner.cancel()
        if self._earlier and not self._is_quick and not self._patience.isActive():
            self._patience.start()

    @property
    def _is_quick(self) -> bool:
        analysis = self._shown_table.analysis
        return not analysis or len(analysis.sample.design.features) <= QUICK_FEATURES

    def drop_earlier(self) -> None:
        self._earlier = {}

    def at(self, position: int) -> Block | None:
        """None while it is being worked out."""
        number, shown_table, order = position // BLOCK_ROWS, self._shown_table, self._order
        if number in self._blocks:
            return self._blocks[number]
        if len(self._blocks) > MOST_KEPT:
            self._blocks.clear()
        if self._is_quick:
            return self._blocks.setdefault(number, _block(shown_table, order, number))
        if number not in self._wanted:
            self._wanted = wanted = [*self._wanted[1 - MOST_WANTED :], number]
            self._runner.start(
                lambda run: {each: _block(shown_table, order, each) for each in wanted},
                self._keep,
                lambda _: None,
            )
        return self._earlier.get(number)

    def _keep(self, blocks: dict[int, Block]) -> None:
        self._blocks.update(blocks)
        self._wanted = []
        self._patience.stop()
        self._lose_patience()

    def _lose_patience(self) -> None:
        self.drop_earlier()
        self.arrived.emit()
