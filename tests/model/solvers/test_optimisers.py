import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose

from model.base.messages import Refusal
from model.features.scaling import Scaling
from model.features.terms import Name
from model.settings.settings import Solver
from model.solvers.descent.batches import shuffled_epochs
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.run import check_start
from model.solvers.descent.settings import Optimiser
from tests.model.views.descent.textbook import Textbook, made_up

X, Y = made_up(0, rows=23)
COLUMNS = {**{f"x{j + 1}": column for j, column in enumerate(X.T)}, "y": Y}
TERMS = ("x1", "x2", "x3")
WEIGHTS = np.random.default_rng(1).uniform(0.2, 9, len(Y))
GROUPS = np.arange(len(Y)) % 4
EXTRA = {"w": WEIGHTS, "g": [f"g{each}" for each in GROUPS]}


@pytest.fixture
def descended(analysed):
    def run(columns=COLUMNS | EXTRA, terms=TERMS, **choices):
        return analysed(columns, *terms, solver=Solver.DESCENT, **choices)

    return run


def batches(count, size, shuffle):
    """The order as the manual defines it, in Python's own whole numbers."""

    def key(number):
        for addend in (12345701, 40503011, 9176533):
            number = (number + addend) ** 2 % 67108859
        return number

    for epoch in itertools.count():
        order = [
            row
            for _, row in sorted((key(epoch * count + row) if shuffle else 0, row) for row in range(count))
        ]
        yield from (order[at : at + size] for at in range(0, count, size))


def textbook(x, y, optimiser, alpha, steps, size, shuffle=True, start=0.0, w=None, ridge=0.0, lasso=0.0):
    m, w = len(y), np.ones(len(y)) if w is None else w / w.mean()
    theta, v, s = np.zeros((3, x.shape[1]))
    thetas, charged = [theta + start], np.arange(x.shape[1]) > 0
    for t, rows in zip(range(1, steps + 1), batches(m, size or m, shuffle), strict=False):
        theta, rate = thetas[-1], alpha
        g = x[rows].T @ (w[rows] * (x[rows] @ theta - y[rows])) / len(rows) + ridge / m * charged * theta
        if optimiser == "momentum":
            g = 0.9 * v + g
        elif optimiser == "adam":
            v, s = 0.9 * v + 0.1 * g, 0.999 * s + 0.001 * g**2
            g, rate = v / (1 - 0.9**t), alpha / (np.sqrt(s / (1 - 0.999**t)) + 1e-8)
        new = theta - rate * g
        new = np.sign(new) * np.maximum(np.abs(new) - rate * lasso / m * charged, 0)
        v = (theta - new) / alpha if optimiser == "momentum" else v
        thetas.append(new)
    thetas = np.array(thetas)
    penalty = ridge * (thetas[:, 1:] ** 2).sum(1) + 2 * lasso * np.abs(thetas[:, 1:]).sum(1)
    return thetas, ((thetas @ x.T - y) ** 2 @ w + penalty) / (2 * m)


@pytest.mark.parametrize("penalty", [{}, {"ridge": 2.0, "lasso": 9.0}])
@pytest.mark.parametrize(("size", "shuffle"), [(None, True), (1, True), (5, True), (5, False), (99, True)])
@pytest.mark.parametrize("optimiser", Optimiser)
def test_each_optimiser_follows_the_textbook_loop_step_for_step(descended, optimiser, size, shuffle, penalty):
    start = (1.0, -2.0, 0.5, 3.0)
    run = {"optimiser": optimiser, "batch_size": size, "shuffle": shuffle, "start": start}
    descent = descended(alpha=0.02, iterations=70, tolerance=0, **run, **penalty).descent
    thetas, costs = textbook(Textbook(X, Y).x, Y, optimiser, 0.02, 70, size, shuffle, start, **penalty)
    assert_allclose(descent.path, thetas, atol=1e-9)
    assert_allclose(descent.costs, costs, rtol=1e-9)


@pytest.mark.parametrize("size", [None, 4])
@pytest.mark.parametrize("absorbed", [(), ("g",)])
def test_steps_under_weights_and_absorbed_levels_are_those_on_the_weighted_rows(descended, absorbed, size):
    run = {
        "optimiser": Optimiser.MOMENTUM,
        "alpha": 0.002,
        "iterations": 40,
        "tolerance": 0,
        "batch_size": size,
    }
    descent = descended(weights=Name("w"), absorbed=absorbed, scaling=Scaling.NONE, **run).descent
    rows = np.c_[X, Y]
    if absorbed:
        means = np.array(
            [np.average(rows[g == GROUPS], axis=0, weights=WEIGHTS[g == GROUPS]) for g in range(4)]
        )
        rows = rows - means[GROUPS] + np.average(rows, axis=0, weights=WEIGHTS)
    x = np.c_[np.ones(len(Y)), rows[:, :-1]]
    thetas, costs = textbook(x, rows[:, -1], "momentum", 0.002, 40, size, w=WEIGHTS)
    assert_allclose(descent.path, thetas, atol=1e-9)
    assert_allclose(descent.costs, costs, rtol=1e-9)


@pytest.mark.parametrize("held_cells", [15, 60])
def test_batches_too_large_to_hold_at_once_take_the_same_steps(descended, monkeypatch, held_cells):
    monkeypatch.setattr("model.solvers.descent.batches.HELD_CELLS", held_cells)
    descent = descended(alpha=0.02, iterations=50, tolerance=0, batch_size=5, ridge=1.0).descent
    assert_allclose(
        descent.path, textbook(Textbook(X, Y).x, Y, "plain", 0.02, 50, 5, ridge=1.0)[0], atol=1e-9
    )


@pytest.mark.parametrize(
    "choices",
    [{}, {"ridge": 3.0}, {"lasso": 25.0}, {"weights": Name("w"), "absorbed": ("g",), "lasso": 4.0}],
    ids=["plain", "ridge", "lasso", "everything"],
)
@pytest.mark.parametrize("optimiser", Optimiser)
def test_each_optimiser_reaches_the_exact_theta_by_itself_and_stops(descended, optimiser, choices):
    analysis = descended(optimiser=optimiser, **choices)
    assert analysis.descent.status is Status.CONVERGED
    assert analysis.descent.iterations < 2000
    assert_allclose(analysis.fit.theta, analysis.exact_fit.theta, rtol=1e-3)
    assert ((analysis.fit.theta == 0) == (analysis.exact_fit.theta == 0)).all()


@pytest.mark.parametrize("size", [1, 8, 199])
@pytest.mark.parametrize("optimiser", Optimiser)
def test_batches_settle_near_the_minimum_even_when_the_last_has_one_row(descended, optimiser, size):
    x, y = made_up(size, rows=200, features=2)
    analysis = descended({"a": x[:, 0], "b": x[:, 1], "y": y}, "ab", optimiser=optimiser, batch_size=size)
    assert analysis.descent.status is not Status.DIVERGED
    assert np.median(analysis.descent.costs[-50:]) < 1.1 * analysis.exact_fit.cost


def test_noise_ends_a_run_once_it_is_all_that_is_left_and_not_before(descended):
    x, y = made_up(1, rows=200, features=1)
    near = descended({"x": x[:, 0], "y": y}, "x", batch_size=10)
    assert near.descent.status is Status.STALLED
    assert not near.descent_report.is_warning
    far = descended({"x": x[:, 0] + 40, "y": y}, "x", batch_size=10, scaling=Scaling.NONE)
    assert far.descent.status is Status.LIMIT


@pytest.mark.parametrize(("share", "status"), [(0.97, Status.CONVERGED), (1.03, Status.DIVERGED)])
def test_momentum_may_rise_on_its_way_and_diverges_only_past_its_own_limit(descended, share, status):
    limit = 2 * 1.9 * len(Y) / np.linalg.eigvalsh(Textbook(X, Y).gram)[-1]
    descent = descended(optimiser=Optimiser.MOMENTUM, alpha=share * limit).descent
    assert descent.costs.max() > descent.costs[0]
    assert descent.status is status


@pytest.mark.parametrize("alpha", [3.0, 1e300])
@pytest.mark.parametrize("optimiser", [Optimiser.PLAIN, Optimiser.MOMENTUM])
def test_batches_that_run_away_give_no_model_and_an_alpha_that_works(descended, optimiser, alpha):
    analysis = descended(optimiser=optimiser, alpha=alpha, batch_size=2)
    assert analysis.fit is None
    assert np.isfinite(analysis.descent.costs).all()
    mended = descended(optimiser=optimiser, batch_size=2, **analysis.descent_report.offers[0].changes)
    assert mended.fit.cost < 1.2 * mended.exact_fit.cost


def test_a_short_run_on_batches_that_ends_far_above_its_start_has_diverged(descended):
    descent = descended(alpha=0.75, batch_size=1, iterations=30).descent
    assert descent.alpha < descent.method.largest_stable_alpha
    assert 100 < descent.costs[-1] / descent.costs[0] < 1e8
    assert descent.status is Status.DIVERGED


@pytest.mark.parametrize("optimiser", Optimiser)
def test_a_perfect_fit_ends_when_only_rounding_is_left(descended, optimiser):
    descent = descended(COLUMNS | {"y": X @ [1, 2, 3] + 4}, optimiser=optimiser).descent
    assert descent.status is Status.CONVERGED
    assert descent.iterations < 10_000


def test_a_step_that_was_not_kept_is_taken_again_exactly(descended, monkeypatch):
    run = {"optimiser": Optimiser.ADAM, "batch_size": 3, "iterations": 300, "tolerance": 0}
    whole = descended(**run).descent
    monkeypatch.setattr("model.solvers.descent.gradient_descent.PATH_CELLS", 1)
    thinned = descended(**run).descent
    assert len(thinned.steps) < 100
    for step in (0, 17, 131, 299):
        assert_allclose(thinned.state_at(step), whole.states[step], rtol=1e-12)


def test_each_epoch_reads_every_row_once_and_any_row_is_as_likely_in_any_place():
    orders = shuffled_epochs(10, range(5000)).reshape(-1, 10)
    assert (np.sort(orders) == np.arange(10)).all()
    counts = np.array([np.bincount(place) for place in orders.T])
    assert np.abs(counts - 500).max() < 90
    assert abs(np.corrcoef(shuffled_epochs(100_000, range(1)), np.arange(100_000))[0, 1]) < 0.02


def test_a_start_of_the_wrong_length_is_padded_in_the_window_and_can_be_refused(descended):
    analysis = descended(start=(1.0, 2.0), iterations=1)
    assert analysis.descent.path[0].tolist() == [1, 2, 0, 0]
    with pytest.raises(Refusal, match="this model has 4"):
        check_start(analysis.problem, analysis.settings.descent)
    assert descended(start=(1.0, 2.0, 3.0), intercept=False, iterations=1).descent.path[0].tolist() == [
        1,
        2,
        3,
    ]


@pytest.mark.parametrize(
    "choice", [{"momentum": 1.0}, {"batch_size": 0}, {"start": (np.nan,)}, {"start": (1e200, 0.0, 0.0, 0.0)}]
)
def test_settings_that_no_run_can_have_are_refused(descended, choice):
    with pytest.raises(Refusal):
        descended(**choice)


@pytest.mark.parametrize(("rows", "size"), [(600, 1), (1500, 32)])
def test_adam_that_rare_levels_throw_off_says_so_and_its_offers_mend_it(descended, rows, size):
    random = np.random.default_rng(0)
    x, levels = random.normal(size=rows), [f"g{min(row, 3)}" for row in range(rows)]
    columns = {"x": x, "g": levels, "y": 50 + 3 * x + random.normal(size=rows)}
    choices = {"optimiser": Optimiser.ADAM, "batch_size": size}
    thrown = descended(columns, ("x", "g"), **choices)
    assert "rare or extreme" in str(thrown.descent_report)
    assert len(thrown.descent_report.offers) == 2
    for offer in thrown.descent_report.offers:
        mended = descended(columns, ("x", "g"), **choices | dict(offer.changes))
        assert mended.descent.costs[-1] < 1.5 * mended.exact_fit.cost


@pytest.mark.parametrize(
    ("choices", "advice", "useless"),
    [
        ({"iterations": 5}, "more iterations", "tolerance"),
        ({"tolerance": 0.1}, "Lower the tol", "iterations"),
    ],
)
def test_the_advice_is_about_what_ended_the_run(descended, choices, advice, useless):
    text = str(descended(optimiser=Optimiser.MOMENTUM, **choices).descent_report)
    assert advice in text and useless not in text
