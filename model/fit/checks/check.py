"""The outcome of one check."""

from dataclasses import dataclass
from enum import Enum, auto

from model.base.messages import Message, phrase
from model.features.terms import Term

# A check fails only if its finding is both large and this unlikely, so that clean data rarely fails any.
UNLIKELY = 0.002
# What readers take for evidence.
USUAL_LEVEL = 0.05


def in_spite_of(p: float, verdict: Message) -> Message:
    """The verdict of a check that passed, with the reason where its p looks like a failure."""
    if p >= USUAL_LEVEL:
        return verdict
    if p < UNLIKELY:
        reason = phrase("The effect is real, but too small to matter.")
    else:
        reason = phrase("A check fails only on a large effect with p < {level}.", level=UNLIKELY)
    return phrase("{first} {second}", first=verdict, second=reason)


class Status(Enum):
    PASSED = auto()
    FAILED = auto()
    # The trouble is in the data, and the chosen errors allow for it.
    HANDLED = auto()
    NOT_APPLICABLE = auto()


class Picture(Enum):
    """The plot that shows what a check found."""

    RESIDUALS = auto()
    ROW_ORDER = auto()
    LEVERAGE = auto()
    OVERLAP = auto()


@dataclass(frozen=True, eq=False)
class Check:
    # Its name in the command's JSON.
    key: str
    title: Message
    status: Status
    # What was found. For a check that failed it is a warning, with the remedy as its offer.
    verdict: Message
    picture: Picture = Picture.RESIDUALS
    # What the picture has on its axes, where that is a choice.
    terms: tuple[Term, ...] = ()
