import io
import json
import random
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pyarrow as pa
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.project.files import open_project, save_project
from model.settings.project import Project
from model.settings.settings import Settings
from model.table.arrow import strings
from model.table.table import Column, Kind, Table, Verbatim
from tests.model.project.everything import described

VERSION_1 = Path(__file__).with_name("version-1.thetalab")
with ZipFile(VERSION_1) as _archive:
    MEMBERS = {name: _archive.read(name) for name in _archive.namelist()}
MANIFEST = json.loads(MEMBERS["project.json"])


def with_members(folder, changed, members=MEMBERS):
    with ZipFile(folder / "odd.thetalab", "w", ZIP_DEFLATED) as archive:
        for name, content in (members | changed).items():
            if content is not None:
                archive.writestr(name, content)
    return folder / "odd.thetalab"


def with_value(folder, place, value, members=MEMBERS):
    manifest = holder = json.loads(members["project.json"])
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    return with_members(folder, {"project.json": json.dumps(manifest)}, members)


def refused(path):
    with pytest.raises(Refusal) as caught:
        open_project(path)
    return caught.value.message


def places(node, place=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*place, key)
            yield from places(node[key], (*place, key))


def test_a_newer_format_is_refused_as_newer_whatever_else_it_holds(tmp_path):
    manifest = json.dumps({"format": "thetalab-project", "version": 3})
    message = refused(with_members(tmp_path, {"project.json": manifest, "values.arrows": None}))
    assert message.code == "newer_project"
    assert "Update ThetaLab" in str(message)


def test_a_truncated_file_is_refused(tmp_path):
    content = VERSION_1.read_bytes()
    for length in range(0, len(content), 331):
        (tmp_path / "cut.thetalab").write_bytes(content[:length])
        assert refused(tmp_path / "cut.thetalab").code == "damaged_project"


def test_a_flipped_bit_never_changes_what_is_opened(tmp_path):
    whole, content, chance = open_project(VERSION_1), VERSION_1.read_bytes(), random.Random(0)
    # The end holds the values and the zip's directory.
    for at in [*chance.sample(range(len(content)), 150), *range(len(content) - 3200, len(content), 5)]:
        flipped = bytearray(content)
        flipped[at] ^= 1 << chance.randrange(8)
        (tmp_path / "flipped.thetalab").write_bytes(flipped)
        try:
            project = open_project(tmp_path / "flipped.thetalab")
        except Refusal as refusal:
            assert refusal.message.code == "damaged_project"
        else:
            assert (described(project.table), project.settings) == (described(whole.table), whole.settings)


@pytest.mark.parametrize("name", MEMBERS)
@pytest.mark.parametrize(
    "content", [None, b"", b"[" * 100_000, b"null"], ids=["absent", "empty", "deep", "null"]
)
def test_a_spoilt_member_is_refused(tmp_path, name, content):
    assert refused(with_members(tmp_path, {name: content})).code == "damaged_project"


def test_any_wrong_value_gives_a_refusal_or_a_project_that_works(tmp_path):
    chance, wrong = (
        random.Random(1),
        [None, -1, 0, 3, 10**400, 1e300, "", "{x}", [], {}, True, [[]], float("nan")],
    )
    opened = 0
    for place in places(MANIFEST):
        for value in chance.sample(wrong, 2):
            try:
                project = open_project(with_value(tmp_path, place, value))
                described(project.table)
                opened += 1
                analyse(project.table, project.settings, both_solvers=True)
            except Refusal as refusal:
                assert str(refusal)
    assert 0 < opened < len(list(places(MANIFEST)))


@pytest.mark.parametrize(
    "template",
    [
        "{column.__class__}",
        "{column[0]}",
        "{column!r}",
        "{column:>999999999}",
        "{0}",
        "{}",
        "{absent}",
        "{",
        "{column}" * 3,
    ],
)
def test_a_stored_notice_cannot_act_as_a_format(tmp_path, template):
    place = ("table", "messages", 0, "template")
    assert "column_1" in str(
        open_project(with_value(tmp_path, place, "{column}")).table.columns[0].unsuitable
    )
    assert refused(with_value(tmp_path, place, template)).code == "damaged_project"


@pytest.mark.parametrize(
    ("place", "value", "code"),
    [
        (("table", "rows"), 11, "damaged_project"),
        (("table", "rows"), 40_000_000, "damaged_project"),
        (("table", "rows"), 2_000_000_000, "too_many_rows"),
        (("table", "columns", 1, "name"), "price", "damaged_project"),
        (("settings", "descent", "alpha"), -1, "damaged_project"),
        (("settings", "target"), {"function": "system", "argument": {"column": "price"}}, "damaged_project"),
    ],
)
def test_parts_that_disagree_are_refused(tmp_path, place, value, code):
    assert refused(with_value(tmp_path, place, value)).code == code


@pytest.mark.parametrize(
    "column",
    [
        Column("a", Kind.NUMBER, np.array([np.inf])),
        Column("a", Kind.DATE, np.array([1e9])),
        Column("a", Kind.BOOLEAN, np.array([2.0])),
        Column("a", Kind.TEXT, np.array([1.0]), strings(["x"])),
        Column("a", Kind.TEXT, np.array([0.5]), strings(["x", "y"])),
        Column("a", Kind.TEXT, np.array([0.0]), strings(["y", "x"])),
        Column("a", Kind.NUMBER, np.array([0.0]), verbatim=Verbatim(np.array([1]), strings(["x"]))),
    ],
)
def test_values_that_their_column_cannot_hold_are_refused(tmp_path, column):
    save_project(tmp_path / "odd.thetalab", Project(Table((column,)), Settings()))
    assert refused(tmp_path / "odd.thetalab").code == "damaged_project"


def test_a_member_that_swells_beyond_reason_is_refused(tmp_path):
    padded = MEMBERS["project.json"] + b" " * 40_000_000
    assert refused(with_members(tmp_path, {"project.json": padded})).code == "damaged_project"


@pytest.mark.parametrize("source", ["/data/a.csv", "//host/share/a.csv", "C:\\a.csv", "a\0.csv"])
def test_only_a_relative_source_is_taken_from_a_file(tmp_path, source):
    assert open_project(with_value(tmp_path, ("table", "source"), source)).table.source is None


@pytest.mark.parametrize("codec", ["zstd", "lz4"])
def test_a_compressed_stream_is_refused_before_it_is_inflated(tmp_path, codec):
    rows, stream = pa.table({"item": np.zeros(4_000_000, np.int64)}), io.BytesIO()
    with pa.ipc.new_stream(stream, rows.schema, options=pa.ipc.IpcWriteOptions(compression=codec)) as writer:
        writer.write_table(rows)
    before = pa.default_memory_pool().total_bytes_allocated()
    assert refused(with_members(tmp_path, {"rows.arrows": stream.getvalue()})).code == "damaged_project"
    assert pa.default_memory_pool().total_bytes_allocated() - before < 1_000_000


def test_any_wrong_setting_of_version_2_gives_a_refusal_or_a_project_that_works(tmp_path):
    with ZipFile(VERSION_1.with_name("version-2.thetalab")) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    chance, codes = random.Random(2), set()
    for place in places(json.loads(members["project.json"])["project"]["settings"], ("project", "settings")):
        value = chance.choice([None, -1, 0, 10**400, 1e300, "", "x", [], {}, {"new": 1}, True])
        try:
            project = open_project(with_value(tmp_path, place, value, members))
            codes.add("opened")
            analyse(project.table, project.settings, both_solvers=True)
        except Refusal as refusal:
            codes.add(refusal.message.code)
    assert {"opened", "damaged_project"} <= codes
