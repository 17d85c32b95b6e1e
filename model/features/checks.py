"""What kind of value a term has on a table, and the terms that make no sense on it."""

from collections.abc import Sequence

from model.base.limits import MAX_FEATURES
from model.base.messages import Refusal, refusal
from model.features.functions.table import function_of
from model.features.spelling import formula, label, level_text
from model.features.terms import (
    MISSING,
    Call,
    Category,
    Level,
    Name,
    Number,
    Operation,
    Term,
    columns_of,
    nodes,
    signed_factors,
)
from model.table.table import Kind, Table


def _has_kind(term: Term, table: Table, kind: Kind) -> bool:
    """A column that has gone has none. `check_term` is what refuses it."""
    column = table.by_name.get(term.column) if isinstance(term, Name) else None
    return column is not None and column.kind is kind


def category_source(term: Term, table: Table) -> Term | None:
    """What a category reads as levels: the Name of its column, or the term inside category()."""
    match term:
        case Category(column):
            return Name(column)
        case Call("category", source):
            return source
    return term if _has_kind(term, table, Kind.TEXT) else None


def is_category(term: Term, table: Table) -> bool:
    return category_source(term, table) is not None


def is_numeric(term: Term, table: Table) -> bool:
    return not any(is_category(node, table) for node in nodes(term))


def is_date(term: Term, table: Table) -> bool:
    """Whether the term's values are dates. The difference of two dates is a number of days."""
    match term:
        case Number():
            return term.is_date
        case Operation("+", left, right):
            return is_date(left, table) != is_date(right, table)
        case Operation("-", left, right):
            return is_date(left, table) and not is_date(right, table)
        case Operation("min" | "max", left, right):
            return is_date(left, table) or is_date(right, table)
    return _has_kind(term, table, Kind.DATE)


def check_term(term: Term, table: Table) -> None:
    """Refuses a term that names an unknown or ambiguous column, or misuses a category or a date part."""
    for name in (term.column,) if isinstance(term, Name) else columns_of(term):
        if ambiguity := table.column(name).undecided:
            raise Refusal(ambiguity)
    if isinstance(term, Name):
        return
    for factor, sign in signed_factors(term):
        source = category_source(factor, table) if sign > 0 else None
        if not isinstance(source, Name) and not is_numeric(source or factor, table):
            raise refusal(
                "category_arithmetic",
                "{term} does arithmetic on a category. A category can only stand alone or be multiplied.",
                term=label(term),
            )
    for node in nodes(term):
        if isinstance(node, Level):
            _check_level(node, table)
        if isinstance(node, Call) and function_of(node).takes_date and not is_date(node.argument, table):
            raise refusal(
                "not_a_date",
                "{term} needs a date, and {argument} is not one.",
                term=label(node),
                argument=label(node.argument),
            )


def _check_level(level: Level, table: Table) -> None:
    is_text = table.column(level.column).kind is Kind.TEXT
    if is_text and not isinstance(level.value, str):
        raise refusal(
            "level_is_text",
            "{name} holds text, so write its level as {term}.",
            name=level.column,
            term=formula(Level(level.column, level_text(level.value))),
        )
    if not is_text and isinstance(level.value, str) and level.value != MISSING:
        raise refusal(
            "level_is_not_text",
            "{name} does not hold text, so it has no level “{level}”.",
            name=level.column,
            level=level.value,
        )


def check_target(target: Term, table: Table) -> None:
    check_term(target, table)
    if not is_numeric(target, table):
        raise refusal(
            "text_target", "The target {name} holds text. Choose a number column.", name=label(target)
        )


def check_weights(weights: Term, table: Table) -> None:
    check_term(weights, table)
    if not is_numeric(weights, table):
        raise refusal(
            "text_weights", "The weight {name} holds text. Choose a number column.", name=label(weights)
        )


def check_absorbed(names: Sequence[str], target: Term | None, table: Table) -> None:
    for name in names:
        check_term(Name(name), table)
        if target and name in columns_of(target):
            raise refusal("target_absorbed", "{name} is in the target, so it cannot be absorbed.", name=name)


def check_feature_count(count: int) -> None:
    if count > MAX_FEATURES:
        raise refusal(
            "too_many_features",
            "That makes {count:,} features, and the limit is {limit:,}. A category makes one per level.",
            count=count,
            limit=MAX_FEATURES,
        )
