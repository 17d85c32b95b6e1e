import numpy as np
import pytest

from model.base.messages import Refusal
from model.features.scaling import Scaling
from model.settings.settings import Solver
from model.solvers.descent.forecast import Forecast
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.settings import DescentSettings


def made_up(rows=40, count=3, seed=0):
    random = np.random.default_rng(seed)
    x = random.normal(size=(rows, count)) * random.uniform(0.5, 3, count) + random.normal(size=count)
    x[:, 1] += x[:, 0]
    y = x @ random.normal(size=count) + random.normal(size=rows) + 5
    return x, y, {**{f"x{j}": column for j, column in enumerate(x.T)}, "y": y}


def textbook_matrix(x, scaling=Scaling.STANDARD, intercept=True):
    divisor = {"standard": x.std(axis=0, ddof=1), "none": 1}.get(scaling, np.ptp(x, axis=0))
    scaled = (x - x.mean(axis=0) * (intercept and scaling in ("standard", "mean"))) / divisor
    return np.column_stack([np.ones(len(x)), scaled]) if intercept else scaled


def textbook_loop(x, y, alpha, steps, penalties=0.0):
    theta, thetas, costs = np.zeros(x.shape[1]), [], []
    for _ in range(steps + 1):
        error = x @ theta - y
        thetas.append(theta)
        costs.append((error @ error + np.sum(penalties * theta**2)) / (2 * len(y)))
        theta = theta - alpha / len(y) * (x.T @ error + penalties * theta)
    return np.array(thetas), np.array(costs)


def largest_eigenvalue(x):
    return np.linalg.norm(x, 2) ** 2 / len(x)


@pytest.fixture
def descended(analysed):
    def run(columns, alpha=None, iterations=10_000, tolerance=1e-12, absolute=False, **choices):
        descent = DescentSettings(alpha, iterations, tolerance, absolute)
        return analysed(columns, solver=Solver.DESCENT, descent=descent, **choices)

    return run


@pytest.mark.parametrize("ridge", [0, 3])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("scaling", Scaling)
def test_descent_on_r_follows_the_textbook_loop_step_for_step(
    descended, either_size, scaling, intercept, ridge
):
    for rows, count in ((40, 3), (5, 8)):
        x, y, columns = made_up(rows, count)
        matrix = textbook_matrix(x, scaling, intercept)
        alpha = 0.3 / (largest_eigenvalue(matrix) + ridge / rows)
        thetas, costs = textbook_loop(matrix, y, alpha, 100, np.r_[[0] * intercept, [ridge] * count])
        descent = descended(columns, alpha, 100, 0, scaling=scaling, intercept=intercept, ridge=ridge).descent
        assert descent.path == pytest.approx(thetas, abs=1e-11)
        assert descent.costs == pytest.approx(costs, rel=1e-10)


@pytest.mark.parametrize(("tolerance", "absolute"), [(1e-3, True), (1e-3, False), (1e-12, False)])
def test_the_tolerance_stops_at_the_first_step_that_gains_too_little(descended, tolerance, absolute):
    x, y, columns = made_up()
    costs = textbook_loop(textbook_matrix(x), y, 0.1, 2000)[1]
    stop = 1 + np.argmax(-np.diff(costs) < tolerance * (1 if absolute else costs[:-1]))
    descent = descended(columns, 0.1, tolerance=tolerance, absolute=absolute).descent
    assert descent.iterations == stop
    assert descent.status is (Status.STALLED if tolerance == 1e-3 else Status.CONVERGED)


def test_running_out_of_iterations_is_the_limit_unless_j_is_already_at_the_minimum(descended):
    columns = made_up()[2]
    assert descended(columns, 0.01, 20).descent.status is Status.LIMIT
    long = descended(columns, iterations=2000, tolerance=0).descent
    assert (long.status, long.iterations) == (Status.CONVERGED, 2000)


@pytest.mark.parametrize("tolerance", [0, 1e-12])
@pytest.mark.parametrize("excess", [1.0001, 1.01, 5, 1e150, 1e300])
def test_any_alpha_past_the_stable_one_diverges_and_gives_no_model(descended, excess, tolerance):
    x, _, columns = made_up()
    analysis = descended(columns, excess * 2 / largest_eigenvalue(textbook_matrix(x)), tolerance=tolerance)
    assert analysis.descent.status is Status.DIVERGED
    assert np.isfinite(analysis.descent.costs).all()
    assert analysis.fit is None
    with pytest.raises(Refusal, match="diverged"):
        analysis.require_fit()


def test_rises_that_each_look_like_rounding_add_up_to_divergence(descended):
    columns = {"x": [1.0, 2.0, 4.0], "y": [1.0, 3.0, 2.0]}
    analysis = descended(columns, 2 / 7 * (1 + 1e-15), tolerance=0, intercept=False, scaling=Scaling.NONE)
    assert analysis.descent.status is Status.DIVERGED


def test_a_rise_is_divergence_even_where_the_tolerance_would_stop_the_run(descended):
    descent = descended(made_up()[2], 50, tolerance=1e6, absolute=True).descent
    assert (descent.status, descent.first_rise) == (Status.DIVERGED, 1)
    assert descent.iterations > 1
    assert (np.diff(descent.costs) > 0).all()


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("perfect", [True, False])
def test_rounding_at_the_minimum_is_not_taken_for_divergence(descended, seed, perfect):
    x, y, columns = made_up(seed=seed)
    columns["y"] = 1e6 + (x @ [1, 2, 3] if perfect else y)
    alpha = 1.9 / largest_eigenvalue(textbook_matrix(x))
    assert descended(columns, alpha, 4000, 0).descent.status is Status.CONVERGED


def test_a_long_run_keeps_every_cost_and_true_samples_of_its_path(descended):
    x, y, columns = made_up()
    descent = descended(columns, 1e-4, 25_001, 0).descent
    thetas, costs = textbook_loop(textbook_matrix(x), y, 1e-4, 25_001)
    assert len(descent.steps) < len(costs)
    assert (descent.steps[0], descent.steps[-1]) == (0, 25_001)
    np.testing.assert_allclose(descent.path, thetas[descent.steps], atol=1e-10)
    np.testing.assert_allclose(descent.costs, costs, rtol=1e-10)


@pytest.mark.parametrize("count", [599, 600])
@pytest.mark.parametrize("unit", [1, 1e100])
def test_automatic_alpha_is_one_over_the_largest_eigenvalue_by_either_method(descended, count, unit):
    x, y, _ = made_up(30, count)
    columns = {**{f"x{j}": column * unit for j, column in enumerate(x.T)}, "y": y}
    analysis = descended(columns, iterations=5, scaling=Scaling.NONE)
    assert (analysis.spectrum.axes is None) == (count == 600)
    largest = largest_eigenvalue(textbook_matrix(x * unit, Scaling.NONE))
    assert 0.98 < analysis.descent.alpha * largest < 1 + 1e-12


@pytest.mark.parametrize("start", [None, (3.0, -2.0, 40.0, 1.0)])
def test_the_steps_foretold_are_the_steps_it_takes(descended, start):
    analysis = descended(made_up()[2], 0.05, start=start)
    forecast = Forecast.of(
        analysis.problem, analysis.spectrum, analysis.settings.descent, analysis.exact_fit.cost
    )
    costs = analysis.descent.costs
    assert forecast.arrival == np.argmax(costs <= costs[-1] * (1 + 1e-6))
    assert forecast.steps_needed == pytest.approx(analysis.descent.iterations, abs=1)
