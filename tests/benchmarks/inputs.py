"""Made-up inputs of every shape that the benchmarks use. Files are kept in the system's temporary folder."""

import tempfile
from pathlib import Path

import numpy as np
import polars as pl

from model.table.table import Column, Kind, Table

FOLDER = Path(tempfile.gettempdir()) / "thetalab-benchmark-inputs"


def numbers(rows, features):
    """Correlated features with units and offsets of their own, and a noisy linear target."""
    random = np.random.default_rng(rows + features)
    x = random.standard_normal((features, rows))
    x += 0.5 * random.standard_normal(rows)
    y = random.standard_normal(features) @ x + random.standard_normal(rows)
    x *= random.uniform(0.5, 50, (features, 1))
    x += random.uniform(-100, 300, (features, 1))
    return x.T, y


def as_table(x, y):
    columns = [Column(f"x{j + 1}", Kind.NUMBER, np.ascontiguousarray(x[:, j])) for j in range(x.shape[1])]
    return Table((*columns, Column("y", Kind.NUMBER, y)))


def _frame(rows, features):
    x, y = numbers(rows, features)
    return pl.DataFrame({**{f"x{j + 1}": x[:, j] for j in range(features)}, "y": y})


def _kept(name, write):
    path = FOLDER / name
    if not path.exists():
        FOLDER.mkdir(exist_ok=True)
        partial = path.with_name(f"partial-{name}")
        write(partial)
        partial.rename(path)
    return path


def plain_file(rows, features=20):
    return _kept(
        f"{rows}x{features}.csv", lambda path: _frame(rows, features).write_csv(path, float_precision=5)
    )


def category_file(rows=1_000_000, levels=1000):
    def write(path):
        level = np.random.default_rng(1).integers(levels, size=rows)
        shop = pl.Series("shop", level).cast(pl.String).str.pad_start(6, "s")
        frame = _frame(rows, 5).insert_column(0, shop).with_columns(pl.col("y") + np.sin(level))
        frame.write_csv(path, float_precision=5)

    return _kept("category.csv", write)


def polynomial_file(rows=1_000_000):
    def write(path):
        random = np.random.default_rng(2)
        year = random.uniform(1950, 2025, rows)
        y = np.sin((year - 1950) / 20) + random.normal(0, 0.1, rows)
        pl.DataFrame({"x1": year, "y": y}).write_csv(path, float_precision=5)

    return _kept("polynomial.csv", write)


def gbk_file(rows=1_000_000):
    def write(path):
        random = np.random.default_rng(3)
        gaps = [pl.when(pl.Series(random.random(rows) > 0.01)).then(pl.col(f"x{j}")) for j in (2, 3)]
        frame = _frame(rows, 9).with_columns(gaps).rename({f"x{j}": f"指标{j}" for j in range(2, 10)})
        frame.insert_column(1, pl.Series("城区", random.choice(["朝阳", "海淀", "东城", "西城"], rows)))
        path.write_bytes(frame.write_csv(separator=";", decimal_comma=True, float_precision=3).encode("gbk"))

    return _kept("gbk.csv", write)


def workbook_file(rows=100_000):
    return _kept("workbook.xlsx", lambda path: _frame(rows, 10).write_excel(path))
