"""The lessons on which features a model should have."""

from dataclasses import replace

import numpy as np

from gui.base.translation import tr
from gui.shell.lessons.scenes import Choices, Scene
from gui.state.arrangement import Area, Pane
from gui.state.document import HIDDEN_TEST_KEY
from model.features.spelling import label
from model.features.terms import Call, Term, power, product
from model.settings.settings import Settings
from model.settings.window import LessonStep
from model.table.row_set import RowSet

ICE_CREAM_ROWS = 90


def built_features(linear: Settings, inputs: tuple[Term, ...]) -> list[LessonStep]:
    width, length, sun, compost = inputs
    with_product = (*inputs, product(width, length))
    with_power = (*with_product, power(sun, 2))
    with_root = (*with_power, Call("sqrt", compost))

    def along(term: Term) -> Scene:
        return Scene(Pane.FIT, Pane.MODEL, [Area.FEATURES], {"fit.along": label(term)})

    plane: Choices = {
        "fit.along": label(width),
        "fit.second": label(length),
        "fit.in_space": True,
        "fit.plane.turn": -50.0,
        "fit.plane.tilt": 10.0,
    }
    return [
        Scene(Pane.FIT, Pane.MODEL, [Area.FEATURES], plane).step(
            tr(
                "This model of a garden’s harvest adds up the effects of its inputs, so over width and "
                "length it is a flat plane. Its typical error, the RMSE, is 33."
            ),
            linear,
        ),
        Scene(Pane.FIT, Pane.MODEL, [Area.FEATURES], plane).step(
            tr(
                "But a harvest grows with the area, which is width times length. With that product as one "
                "more feature, the plane can twist, and the RMSE falls to 19. To make a product, select two "
                "features and click a×b."
            ),
            linear.changed(terms=with_product),
        ),
        along(sun).step(
            tr(
                "Seen along the hours of sun, the dots form an arch: too little is bad, and so is too much. "
                "A straight line cannot follow that."
            ),
            linear.changed(terms=with_product),
        ),
        along(sun).step(
            tr(
                "With sun² as a feature, it can, and the RMSE falls to 9. This is still linear regression: "
                "the model is a sum of θ times features, however those were made."
            ),
            linear.changed(terms=with_power),
        ),
        along(compost).step(
            tr(
                "Compost helps a lot at first, and then less and less. A square root has that shape, and "
                "unlike a square it never turns down. With √compost the RMSE is 3. The validated RMSE has "
                "fallen with it, so the gain is real."
            ),
            linear.changed(terms=with_root),
        ),
    ]


def singular(linear: Settings, inputs: tuple[Term, ...]) -> list[LessonStep]:
    celsius, kelvin, _ = inputs
    without_kelvin = linear.changed(switched_off=frozenset([kelvin]))
    two_rows = without_kelvin.changed(excluded=RowSet.of(np.arange(ICE_CREAM_ROWS) >= 2))
    normal = Scene(Pane.MODEL, Pane.WORKING, choices={"working.section": "normal"})
    trough = {"plane.across": label(celsius), "plane.up": label(kelvin)}
    return [
        Scene(Pane.CONTOUR, Pane.MODEL, [Area.TABLE], trough).step(
            tr(
                "This table has the temperature twice: kelvin is celsius + 273.15. Raise one θ and lower the "
                "other, and no prediction changes. So J has no single lowest point, but a trough with a "
                "level floor."
            ),
            linear,
        ),
        normal.step(
            tr(
                "XᵀX then has no inverse: it is singular. inv(XᵀX) fails, or gives numbers made of rounding "
                "errors. The pseudo-inverse, pinv, always works. Of all the best θ it takes the shortest, "
                "which here shares the effect equally."
            ),
            linear,
        ),
        Scene(Pane.CONTOUR, Pane.MODEL, [Area.FEATURES]).step(
            tr(
                "The cure is to drop one of the two. With kelvin switched off, the bowl has one lowest point "
                "again, and inv and pinv agree. The fit is just as good, and celsius gets the whole effect."
            ),
            without_kelvin,
        ),
        Scene(Pane.CONTOUR, Pane.MODEL, [Area.TABLE]).step(
            tr(
                "XᵀX is also singular whenever m ≤ n. Here only m = 2 rows are left for n = 2 features and "
                "the intercept. Endlessly many θ fit both rows exactly, so J = 0 proves nothing."
            ),
            two_rows,
        ),
        Scene(Pane.CONTOUR, Pane.MODEL, [Area.SOLVER]).step(
            tr(
                "Get more rows if you can, or use fewer features. Failing that, use ridge: any λ above 0 "
                "adds a penalty on large θ, which gives J a single lowest point again."
            ),
            two_rows.changed(ridge=1.0),
        ),
    ]


def bias_and_variance(linear: Settings, inputs: tuple[Term, ...]) -> list[LessonStep]:
    (warmth,) = inputs

    def of_degree(degree: int) -> Settings:
        return linear.changed(terms=(warmth, *(power(warmth, each) for each in range(2, degree + 1))))

    def against(axis: str) -> Scene:
        return Scene(Pane.VALIDATION, Pane.FIT, choices={"validation.against": axis, HIDDEN_TEST_KEY: True})

    figures = Scene(Pane.FIT, Pane.MODEL, choices={HIDDEN_TEST_KEY: True})
    return [
        figures.step(
            tr(
                "We fit 12 training rows, and judge the fit on 30 validation rows that it never sees. A "
                "straight line is too simple for this arch, so its RMSE is about 10 on both. That is "
                "underfitting, or high bias."
            ),
            linear,
        ),
        against("rows").step(
            tr(
                "The learning curve refits the line on more and more rows. The two errors meet, and stay "
                "high. With high bias, more data does not help: the model needs more features."
            ),
            linear,
        ),
        figures.step(
            tr(
                "A polynomial of degree 10 goes through nearly every dot, and its training RMSE is 0.2. But "
                "it bends to follow the noise, and shoots off at both ends. On the validation rows its RMSE "
                "is 19. That is overfitting, or high variance."
            ),
            of_degree(10),
        ),
        against("degree").step(
            tr(
                "As the degree rises, the training error only ever falls. The validation error falls and "
                "then rises again. Choose the degree where it is lowest, which here is 2."
            ),
            of_degree(2),
        ),
        replace(against("ridge"), right=None).step(
            tr(
                "Or keep degree 10, and tame it with a ridge penalty λ. Too small a λ overfits, and too "
                "large a one underfits. With λ = 1 the validation RMSE is 3.4."
            ),
            of_degree(10).changed(ridge=1.0),
        ),
        Scene(Pane.FIT, Pane.MODEL).step(
            tr(
                "We chose the model by the validation rows, so they may flatter it. The honest figure comes "
                "from a third set, which played no part in the choice. On these 30 test rows, degree 2 has "
                "an RMSE of 2.9."
            ),
            of_degree(2),
        ),
    ]
