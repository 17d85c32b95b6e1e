"""Plays each bundled lesson, and holds every step to what its text claims."""

import re
from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtWidgets import QPushButton

import resources
from gui.base.translation import use_language
from gui.shell.lessons.bundled import bundled_lessons
from gui.shell.lessons.course import with_lesson
from gui.state.arrangement import SIDES, Arrangement
from gui.widgets.view import View
from model.reading.reader import read_table
from model.settings.project import Project
from model.settings.settings import Settings

SAMPLES = resources.FOLDER / "samples"


class Student:
    def __init__(self, user):
        self.user, self._has_begun = user, False

    def sees(self, *claims):
        """Goes on to the next step, whose text must hold these words, and gives its analysis."""
        user = self.user
        if self._has_begun:
            user.click("Next")
        self._has_begun = True
        user.settle()
        assert [claim for claim in claims if claim not in user.find("The step’s text").text()] == []
        assert "Restore this step" not in [each.text() for each in self._buttons()]
        arrangement = Arrangement.of(user.document)
        for side in filter(arrangement.is_open, SIDES):
            pane = user.window.workbench.panes.built[arrangement.panes[side]]
            assert pane.isVisible()
            assert not any(
                view.placeholder.isVisible()
                for view in (pane, *pane.findChildren(View))
                if isinstance(view, View)
            )
        return user.analysis

    def has_finished(self):
        return not self.user.find("Next").isEnabled() and not self.user.window.isWindowModified()

    def _buttons(self):
        return [
            each for each in self.user.window.workbench.lesson.findChildren(QPushButton) if each.isVisible()
        ]


@pytest.fixture
def begin(newcomer):
    students = []

    def open_lesson(title):
        newcomer.click(title)
        assert "(made-up data)" in newcomer.reads()
        students.append(Student(newcomer))
        return students[0]

    yield open_lesson
    assert students[0].has_finished()


def rows(name):
    data = np.loadtxt(SAMPLES / f"{name}.csv", delimiter=",", skiprows=2, encoding="utf-8")
    return data[:, :-1], data[:, -1]


def scaled(x, like=None):
    like = x if like is None else like
    return np.c_[np.ones(len(x)), (x - like.mean(axis=0)) / like.std(axis=0, ddof=1)]


def cost(x, y, theta):
    return np.mean((x @ theta - y) ** 2) / 2


def least_cost(x, y):
    return cost(x, y, np.linalg.lstsq(x, y)[0])


def textbook_descent(x, y, alpha, steps, tolerance=-np.inf):
    path = [np.zeros(x.shape[1])]
    while len(path) <= steps:
        path.append(path[-1] - alpha * x.T @ (x @ path[-1] - y) / len(y))
        if cost(x, y, path[-2]) - cost(x, y, path[-1]) < tolerance:
            break
    return np.array(path)


def test_the_lesson_on_the_cost_function(begin, newcomer):
    student, (area, y) = begin("The cost function"), rows("rents")
    x = scaled(area)
    student.sees("guesses 10", "too low for nearly all")
    assert "rent = 10 + 0·area" in newcomer.reads() and np.mean(y > 10) > 0.9
    student.sees(f"J = {cost(x, y, [0, 0]):.4g}")
    assert f"{cost(x, y, [0, 0]):.6g}" in newcomer.find("The working").toPlainText()
    student.sees(closer := f"J = {cost(x, y, [19, 3]):.4g}")
    assert closer in newcomer.reads().split("\n") and "Drag a square" in newcomer.reads()
    student.sees("bowl")
    assert "Drag to turn it" in newcomer.reads(newcomer.tab_pane("Surface"))
    student.sees("Click anywhere")
    assert "Click anywhere" in newcomer.reads(newcomer.tab_pane("Contour"))
    student.sees(least := f"J = {least_cost(x, y):.4g}")
    assert least in newcomer.reads().split("\n")


def test_the_lesson_on_the_learning_rate(begin, newcomer):
    student, (area, y) = begin("Gradient descent and α"), rows("rents")
    x, least = scaled(area), least_cost(scaled(area), y)
    student.sees("This is step 2")
    assert f"J = {cost(x, y, textbook_descent(x, y, 0.3, 2)[-1]):.4g}" in newcomer.reads()
    good = student.sees("0.3", "falls at every step").descent
    assert (np.diff(good.costs) < 0).all() and good.costs[-1] == pytest.approx(least)
    assert (np.diff(np.linalg.norm(np.diff(good.path, axis=0), axis=1)) < 0).all()
    slow = student.sees("α = 0.01", "same 30 steps").descent
    assert (slow.alpha, slow.iterations, good.iterations) == (0.01, 30, 30)
    assert (np.diff(slow.costs) < 0).all() and slow.costs[-1] > 30 * least
    assert len(newcomer.tab_pane("Cost").plot.curves) == 2
    swinging = student.sees("α = 1.8", "still arrives").descent
    assert all(a * b < 0 for a, b in pairwise(swinging.path[:8, 0] - y.mean()))
    assert swinging.alpha == 1.8 and swinging.costs[-1] == pytest.approx(least)
    diverging = student.sees("α = 2.1", "J rises").descent
    assert diverging.alpha == 2.1 and (np.diff(diverging.costs) > 0).all()
    student.sees("about 3 times apart")
    alphas = sorted(curve.alpha for curve in newcomer.tab_pane("Cost").plot.curves)
    assert len(alphas) >= 5 and all(2.5 < b / a < 4 for a, b in pairwise(alphas))
    assert newcomer.find("Learning rate slider").isEnabled()


def test_the_lesson_on_the_tolerance(begin):
    student, (area, y) = begin("The tolerance E"), rows("rents")
    x, least = scaled(area), least_cost(scaled(area), y)
    for tolerance, share in ((0.001, 1.001), (1, 2.2)):
        steps = len(textbook_descent(x, y, 0.1, 1000, tolerance)) - 1
        descent = student.sees(f"E = {tolerance}", f"after {steps} steps").descent
        assert descent.iterations == steps and descent.costs[-1] / least == pytest.approx(share, rel=0.02)
    stalled = student.sees("0.000001", "very first step").descent
    assert (stalled.alpha, stalled.iterations) == (1e-6, 1)
    analysis = student.sees("relative tolerance", "default")
    assert not analysis.settings.descent.absolute and analysis.fit.cost == pytest.approx(least)


def test_the_lesson_on_scaling(begin, newcomer):
    student, (x, y) = begin("Feature scaling"), rows("flats")
    exact = np.linalg.lstsq(np.c_[np.ones(len(y)), x], y)[0]
    analysis = student.sees(f"up to {x[:, 0].max():g}", f"at most {x[:, 1].max():g} rooms", "10,000 steps")
    assert analysis.descent.iterations == 10_000 and (abs(analysis.fit.theta / exact - 1) > 0.2).all()
    valley = student.sees("narrow valley", "tiny")
    assert valley.descent.alpha < 1e-3 and valley.spectrum.condition > 1e5
    assert newcomer.tab_pane("Contour").is_valley and newcomer.tab_pane("Contour").plot.is_zoomed
    bowl = student.sees("bowl", "under 30 steps")
    assert bowl.descent.iterations < 30 and bowl.spectrum.condition < 3
    np.testing.assert_allclose(student.sees("the same as the exact").fit.theta, exact, rtol=1e-5)
    least, curves = least_cost(scaled(x), y), newcomer.tab_pane("Cost").plot.curves
    assert sorted(curve.costs[-1] < 1.0001 * least for curve in curves) == [False, True, True, True]


def test_the_lesson_on_built_features(begin, newcomer):
    student, (x, y) = begin("Products, powers and roots"), rows("gardens")
    width, length, sun, compost = x.T
    columns = np.c_[x, width * length, sun**2, compost**0.5]
    errors = [(2 * least_cost(scaled(columns[:, :count]), y)) ** 0.5 for count in (4, 5, 6, 7)]
    assert student.sees("flat plane", f"is {errors[0]:.0f}.").fit.rmse == pytest.approx(errors[0])
    assert student.sees("twist", f"falls to {errors[1]:.0f}.").fit.rmse == pytest.approx(errors[1])
    assert newcomer.tab_pane("Fit").plane
    student.sees("hours of sun", "arch")
    assert newcomer.find("Along").currentText() == "sun" and not newcomer.tab_pane("Fit").plane
    arched = student.sees(f"falls to {errors[2]:.0f}.").fit
    assert arched.rmse == pytest.approx(errors[2]) and arched.theta[-1] < 0
    validated = newcomer.document.fitter.validation.rmse
    assert student.sees(f"RMSE is {errors[3]:.0f}.").fit.rmse == pytest.approx(errors[3])
    assert newcomer.find("Along").currentText() == "compost"
    assert newcomer.document.fitter.validation.rmse < validated / 2


def test_the_lesson_on_speed(begin, newcomer):
    student, (x, y) = begin("Normal equation or descent?"), rows("flats")
    theta = np.linalg.inv(scaled(x).T @ scaled(x)) @ scaled(x).T @ y
    np.testing.assert_allclose(student.sees("(XᵀX)⁻¹Xᵀy").fit.scaled_theta, theta)
    np.testing.assert_allclose(student.sees("the same θ").descent.path[-1], theta, rtol=1e-4)
    student.sees("now timing both")
    assert newcomer.find("Measure").isChecked() and " ms " in newcomer.reads(newcomer.tab_pane("Speed"))


def test_the_lesson_on_a_singular_matrix(begin, newcomer):
    student, (x, y) = begin("When XᵀX is singular"), rows("ice-cream")
    np.testing.assert_allclose(x[:, 1] - x[:, 0], 273.15)
    student.sees("273.15", "trough")
    assert "redundant" in newcomer.reads(newcomer.tab_pane("Contour"))
    shared = student.sees("pinv", "shares the effect equally").fit
    np.testing.assert_allclose(shared.scaled_theta, np.linalg.pinv(scaled(x), rcond=1e-10) @ y)
    assert shared.theta[1] == pytest.approx(shared.theta[2])
    alone = student.sees("kelvin switched off", "just as good", "whole effect").fit
    assert (alone.cost, alone.theta[1]) == pytest.approx((shared.cost, 2 * shared.theta[1]))
    assert "redundant" not in newcomer.reads(newcomer.tab_pane("Contour"))
    few = student.sees("m = 2", "n = 2", "J = 0").fit
    assert (few.sample.count, len(few.design.features), few.cost) == (2, 2, pytest.approx(0))
    assert "redundant" in newcomer.reads(newcomer.tab_pane("Contour"))
    assert student.sees("ridge", "single lowest point").settings.penalty.ridge > 0
    assert "redundant" not in newcomer.reads(newcomer.tab_pane("Contour"))


def test_the_lesson_on_bias_and_variance(begin, newcomer):
    student, fitter = begin("Bias and variance"), newcomer.document.fitter
    parts = [rows(name) for name in ("crops", "crops-validation", "crops-test")]

    def errors(degree, ridge=0):
        """The RMSE on the training, the validation and the test rows."""
        powers = [x ** np.arange(1, degree + 1) for x, _ in parts]
        x, penalty = scaled(powers[0]), ridge * np.diag([0] + [1] * degree)
        theta = np.linalg.solve(x.T @ x + penalty, x.T @ parts[0][1])
        return [
            (2 * cost(scaled(each, powers[0]), y, theta)) ** 0.5
            for each, (_, y) in zip(powers, parts, strict=True)
        ]

    def shown(analysis):
        return pytest.approx([analysis.fit.rmse, fitter.validation.rmse], rel=1e-4)

    assert [len(y) for _, y in parts] == [12, 30, 30]
    assert errors(1)[:2] == shown(student.sees("12 training", "30 validation", "about 10 on both"))
    assert errors(1)[:2] == pytest.approx([10, 10], rel=0.07)
    student.sees("learning curve")
    assert newcomer.find("Error against").currentText() == "Learning curve"
    training, validation, _ = errors(10)
    assert [training, validation] == shown(student.sees(f"is {training:.1f}.", f"is {validation:.0f}."))
    assert "Test RMSE" not in newcomer.reads()
    training, validation, _ = np.transpose([errors(degree) for degree in range(1, 11)])
    student.sees(f"which here is {validation.argmin() + 1}.")
    assert (np.diff(training) < 0).all() and newcomer.find(f"Best: degree {validation.argmin() + 1}")
    assert errors(10, 1)[:2] == shown(
        student.sees(f"With λ = 1 the validation RMSE is {errors(10, 1)[1]:.1f}.")
    )
    assert errors(10, 1e-6)[1] > errors(10, 1)[1] < errors(10, 100)[1]
    student.sees("30 test rows", f"RMSE of {errors(2)[2]:.1f}.")
    assert f"{errors(2)[2]:.3g}" in newcomer.reads(newcomer.tab_pane("Model"))


def test_the_chinese_lessons_have_the_same_data_and_quote_the_same_figures():
    def course():
        for bundled in bundled_lessons():
            tables = [read_table(SAMPLES / name) for name in bundled.files]
            steps = with_lesson(Project(tables[0], Settings()), bundled.topic, "").lesson.steps
            yield [column for table in tables for column in table.columns], [step.text for step in steps]

    def figures(text):
        return set(re.findall(r"[0-9]+(?:[.,][0-9]+)?", text))

    english = list(course())
    use_language("zh_CN")
    for (columns, texts), (chinese_columns, chinese_texts) in zip(english, course(), strict=True):
        for column, chinese in zip(columns, chinese_columns, strict=True):
            assert not chinese.name.isascii() and (chinese.values == column.values).all()
        for text, chinese in zip(texts, chinese_texts, strict=True):
            assert chinese != text and figures(text) <= figures(chinese)
