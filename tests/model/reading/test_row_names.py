"""A header that leaves the column of row names unnamed, as R and pandas write it."""

import numpy as np
import pytest

from model.reading.reader import read_table
from model.table.read_options import ReadOptions


@pytest.mark.parametrize("row_name", ["{}", "shop {}"])
@pytest.mark.parametrize("stray_column", [0, 1, 2])
def test_a_stray_word_in_the_first_row_does_not_make_it_the_header(tmp_path, row_name, stray_column):
    values = np.random.default_rng(0).uniform(1, 99, (30, 3)).round(1)
    cells = values.astype(str).tolist()
    cells[0][stray_column] = "about 20"
    values[0, stray_column] = np.nan
    lines = [",".join([row_name.format(place + 1), *row]) for place, row in enumerate(cells)]
    path = tmp_path / "shops.csv"
    path.write_text("\n".join([",area,staff,sales", *lines]))

    table = read_table(path, ReadOptions())

    for name, expected in zip(["area", "staff", "sales"], values.T, strict=True):
        np.testing.assert_array_equal(table.by_name[name].values, expected)
