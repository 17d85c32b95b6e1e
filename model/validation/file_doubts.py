"""What may make the error on a second file mean something other than it seems to."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from model.base.arrays import some_positions
from model.base.figures import figure
from model.base.messages import Message, notice, warning
from model.base.progress import paced
from model.features.design import Design
from model.features.replay import guessed_rows
from model.table.table import Column, Kind, Table

VALUES_PROBED, FEWEST_VALUES = 1000, 5
# Typical values this many times apart are likely to be in other units.
OTHER_SCALE = 8


def doubts_beside_training(rows: Table, training: Table, needed: Iterable[str]) -> Iterator[Message]:
    """Found once, as the file is read."""
    if (rows.source, rows.reading.sheet) == (training.source, training.reading.sheet):
        yield warning("same_data", "These are the training rows, so their error says nothing of new ones.")
    for name in paced(needed):
        own, trained = (_typical_size(table.column(name)) for table in (rows, training))
        if own > OTHER_SCALE * trained or trained > OTHER_SCALE * own:
            yield warning(
                "other_scale",
                "“{column}” is typically {own} here and {trained} in training. Check that it is in the same "
                "units.",
                column=name,
                own=figure(own),
                trained=figure(trained),
            )


def _typical_size(column: Column) -> float:
    """NaN where too few numbers tell."""
    sizes = np.abs(column.values[some_positions(len(column.values), VALUES_PROBED)])
    sizes = sizes[sizes > 0]
    return float(np.median(sizes)) if column.kind is Kind.NUMBER and len(sizes) >= FEWEST_VALUES else np.nan


def file_notices(rows: Table, design: Design, training: Table, unscored: int) -> Iterator[Message]:
    """How the file was read, where that differs from training, and which rows were guessed or left out."""
    familiar = set(map(str, training.notices))
    for message in rows.notices:
        # The reader has placed it in “the file to predict”.
        own = message.arguments.get("message", message)
        if message.is_warning:
            yield warning(message.code, "In {name}: {message}", name=rows.name, message=own)
        elif str(own) not in familiar:
            yield notice(message.code, "In {name}: {message}", name=rows.name, message=own)
    guesses = guessed_rows(design, rows)
    if count := int(np.count_nonzero(guesses.mask)):
        guessed = notice(
            "guessed_rows",
            "{count:,} of the {total:,} rows of {name} are scored on a guess. For example, {guess}.",
            count=count,
            total=rows.row_count,
            name=rows.name,
            guess=guesses.messages[np.bincount(guesses.codes[guesses.mask]).argmax()],
        )
        yield replace(guessed, is_warning=2 * count > rows.row_count)
    if unscored:
        yield notice(
            "unscored_rows",
            "Rows of {name} that have no target or no prediction are not in its error: {count:,}.",
            name=rows.name,
            count=unscored,
        )
