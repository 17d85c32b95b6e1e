"""Everything that one scatter plot shows."""

from dataclasses import dataclass

from model.base.arrays import Vector
from model.base.messages import Message
from model.views.scatter.axes import Axis
from model.views.scatter.cloud import Cloud, Window


@dataclass(frozen=True, eq=False)
class Guide:
    """A reference line, broken at each NaN."""

    x: Vector
    y: Vector
    # For the legend.
    name: Message | None = None
    is_warning: bool = False


@dataclass(frozen=True, eq=False)
class Scatter:
    cloud: Cloud
    across: Axis
    up: Axis
    # What is in view before any zooming.
    home: Window
    # How to read it, and what it leaves out.
    notes: tuple[Message, ...]
    guides: tuple[Guide, ...] = ()
    # One more figure for each point, to show on hover.
    detail: tuple[Message, Vector] | None = None
