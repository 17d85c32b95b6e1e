"""How people write numbers, dates and missing values.

The patterns mean the same to Python's re, which looks at the first rows, and to Arrow's RE2, which
reads whole columns.
"""

import re
from enum import Enum, auto
from functools import cache

# Lower case. These are missing in every column.
ERRORS = frozenset(
    {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#spill!", "#calc!", "#nv"}
    | {"#error!", "#wert!", "#zahl!", "#valeur!", "#na", "<na>", "\\n"}
)
# Missing among numbers, but possibly a level among text: NA is also Namibia.
MARKERS = frozenset(
    {"na", "n/a", "n.a.", "nan", "-nan", "nat", "null", "none", "nil", "missing", "?", "？"}
    | {"-", "--", "–", "—", "－", ":", ".", "..", "...", "…"}
    | {sign + word for sign in ("", "+", "-", "−") for word in ("inf", "infinity", "∞")}
)

# What people write where a figure is lacking. It is no name, and no level among numbers.
NO_FIGURE = (
    r"(?i)[<>≤≥].+|pending|unknown|lost|absent|offline|failed|error|invalid|tb[acd]|n\.? ?d\.?|n/[dk]|bdl"
    r"|(?:not|no) .+|(?:暂无|未测|未检|未知|待定|缺[测失考]).*|无"
)

# Up to this share of the filled cells, words of any kind leave a column numbers.
STRAY_SHARE = 0.2
# Up to this many levels are a category however seldom they repeat.
FEW_LEVELS = 20
ORDINAL_ENDINGS = ("st", "nd", "rd", "th")

TRUE_FALSE = {"true": 1, "false": 0, "wahr": 1, "falsch": 0, "vrai": 1, "faux": 0}
YES_NO = {"yes": 1, "no": 0, "是": 1, "否": 0}
# Too short to show by themselves that a column is boolean.
SHORT_BOOLEANS = {"t": 1, "f": 0, "y": 1, "n": 0, "1": 1, "0": 0}

# Zero-width characters and marks of writing direction, which come with text copied from a page.
INVISIBLE = "\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\u061c\ufeff"
PLAIN_CHARACTERS = dict.fromkeys(INVISIBLE, "") | dict(
    zip(
        "０１２３４５６７８９．，＋－−–％（）￥＄’\xa0\u202f\u2009\u3000",
        "0123456789.,+---%()¥$'    ",
        strict=True,
    )
)

# Fortran writes 12D0, but 2d6 is dice.
EXPONENT = r"(?:[eE][+-]?[0-9]+|[dD][-+0][0-9]+|[dD]0)?"
CURRENCY = r"(?:[A-Z]{0,2}[$£¥฿₠-₿]|USD|EUR|GBP|CHF|CNY|RMB|JPY|INR|Rs\.?|kr\.?)"
# One word, or 120 Main St would be a number.
_UNIT = (
    r"(?:(?i:sq|square|cu|cubic|fl|deg|mio|mrd|tsd)\.? )?"
    r"[^-+0-9\s.,:;()/'\x22*?<>=~#_|][^-+0-9\s,:;()<>=|]{0,11}?[23]?"
)
# What refers to a footnote: 12*, 12 (p), 12[3], and Eurostat's letters, which come in this order.
_NOTE_MARK = r"\*{1,3}|†|\([a-z]\)|\[[a-z0-9]{1,2}\]"
FLAG = rf" *(?:{_NOTE_MARK})| +(?=[a-z])b?c?d?e?f?n?p?r?s?u?z?"
# A word before a number: 单价54705元, Weight: 5 kg
PREFIX = r"(?P<prefix>[一-龥]{1,8}[:：]? *|[A-Za-z][a-z]+(?:[:=] *|\.? +))??"
# A numeral with its trimmings: ($1,200.50), -3 %, 14㎡, 5-
DRESSED_NUMBER = (
    rf"(?P<open>\(?) *(?P<sign>[+-]?) *(?P<currency>{CURRENCY}?) *(?P<inner>[+(-]?)"
    rf"(?P<numeral>[.,]?[0-9](?:[0-9.,' ]*[0-9])?[.,]?{EXPONENT})"
    rf"(?: *(?P<early>[)-]))?(?P<unit> *(?:{_NOTE_MARK}|{_UNIT})?) *(?P<close>\)?)"
)
# What keeps a spreadsheet from reading a number, and the exponent as in print: ="007", '007, 1.2×10^3, 1.2D3
DISGUISES = (
    (r'^="(.*)"$', r"\1"),
    (r"^'([^']*)'?$", r"\1"),
    (r"(?: ?[x×*] ?10\^|(\.[0-9]*)[dD])([+-]?[0-9]+)$", r"\1e\2"),
)
# ThetaLab's exports put an apostrophe before text that a spreadsheet would run: '+ve
GUARDED = "(?s)^'('*[ \t\xa0\u3000]*[-=+@＝＋－＠](?:[0-9.,]*[^0-9.,'].*|[0-9.,]*))$"
NEVER_A_NUMBER = (
    r"[0-9]+[-/:][0-9].*|[A-Za-z]{4}[^ :=]*|[A-Za-z]+ [A-Za-z].*|.*_.*|[<>≤≥].*|[0-9]{4} ?[QHS][1-4]"
)
DIGIT = "[0-9０-９]"
ZERO_PADDED = r"0[0-9]+"

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = rf"(?P<name>(?i:{'|'.join(MONTHS)}))(?i:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_WEEKDAY = r"(?:(?i:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6})\.?,? +)?"
_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2})"
# Alone it is text, unless the user says otherwise: 12:30 may as well be minutes and seconds.
TIME_OF_DAY = (
    r"(?P<hour>[0-9]{1,5}):(?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2}(?:\.[0-9]+)?))?"
    r" *(?P<half>(?i:am|pm)?) *(?:Z|UTC|GMT)?(?:(?P<zone>[+-][0-9]{2}):?(?P<zone_minute>[0-9]{2})?)?"
)
DURATION = rf"(?:(?P<days>[0-9]{{1,5}}) days?,? )?{TIME_OF_DAY}"
# No time of day, and not minutes and seconds either.
SURE_DURATION = r"(?:2[5-9]|[3-9][0-9]|[0-9]{3,5}):[0-9]{2}:[0-9.]{2,}|[0-9]+ days?,? [0-9]+:[0-9:.]+"
_RECENT_YEAR = "(?P<year>(?:1[6-9]|2[01])[0-9]{2})"
_TIME = rf"(?:(?:T|,? +){TIME_OF_DAY})?"
# `left` and `right` are the day and the month, in an order that the cell does not give.
_DATE_FORMS = (
    rf"(?P<year>[0-9]{{4}})[-/.年](?P<month>[0-9]{{1,2}})[-/.月](?P<day>[0-9]{{1,2}})日?{_TIME}",
    rf"(?P<left>[0-9]{{1,2}})[-/.](?P<right>[0-9]{{1,2}})[-/.](?P<year>[0-9]{{4}}){_TIME}",
    rf"(?P<left>[0-9]{{1,2}})/(?P<right>[0-9]{{1,2}})/(?P<year>[0-9]{{2}}){_TIME}",
    rf"(?P<left>[0-9]{{2}})[-.](?P<right>[0-9]{{2}})[-.](?P<year>[0-9]{{2}}){_TIME}",
    rf"{_DAY}\.?[- /]?{_MONTH_NAME},?[- /]?{_YEAR}{_TIME}",
    rf"{_MONTH_NAME}[- ]{_DAY},?[- ]{_YEAR}{_TIME}",
    rf"{_MONTH_NAME},?[- /]?(?P<year>[0-9]{{4}})",
    r"(?P<year>[12][0-9]{3})[-/年](?P<month>0?[1-9]|1[0-2])月?",
)
# A period counts as its first day.
_PERIOD_FORMS = (
    rf"{_RECENT_YEAR}[- ]?[Mm](?P<month>[0-9]{{1,2}})(?:D(?P<day>[0-9]{{2}}))?",
    rf"{_RECENT_YEAR}[- ]{_MONTH_NAME}",
    rf"(?P<month>0?[1-9]|1[0-2])/{_RECENT_YEAR}",
    rf"{_RECENT_YEAR}(?:[-/ .:年]?[Qq]|年第?)(?P<quarter>[1-4一二三四])(?:季度?)?",
    rf"[Qq](?P<quarter>[1-4])[-/ ']{{1,2}}{_YEAR}",
    rf"(?P<quarter>[1-4])Q[- ]?{_YEAR}",
    rf"{_RECENT_YEAR}[- ]?[HS](?P<semester>[12])",
    rf"{_RECENT_YEAR}-?W(?P<week>0[1-9]|[1-4][0-9]|5[0-3])",
)
_ISO_BASIC_FORM = (
    rf"{_RECENT_YEAR}(?P<month>[0-9]{{2}})(?P<day>[0-9]{{2}})T(?P<hour>[0-9]{{2}}):?(?P<minute>[0-9]{{2}})"
    r"(?::?(?P<second>[0-9]{2}(?:\.[0-9]+)?))?Z?(?:(?P<zone>[+-][0-9]{2}):?(?P<zone_minute>[0-9]{2})?)?"
)
DATE_FORMS = (*(_WEEKDAY + form for form in _DATE_FORMS), *_PERIOD_FORMS, _ISO_BASIC_FORM)
# As spreadsheets show a month. Jan-21 may also be a day, which only the column can tell.
SHORT_MONTH_FORM = rf"{_MONTH_NAME}(?:-| ?')(?P<year>[0-9]{{2}})"
# Numbers, unless the user or the column's name says that they are dates.
COMPACT_DATE_FORM = r"(?P<year>[12][0-9]{3})(?:(?P<month>[0-9]{2})(?P<day>[0-9]{2})?)?"


def other_mark(decimal: str) -> str:
    return "," if decimal == "." else "."


def plain_number(decimal: str | None) -> str:
    """What Arrow reads by itself: whole numbers only, while the mark is unknown."""
    if decimal is None:
        return "[+-]?[0-9]+(?:[eE][+-]?[0-9]+)?"
    return rf"[+-]?(?:[0-9]+(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][+-]?[0-9]+)?"


def numeral(decimal: str) -> str:
    """A number with this decimal mark, perhaps in groups of thousands or in India's lakhs."""
    group = other_mark(decimal)
    grouped = (
        rf"[1-9][0-9]{{0,2}}(?:[{group}' ][0-9]{{3}})+|[1-9][0-9]?(?:[{group}][0-9]{{2}})+[{group}][0-9]{{3}}"
    )
    return rf"[+-]?(?:(?:[0-9]+|{grouped})(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+){EXPONENT}"


def means_missing(cell: str) -> bool:
    """Among numbers."""
    return cell.lower() in MARKERS or cell.lower() in ERRORS


class Shape(Enum):
    EMPTY = auto()
    MARKER = auto()
    NUMBER = auto()
    # A number with a unit, which may as well be a name: 10m.
    MEASURE = auto()
    DATE = auto()
    WORD = auto()


VALUE_SHAPES = (Shape.NUMBER, Shape.MEASURE, Shape.DATE)
_PLAIN_NUMBER = re.compile(plain_number(".,"))
_TO_PLAIN = str.maketrans(PLAIN_CHARACTERS)


@cache
def _date_pattern() -> re.Pattern[str]:
    return re.compile(re.sub(r"\?P<\w+>", "?:", "|".join((*DATE_FORMS, SHORT_MONTH_FORM))))


def shape_of(cell: str) -> Shape:
    """What a trimmed cell looks like, taken alone."""
    if not cell:
        return Shape.EMPTY
    if _PLAIN_NUMBER.fullmatch(cell):
        return Shape.NUMBER
    if means_missing(cell):
        return Shape.MARKER
    cell = cell.translate(_TO_PLAIN)
    if len(cell) > 60 or not re.search("[0-9]", cell):
        return Shape.WORD
    for disguise, plain in DISGUISES:
        cell = re.sub(disguise, plain, cell)
    if re.search("[-/.年 QqMTHSW']", cell) and _date_pattern().fullmatch(cell):
        return Shape.DATE
    parts = re.fullmatch(DRESSED_NUMBER, cell)
    if parts and any(re.fullmatch(numeral(mark), parts["numeral"]) for mark in ".,"):
        return Shape.NUMBER if re.fullmatch(rf" *[%€$万亿]*|{FLAG}", parts["unit"]) else Shape.MEASURE
    return Shape.WORD
