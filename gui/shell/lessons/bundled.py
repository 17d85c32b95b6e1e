"""The samples and lessons that come with ThetaLab. scripts/make_samples.py makes up their data."""

from dataclasses import dataclass
from enum import Enum, auto

from gui.base.translation import tr


class Topic(Enum):
    COST = auto()
    ALPHA = auto()
    TOLERANCE = auto()
    SCALING = auto()
    TERMS = auto()
    SPEED = auto()
    SINGULAR = auto()
    BIAS = auto()


@dataclass(frozen=True)
class Bundled:
    title: str
    description: str
    # The data, then any validation and test rows. Each language has files of its own, with its own names.
    files: tuple[str, ...]
    # None for a sample with no lesson.
    topic: Topic | None = None


def bundled_samples() -> list[Bundled]:
    return [
        Bundled(tr("House prices"), tr("A category, a few gaps, and room to improve"), (tr("houses.csv"),)),
        Bundled(tr("Braking distance"), tr("A curve that needs powers"), (tr("braking.csv"),)),
        Bundled(tr("Ice cream sales"), tr("Columns that repeat each other"), (tr("ice-cream.csv"),)),
    ]


def bundled_lessons() -> list[Bundled]:
    rents, flats = (tr("rents.csv"),), (tr("flats.csv"),)
    crops = (tr("crops.csv"), tr("crops-validation.csv"), tr("crops-test.csv"))
    return [
        Bundled(tr("The cost function"), tr("One number for how wrong a line is"), rents, Topic.COST),
        Bundled(tr("Gradient descent and α"), tr("Too slow, just right, and diverging"), rents, Topic.ALPHA),
        Bundled(tr("The tolerance E"), tr("When to stop, and stopping too soon"), rents, Topic.TOLERANCE),
        Bundled(tr("Feature scaling"), tr("From a narrow valley to a bowl"), flats, Topic.SCALING),
        Bundled(
            tr("Products, powers and roots"),
            tr("Curves from a linear model"),
            (tr("gardens.csv"),),
            Topic.TERMS,
        ),
        Bundled(tr("Normal equation or descent?"), tr("Which is quicker as n grows"), flats, Topic.SPEED),
        Bundled(
            tr("When XᵀX is singular"),
            tr("inv against pinv, and m ≤ n"),
            (tr("ice-cream.csv"),),
            Topic.SINGULAR,
        ),
        Bundled(tr("Bias and variance"), tr("Underfitting, overfitting and λ"), crops, Topic.BIAS),
    ]
