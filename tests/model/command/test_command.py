import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from python_calamine import CalamineWorkbook

from main import main
from model.project.files import open_project, save_project
from tests.model.project.everything import PINS, SETTINGS, make

MAIN = Path(__file__).parents[3] / "main.py"
# By hand: y = 2/3 + 2x, with residuals 1/3, −2/3 and 1/3.
LINE = "x,y\n0,1\n1,2\n2,5\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("line.csv").write_text(LINE)
    Path("new.csv").write_text("x,note\n1,a\n3,b\n,c\n")


@pytest.fixture
def fit(capsys):
    def run(*arguments, status=0):
        try:
            code = main(["fit", *arguments])
        except SystemExit as ending:
            code = ending.code
        output, errors = capsys.readouterr()
        assert code == status, errors
        assert not (output if status else errors)
        return errors if status else json.loads(output) if "--json" in arguments else output

    return run


def estimates(result):
    return [coefficient["estimate"] for coefficient in result["coefficients"]]


def headings(name):
    return next(csv.reader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


def test_json_has_the_figures_worked_by_hand(fit):
    result = fit("line.csv", "--json", "--predict", "new.csv", "--folds", "3")
    assert estimates(result) == pytest.approx([2 / 3, 2])
    assert [result[key] for key in ("cost", "mae", "r_squared")] == pytest.approx([1 / 9, 4 / 9, 12 / 13])
    assert result["validation"]["rmse"] == pytest.approx(3**0.5)
    inside, outside, blank = result["predictions"]
    assert (inside["value"], inside["extrapolates"], inside["reason"]) == (pytest.approx(8 / 3), False, None)
    assert inside["high"] == pytest.approx(8 / 3 + 12.7062047 * (2 / 3 * 4 / 3) ** 0.5)
    assert outside["extrapolates"] is True
    assert (blank["value"], blank["reason"]) == (None, "x is missing")


def test_the_summary_is_readable(fit):
    lines = [" ".join(line.split()) for line in fit("line.csv", "--predict", "new.csv").splitlines()]
    assert "y = 0.666667 + 2·x" in lines
    assert "1 2.666667 −9.312858 14.64619" in lines
    assert "3 – – – x is missing" in lines


def test_predictions_keep_their_order_across_blocks(fit):
    x = np.arange(70_000) % 1000
    Path("many.csv").write_text("x\n" + "\n".join(map(str, x)))
    found = [row["value"] for row in fit("line.csv", "--predict", "many.csv", "--json")["predictions"]]
    np.testing.assert_allclose(found, 2 / 3 + 2 * x)
    text = fit("line.csv", "--target", "y", "--predict", "many.csv")
    rows = [line.split() for line in text.splitlines()[-70_000:]]
    np.testing.assert_allclose([float(row[1]) for row in rows], 2 / 3 + 2 * x, rtol=1e-6)
    assert [len(row) > 4 for row in rows] == (x > 2).tolist()


def test_a_saved_project_refits_and_predicts_with_its_data_file_gone(fit):
    options = ["--term", "x^2", "--no-intercept", "--solver", "descent", "--predict", "new.csv", "--json"]
    first = fit("line.csv", *options, "--save", "line.thetalab")
    Path("line.csv").unlink()
    assert fit("line.thetalab", "--predict", "new.csv", "--json") == first | {"files_written": []}
    assert estimates(first) == pytest.approx([22 / 17])


def test_options_override_a_projects_settings_and_only_save_changes_it(fit):
    fit("line.csv", "--no-intercept", "--ridge", "3", "--save", "line.thetalab")
    before = Path("line.thetalab").read_bytes()
    assert estimates(fit("line.thetalab", "--intercept", "--ridge", "0", "--json")) == pytest.approx(
        [2 / 3, 2]
    )
    assert Path("line.thetalab").read_bytes() == before
    fit("line.thetalab", "--ridge", "1", "--save", "line.thetalab")
    assert open_project(Path("line.thetalab")).settings.penalty.ridge == 1


def test_a_project_from_the_window_keeps_its_edits_pins_and_validation(fit, tmp_path):
    save_project(Path("flats.thetalab"), make(tmp_path))
    Path("flat.csv").write_text("area,区\n100,East\n", encoding="utf-8")
    Path("renamed.csv").write_text("size,区\n100,East\n", encoding="utf-8")
    result = fit(
        "flats.thetalab", "--validate", "--save", "copy.thetalab", "--predict", "renamed.csv", "--json"
    )
    assert (result["rows_used"], result["validation"]["method"]) == (9, "random 25% held out")
    assert result["predictions"][0]["value"] == pytest.approx(np.dot(estimates(result), [1, 100, 1e4, 0, 0]))
    copy = open_project(Path("copy.thetalab"))
    assert (copy.settings, copy.pins) == (SETTINGS, PINS)


def test_with_a_project_the_reading_options_are_for_the_file_to_predict(fit):
    fit("line.csv", "--save", "line.thetalab")
    Path("comma.csv").write_text("x;note\n1,500;a\n")
    for mark, x in ((",", 1.5), (".", 1500)):
        result = fit("line.thetalab", "--predict", "comma.csv", "--decimal", mark, "--json")
        assert result["predictions"][0]["value"] == pytest.approx(2 / 3 + 2 * x)
    assert "already read" in fit("line.thetalab", "--decimal", ",", status=1)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], ["x", "y", "fitted"]),
        (["--predict", "new.csv"], ["x", "prediction", "95% low"]),
        (["--predict", "new.csv", "--table", "data"], ["x", "y", "fitted"]),
        (["--table", "coefficients"], ["term", "θ", "standard error"]),
        (["--table", "costs"], ["iteration", "cost J"]),
    ],
)
def test_a_csv_export_holds_the_table_asked_for(fit, options, expected):
    assert "Wrote out.csv" in fit("line.csv", "--export", "out.csv", *options)
    assert headings("out.csv")[:3] == expected


def test_several_exports_are_written_and_do_not_replace_each_other(fit):
    names = ["fit.py", "fit_data.csv", "fit.m", "fit.XLSX", "fit.html"]
    result = fit("line.csv", "--json", *(word for name in names for word in ("--export", name)))
    assert len(set(result["files_written"])) == 7
    assert "fitted" in headings("fit_data.csv")
    assert len(CalamineWorkbook.from_filelike(io.BytesIO(Path("fit.XLSX").read_bytes())).sheet_names) == 6
    output = subprocess.run([sys.executable, "fit.py"], capture_output=True, text=True, check=True).stdout
    assert float(output.split()[0]) == pytest.approx(2 / 3)


@pytest.mark.parametrize("name", ["line.csv", "new.csv", "./sub/../line.csv"])
@pytest.mark.parametrize("start", ["line.csv", "line.thetalab"])
def test_an_export_over_a_file_that_was_read_is_refused_before_anything_is_written(fit, start, name):
    Path("sub").mkdir()
    fit("line.csv", "--save", "line.thetalab")
    errors = fit(start, "--predict", "new.csv", "--export", "first.csv", "--export", name, status=1)
    assert "not overwritten" in errors
    assert Path("line.csv").read_text() == LINE
    assert not Path("first.csv").exists()


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        (None, [], "does not exist"),
        (b"", [], "empty"),
        (bytes(range(256)) * 8, [], "text"),
        (b"a,b\nx,y\nz,w\n", [], "no number column"),
        (b"a,y\n1,\n,2\n", ["--term", "a", "--target", "y"], "no usable rows"),
        (LINE, ["--target", "z"], "no column named “z”"),
        (LINE, ["--term", "z^2"], "no column named “z”"),
        (LINE, ["--term", "x +* 2"], "cannot be read"),
        (LINE, ["--term", "__import__('os')"], "cannot be read"),
        (LINE, ["--term", "sqrt(x - 9)"], "negative"),
        (LINE, ["--term", "log(-x)"], "zero or negative"),
        (LINE, ["--term", "x^2000"], "overflows in row 3"),
        (LINE, ["--alpha", "0"], "positive"),
        (LINE, ["--alpha", "-1"], "positive"),
        (LINE, ["--alpha", "nan"], "positive"),
        (LINE, ["--solver", "descent", "--alpha", "50", "--save", "out.thetalab"], "diverge"),
        (LINE, ["--iterations", "0"], "Iterations"),
        (LINE, ["--ridge", "-1"], "ridge"),
        (LINE, ["--folds", "1"], "2 folds"),
        (LINE, ["--folds", "4"], "more folds than rows"),
        (LINE, ["--encoding", "nonsense"], "nonsense"),
        (LINE, ["--predict", "absent.csv"], "does not exist"),
        (LINE, ["--export", "absent/out.csv"], "folder"),
        (LINE, ["--target", "a\nb\x1b[2J"], "cannot be read"),
    ],
)
def test_bad_input_gets_one_plain_message(fit, content, options, words):
    if content is not None:
        Path("bad.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    errors = fit("bad.csv", *options, status=1)
    assert words in errors
    assert errors.startswith("thetalab: ")
    assert errors.removesuffix("\n").isprintable()
    assert not list(Path().glob("out.*"))


def test_a_damaged_project_gets_one_plain_message(fit):
    Path("bad.thetalab").write_text(LINE)
    assert "bad.thetalab is damaged" in fit("bad.thetalab", status=1)


@pytest.mark.parametrize(
    "options",
    [
        ["--unknown"],
        ["--solver", "magic"],
        ["--alpha", "fast"],
        ["--tolerance", "1", "--absolute-tolerance", "1"],
        ["--export", "out.docx"],
        ["--save", "new.csv"],
        ["--table", "costs"],
        ["--export", "out.csv", "--table", "predictions"],
    ],
)
def test_wrong_usage_is_refused_before_the_file_is_read(fit, options):
    assert fit("absent.csv", *options, status=2).startswith("usage:")


def test_a_plain_fit_loads_neither_the_window_nor_the_exports():
    run = subprocess.run([sys.executable, "-X", "importtime", MAIN, "fit", "line.csv"], capture_output=True)
    assert run.returncode == 0
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert "model.analysis" in loaded
    assert not loaded & {"PySide6", "xlsxwriter", "pandas", "model.export.files", "model.project.files"}


def test_a_reader_that_stops_early_causes_no_complaint():
    Path("many.csv").write_text("x\n" + "1\n" * 50_000)
    command = [sys.executable, MAIN, "fit", "line.csv", "--predict", "many.csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0
