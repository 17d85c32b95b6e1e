"""Predictions as JSON and as text, a block of rows at a time."""

import json
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from model.base.arrays import Vector
from model.base.figures import BLANK
from model.base.progress import unwatched
from model.command.terminal import harmless
from model.export.texts import as_bytes, filled, joined, number_texts, picked, replaced
from model.fit.prediction import Predictions
from model.table.arrow import strings
from model.table.result_table import each_block

DIGITS_SHOWN = 7
_ESTIMATES = ("value", "low", "high", "mean_low", "mean_high")


def json_rows(predictions: Predictions) -> Iterator[str]:
    """The items of the array, without its brackets."""
    columns = {name: getattr(predictions, name) for name in _ESTIMATES}
    if predictions.original:
        columns |= {f"original_{name}": getattr(predictions.original, name) for name in _ESTIMATES}
    reasons = strings(json.dumps(str(reason), ensure_ascii=False) for reason in predictions.reasons.messages)
    guesses = strings(json.dumps(str(guess), ensure_ascii=False) for guess in predictions.guesses.messages)
    extrapolates = predictions.extrapolation.mask

    def block(span: slice) -> str:
        fields = {name: number_texts(values[span]) for name, values in columns.items()}
        fields["extrapolates"] = picked(strings(["false", "true"]), extrapolates[span])
        fields["reason"] = picked(reasons, predictions.reasons.codes[span])
        if len(guesses):
            fields["guess"] = picked(guesses, predictions.guesses.codes[span])
        parts = [part for name, texts in fields.items() for part in (f', "{name}": ', filled(texts, "null"))]
        text = as_bytes(joined(', {"value": ', *parts[1:], "}")).decode()
        return text if span.start else text.removeprefix(", ")

    return each_block(block, len(extrapolates), len(columns), unwatched)


def text_rows(predictions: Predictions) -> Iterator[str]:
    count = len(predictions.value)
    columns = {"prediction": predictions.value, "95% low": predictions.low, "95% high": predictions.high}
    if original := predictions.original:
        columns |= {"original": original.value, "low": original.low, "high": original.high}
    blocks = list(
        each_block(
            lambda span: (
                [number_texts(np.arange(span.start, span.stop) + 1.0)]
                + [_figures(values[span]) for values in columns.values()]
            ),
            count,
            len(columns),
            unwatched,
        )
    )
    headings = ["row", *columns]
    widths = [
        max([len(heading), *(pc.max(pc.utf8_length(block[place])).as_py() for block in blocks)])
        for place, heading in enumerate(headings)
    ]
    yield "  ".join(map(str.rjust, headings, widths)) + "\n"
    reasons, extrapolation = predictions.reasons, predictions.extrapolation
    remarks = [*map(str, reasons.messages), *(f"extrapolates: {why}" for why in extrapolation.messages)]
    guesses = strings(f"  {harmless(str(guess))}" for guess in predictions.guesses.messages)
    endings = strings(f"  {harmless(remark)}" for remark in remarks)
    codes = np.where(extrapolation.mask, len(reasons.messages) + extrapolation.codes, reasons.codes)
    done = 0
    for block in blocks:
        span, done = slice(done, done + len(block[0])), done + len(block[0])
        guess = filled(picked(guesses, predictions.guesses.codes[span]), "")
        ending = joined(filled(picked(endings, codes[span]), ""), guess)
        yield as_bytes(joined(joined(*map(pc.utf8_lpad, block, widths), between="  "), ending, "\n")).decode()
    if original:
        yield harmless(f"original: {predictions.original_label}") + "\n"


def _figures(values: Vector) -> pa.Array:
    """Rounded after the point only."""
    with np.errstate(all="ignore"):
        decimals = np.maximum(DIGITS_SHOWN - 1 - np.floor(np.log10(np.abs(values))), 0)
        rounded = np.round(values * 10**decimals) / 10**decimals
    # Larger powers of ten are not exact.
    tiny = np.flatnonzero((decimals > 22) & (values != 0))
    rounded[tiny] = [float(f"{value:.{DIGITS_SHOWN}g}") for value in values[tiny]]
    return filled(replaced(number_texts(np.where(values == 0, 0, rounded)), {"-": "−"}), BLANK)
