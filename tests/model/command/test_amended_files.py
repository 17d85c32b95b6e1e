"""A file to predict or test on follows what was changed in the training table."""

import json

import pytest

from model.command.fit import run_fit
from model.project.files import open_project, save_project
from model.views.data.changes import with_name

# Once East is merged into North, y = 2x + 10 in the South, and 2x elsewhere.
TRAINING = "x,area,y\n1,North,2\n2,North,4\n3,East,6\n4,East,8\n1,South,12\n5,South,20\n"


@pytest.fixture
def fitted(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "training.csv").write_text(TRAINING)

    def run(*arguments):
        assert run_fit([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("gaps", ["drop", "fill"])
def test_a_test_file_has_its_levels_merged_too(fitted, tmp_path, gaps):
    (tmp_path / "new.csv").write_text("x,area,y\n2,East,5\n2,South,13\n")
    merging = ("--merge", "area", "East", "North")
    test = fitted("training.csv", *merging, "--gaps", gaps, "--test", "new.csv")["test"]
    assert (test["rows"], test["rmse"]) == (2, pytest.approx(1))


@pytest.mark.parametrize("name", ["x", "size"])
def test_a_file_to_predict_may_have_a_renamed_column_under_either_name(fitted, tmp_path, name):
    path = tmp_path / "model.thetalab"
    fitted("training.csv", "--save", path.name)
    save_project(path, with_name(open_project(path), "x", "size"))
    (tmp_path / "new.csv").write_text(f"area,{name}\nSouth,3\n")
    (prediction,) = fitted(path.name, "--predict", "new.csv")["predictions"]
    assert prediction["value"] == pytest.approx(16)
