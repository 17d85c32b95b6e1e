import math

import pytest

from model.reading.reader import read_table
from model.reading.text import source
from model.table.read_options import ReadOptions


@pytest.fixture
def saved(tmp_path):
    """Writes text or bytes to a new file."""
    paths = (tmp_path / f"data{number}.csv" for number in range(10**6))

    def save(content, encoding="utf-8"):
        path = next(paths)
        path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read(saved):
    return lambda content, **options: read_table(saved(content), ReadOptions(**options))


@pytest.fixture
def contents():
    """A table as lists by name: levels as text, everything else as numbers, and None where missing."""

    def cells(column):
        return [
            None if math.isnan(value) else value if column.levels is None else column.cell_text(row)
            for row, value in enumerate(column.values.tolist())
        ]

    return lambda table: {column.name: cells(column) for column in table.columns}


@pytest.fixture
def notices():
    return lambda table: {message.code: message for message in table.notices}


@pytest.fixture
def small_blocks(monkeypatch):
    """Makes a file of a few hundred rows come in many pieces, as a large one does."""
    monkeypatch.setattr(source, "BLOCK_BYTES", 2048)
