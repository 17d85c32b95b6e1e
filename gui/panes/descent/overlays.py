"""The curves drawn beside the present one. Only those that measure the same J are ever shown."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Signal

from gui.base.runner import Run, Runner
from gui.state.document import Document
from gui.state.shared import Shared
from model.analysis import Analysis
from model.base.progress import Progress
from model.views.descent.curves import CostCurve, compare_scalings, cost_identity

MOST_PINS = 4
Family = Callable[[Analysis, Progress], Iterator[CostCurve]]


def present_cost(document: Document) -> object:
    return document.project.table, cost_identity(document.settings)


class Overlays(Shared):
    """A family, such as a sweep, is run again when J changes. A pin is hidden until its own J is back."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.family: Family | None = None
        self.runner = Runner(self)
        self._pins: list[tuple[object, CostCurve]] = []
        self._members: list[CostCurve] = []
        self._inputs: object = None
        document.opened.connect(self.clear)
        document.changed.connect(self._drop_stale)

    @property
    def pins(self) -> list[CostCurve]:
        cost = present_cost(self.document)
        return [curve for pinned_on, curve in self._pins if pinned_on == cost]

    @property
    def hidden_pins(self) -> int:
        return len(self._pins) - len(self.pins)

    @property
    def members(self) -> list[CostCurve]:
        return self._members if self._inputs == self._family_inputs() else []

    @property
    def is_empty(self) -> bool:
        return not (self._pins or self.family)

    def pin(self, curve: CostCurve) -> None:
        """The oldest makes way, so that the legend stays short."""
        if not any(curve.is_same_run(pin) for pin in self.pins):
            self._pins = [*self._pins, (present_cost(self.document), curve)][-MOST_PINS:]
            self.changed.emit()

    def choose(self, family: Family | None) -> None:
        self.family = family
        self.follow()
        self.changed.emit()

    def clear(self) -> None:
        self._pins = []
        self.choose(None)

    def follow(self) -> None:
        """Runs the family on the current analysis, unless that is done."""
        self._drop_stale()
        analysis, family = self.document.fitter.current, self.family
        if not (analysis and family) or self._inputs:
            return

        def work(run: Run) -> None:
            for curve in family(analysis, run.progress):
                run.post(members.append, curve)
                if run.is_due():
                    run.post(self.changed.emit)

        members: list[CostCurve] = []
        self._inputs, self._members = self._family_inputs(), members
        self.runner.start(work, lambda _: self.changed.emit(), self.document.failed.emit)

    def _family_inputs(self) -> object:
        settings = self.document.settings
        stopping = (settings.descent.iterations, settings.descent.tolerance, settings.descent.absolute)
        scaling = self.family is not compare_scalings and settings.scaling
        return self.family, present_cost(self.document), scaling, stopping

    def _drop_stale(self) -> None:
        if self._inputs != self._family_inputs():
            self._inputs, self._members = None, []
            self.runner.cancel()
