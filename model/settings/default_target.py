"""The target of a first fit, and a column that is likelier to be the one that the user wants."""

import re

import numpy as np

from model.base.messages import refusal
from model.features.terms import Name
from model.table.table import Column, Kind, Table


def _words(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})s?(?![a-z])|{chinese}")


# In a very wide table, a target stands among this many columns at either end.
NAMES_READ = 500
# What a column's name says about being the target, likeliest first.
_LIKELY = (
    _words("target|outcome|response|label|^y$", "目标|因变量|标签"),
    _words("(?:sale|house)?price|prix|preis|precio|rent|medv|house value", "价|價|租金"),
    _words(
        "sale|revenue|profit|cost|charge|salary|wage|earning|expense|yield|mpg|score|rating|demand|strength",
        "销量|销售额|利润|费用|支出|工资|薪|产量|成绩|得分|评分",
    ),
)
_UNLIKELY = _words(
    "longitude|latitude|lon|long|lng|lat|year|month|day|zip|code", "经度|纬度|年份|年代|月份|邮编"
)


def target_candidates(table: Table) -> list[Column]:
    numbers = [column for column in table.columns if column.kind is Kind.NUMBER]
    return [column for column in numbers if _may_be_target(column)] or numbers


def default_target(table: Table) -> Name:
    """The last number column that can be one."""
    if not (candidates := target_candidates(table)):
        raise refusal(
            "no_number_column",
            "There is no number column to predict. Check the separator and the decimal mark.",
        )
    return Name(candidates[-1].name)


def likelier_target(table: Table) -> Name | None:
    """A column whose name suits a target better than the default's does. Of equals, the later wins."""
    candidates = target_candidates(table)
    ends = (
        candidates
        if len(candidates) <= 2 * NAMES_READ
        else [*candidates[:NAMES_READ], *candidates[-NAMES_READ:]]
    )
    best = min(reversed(ends), key=lambda column: _rank(column.name))
    return None if best is candidates[-1] else Name(best.name)


def _rank(name: str) -> int:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()
    for rank, pattern in enumerate(_LIKELY):
        if pattern.search(words):
            return rank
    return len(_LIKELY) + 1 if _UNLIKELY.search(words) else len(_LIKELY)


def _may_be_target(column: Column) -> bool:
    """One that is mostly empty may, since its gaps are what there is to predict."""
    if not column.unsuitable:
        return True
    return column.unsuitable.code == "mostly_empty" and int(np.isfinite(column.values).sum()) > 1
