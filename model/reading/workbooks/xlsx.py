"""The marks of an xlsx sheet. Its XML is searched, as to parse it would take longer than the reading."""

import io
import posixpath
import re
from collections import Counter
from functools import cache
from xml.etree import ElementTree
from zipfile import ZipFile

from model.reading.workbooks.marks import Marks, Place, is_percent_format

WORKBOOK = "xl/workbook.xml"
PERCENT_FORMATS = ("9", "10")
# calamine holds every cell of the rectangle around the filled ones.
MOST_CELLS_PER_FILLED = 20
SMALL_AREA = 10_000
# The empty rows, and the empty columns, beyond which a cell is far off.
FAR = (1_000, 50)
MOST_FAR_SHARE = 0.2
_TAG = rb"<(?:\w+:)?"
# The attributes and the content of a cell that is not empty.
_CELL = re.compile(_TAG + rb"c( [^>]*+)(?<!/)>(.*?)</(?:\w+:)?c>", re.DOTALL)
_ADDRESS = re.compile(rb' r="([A-Z]+)([0-9]+)"')


def xlsx_marks(archive: ZipFile, sheet: str, wants_percentages: bool) -> tuple[Marks, io.BytesIO | None]:
    """With them comes a copy of the workbook without the far-off cells, if it has any."""
    member = _member(archive, sheet)
    xml, marks = archive.read(member), Marks()
    if re.search(rb'hidden="[1t]', xml) or b' width="0"' in xml:
        _find_hidden(xml, marks)
    if b"</f>" in xml or b":f>" in xml:
        marks.uncalculated = _uncalculated(xml, is_stale=b"fullCalcOnLoad" in archive.read(WORKBOOK))
    if wants_percentages and (styles := _percent_styles(archive)):
        shown = re.compile(b' s="(?:%b)"' % b"|".join(styles))
        marks.percentages = {_place(cell[1]) for cell in _CELL.finditer(xml) if shown.search(cell[1])}
    marks.far_off = _far_off(xml)
    if not marks.far_off:
        return marks, None
    far_off, copy = set(marks.far_off), io.BytesIO()
    near = _CELL.sub(lambda cell: b"" if _place(cell[1]) in far_off else cell[0], xml)
    with ZipFile(copy, "w") as trimmed:
        for name in archive.namelist():
            trimmed.writestr(name, near if name == member else archive.read(name))
    copy.seek(0)
    return marks, copy


def _member(archive: ZipFile, name: str) -> str:
    sheets = ElementTree.fromstring(archive.read(WORKBOOK)).iterfind(".//{*}sheet")
    sheet = next(sheet for sheet in sheets if sheet.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(relation.get("Target", "") for relation in relations if relation.get("Id") == link)
    path = posixpath.normpath(posixpath.join("/xl", target))[1:]
    return next(member for member in archive.namelist() if member.lower() == path.lower())


@cache
def _column(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _place(attributes: bytes) -> Place:
    """A cell need not give its address. Then it is given one that no cell has."""
    address = _ADDRESS.search(attributes)
    return (int(address[2]) - 1, _column(address[1])) if address else (-1, -1)


def _find_hidden(xml: bytes, marks: Marks) -> None:
    for tag, written in re.findall(_TAG + rb'(row|col)( [^>]*?(?:hidden="[1t]| width="0")[^>]*)>', xml):
        numbers = {name: int(value) for name, value in re.findall(rb' (r|min|max)="([0-9]{1,7})"', written)}
        if tag == b"row":
            marks.hidden_rows.add(numbers.get(b"r", 0) - 1)
        else:
            marks.hidden_columns.update(range(numbers.get(b"min", 1) - 1, numbers.get(b"max", 0)))


def _uncalculated(xml: bytes, is_stale: bool) -> set[Place]:
    """Some programs store no result. Others store 0 for each, and ask for all to be worked out on opening."""
    formulas = re.findall(
        _TAG
        + rb"c( [^>]*+)>\s*"
        + _TAG
        + rb"f\b[^>]*+(?:(?<=/)>|>[^<]*+<[^>]*+>)\s*(?:"
        + _TAG
        + rb"v>([^<]*))?",
        xml,
    )
    if is_stale and all(result == b"0" for _, result in formulas):
        return {_place(attributes) for attributes, _ in formulas}
    # An empty text is a result.
    return {_place(written) for written, result in formulas if not result and b'tr"' not in written}


def _percent_styles(archive: ZipFile) -> list[bytes]:
    if "xl/styles.xml" not in archive.namelist():
        return []
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    custom = styles.iterfind("{*}numFmts/{*}numFmt")
    formats = {
        *PERCENT_FORMATS,
        *(each.get("numFmtId") for each in custom if is_percent_format(each.get("formatCode", ""))),
    }
    used = styles.iterfind("{*}cellXfs/{*}xf")
    return [b"%d" % place for place, style in enumerate(used) if style.get("numFmtId") in formats]


def _far_off(xml: bytes) -> list[Place]:
    stated = re.search(rb'dimension ref="[A-Z0-9]+:([A-Z]+)([0-9]+)"', xml[:4096])
    roomy = max(SMALL_AREA, MOST_CELLS_PER_FILLED * xml.count(b"c>"))
    if stated and (_column(stated[1]) + 1) * int(stated[2]) <= roomy:
        return []
    places = [_place(cell[1]) for cell in _CELL.finditer(xml)]
    if not places:
        return []
    rows, columns = (_fullest_run(Counter(place[axis] for place in places), FAR[axis]) for axis in (0, 1))
    far = [(row, column) for row, column in places if row not in rows or column not in columns]
    return far if len(far) <= MOST_FAR_SHARE * len(places) else []


def _fullest_run(counts: Counter[int], gap: int) -> range:
    """Such gaps part the lines into stretches, and the one with the most cells is returned."""
    runs: list[list[int]] = []
    for line in sorted(counts):
        if not runs or line - runs[-1][-1] > gap:
            runs.append([])
        runs[-1].append(line)
    fullest = max(runs, key=lambda run: sum(counts[line] for line in run))
    return range(fullest[0], fullest[-1] + 1)
