import numpy as np
import pytest

from model.base.messages import Refusal
from model.table.row_set import RowSet

COLUMNS = {"a": [4, -1, 0, None, 9, 2, 7], "y": [1, 2, 3, 4, None, 6, 5]}


@pytest.mark.parametrize(
    ("term", "rows", "row", "reason"),
    [
        ("a", [0, 1, 2, 5, 6], 3, "a is missing"),
        ("a^0", [0, 1, 2, 5, 6], 4, "y is missing"),
        ("sqrt(a)", [0, 2, 5, 6], 1, "√a is undefined because a is negative"),
        ("a^1.5", [0, 2, 5, 6], 1, "a^1.5 is undefined because a is negative"),
        ("log(a)", [0, 5, 6], 2, "log(a) is undefined because a is zero or negative"),
        ("1/(1/a)", [0, 1, 5, 6], 2, "1/(1/a) is undefined because a is zero"),
        ("a^-2", [0, 1, 5, 6], 2, "a⁻² is undefined because a is zero"),
    ],
)
def test_rows_without_a_value_are_left_out_with_their_reason(analysed, term, rows, row, reason):
    analysis = analysed(COLUMNS, term)
    assert list(analysis.sample.rows) == rows
    assert str(analysis.used_rows.reasons(np.array([row]))[0]) == reason
    assert analysis.used_rows.reasons(np.array([0]))[0] is None


def test_the_fit_uses_just_the_rows_that_are_left(analysed, either_size):
    fit = analysed(COLUMNS, excluded=RowSet.of(np.arange(7) == 1)).fit
    assert fit.theta[::-1] == pytest.approx(np.polyfit([4, 0, 2, 7], [1, 3, 6, 5], 1))


@pytest.mark.parametrize(
    ("term", "words"),
    [("a^200", "overflows in row 7"), ("a*1e-200", "too small"), ("log(-abs(a))", "no usable rows")],
)
def test_a_term_that_float64_cannot_hold_is_refused(analysed, term, words):
    with pytest.raises(Refusal, match=words):
        analysed(COLUMNS, term)
