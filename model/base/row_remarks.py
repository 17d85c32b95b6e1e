"""What there is to say of each row, such as why it is left out."""

import numpy as np

from model.base.arrays import Indices, Mask
from model.base.messages import Message


class Remarks:
    """At most one message for each row; the first given stays."""

    def __init__(self, count: int) -> None:
        self.messages: list[Message] = []
        # A place in `messages`, or -1.
        self.codes = np.full(count, -1, dtype=np.int32)

    def add(self, rows: Indices, message: Message) -> None:
        rows = rows[self.codes[rows] < 0]
        if len(rows):
            self.codes[rows] = len(self.messages)
            self.messages.append(message)

    def __getitem__(self, row: int) -> Message | None:
        return self.messages[self.codes[row]] if self.codes[row] >= 0 else None

    @property
    def mask(self) -> Mask:
        return self.codes >= 0
