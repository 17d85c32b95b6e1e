"""Reading cells that are not plain numbers, and the changes made in the data pane. All data is made up."""

import sys
import tempfile
from pathlib import Path

import numpy as np

from model.reading.reader import read_table
from model.table.amending import amend
from model.table.amendments import Amendments
from model.table.read_options import ReadOptions
from model.table.table import Kind
from model.views.data.order import sorted_by
from tests.benchmarks.timing import duration, print_heading, print_row, seconds

CELLS = {
    "plain numbers": lambda n: f"{n / 100}",
    "percentages": lambda n: f"{n % 10_000 / 100}%",
    "5040 and 1.44万": lambda n: f"{n / 10_000}万" if n >= 10_000 else f"{n}",
    "单价54705元/平米": lambda n: f"单价{n}元/平米",
    "quarters": lambda n: f"{1950 + n % 70}Q{n % 4 + 1}",
    "1,000 levels": lambda n: f"shop {n % 1000}",
}


def report(rows=1_000_000):
    numbers = np.random.default_rng(0).integers(100_000, size=rows).tolist()
    print_heading("Reading and changing", f"{rows:,} rows")
    with tempfile.TemporaryDirectory() as folder:
        path, tables = Path(folder) / "made-up.csv", {}

        def read(name, text, **options):
            path.write_text(text, encoding="utf-8")
            taken = seconds(lambda: tables.update({name: read_table(path, ReadOptions(**options))}))
            print_row(f"Read {name}", duration(taken))

        for name, cell in CELLS.items():
            read(name, "x,y\n" + "".join(f"{cell(n)},{n}\n" for n in numbers))
        line = ",".join(map(str, numbers[: rows // 10]))
        read("as many cells, swapped", "".join(f"{name},{line}\n" for name in "abcdefghij"), transpose=True)
    plain, shops = tables["plain numbers"], tables["1,000 levels"]
    changes = {
        "Sort": lambda: sorted_by(plain.column("x").values),
        "Change numbers to text": lambda: amend(plain, Amendments(kinds=(("x", Kind.TEXT),))),
        "Merge two levels": lambda: amend(shops, Amendments(merged=(("x", "shop 1", "shop 2"),))),
    }
    for name, change in changes.items():
        print_row(name, duration(seconds(change)))


if __name__ == "__main__":
    report(*map(int, sys.argv[1:]))
