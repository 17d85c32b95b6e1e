"""The sizes past which input is refused."""

import math

from model.base.messages import refusal

MAX_ROWS = 50_000_000
MAX_COLUMNS = 50_000
MAX_FEATURES = 50_000
MAX_CELLS = 1_000_000_000
# Solving takes about ten float64 for each, so this is 1.3 GB.
MAX_ADDED_CELLS = 16_000_000
MAX_LEVEL_CELLS = 50_000_000
MAX_WORKBOOK_BYTES = 1024**3
MAX_FORMULA_LENGTH = 2_000
MAX_FORMULA_DEPTH = 64
MAX_ITERATIONS = 10_000_000
# Beyond these, sums of squares leave the range of float64.
MAX_MAGNITUDE = 1e140
MIN_MAGNITUDE = 1e-140


def check_model_size(rows: int, features: int, columns: int) -> None:
    """Refuses a model whose summary is too large: a line for each feature, as long as the rows or features.

    A table's own `columns` have already shown that there is room for them. Levels and products have not.
    """
    side = min(features, rows)
    if features * side > MAX_CELLS:
        most = max(math.isqrt(MAX_CELLS), MAX_CELLS // rows)
    elif (features - columns) * side > MAX_ADDED_CELLS:
        most = max(
            (columns + math.isqrt(columns**2 + 4 * MAX_ADDED_CELLS)) // 2, columns + MAX_ADDED_CELLS // rows
        )
    else:
        return
    raise refusal(
        "too_large",
        "That makes {features:,} features, which would take too much memory: on {rows:,} rows of this table "
        "the limit is {limit:,}. A category makes one per level, unless it is absorbed.",
        features=features,
        rows=rows,
        limit=most,
    )


def check_absorbed_size(levels: int, features: int) -> None:
    """Each absorbed level has a mean of every feature."""
    if levels * features > MAX_LEVEL_CELLS:
        raise refusal(
            "too_large",
            "{levels:,} absorbed levels by {features:,} features is past the limit of {limit:,} cells.",
            levels=levels,
            features=features,
            limit=MAX_LEVEL_CELLS,
        )


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise refusal(
            "too_many_columns",
            "The table has {count:,} columns, and the limit is {limit:,}.",
            count=columns,
            limit=MAX_COLUMNS,
        )
    if rows > MAX_ROWS:
        raise refusal("too_many_rows", "The table has more than the limit of {limit:,} rows.", limit=MAX_ROWS)
    if rows * columns > MAX_CELLS:
        raise refusal(
            "too_many_cells", "The table has more than the limit of {limit:,} cells.", limit=MAX_CELLS
        )
