"""Recognises levels that are months or weekdays."""

from collections.abc import Iterable, Sequence

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_NUMERALS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")


def _places(names: Iterable[Iterable[str]]) -> dict[str, int]:
    return {name: place for place, spellings in enumerate(names) for name in spellings}


def _abbreviations(name: str) -> list[str]:
    """The name, and each start of it from three letters, such as Sep, Sept and Thurs."""
    return [name[:end] for end in range(3, len(name) + 1)]


_CALENDARS = (
    _places(map(_abbreviations, _MONTHS.split())),
    _places(map(_abbreviations, _WEEKDAYS.split())),
    _places(
        [f"{number}{word}" for number in (numeral, place, f"{place:02}") for word in ("月", "月份")]
        for place, numeral in enumerate(_NUMERALS, start=1)
    ),
    _places(
        [word + day for word in ("星期", "周", "週", "礼拜", "禮拜") for day in days]
        for days in (*_NUMERALS[:6], "日天")
    ),
)


def in_calendar_order(levels: Sequence[str]) -> list[str]:
    """The levels from January or from Monday, if they are all months or all weekdays, or else as given."""
    for places in _CALENDARS:
        if all(_key(level) in places for level in levels):
            return sorted(levels, key=lambda level: places[_key(level)])
    return list(levels)


def _key(level: str) -> str:
    return level.casefold().strip(" .")
