"""Columns for the tables of results, with their headings translated."""

from collections.abc import Sequence

import numpy as np

from model.analysis import Analysis
from model.base.messages import Message, phrase
from model.base.row_remarks import Remarks
from model.table.result_table import Translate, number_column, text_column
from model.table.table import Column


def number_columns(
    translate: Translate, *columns: tuple[Message, np.ndarray | Sequence[float]]
) -> list[Column]:
    return [number_column(heading.render(translate), values) for heading, values in columns]


def texts_column(translate: Translate, heading: Message, texts: Sequence[Message | str]) -> Column:
    rendered = [text if isinstance(text, str) else text.render(translate) for text in texts]
    return text_column(heading.render(translate), rendered)


def remarks_column(translate: Translate, heading: Message, remarks: Remarks) -> Column:
    texts = [message.render(translate) for message in remarks.messages]
    return text_column(heading.render(translate), texts, remarks.codes)


def errors_column(translate: Translate, name: Message | None, rows: int) -> list[Column]:
    """A table that travels alone must itself say that its errors are not the usual ones."""
    heading = phrase("kind of errors").render(translate)
    return [text_column(heading, [name.render(translate)], np.zeros(rows))] if name else []


def unusual_errors(analysis: Analysis) -> Message | None:
    covariance = analysis.statistics.covariance
    return covariance.name if covariance and covariance.meat else None
