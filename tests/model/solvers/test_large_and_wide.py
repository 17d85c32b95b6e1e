"""Wide data with repeats, models that are too large, and factorisations that must be easy to stop."""

import tracemalloc

import numpy as np
import pytest

from model.base.messages import Refusal
from model.base.progress import Cancelled, unwatched
from model.base.qr import watched_r_factor
from model.features.scaling import Scaling

CELLS = {
    "normal": lambda random, shape: random.normal(size=shape),
    "binary": lambda random, shape: random.integers(0, 2, shape) + 0.0,
    "sparse": lambda random, shape: (random.random(shape) < 0.05) + 0.0,
    "offset": lambda random, shape: random.integers(0, 100, shape) / 10 + 20,
}


def repeated(random, count, distinct):
    return random.permutation(np.r_[np.arange(distinct), random.integers(0, distinct, count - distinct)])


@pytest.mark.parametrize("cells", CELLS)
@pytest.mark.parametrize(("rows", "features"), [(3, 310), (20, 90), (60, 400)])
def test_wide_data_with_repeated_rows_or_columns_has_its_true_rank_and_theta(
    analysed, monkeypatch, cells, rows, features
):
    for seed in range(8):
        random = np.random.default_rng([seed, rows])
        if seed == 4:
            monkeypatch.setattr("model.solvers.numerics.minimum_norm.PIVOTED_QR_CELLS", 0)
        shape = random.choice([2, rows - 1, rows]), random.choice([1, 4, features // 2, features])
        distinct, y = CELLS[cells](random, shape), random.normal(size=rows)
        x = distinct[repeated(random, rows, shape[0])][:, repeated(random, features, shape[1])]
        columns = {f"x{j}": column for j, column in enumerate(x.T)}
        intercept, scaling, ridge = seed % 2, list(Scaling)[random.integers(4)], random.choice([0, 0, 1])
        fit = analysed(
            {**columns, "y": y}, *columns, intercept=bool(intercept), scaling=scaling, ridge=ridge
        ).fit

        scales, places = fit.problem.scales, fit.problem.places
        scaled = np.column_stack([np.ones(rows), (x - scales.centre) / scales.divisor])[:, places]
        penalty = np.diag(ridge * (places > 0))
        theta = np.linalg.lstsq(np.vstack([scaled, penalty]), np.r_[y, 0 * places], rcond=1e-11)[0]
        assert fit.rank == intercept + np.linalg.matrix_rank(distinct - intercept * distinct[0], 1e-9)
        assert fit.scaled_theta[places] == pytest.approx(theta, abs=1e-6 * np.abs(theta).max() + 1e-12)


def test_hundreds_of_copies_of_one_feature_have_rank_one(analysed):
    random = np.random.default_rng(13)
    x, y = random.integers(0, 2, 150) + 0.0, random.normal(size=150)
    columns = {f"x{j}": x for j in range(700)}
    fit = analysed({**columns, "y": y}, *columns, intercept=False, scaling=Scaling.RANGE).fit
    assert fit.rank == 1
    assert fit.theta[1:] == pytest.approx(np.full(700, x @ y / (x @ x) / 700))


def test_too_few_rows_are_named_once_and_no_relation_is_blamed(analysed):
    x = np.random.default_rng(0).normal(size=(6, 4))[:, [0, 1, 2, 3, 3]]
    columns = {f"x{j}": column for j, column in enumerate(x)}
    notices = analysed({**columns, "y": [1, 2, 3, 4, 5]}, *columns).notices
    assert [notice.code for notice in notices] == ["too_few_rows"]


@pytest.mark.parametrize("shape", [(60, 23), (23, 60), (23, 23)])
def test_qr_by_panels_gives_the_r_of_one_call_and_can_be_stopped(monkeypatch, shape):
    monkeypatch.setattr("model.base.qr.AT_ONCE", 0)
    monkeypatch.setattr("model.base.qr.PANEL", 5)
    matrix = np.random.default_rng(0).normal(size=shape)
    matrix[:, 7] = 0
    assert watched_r_factor(matrix, unwatched) == pytest.approx(np.linalg.qr(matrix, "r"), abs=1e-12)

    def stop(share):
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        watched_r_factor(matrix, stop)


@pytest.mark.parametrize(
    ("rows", "term", "offered"),
    [
        (12_000, "category(id)", ["Absorb id", "Remove category(id)"]),
        (1000, "category(a)*category(b)*category(c)", ["Remove category(a)×category(b)×category(c)"]),
    ],
)
def test_thousands_of_levels_are_refused_before_their_memory_is_taken(analysed, rows, term, offered):
    random = np.random.default_rng(0)
    columns = dict(zip("abcy", random.integers(0, 30, (4, rows)), strict=True), id=np.arange(rows) // 2)
    tracemalloc.start()
    with pytest.raises(Refusal, match="too much memory") as refused:
        analysed(columns, "a", term)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 30e6
    assert [str(offer.label) for offer in refused.value.message.offers] == offered


@pytest.mark.parametrize("ridge", [0, 30])
@pytest.mark.parametrize(("gap", "is_rough"), [(1, True), (0.02, True), (1e-3, False)])
def test_starting_from_float32_costs_wide_data_no_digits(analysed, monkeypatch, gap, is_rough, ridge):
    monkeypatch.setattr("model.solvers.numerics.row_space.ROUGH_WORK", 0)
    random = np.random.default_rng(0)
    x, y = random.normal(size=(30, 400)), random.normal(size=30)
    x[1] = x[0] + gap * x[1]
    columns = {f"x{j}": column for j, column in enumerate(x.T)}
    fit = analysed({**columns, "y": y}, *columns, intercept=False, scaling=Scaling.NONE, ridge=ridge).fit
    u, values, directions = np.linalg.svd(x, full_matrices=False)
    shrunk = values**2 / (values**2 + ridge)
    assert fit.exact.span.is_rough == is_rough
    assert fit.theta[1:] == pytest.approx((y @ u * shrunk / values) @ directions, abs=1e-12 / gap)
    assert fit.find_leverages() == pytest.approx(u**2 @ shrunk, rel=1e-8)
