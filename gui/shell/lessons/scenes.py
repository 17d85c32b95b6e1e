"""A short way to write a bundled lesson's steps, which a teacher would record by clicking."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from gui.state.arrangement import Area, Pane, with_area, with_panes
from model.settings.settings import Settings
from model.settings.window import LessonStep, Plain, WindowState, Workspace, Zoom

Choices = Mapping[str, Plain]


@dataclass(frozen=True)
class Scene:
    """What the window shows. The panels and the table are closed, unless the step is about them."""

    left: Pane
    # None gives the left pane the room of both.
    right: Pane | None
    opens: Collection[Area] = ()
    # The panes' own choices, by their keys.
    choices: Choices = field(default_factory=dict)
    has_notices: bool = True
    zooms: tuple[Zoom, ...] = ()

    def step(
        self, text: str, settings: Settings, iteration: int | None = None, curves: tuple[Settings, ...] = ()
    ) -> LessonStep:
        window = with_panes(
            WindowState(zooms=self.zooms, curves=curves), Workspace.LEARN, self.left, self.right or Pane.FIT
        )
        for area in (Area.FEATURES, Area.SOLVER, Area.TABLE):
            window = with_area(window, area, area in self.opens)
        window = with_area(window, Area.NOTICES, self.has_notices)
        window = with_area(window, Area.RIGHT, self.right is not None)
        for key, value in self.choices.items():
            window = window.choosing(key, value)
        return LessonStep(text, settings, window, iteration)
