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


def command(tmp_path, capsys, training, other, *options, role="--test"):
    for name, text in (("a.csv", training), ("b.csv", other)):
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert run_fit([str(tmp_path / "a.csv"), role, str(tmp_path / "b.csv"), *options, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    return found, {notice["code"]: notice for notice in found["notices"]}


def towns(write="{x},{g},{y}".format, count=12):
    rows = (write(x=x, g="NS"[x % 2], y=2 * x + 5 * (x % 2)) for x in range(count))
    return "x,g,y\n" + "\n".join(rows) + "\n"


def test_a_totals_row_is_not_scored(tmp_path, capsys):
    found, notices = command(tmp_path, capsys, towns(), towns(count=6) + "15,Total,45\n", "--gaps", "fill")
    assert (found["test"]["rows"], found["test"]["rmse"]) == (6, pytest.approx(0, abs=1e-9))
    assert "totals_row" in notices


def test_a_project_with_such_a_test_file_opens_again(tmp_path, capsys):
    saved = str(tmp_path / "kept.thetalab")
    found, notices = command(tmp_path, capsys, towns(), towns(count=6) + "Total,,45\n", "--save", saved)
    assert "stray_cells" not in notices
    assert run_fit([saved, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["test"] == found["test"]


@pytest.mark.parametrize(
    ("other", "code"),
    [
        (towns().replace("N", "north").replace("S", "south"), "guessed_rows"),
        (towns(lambda x, g, y: f"{100 * x},{g},{y}"), "other_scale"),
        (towns("{x}%,{g},{y}".format), "other_unit"),
        (towns("{x} kg,{g},{y}".format), "unit"),
        (towns().partition("\n")[2], "matched_by_position"),
    ],
)
def test_what_may_spoil_a_test_error_is_said(tmp_path, capsys, other, code):
    assert code in command(tmp_path, capsys, towns(), other, "--gaps", "fill")[1]
    assert code not in command(tmp_path, capsys, towns(), towns(count=9), "--gaps", "fill")[1]


def test_the_training_file_is_pointed_out_as_a_test_file(files):
    analysis = analyse(read_table(files[0]), Settings())
    said = [
        [each.code for each in file_error(analysis, read_second_file(path, analysis)).notices]
        for path in files
    ]
    assert said == [["same_data"], []]


def test_a_ragged_line_is_no_gap_to_fill(tmp_path, capsys):
    other = "x,g\n1,S\n1,100,N\n2,N\n,east\n"
    rows = command(tmp_path, capsys, towns(), other, "--gaps", "fill", role="--predict")[0]["predictions"]
    assert [row["value"] for row in rows[:3]] == [pytest.approx(7), None, pytest.approx(4)]
    assert rows[3]["guess"].endswith("and other inputs are guessed too")


def test_dotted_dates_do_not_take_an_american_order_until_the_option_says_so(tmp_path, capsys):
    training = "day,y\n" + "".join(f"01/{day:02}/2024,{day}\n" for day in range(10, 20))
    found, notices = command(tmp_path, capsys, training, "day;z\n03.01.2024;1\n", role="--predict")
    assert found["predictions"][0]["value"] is None and "ambiguous_dates" in notices
    iso = "day,y\n" + "".join(f"2024-01-{day},{day}\n" for day in range(10, 20))
    found, _ = command(tmp_path, capsys, iso, "day;z\n03.01.2024;1\n", "--day-first", role="--predict")
    assert found["predictions"][0]["value"] == pytest.approx(3)


def test_thousands_points_and_missing_codes_follow_the_training_file(tmp_path, capsys):
    training = "km;y\n" + "".join(f"{km}.500;{km},5\n" for km in range(40, 60))
    assert "ambiguous_decimal" in command(tmp_path, capsys, training, "km,z\n50.000,1\n", role="--predict")[1]
    found, _ = command(tmp_path, capsys, training, "km,z\n50.000,1\n", "--decimal", ",", role="--predict")
    assert found["predictions"][0]["value"] == pytest.approx(50)
    training = "km,y\n" + "".join(f'"{km},500",{km}.5\n' for km in range(40, 60))
    other = "km;z\n999999;1,5\n"
    found, _ = command(tmp_path, capsys, training, other, "--missing", "km=999,999", role="--predict")
    assert found["predictions"][0]["value"] is None


def test_an_optimum_does_not_ignore_a_held_input(files, capsys):
    with pytest.raises(SystemExit):
        run_fit([str(files[0]), "--optimum", "highest", "--hold", "x=1"])
    assert "moves every input" in capsys.readouterr().err
