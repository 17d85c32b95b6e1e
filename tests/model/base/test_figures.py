import math

import pytest

from model.base.figures import BLANK, figure, linear_text, p_figure, r_squared_figure


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (3.14159, "3.142"),
        (-0.0, "0"),
        (-1234.5678, "−1235"),
        (293081.46, "293,081"),
        (9999.7, "10,000"),
        (2.5e9, "2.5e9"),
        (1.23456e-7, "1.235e−7"),
        (None, BLANK),
        (math.nan, BLANK),
        (math.inf, BLANK),
    ],
)
def test_a_figure_has_four_digits_and_keeps_those_before_the_point(value, text):
    assert figure(value) == text


def test_rounding_up_to_a_power_of_ten_does_not_switch_to_an_exponent():
    assert [figure(99.7, 2), figure(999.96)] == ["100", "1000"]


def test_a_tiny_p_is_a_bound():
    assert [p_figure(p) for p in (0.04321, 1e-9, math.nan)] == ["0.0432", "< 0.0001", BLANK]


@pytest.mark.parametrize("shortfall", [1e-4, 4e-5, 3e-9, 1e-14, 2e-16])
def test_an_r_squared_short_of_perfect_never_reads_as_one(shortfall):
    assert 1 - 2 * shortfall < float(r_squared_figure(1 - shortfall)) < 1


def test_an_equation_leaves_out_factors_of_one_and_joins_signs():
    assert linear_text(3.2, [(1.7, "km"), (-1.0, "bags")], 4) == "3.2 + 1.7·km − bags"
    assert linear_text(None, [(-2.0, "a")], 4) == "−2·a"
    assert linear_text(None, [], 4) == "0"
