import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

from model.base import limits
from model.base.messages import Refusal
from model.base.progress import Cancelled
from model.reading.reader import read_table
from model.table.values import cells

ROOT = Path(__file__).parents[3]
UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from model.base.messages import Refusal
from model.reading.reader import read_table

read_table(Path(sys.argv[1]))
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (100 << 20),) * 2)
try:
    read_table(Path(sys.argv[2]))
except Refusal as refused:
    print(refused.message.code)
"""


def run(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.strip()


@pytest.mark.parametrize(
    ("limit", "size", "code"),
    [
        ("MAX_ROWS", 2000, "too_many_rows"),
        ("MAX_COLUMNS", 3, "too_many_columns"),
        ("MAX_CELLS", 6000, "too_many_cells"),
    ],
)
def test_a_table_at_a_limit_opens_and_one_past_it_is_refused(
    read, monkeypatch, small_blocks, limit, size, code
):
    text = "a,b,c\n" + "1,2,3\n" * 2000
    monkeypatch.setattr(limits, limit, size)
    assert read(text).row_count == 2000
    monkeypatch.setattr(limits, limit, size - 1)
    with pytest.raises(Refusal) as refused:
        read(text)
    assert refused.value.message.code == code


def test_a_file_too_large_for_memory_is_refused(saved):
    if not hasattr(pytest.importorskip("resource"), "RLIMIT_AS") or not Path("/proc/self/statm").exists():
        pytest.skip("the address space cannot be capped here")
    small, large = (saved(b"a,b,c,d\n" + b"1,2,3,4\n" * rows) for rows in (500_000, 8_000_000))
    assert run(UNDER_A_CAP, small, large) == "out_of_memory"


def test_a_clean_file_loads_none_of_the_libraries_for_messy_ones(saved):
    script = (
        "import sys, pathlib, model.reading.reader as reader\n"
        "print(reader.read_table(pathlib.Path(sys.argv[1])).row_count)\n"
        "print(sys.modules.keys() & {'chardet', 'clevercsv', 'pandas', 'pyarrow.compute'})"
    )
    assert run(script, saved("x,y\n1,2.5\n2,\n3,NA\n")).split() == ["3", "set()"]


def test_reading_can_be_cancelled_at_every_report_and_leaves_no_thread(saved, small_blocks):
    path = saved("x,g,y\n" + "1,a,2\n" * 1500 + "$5,b,3\n")
    shares = []
    read_table(path, progress=shares.append)
    assert len(shares) > 10
    assert (min(shares) >= 0, max(shares)) == (True, 1)
    threads = threading.active_count()
    for allowed in range(len(shares)):
        calls = iter(range(allowed))

        def progress(share, calls=calls):
            if next(calls, None) is None:
                raise Cancelled

        # Holding on to the error keeps its frames alive, as a caller may.
        with pytest.raises(Cancelled) as cancelled:
            read_table(path, progress=progress)
        assert threading.active_count() == threads, cancelled


def test_long_runs_of_dashes_spaces_and_empty_rows_do_not_hang(read, contents):
    table = read("x\ty\n1\t2\n" + " " * 300_000 + "3\t\t4\n" + "-" * 300_000 + "x\t5\n")
    assert contents(table)["y"] == [2, 4, 5]
    table = read("\n" * 3_000_000 + "x,y\n1,2\n3,4\n" + ",\n" * 50_000)
    assert (table.row_count, table.skipped.filler_rows) == (2, 50_000)


def test_rows_that_grow_shorter_all_find_room(read, contents, small_blocks):
    table = read("x,y\n" + "1.0000000000000000000000000,2\n" * 300 + "3,4\n" * 5000)
    assert contents(table)["x"] == [1] * 300 + [3] * 5000


@pytest.mark.parametrize("odd", ["", "NA", "inf", "oops", '""'])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_wide_file_keeps_every_cell_in_its_place(read, odd, ending):
    values = np.random.default_rng(0).normal(size=(12, 600))
    rows = [list(map(repr, row)) for row in values.tolist()]
    for row, place in ((0, 0), (7, 300), (11, 599)):
        rows[row][place], values[row, place] = odd, np.nan
    table = read("".join(",".join(row) + ending for row in [[f"c{n}" for n in range(600)], *rows]))
    np.testing.assert_array_equal(np.column_stack([column.values for column in table.columns]), values)


def test_long_columns_of_different_cells_are_read_slice_by_slice(read, contents, monkeypatch):
    monkeypatch.setattr(cells, "SLICE", 16)
    rows = [(f"({n})㎡", f"{1 + n % 28}.{1 + n // 28}.1970", f"name {'x' * (n % 40)}") for n in range(56)]
    assert contents(read("a,b,c\n" + "".join(",".join(row) + "\n" for row in rows))) == {
        "a": [-n for n in range(56)],
        "b": [n % 28 + 31 * (n // 28) for n in range(56)],
        "c": [row[2].strip() for row in rows],
    }
