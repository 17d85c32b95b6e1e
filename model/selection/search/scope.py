"""What a search may see: which rows, and which columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.base.messages import Message, listing, phrase, refusal
from model.base.progress import Progress
from model.features.sample import Sample
from model.features.used_rows import select_rows
from model.selection.columns import find_columns, narrowed
from model.settings.settings import Settings
from model.settings.validation import Scheme
from model.table.table import Column, Table
from model.validation.folds import shuffled, split
from model.validation.plan import checksum_of_rows, plan_by_date

FEWEST_ROWS = 15
MOST_COLUMNS = 5000
# More rows would change little but the time: the chosen terms are then fitted to them all.
MOST_ROWS, MOST_CELLS = 20_000, 10_000_000


@dataclass(frozen=True, eq=False)
class Scope:
    # With the scheme that holds out the rows which the search never sees.
    settings: Settings
    # Every row that the model will be fitted to.
    sample: Sample
    # The rows to search on, in time order if they have one, and otherwise shuffled.
    table: Table
    columns: Sequence[Column]
    is_in_time_order: bool
    notes: tuple[Message, ...]


def find_scope(table: Table, settings: Settings, has_validation_file: bool, progress: Progress) -> Scope:
    """The settings have the target, and as their terms only those that every model is to keep."""
    spec = settings.spec
    if spec.absorbed:
        raise refusal(
            "search_with_absorbed",
            "Find a model cannot be combined with an absorbed category. Stop absorbing {names} first.",
            names=listing(spec.absorbed),
        )
    sample = select_rows(table, spec, progress).sample
    if sample.count < FEWEST_ROWS:
        raise refusal(
            "too_few_to_search",
            "Finding a model takes at least {count} rows, since some must be held out to test it.",
            count=FEWEST_ROWS,
        )
    found = find_columns(sample)
    columns, notes = found.usable, list(found.notes)
    if not columns:
        raise refusal("nothing_to_search", "There is no column to build a model from. {why}", why=notes)
    if len(columns) > MOST_COLUMNS:
        raise refusal(
            "too_wide_to_search",
            "Find a model is for up to {limit:,} columns. For more, use the lasso.",
            limit=MOST_COLUMNS,
        )
    plan = plan_by_date(settings.validation, table, table.by_name)
    scheme = Scheme.LAST_ROWS if plan.is_in_time_order else Scheme.RANDOM_HOLD_OUT
    choice = replace(settings.validation, scheme=scheme, rows_split_for_search=checksum_of_rows(sample))
    rows = plan.ordered(sample).rows
    if has_validation_file:
        settings = settings.changed(rows_split_for_search=0)
    else:
        rows, settings = rows[split(len(rows), choice)[1]], settings.changed(validation=choice)
    most = min(MOST_ROWS, max(MOST_CELLS // max(len(columns), 1), 2000))
    taken = shuffled(len(rows), choice.seed + 1)[:most]
    if len(taken) < len(rows):
        notes.append(phrase("The terms were chosen on {rows:,} random rows.", rows=len(taken)))
    small = narrowed(sample, columns, rows[np.sort(taken) if plan.is_in_time_order else taken])
    return Scope(settings, sample, small, columns, plan.is_in_time_order, tuple(notes))
