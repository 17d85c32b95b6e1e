"""What the command says to a question such as `--forecast`, in both of its outputs."""

import math
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Answer:
    key: str
    json: dict[str, Any]
    lines: list[str]


def json_number(value: float) -> float | None:
    return value if math.isfinite(value) else None
