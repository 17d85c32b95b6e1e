"""The lessons on the cost function and gradient descent."""

from functools import partial

from gui.base.translation import tr
from gui.shell.lessons.scenes import Choices, Scene
from gui.state.arrangement import Area, Pane
from model.features.scaling import Scaling
from model.features.terms import Term
from model.settings.settings import Settings, Solver
from model.settings.window import LessonStep, Zoom

PLAIN_AXES: Choices = {"cost.height": "plain", "cost.log_steps": False}


def cost(linear: Settings, inputs: tuple[Term, ...]) -> list[LessonStep]:
    descent = linear.changed(solver=Solver.DESCENT, alpha=0.3)
    # The notices speak of descent, which the next lesson introduces.
    scene = partial(Scene, has_notices=False)
    return [
        scene(Pane.FIT, Pane.MODEL).step(
            tr(
                "Each dot is a flat, with its area x and its rent y. A line h(x) = θ₀ + θ₁x guesses the rent "
                "from the area. The solid line is level: it guesses 10 for every flat, which is too low for "
                "nearly all of them."
            ),
            descent.changed(start=(10.0, 0.0)),
            iteration=0,
        ),
        scene(Pane.FIT, Pane.WORKING, choices={"working.section": "cost"}).step(
            tr(
                "To judge a line, take each flat’s error h(x) − y, square it, average over all m flats, and "
                "halve that. The result is the cost J. For the line h(x) = 0 the working finds J = 215.7."
            ),
            descent,
            iteration=0,
        ),
        scene(Pane.FIT, Pane.MODEL).step(
            tr(
                "A line closer to the dots has a lower cost: this one has J = 11.42. Drag the two squares on "
                "the line, and see how low you can get J."
            ),
            descent.changed(start=(19.0, 3.0)),
            iteration=0,
        ),
        scene(Pane.SURFACE, Pane.FIT).step(
            tr(
                "Every line is one pair (θ₀, θ₁), and has one J. Drawn over all the pairs, J is a bowl, and "
                "the solid line is the orange dot on its wall. Drag the bowl to turn it."
            ),
            descent.changed(start=(8.0, -4.0)),
            iteration=0,
        ),
        scene(Pane.CONTOUR, Pane.FIT).step(
            tr(
                "Here is the bowl from above. All the lines on one ring have the same J. Click anywhere "
                "among the rings to see the line that the point stands for."
            ),
            descent.changed(start=(8.0, -4.0)),
            iteration=0,
        ),
        scene(Pane.CONTOUR, Pane.FIT).step(
            tr(
                "The best line is at the bottom of the bowl, where J = 3.242. That is not 0, since no line "
                "goes through every dot. To fit a model is to find this point."
            ),
            descent.changed(start=(8.0, -4.0)),
        ),
    ]


def learning_rate(linear: Settings, inputs: tuple[Term, ...]) -> list[LessonStep]:
    descent = linear.changed(solver=Solver.DESCENT, iterations=30, tolerance=0.0)
    good, slow = descent.changed(alpha=0.3), descent.changed(alpha=0.01)
    return [
        Scene(Pane.CONTOUR, Pane.FIT).step(
            tr(
                "Gradient descent starts at θ = 0 and steps downhill again and again: θ ← θ − α∇J. The "
                "gradient ∇J gives the direction, and the learning rate α the length. This is step 2. Press "
                "Play, below the plots, to see the rest."
            ),
            good,
            iteration=2,
        ),
        Scene(Pane.COST, Pane.CONTOUR, choices=PLAIN_AXES).step(
            tr(
                "With a good α, here 0.3, J falls at every step and then levels off at the minimum. The "
                "steps get shorter by themselves, because the slope gets gentler near the bottom."
            ),
            good,
        ),
        Scene(Pane.COST, Pane.FIT, choices=PLAIN_AXES).step(
            tr(
                "With α = 0.01, J still falls, but slowly. After the same 30 steps the line is far from the "
                "dots. Too small an α is safe, but wastes time."
            ),
            slow,
            curves=(good,),
        ),
        Scene(Pane.CONTOUR, Pane.FIT).step(
            tr(
                "With α = 1.8, each step jumps across the bottom, and the line swings from above the dots to "
                "below them. It still arrives, because each jump is shorter than the last."
            ),
            descent.changed(alpha=1.8, iterations=60),
            iteration=4,
        ),
        Scene(Pane.COST, Pane.FIT, choices=PLAIN_AXES).step(
            tr(
                "With α = 2.1, each jump lands higher than the last, so J rises and descent diverges. "
                "Whenever you see J rise like this, lower α."
            ),
            descent.changed(alpha=2.1, iterations=5),
        ),
        Scene(Pane.COST, None, [Area.SOLVER], {"descent.family": "sweep"}).step(
            tr(
                "To choose α, try values about 3 times apart, and take the one whose J falls fastest. Drag "
                "the α slider to try your own. Past the red mark, descent diverges."
            ),
            good,
        ),
    ]


def tolerance(linear: Settings, inputs: tuple[Term, ...]) -> list[LessonStep]:
    descent = linear.changed(solver=Solver.DESCENT, alpha=0.1, absolute=True, tolerance=0.001)
    scene = Scene(Pane.COST, Pane.FIT, [Area.SOLVER], {"cost.log_steps": False})
    return [
        scene.step(
            tr(
                "Descent gets ever closer to the minimum, so it needs a rule for stopping. The usual one is "
                "to stop when a step lowers J by less than a tolerance E. With E = 0.001 it stops after 52 "
                "steps: a hair short of the minimum, as the notice says, but with the line in place."
            ),
            descent,
        ),
        scene.step(
            tr(
                "With E = 1 it stops after 19 steps, while J is still twice its minimum and the line is too "
                "low. A loose tolerance saves steps, but gives a worse model."
            ),
            descent.changed(tolerance=1.0),
        ),
        scene.step(
            tr(
                "Here E is 0.001 again, but α is only 0.000001. The very first step lowers J by less than E, "
                "so descent stops where it began. A small step does not prove that the minimum is near."
            ),
            descent.changed(alpha=1e-6),
        ),
        scene.step(
            tr(
                "E is in the units of J, so no one E suits all data. A relative tolerance compares each fall "
                "with J itself, and is ThetaLab’s default. Whichever you use, check that a smaller one does "
                "not lower J much further."
            ),
            linear.changed(solver=Solver.DESCENT, alpha=0.1),
        ),
    ]


def scaling(linear: Settings, inputs: tuple[Term, ...]) -> list[LessonStep]:
    scaled = linear.changed(solver=Solver.DESCENT)
    unscaled = scaled.changed(scaling=Scaling.NONE)
    valley: Choices = {"plane.across": "(valley)", "contour.equal_unscaled": True}
    return [
        Scene(Pane.COST, Pane.MODEL, [Area.TABLE]).step(
            tr(
                "These flats have areas up to 157, but at most 5 rooms. With features so unlike in size, "
                "descent uses all its 10,000 steps, and its θ still differ from the exact ones."
            ),
            unscaled,
        ),
        Scene(
            Pane.CONTOUR, Pane.THETA_PATH, choices=valley, zooms=(Zoom("contour.0", -5, 40, -10, 16),)
        ).step(
            tr(
                "The reason is that J is a long, narrow valley. α has to be tiny, or descent would fly up "
                "the steep walls. So it reaches the floor at once, and then crawls along it."
            ),
            unscaled,
        ),
        Scene(Pane.CONTOUR, Pane.THETA_PATH, choices=valley).step(
            tr(
                "Now each feature is scaled: x becomes (x − μ) / s, where μ is its mean and s its standard "
                "deviation. The valley has become a bowl, α can be large, and descent arrives in under 30 "
                "steps."
            ),
            scaled,
        ),
        Scene(Pane.COST, Pane.MODEL, choices={"descent.family": "scalings"}).step(
            tr(
                "Each curve shows how far θ still is from the minimum. Every scaling arrives, and the "
                "unscaled run does not. Scaling changes only the route: in the original units, the θ are the "
                "same as the exact ones."
            ),
            scaled,
        ),
    ]


def speed(linear: Settings, inputs: tuple[Term, ...]) -> list[LessonStep]:
    # A hand-picked α, as in a course. The automatic one needs so few steps here that the times are level.
    linear = linear.changed(alpha=0.05)
    return [
        Scene(Pane.MODEL, Pane.WORKING, choices={"working.section": "normal"}).step(
            tr(
                "At the bottom of the bowl the gradient is 0. Solving that for θ gives the normal equation, "
                "θ = (XᵀX)⁻¹Xᵀy. It finds the minimum in one go, with no α, no steps and no need for "
                "scaling."
            ),
            linear,
        ),
        Scene(Pane.COST, Pane.MODEL).step(
            tr(
                "Descent reaches the same θ, step by step. So why use it at all? With n features, XᵀX has "
                "about n² entries, and inverting it takes about n³ operations. One step of descent takes "
                "only about m·n."
            ),
            linear,
        ),
        Scene(Pane.SPEED, None, choices={"speed.measure": True}).step(
            tr(
                "Your computer is now timing both on made-up data. With few features the normal equation is "
                "quicker, so use it. But its curve is the steeper one, and with thousands of features "
                "descent wins."
            ),
            linear,
        ),
    ]
