import pytest
from numpy.testing import assert_allclose

from model.solvers.descent.settings import Optimiser
from model.views.descent.agreement import describe_agreement
from model.views.descent.replay import fit_at
from tests.model.views.descent.textbook import Textbook, analysed, made_up


@pytest.mark.parametrize("alpha", [0.1, 2.0])
def test_the_fit_at_any_step_is_that_steps_model_even_if_the_run_diverges(alpha):
    x, y = made_up(0)
    analysis, book = analysed(x, y, alpha=alpha, iterations=8, ridge=2.0), Textbook(x, y, ridge=2.0)
    for step, theta in zip([*range(8), None], book.path(alpha, 8), strict=True):
        fit = fit_at(analysis, step)
        assert_allclose(book.raw @ fit.theta, book.x @ theta, atol=1e-7)
        assert fit.cost == pytest.approx(book.cost(theta))
        assert not fit.is_at_minimum


@pytest.mark.parametrize("optimiser", Optimiser)
@pytest.mark.parametrize("scaled", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_the_digits_that_the_solvers_are_said_to_share_hold_for_every_theta(seed, scaled, optimiser):
    analysis = analysed(*made_up(seed), optimiser=optimiser)
    digits = describe_agreement(analysis, scaled).arguments["digits"]
    exact, found = (
        fit.scaled_theta if scaled else fit.theta for fit in (analysis.exact_fit, analysis.descent_fit)
    )
    assert 10.0 ** -(digits + 2) < max(abs(found / exact - 1)) < 10.0**-digits
