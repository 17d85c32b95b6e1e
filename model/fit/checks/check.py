"""The outcome of one check."""

from dataclasses import dataclass
from enum import Enum, auto

from model.base.messages import Message
from model.features.terms import Term

# A check fails only if its finding is both large and this unlikely, so that clean data rarely fails any.
UNLIKELY = 0.002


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
