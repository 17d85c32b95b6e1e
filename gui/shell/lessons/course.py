"""The lessons that come with ThetaLab. tests/gui/test_course.py checks each figure that they quote."""

from collections.abc import Callable
from dataclasses import replace

from gui.base.translation import tr
from gui.shell.lessons import on_descent, on_models
from gui.shell.lessons.bundled import Topic
from model.features.terms import Name, Term
from model.settings.project import Project
from model.settings.settings import Settings
from model.settings.window import Lesson, LessonStep

# Each is given the plain linear model of its table, and that model's inputs.
_STEPS: dict[Topic, Callable[[Settings, tuple[Term, ...]], list[LessonStep]]] = {
    Topic.COST: on_descent.cost,
    Topic.ALPHA: on_descent.learning_rate,
    Topic.TOLERANCE: on_descent.tolerance,
    Topic.SCALING: on_descent.scaling,
    Topic.TERMS: on_models.built_features,
    Topic.SPEED: on_descent.speed,
    Topic.SINGULAR: on_models.singular,
    Topic.BIAS: on_models.bias_and_variance,
}


def with_lesson(project: Project, topic: Topic, title: str) -> Project:
    inputs = tuple(Name(column.name) for column in project.table.columns[:-1])
    title = tr("{title} (made-up data)", title=title)
    steps = _STEPS[topic](project.settings.changed(terms=inputs), inputs)
    return replace(
        project, settings=steps[0].settings, window=steps[0].window, lesson=Lesson(title, tuple(steps))
    )
