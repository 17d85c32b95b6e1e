import numpy as np
import pytest
from numpy.testing import assert_allclose

from model.features.scaling import Scaling
from model.solvers.descent.settings import DescentSettings
from model.table.row_set import RowSet
from model.views.working import work_out
from tests.model.views.descent.textbook import Textbook, analysed, made_up


@pytest.mark.parametrize("features", [2, 9])
@pytest.mark.parametrize("ridge", [0.0, 3.0])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("scaling", Scaling)
def test_every_number_in_the_working_is_the_textbook_one(scaling, intercept, ridge, features):
    x, y = made_up(features, features=features)
    choices = {"scaling": scaling, "intercept": intercept, "ridge": ridge}
    working = work_out(analysed(x, y, descent=DescentSettings(0.003, 5), **choices))
    book, shown, step = Textbook(x, y, **choices), len(working.columns), working.steps[0]
    zero, stepped = book.path(0.003, 1)

    def agree(found, expected):
        assert_allclose(found, expected, rtol=1e-8, atol=1e-10)

    def each(field):
        return np.array([getattr(column, field) for column in working.columns]).T

    assert (shown, working.has_more_columns) == (intercept + min(features, 5), features > 5)
    agree(working.y, y[:4])
    agree(each("raw"), book.raw[:4, :shown])
    agree(each("scaled"), book.x[:4, :shown])
    agree(each("centre")[intercept:], book.mu[:5])
    agree(each("divisor")[intercept:], book.s[:5])
    agree(step.gradient, book.gradient(zero))
    agree(step.after[0], stepped)
    agree(step.rows.x, book.x[:4])
    agree(working.steps[1].before[0], book.path(0.003, 4)[4])
    agree([working.start.cost, step.cost.cost, working.minimum], [*book.costs(0.003, 1), book.minimum])
    agree((step.cost.squared_errors + ridge * step.cost.squared_thetas) / 60, book.cost(stepped))
    agree(working.gram, book.gram[:shown, :shown])
    agree(working.moments, (book.x.T @ y)[:shown])
    agree(each("exact"), book.theta[:shown])
    agree(each("original"), np.linalg.lstsq(book.raw, book.x @ book.theta)[0][:shown])


def test_the_working_skips_excluded_rows_and_constant_features():
    x, y = made_up(1, rows=8)
    x[:, 1] = 7
    working = work_out(analysed(x, y, excluded=RowSet.of(np.arange(8) == 1)))
    assert working.rows.numbers.tolist() == [0, 2, 3, 4, 5, 6, 7]
    assert not working.rows.has_more
    assert ([each.number for each in working.columns], working.set_aside) == ([0, 1, 3], 1)
    assert_allclose(working.columns[2].raw, np.delete(x[:, 2], 1))


def test_a_timestamp_keeps_the_digits_that_its_mean_cancels():
    x = 1.7e9 + np.array([[0.25], [1.5], [2.75], [5.5]])
    column = work_out(analysed(x, np.array([1.0, 2, 4, 3]))).features[0]
    assert float(f"{column.raw[0]:.{column.digits}g}") - float(f"{column.centre:.{column.digits}g}") == -2.25
