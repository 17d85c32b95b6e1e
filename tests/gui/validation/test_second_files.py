import numpy as np
import pytest
import xlsxwriter

from model.base.figures import figure
from model.settings.validation import Scheme
from tests.gui.validation.test_validation_view import click_point

_random = np.random.default_rng(4)
LEVELS = [_random.uniform(-40, 40, count) for count in (12, 21, 21)]
FLOWS = [np.exp(level / 14) + _random.normal(0, 1, len(level)) for level in LEVELS]


def add_files(user):
    texts = [
        "level,flow\n" + "".join(f"{x},{y}\n" for x, y in zip(*rows, strict=True))
        for rows in zip(LEVELS, FLOWS, strict=True)
    ]
    user.open(texts[0])
    pane = user.tab("Validation")
    user.click("Held out")
    for kind, text in zip(("validation", "test"), texts[1:], strict=True):
        user.will_choose_file(user.file(text, f"{kind}.csv"))
        user.click(f"Add a {kind} file…")
    return pane


def costs(ridge):
    """The textbook's J of the three sets, at degree 8."""
    powers = [np.vander(level, 9)[:, :-1] for level in LEVELS]
    x = [(each - powers[0].mean(axis=0)) / powers[0].std(axis=0, ddof=1) for each in powers]
    theta = np.linalg.solve(x[0].T @ x[0] + ridge * np.eye(8), x[0].T @ FLOWS[0])
    return [np.mean((FLOWS[0].mean() + rows @ theta - y) ** 2) / 2 for rows, y in zip(x, FLOWS, strict=True)]


def test_the_bias_and_variance_exercise_is_done_by_clicks(user):
    pane = add_files(user)
    user.choose("Measure of error", "J")
    click_point(user, pane.view.plot, 7)
    user.choose("Error against", "Learning curve")
    assert list(pane.view.plot.positions) == list(range(1, 13))
    user.choose("Error against", "Ridge λ")
    user.click("Use the best")
    ridge = user.document.settings.penalty.ridge
    assert ridge == min(pane.view.plot.curve.x[1:], key=lambda each: costs(each)[1])
    shown = [each.value.text() for each in (pane.errors.training, pane.errors.validation, pane.errors.test)]
    assert shown == [figure(cost, 5) for cost in costs(ridge)]
    assert np.nanmin(pane.view.plot.validated.yData) == pytest.approx(costs(ridge)[1])


def test_second_files_undo_and_outlast_a_reload(user):
    pane = add_files(user)
    fitter = user.document.fitter
    errors = fitter.validation.rmse, fitter.test.rmse
    user.press("F5")
    assert (fitter.validation.rmse, fitter.test.rmse) == errors
    user.click("Remove the test file")
    user.click("Remove the validation file")
    assert (str(fitter.validation.method), fitter.test) == ("10-fold", None)
    assert not pane.errors.test.isVisible()
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert (fitter.validation.rmse, fitter.test.rmse) == errors
    assert pane.view.plot.curve.validated[0] == pytest.approx(errors[0])


def test_a_series_shows_that_its_last_rows_are_held_out_until_folds_are_chosen(user):
    user.open("day,y\n" + "".join(f"2024-03-{day:02},{day % 7}\n" for day in range(1, 31)))
    user.tab("Validation")
    user.click("Held out")
    assert user.find("Validation scheme").currentText() == "Last rows"
    user.choose("Validation scheme", "k-fold")
    assert user.document.fitter.validation.plan.choice.scheme is Scheme.K_FOLD
    assert user.find("Validation scheme").currentText() == "k-fold"


def test_the_sheet_of_a_test_workbook_is_asked_for(user):
    with xlsxwriter.Workbook(path := user.folder / "book.xlsx") as book:
        for name, lift in (("train", 0), ("test", 3)):
            sheet = book.add_worksheet(name)
            sheet.write_column(0, 0, ["x", 1, 2, 4])
            sheet.write_column(0, 1, ["y", 1 + lift, 2 + lift, 4 + lift])

    def choose_sheet(dialog):
        user.qtbot.waitUntil(lambda: user.find("Sheet", within=dialog).findText("test") >= 0)
        user.choose("Sheet", "test", dialog)
        dialog.accept()

    user.open(path)
    user.tab("Validation")
    user.click("Held out")
    user.will_choose_file(path)
    user.will(choose_sheet, "ReadingDialog")
    user.click("Add a test file…")
    assert user.document.fitter.test.rmse == pytest.approx(3)
