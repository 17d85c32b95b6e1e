"""The runs drawn beside the present one. Only those that measure the same J are ever shown."""

from dataclasses import replace

from PySide6.QtCore import Signal

from gui.base.runner import Run, Runner
from gui.base.translation import tr, words
from gui.state.document import Document
from gui.state.kept import Kept
from gui.state.playback import Playback
from gui.state.shared import Shared
from model.base.messages import Message
from model.features.scaling import Scaling
from model.settings.settings import Settings
from model.solvers.descent.settings import DescentSettings
from model.views.descent.curves import CostCurve, Family, cost_identity, members, run_curves

MOST_PINS = 4

Entrant = tuple[Scaling, DescentSettings]


def present_cost(document: Document) -> object:
    return document.project.table, cost_identity(document.settings)


class Overlays(Shared):
    """The project keeps the family and the pins' settings, and their curves are run again from those."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.family = Kept(self, document, "descent.family", Family.NONE)
        self.runner = Runner(self)
        # The J that the curves measure, the runs that are wanted, and those that are done.
        self._cost: object = None
        self._wanted: list[Entrant] = []
        self._curves: dict[Entrant, CostCurve] = {}
        document.changed.connect(self._drop_stale)
        for signal in (self.changed, self.family.changed, document.changed):
            signal.connect(self._pace_player)

    @property
    def curves(self) -> list[CostCurve]:
        return [self._curves[each] for each in self._wanted if each in self._curves]

    def beside(self, present: CostCurve) -> list[CostCurve]:
        return [curve for curve in self.curves if not curve.is_same_run(present)]

    @property
    def hidden_pins(self) -> int:
        return len(self.document.window.curves) - len(self._pins)

    @property
    def is_empty(self) -> bool:
        return not self.document.window.curves and self.family.value is Family.NONE

    @property
    def _pins(self) -> list[Settings]:
        cost = cost_identity(self.document.settings)
        return [pin for pin in self.document.window.curves[-MOST_PINS:] if cost_identity(pin) == cost]

    def pin(self) -> None:
        """The oldest makes way, so that the legend stays short."""
        window, settings = self.document.window, self.document.settings
        if (settings.scaling, settings.descent) not in [(pin.scaling, pin.descent) for pin in self._pins]:
            self.document.show(replace(window, curves=(*window.curves, settings)[-MOST_PINS:]))
            # It is no edit to undo, but closing must not lose it unasked.
            self.document.history.resetClean()

    def clear(self) -> None:
        self.family.set(Family.NONE)
        self.document.show(replace(self.document.window, curves=()))

    def follow(self) -> None:
        """Starts the runs that the current analysis lacks."""
        self._drop_stale()
        analysis = self.document.fitter.current
        if not (analysis and analysis.descent):
            return
        pinned = [(pin.scaling, pin.descent) for pin in self._pins]
        wanted = list(dict.fromkeys([*members(self.family.value, analysis), *pinned]))
        if wanted == self._wanted:
            return
        self._curves[analysis.settings.scaling, analysis.descent.settings] = CostCurve.of(
            analysis.descent, analysis.exact_fit
        )
        curves = {each: self._curves[each] for each in wanted if each in self._curves}
        self._wanted, self._curves = wanted, curves
        missing = [each for each in wanted if each not in curves]

        def work(run: Run) -> None:
            for each, curve in zip(missing, run_curves(analysis, missing, run.progress), strict=True):
                run.post(curves.update, {each: curve})
                if run.is_due():
                    run.post(self.changed.emit)

        if missing:
            self.document.watch(self.runner, tr("Running the other curves…"))
            self.runner.start(work, lambda _: self.changed.emit(), self._give_up)
        else:
            self.runner.cancel()
        self.changed.emit()

    def _give_up(self, trouble: Message) -> None:
        """The curves that are done stay. Nobody asked for this run alone, so it gets no dialog."""
        self.document.announced.emit(words(trouble))
        self.changed.emit()

    def _pace_player(self) -> None:
        racers = self.curves if self.family.value is Family.RACE else []
        Playback.of(self.document).wait_for(max((curve.iterations for curve in racers), default=0))

    def _drop_stale(self) -> None:
        if self._cost != (cost := present_cost(self.document)):
            self._cost, self._wanted, self._curves = cost, [], {}
            self.runner.cancel()
