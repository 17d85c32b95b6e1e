import math

import numpy as np
import pytest

from model.settings.settings import Solver

A, B = [1.1, 2.3, 2.9, 4.7, 5.3, 6.1], [3, 1, 4, 1, 5, 9]
Y = [2.0, 2.5, 4.5, 4.0, 7.0, 9.5]


def codes(analysis):
    return [notice.code for notice in analysis.notices]


def test_an_ordinary_fit_has_no_notices(analysed):
    assert codes(analysed({"a": A, "b": B, "y": Y})) == []


@pytest.mark.parametrize("solver", Solver)
@pytest.mark.parametrize("constant", [[0.1] * 6, [0.3, 0.1 + 0.2] * 3])
def test_a_constant_feature_is_set_aside_even_if_rounding_stirs_it(analysed, either_size, constant, solver):
    analysis = analysed({"c": constant, "a": A, "y": Y}, solver=solver)
    slope, intercept = np.polyfit(A, Y, 1)
    assert codes(analysis) == ["constant_feature"]
    assert analysis.fit.theta == pytest.approx([intercept, 0, slope], abs=1e-5)


def test_without_an_intercept_a_constant_feature_stands_in_for_one(analysed):
    slope, intercept = np.polyfit(A, Y, 1)
    fit = analysed({"c": [4] * 6, "a": A, "y": Y}, intercept=False).fit
    assert fit.theta == pytest.approx([0, intercept / 4, slope])


def test_a_constant_target_has_no_r_squared(analysed, either_size):
    analysis = analysed({"a": A, "y": [4.7] * 6})
    assert codes(analysis) == ["constant_target"]
    assert list(analysis.fit.theta) == [4.7, 0]
    assert math.isnan(analysis.statistics.r_squared)


def test_a_perfect_fit_shows_no_figures_made_of_rounding(analysed, either_size):
    analysis = analysed({"a": A, "b": B, "y": [round(3.2 + 1.7 * a, 2) for a in A]})
    assert codes(analysis) == ["perfect_fit"]
    assert analysis.fit.theta == pytest.approx([3.2, 1.7, 0], rel=1e-13, abs=0)
    assert (analysis.fit.cost, analysis.statistics.r_squared) == (0, 1)
    assert np.isnan(analysis.statistics.p).all()


def test_a_nearly_perfect_fit_keeps_its_standard_errors(analysed):
    analysis = analysed({"a": A, "y": [3.2 + 1.7 * a + 1e-11 * b for a, b in zip(A, B, strict=True)]})
    assert codes(analysis) == []
    assert (analysis.statistics.standard_errors > 0).all()


@pytest.mark.parametrize("rows", [1, 2, 3])
def test_too_few_rows_are_named_and_fitted_exactly(analysed, rows):
    analysis = analysed({"a": A[:rows], "b": B[:rows], "y": Y[:rows]})
    assert "too_few_rows" in codes(analysis)
    assert analysis.fit.rank == rows
    assert analysis.fit.find_fitted() == pytest.approx(Y[:rows])
    assert np.isnan(analysis.statistics.standard_errors).all()


def test_a_feature_made_from_the_target_is_pointed_out(analysed):
    assert codes(analysed({"a": A, "y": Y}, "y/a")) == ["target_in_features"]


def test_a_category_with_one_level_is_named_when_it_gives_no_feature(analysed):
    columns = {"a": A, "g": ["u"] * 6, "y": Y}
    assert codes(analysed(columns)) == ["single_level"]
    assert codes(analysed(columns, "a*g")) == []
