import operator
from fractions import Fraction

import numpy as np
import pytest

from model.base.double import Double, Sliced, dot, exact_sum

to_fractions = np.vectorize(Fraction, otypes=[object])


def made_up(seed, *shape):
    random = np.random.default_rng(seed)
    hi = random.normal(size=shape) * 10.0 ** random.integers(-6, 7, shape)
    return exact_sum(hi, hi * 1e-17 * random.normal(size=shape))


def exact(values):
    return to_fractions(values.hi) + to_fractions(values.lo)


@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_arithmetic_keeps_about_thirty_digits(operation):
    a, b = made_up(0, 200), made_up(1, 200)
    assert abs(exact(operation(a, b)) / operation(exact(a), exact(b)) - 1).max() < 1e-29


def test_a_square_root_squares_back():
    square = made_up(0, 200) * made_up(0, 200)
    assert abs(exact(square.sqrt()) ** 2 / exact(square) - 1).max() < 1e-29
    assert Double.of([0.0]).sqrt().hi[0] == 0


def test_matrix_products_keep_twenty_four_digits_of_their_largest_term():
    matrix, weights, vector = made_up(0, 8, 50), made_up(1, 8, 3), made_up(2, 50)
    sizes = np.abs(matrix.hi).max(axis=1)
    error = exact(Sliced(matrix).combine_rows(weights)) - exact(weights).T @ exact(matrix)
    assert (abs(error).max(axis=1) < 1e-24 * (sizes @ np.abs(weights.hi))).all()
    error = exact(Sliced(matrix).times(vector)) - exact(matrix) @ exact(vector)
    assert (abs(error) < 1e-24 * sizes * np.abs(vector.hi).max()).all()


def test_a_dot_product_survives_cancellation():
    assert dot(Double.of([1e18, 1.0, -1e18]), Double.of([3.0, 0.5, 3.0])).hi == 0.5
