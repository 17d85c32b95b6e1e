"""What version-2.thetalab holds: the made-up project of version 1, with all that version 2 added."""

from dataclasses import replace

from model.features.parser import parse_term
from model.features.spec import Gaps
from model.reading.reader import read_pasted
from model.settings.errors import ErrorKind
from model.settings.window import Lesson, LessonStep, WindowState, Workspace, Zoom
from model.solvers.descent.settings import Optimiser
from tests.model.project.everything import SETTINGS, make, terms

SEARCHED = terms("max(size - 80, 0)", "category(month(sold))", "size > 100", "区[North]*sin(2*pi*size)")
NEWER = SETTINGS.changed(
    terms=SEARCHED,
    switched_off=frozenset(),
    searched=frozenset(SEARCHED),
    gaps=Gaps.FILL,
    weights=parse_term("1/size"),
    baselines=(("区", "South"),),
    absorbed=("floor",),
    lasso=0.25,
    optimiser=Optimiser.MOMENTUM,
    momentum=0.5,
    batch_size=4,
    shuffle=False,
    start=(1.0, -2.5),
    errors_kind=ErrorKind.CLUSTER,
    cluster="code",
    lags=2,
    amendments=replace(SETTINGS.amendments, merged=(("区", "East", "North"),)),
)
WINDOW = WindowState(
    Workspace.ANALYSE,
    (("a", True), ("b", 1), ("c", 1.0), ("d", "1")),
    (Zoom("fit", 0.0, 1.5, -2.0, 3.0),),
    (SETTINGS,),
)
LESSON = Lesson("<b>Flats", (LessonStep("看 {this}", SETTINGS, WINDOW, 3),))


def make_newer(folder):
    return replace(
        make(folder),
        settings=NEWER,
        validation_rows=read_pasted("size,price\n70,160\n90,210\n"),
        test_rows=read_pasted("size,price\n75,$170\n"),
        lesson=LESSON,
        window=WINDOW,
    )
