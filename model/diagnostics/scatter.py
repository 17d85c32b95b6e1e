"""Everything that one scatter plot shows."""

from dataclasses import dataclass

from model.arrays import Vector
from model.diagnostics.axes import Axis
from model.diagnostics.cloud import Cloud, Window
from model.messages import Message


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
