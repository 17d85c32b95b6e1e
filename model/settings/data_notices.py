"""What a fit says about its data: the choices made for the user, and the rows and columns left out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from model.base.messages import ITEMS_NAMED, Message, Offer, listing, notice, phrase, some_rows, warning
from model.features.design import Design
from model.features.gaps import Gap
from model.features.replay import median_text
from model.features.spec import Gaps, ModelSpec
from model.features.spelling import label
from model.features.terms import MISSING, Level, columns_of
from model.features.used_rows import UsedRows
from model.settings.default_target import likelier_target, target_candidates
from model.settings.defaults import SHARE_OF_ROWS_KEPT, default_features, handling_gaps, has_default_features
from model.settings.settings import Settings
from model.table.column_notices import notices_of
from model.table.table import Table

CAUSES_NAMED = 3
MOST_DETAILS = 50
# A wrong target or lost rows spoil everything else, so they come first. Mere reminders come last.
_FIRST = ("guessed_target", "target_in_features", "rows_left_out", "missing", "undefined", "disguised_target")
_LAST = ("not_features", "date_origin")


def ranked(notices: Iterable[Message]) -> tuple[Message, ...]:
    """Warnings before remarks, and the weightiest first among each."""

    def rank(message: Message) -> tuple[bool, int]:
        if message.code in _FIRST:
            return not message.is_warning, _FIRST.index(message.code)
        return not message.is_warning, len(_FIRST) + (1 if message.code in _LAST else 0)

    return tuple(sorted(notices, key=rank))


def describe_data(settings: Settings, used_rows: UsedRows) -> Iterator[Message]:
    """For settings whose target and terms are filled in."""
    table, spec = used_rows.sample.table, settings.spec
    yield from _about_the_file(table, settings)
    yield from _guessed_target(table, spec)
    yield from _passed_over(table, spec)
    if used_rows.gaps:
        yield _rows_left_out(used_rows, spec)
    yield from _filled(used_rows.sample.design)


def _about_the_file(table: Table, settings: Settings) -> Iterator[Message]:
    """The reader's notices, less those about columns that the model does not use."""
    spec = settings.spec
    of_columns = {message for column in table.columns for message in column.notices}
    yield from (m for m in table.notices if m not in of_columns and m.code != "more_columns")
    if of_columns:
        terms = filter(None, (spec.target, spec.weights, *spec.active_terms))
        used = {*columns_of(*terms), *spec.absorbed, settings.errors.cluster}
        yield from notices_of(column for column in table.columns if column.name in used)


def _guessed_target(table: Table, spec: ModelSpec) -> Iterator[Message]:
    if not spec.target or spec.guessed_target != spec.target or len(target_candidates(table)) < 2:
        return
    name = label(spec.target)
    if not (likelier := likelier_target(table)) or likelier == spec.target:
        yield notice("guessed_target", "The target is a guess: {name}, the last number column.", name=name)
        return
    changes: dict[str, object] = {"target": likelier, "terms": None, "switched_off": frozenset()}
    yield warning(
        "guessed_target",
        "The target is a guess: {name}, the last number column. Did you mean to predict {other}?",
        name=name,
        other=likelier.column,
    ).offering(Offer(phrase("Predict {target}", target=likelier.column), changes))


def _passed_over(table: Table, spec: ModelSpec) -> Iterator[Message]:
    """Names the columns that the default features leave out, for as long as those are the features."""
    if len(spec.active_terms) >= len(table.columns) - 1 or not has_default_features(table, spec):
        return
    reasons = default_features(table, spec).passed_over
    if disguised := [name for name, reason in reasons.items() if reason.code == "disguised"]:
        assert spec.target
        yield notice(
            "disguised_target",
            "Not used, being the target {target} in disguise: {names}.",
            names=listing(disguised),
            target=label(spec.target),
        )
    if not (names := [name for name, reason in reasons.items() if reason.code != "disguised"]):
        return
    items = [phrase("{name} ({reason})", name=name, reason=reasons[name]) for name in names[:MOST_DETAILS]]
    text = notice("not_features", "Not used as features: {columns}.", columns=_first_few(items, ITEMS_NAMED))
    # They say why a column was read as it was, and offer another way.
    of_reader = notices_of(table.column(name) for name in names if table.column(name).unsuitable)
    text = text.with_details(*(items if len(items) > ITEMS_NAMED else ()), *of_reader)
    if any(reasons[name].code == "gappy" for name in names):
        text = text.offering(_fill_offer(table, spec))
    yield text


def _fill_offer(table: Table, spec: ModelSpec) -> Offer:
    return Offer(phrase("Fill the gaps"), handling_gaps(table, spec, Gaps.FILL))


def _first_few(items: Sequence[Message], most: int) -> list[object]:
    """One more is named too, rather than hidden."""
    return [*items[:most], "…"] if len(items) > most + 1 else [*items]


def _rows_left_out(used_rows: UsedRows, spec: ModelSpec) -> Message:
    """One notice for all of them."""
    sample, gaps = used_rows.sample, sorted(used_rows.gaps, key=lambda gap: -len(gap.rows))
    total = sample.table.row_count
    if len(gaps) == 1:
        text = gaps[0].notice
    else:
        causes = [
            phrase("{reason} ({count:,})", reason=gap.reason, count=len(gap.rows))
            for gap in gaps[: CAUSES_NAMED + 2]
        ]
        text = notice(
            "rows_left_out",
            "Left out {count:,} of {total:,} rows: {causes}.",
            count=total - sample.count,
            total=total,
            causes=_first_few(causes, CAUSES_NAMED),
        )
        text = text.about(np.delete(np.arange(total), sample.rows))
        text = text.with_details(*(gap.notice for gap in gaps[:MOST_DETAILS]))
    regained = _fillable_count(gaps, total)
    is_biased = sample.count < SHARE_OF_ROWS_KEPT * (sample.count + regained)
    text = replace(text, is_warning=is_biased or any(gap.notice.is_warning for gap in gaps))
    return text.offering(_fill_offer(sample.table, spec)) if regained else text


def _fillable_count(gaps: Sequence[Gap], row_count: int) -> int:
    """How many rows filling the gaps would bring back."""
    is_regained = np.zeros(row_count, dtype=bool)
    for gap in sorted(gaps, key=lambda gap: not gap.can_be_filled):
        is_regained[gap.rows] = gap.can_be_filled
    return int(np.count_nonzero(is_regained))


def _filled(design: Design) -> Iterator[Message]:
    if not (filling := design.filling):
        return
    flags = {feature.expression for feature in design.features}
    names = [
        name
        for name in design.inputs
        if Level(name, MISSING) in flags or MISSING in design.levels.get(name, ())
    ]
    if not names:
        return
    used = np.arange(filling.table.row_count)[filling.rows]
    details = []
    for name in names[:MOST_DETAILS]:
        rows = used[np.isnan(filling.table.column(name).values[used])]
        if name in filling.columns:
            text = phrase(
                "{name}: its median, {value}, in {rows}.",
                name=name,
                value=median_text(design, name),
                rows=some_rows(rows),
            )
        else:
            text = phrase(
                "{name}: “was missing” is a level of its own, in {rows}.", name=name, rows=some_rows(rows)
            )
        details.append(text.about(rows))
    yield (
        notice("gaps_filled", "Gaps are filled and marked “was missing” in: {names}.", names=listing(names))
        .with_details(*details)
        .offering(
            Offer(phrase("Leave out rows with gaps"), handling_gaps(filling.table, design.spec, Gaps.DROP))
        )
    )
