"""Absorbed categories and weights against least squares on every level's 0/1 column."""

import tracemalloc

import numpy as np
import pytest

from model.base.messages import Refusal
from model.features.sample import Sample
from model.features.terms import Name
from model.settings.settings import Solver


def crossed(random):
    return [random.integers(0, 12, 90), random.integers(0, 5, 90)]


def single(random):
    return crossed(random)[:1]


def in_two_islands(random):
    island = np.arange(90) % 2
    return [levels * 2 + island for levels in crossed(random)]


def nested(random):
    person, year = crossed(random)
    return [person, year, person // 4]


def with_a_cohort(random):
    """Age is year less birth, which ties three categories in a way that no pair of them shows."""
    birth, year = random.integers(0, 6, (2, 90))
    return [birth, year, year - birth]


@pytest.fixture(params=["direct", "iterative"])
def either_method(request, monkeypatch):
    if request.param == "iterative":
        monkeypatch.setattr("model.solvers.absorption.levels.DIRECT_LEVELS", 0)
        monkeypatch.setattr("model.solvers.absorption.levels.DENSE_CELLS", 0)


def made_up(layout, seed):
    random = np.random.default_rng(seed)
    groups = layout(random)
    a, b, noise = random.normal(size=(3, 90)) + np.sin(groups[0])
    y = 2 * a - b + noise + sum(np.cos(levels) for levels in groups)
    named = {f"g{at}": levels for at, levels in enumerate(groups)}
    indicators = [1.0 * (levels == level) for levels in groups for level in np.unique(levels)]
    columns = {"a": a + 50, "b": b, "y": y, "w": random.uniform(0.2, 30, 90), **named}
    return columns, tuple(named), np.column_stack([columns["a"], b, *indicators])


@pytest.mark.parametrize("is_weighted", [False, True])
@pytest.mark.parametrize("layout", [single, crossed, in_two_islands, nested, with_a_cohort])
def test_absorbing_gives_the_fit_of_every_level_s_own_feature(
    analysed, either_size, either_method, layout, is_weighted
):
    columns, absorbed, x = made_up(layout, 1)
    y, w = columns["y"], columns["w"] if is_weighted else np.ones(90)
    fit = analysed(columns, "a", "b", absorbed=absorbed, weights=Name("w") if is_weighted else None).fit
    inverse = np.linalg.pinv(x * np.sqrt(w)[:, None], 1e-10)
    theta = inverse @ (np.sqrt(w) * y)
    assert fit.theta[fit.listed] == pytest.approx(theta[:2], rel=1e-10)
    assert fit.rank == np.linalg.matrix_rank(x)
    assert fit.residuals == pytest.approx(y - x @ theta, abs=1e-9)
    assert fit.residual_sum == pytest.approx(w @ (y - x @ theta) ** 2, rel=1e-10)
    assert fit.total_sum == pytest.approx(w @ (y - np.average(y, weights=w)) ** 2)
    assert fit.sensitivities[1:] == pytest.approx(np.linalg.norm(inverse[:2], axis=1), rel=1e-9)
    assert fit.find_leverages() == pytest.approx(np.sqrt(w) * np.einsum("ij,ji->i", x, inverse), rel=1e-8)
    assert fit.covariance_root[1:] @ fit.whitened(slice(None)) == pytest.approx(
        inverse[:2] / np.sqrt(w), abs=1e-10
    )


def test_an_absorbed_model_predicts_only_levels_that_training_rows_link(analysed, table_of, either_method):
    columns, absorbed, _ = made_up(in_two_islands, 0)
    fit = analysed(columns, "a", "b", absorbed=absorbed).fit
    new = Sample(fit.design, table_of({"a": [0] * 3, "b": [1] * 3, "g0": [2, 2, 99], "g1": [4, 3, 4]}))
    assert (fit.broken_relations(new) < 0).tolist() == [True, False, False]
    listed = analysed(columns, "a", "b", "category(g0)", "category(g1)").fit
    assert fit.evaluate(new)[0] == pytest.approx(listed.evaluate(Sample(listed.design, new.table))[0])


def test_features_that_the_levels_explain_are_named_and_left_without_errors(
    analysed, either_size, either_method
):
    columns, absorbed, _ = made_up(crossed, 2)
    columns["age"] = 0.1 * columns["g0"] + np.sqrt(columns["g1"])
    columns["twin"] = columns["b"] + np.log1p(columns["g1"])
    analysis = analysed(columns, "a", "age", "b", "twin", absorbed=absorbed)
    plain = analysed(columns, "a", "b", absorbed=absorbed).fit
    assert analysis.fit.is_estimable[1:].tolist() == [True, False, False, False]
    assert (analysis.fit.rank, analysis.fit.theta[2]) == (plain.rank, 0)
    assert analysis.fit.residuals == pytest.approx(plain.residuals, abs=1e-9)
    said = {notice.code: str(notice) for notice in analysis.notices}
    assert "all of age" in said["absorbed_feature"]
    assert "twin = b + f(g0) + f(g1)" in said["redundant"]


@pytest.mark.parametrize("solver", Solver)
def test_ridge_leaves_absorbed_levels_unpenalised(analysed, solver):
    columns, absorbed, x = made_up(crossed, 3)
    fit = analysed(columns, "a", "b", absorbed=absorbed, ridge=20, solver=solver).fit
    penalty = np.sqrt(20) * x.std(axis=0, ddof=1) * np.eye(2, x.shape[1])
    theta = np.linalg.lstsq(np.vstack([x, penalty]), np.r_[columns["y"], 0, 0])[0]
    assert fit.find_fitted() == pytest.approx(x @ theta, abs=1e-4 if solver is Solver.DESCENT else 1e-10)


def test_a_timestamp_s_powers_keep_their_digits_beside_absorbed_levels(analysed, exact_fit):
    random = np.random.default_rng(0)
    group, t = random.integers(0, 4, 40), 1.7e9 + random.integers(0, 3600, 40)
    y = np.round(group + (t - 1.7e9) ** 2 / 1e4 + random.normal(size=40))
    fit = analysed({"t": t, "g": group, "y": y}, "t", "t^2", absorbed=("g",)).fit
    expected = exact_fit(
        [t, [int(value) ** 2 for value in t], *(1.0 * (group == level) for level in (1, 2, 3))], y
    )
    assert fit.theta[1:] == pytest.approx(expected.theta[1:3], rel=1e-12)


def test_two_categories_of_thousands_of_levels_take_little_memory_and_have_no_leverages(analysed):
    random = np.random.default_rng(0)
    worker, firm = random.integers(0, 9000, 40_000), random.integers(0, 6000, 40_000)
    x = random.normal(size=40_000)
    y = 3 * x + np.sin(worker) + np.cos(firm)
    import scipy.sparse.csgraph  # noqa: F401  (Its import is no part of the fit's memory.)

    tracemalloc.start()
    fit = analysed({"x": x, "y": y, "worker": worker, "firm": firm}, "x", absorbed=("worker", "firm")).fit
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert fit.theta[1] == pytest.approx(3, rel=1e-12)
    assert peak < 30e6
    with pytest.raises(Refusal, match="Leverages cannot"):
        fit.find_leverages()


def test_a_category_too_long_to_read_is_offered_for_absorbing_with_the_same_theta(analysed):
    x, y = np.random.default_rng(0).normal(size=(2, 450))
    columns = {"x": x, "y": y, "g": np.arange(450) % 150}
    listed = analysed(columns, "x", "category(g)")
    (offer,) = next(notice for notice in listed.notices if notice.code == "many_levels").offers
    absorbed = analysed(columns, "x", "category(g)", **offer.changes)
    assert absorbed.fit.theta[absorbed.fit.listed] == pytest.approx(listed.fit.theta[1:2])
    assert not absorbed.notices
