import json

import numpy as np
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.command.fit import run_fit
from model.features.terms import Name, power
from model.reading.reader import read_table
from model.selection.curves import degree_curve
from model.selection.learning import learning_curve
from model.settings.settings import Settings
from model.table.amendments import Amendments
from model.validation.plan import plan_for
from model.validation.second_file import file_error, read_second_file
from model.validation.validation import validate

X, OTHER_X = np.random.default_rng(0).uniform(-2, 2, (2, 12))
Y, OTHER_Y = np.exp([X, OTHER_X]) + np.random.default_rng(1).normal(0, 0.3, (2, 12))


@pytest.fixture
def files(tmp_path):
    paths = tmp_path / "train.csv", tmp_path / "other.csv"
    for path, x, y in zip(paths, (X, OTHER_X), (Y, OTHER_Y), strict=True):
        path.write_text("x,y\n" + "".join(f"{a},{b}\n" for a, b in zip(x, y, strict=True)))
    return paths


def errors(degree, rows=12):
    return OTHER_Y - np.polyval(np.polyfit(X[:rows], Y[:rows], degree), OTHER_X)


def rms(values):
    return np.sqrt(np.mean(values**2))


def test_the_command_scores_a_test_file_and_a_project_keeps_it(files, capsys, tmp_path):
    saved = tmp_path / "kept.thetalab"
    expected = {
        "rows": 12,
        "rmse": rms(errors(1)),
        "cost": rms(errors(1)) ** 2 / 2,
        "r_squared": 1 - rms(errors(1)) ** 2 / OTHER_Y.var(),
    }
    for arguments in ([files[0], "--test", files[1], "--save", saved], [saved]):
        assert run_fit([*map(str, arguments), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["test"] == pytest.approx(expected)


def test_a_validation_file_drives_the_curves_and_twelve_rows_learn_from_one_to_twelve(files):
    terms = tuple(power(Name("x"), k) for k in range(1, 9))
    analysis = analyse(read_table(files[0]), Settings().changed(terms=terms))
    rows = read_second_file(files[1], analysis)
    plan = plan_for(analysis, rows)
    assert degree_curve(analysis, Name("x"), plan).validated[:8] == pytest.approx(
        [rms(errors(d)) for d in range(1, 9)]
    )
    curve = learning_curve(analysis, plan)
    assert list(curve.x) == list(range(1, 13))
    assert curve.training[:9] == pytest.approx(np.zeros(9), abs=1e-6)
    assert curve.validated[0] == pytest.approx(rms(OTHER_Y - Y[0]))
    assert curve.validated[8:] == pytest.approx([rms(errors(8, count)) for count in range(9, 13)], rel=1e-5)
    assert curve.validated[-1] == pytest.approx(validate(analysis, rows=rows).rmse)


@pytest.mark.parametrize("header", ["x", "depth"])
def test_a_file_follows_a_renamed_column_under_either_name(files, header):
    table, renamed = read_table(files[0]), Settings(Amendments().renaming("x", "depth"))
    files[1].write_text(files[1].read_text().replace("x,", f"{header},"))
    rows = read_second_file(files[1], analyse(table, renamed))
    for settings in (Settings(), renamed, Settings(Amendments().renaming("y", "flow"))):
        assert file_error(analyse(table, settings), rows).rmse == pytest.approx(rms(errors(1)))


def test_rows_without_a_target_or_an_input_are_counted_and_a_missing_column_is_named(files):
    analysis = analyse(read_table(files[0]), Settings())
    files[1].write_text(files[1].read_text() + "1.5,\n,2.5\n")
    error = file_error(analysis, read_second_file(files[1], analysis))
    assert (error.rows, error.rmse) == (12, pytest.approx(rms(errors(1))))
    assert str(error.notices[-1]).endswith("not in its error: 2.")
    files[1].write_text("x,z\n1,2\n3,4\n")
    with pytest.raises(Refusal, match=r"other\.csv .*no column named “y”"):
        read_second_file(files[1], analysis)
