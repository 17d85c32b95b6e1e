import numpy as np
import pytest
from numpy.testing import assert_allclose

from model.base.rulers import Ruler, tick_label
from model.features.sample import Sample
from model.features.scaling import Scaling
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.settings import DescentSettings, Optimiser
from model.views.descent.curves import CostCurve, Family, forecast, members, run_curves, sweep_alphas
from model.views.descent.heights import Height
from model.views.descent.pacing import next_frame
from model.views.descent.thinning import path_places, spread_steps
from tests.model.views.descent.textbook import Textbook, analysed, made_up

X, Y = made_up(0)
SHORT = DescentSettings(iterations=400)


def family(kind, analysis):
    return list(run_curves(analysis, members(kind, analysis)))


def assert_follows(curve, book):
    assert_allclose(curve.costs, book.costs(curve.alpha, curve.iterations)[curve.steps], rtol=1e-8)
    assert curve.minimum == pytest.approx(book.minimum)


@pytest.mark.parametrize(
    ("limit", "alphas"),
    [(0.8, [0.01, 0.03, 0.1, 0.3, 1]), (1.0, [0.03, 0.1, 0.3, 1, 3]), (2e-7, [3e-9, 1e-8, 3e-8, 1e-7, 3e-7])],
)
def test_a_sweep_climbs_the_textbook_ladder_to_just_past_the_stable_limit(limit, alphas):
    assert sweep_alphas(limit) == alphas


def test_exactly_one_curve_of_a_sweep_diverges():
    curves = family(Family.SWEEP, analysed(X, Y, descent=SHORT))
    assert [curve.status is Status.DIVERGED for curve in curves] == [True, False, False, False, False]
    for curve in curves:
        assert_follows(curve, Textbook(X, Y))


@pytest.mark.parametrize("ridge", [0.0, 5.0])
def test_each_scaling_is_run_at_its_own_alpha_towards_its_own_minimum(ridge):
    curves = family(Family.SCALINGS, analysed(X, Y, descent=SHORT, ridge=ridge))
    assert [curve.scaling for curve in curves] == list(Scaling)
    for curve in curves:
        book = Textbook(X, Y, curve.scaling, ridge=ridge)
        assert curve.alpha == pytest.approx(len(Y) / np.linalg.eigvalsh(book.gram)[-1])
        assert_follows(curve, book)


def test_by_distance_the_unscaled_run_is_last_though_its_j_falls_first():
    x = X[:, :2] * [1000, 1] + [5000, 0]
    y = 0.1 * x[:, 0] + Y + 50
    standard, *_, unscaled = curves = family(Family.SCALINGS, analysed(x, y, descent=SHORT))
    for curve in curves:
        book = Textbook(x, y, curve.scaling)
        gaps = np.linalg.norm(book.path(curve.alpha, 5) - book.theta, axis=1)
        assert_allclose(Height.DISTANCE.line(curve)[1][:6], 100 * gaps / gaps[0], rtol=1e-5)
    assert unscaled.costs[1] < standard.costs[1]
    assert standard.distances[-1] < 0.01 < 99 < unscaled.distances[-1]


def test_a_race_starts_every_optimiser_from_one_theta_and_counts_the_rows_that_each_reads():
    curves = family(Family.RACE, analysed(X, Y, alpha=0.001, iterations=9, start=(1.0, 2.0, 3.0, 4.0)))
    entrants = [(curve.settings.optimiser, curve.batch_size) for curve in curves]
    assert entrants == [*((each, None) for each in Optimiser), ("plain", 8), ("plain", 1)]
    assert_allclose([curve.costs[0] for curve in curves], Textbook(X, Y).cost(np.arange(1.0, 5)))
    assert [int(curve.rows_read(curve.steps)[5]) for curve in curves] == [150, 150, 150, 38, 5]


def test_overlays_never_read_the_rows(monkeypatch):
    analysis = analysed(X, Y, descent=SHORT, ridge=1.0)
    monkeypatch.delattr(Sample, "table_rows")
    assert len([*family(Family.SWEEP, analysis), *family(Family.SCALINGS, analysis)]) == 9


@pytest.mark.parametrize("share", [0.01, 0.5, 0.97, 1.05, 4])
@pytest.mark.parametrize("seed", range(4))
def test_a_forecast_is_the_curve_that_the_run_then_gives(seed, share):
    x, y = made_up(seed)
    analysis = analysed(x, y, ridge=seed % 2, descent=SHORT)
    settings = DescentSettings(share * analysis.descent.method.largest_stable_alpha, 600, 1e-8)
    curve, run = forecast(analysis, settings), analysed(x, y, ridge=seed % 2, descent=settings).descent
    assert_follows(curve, Textbook(x, y, ridge=seed % 2))
    assert (curve.status is Status.DIVERGED) == (share > 1)
    assert curve.iterations == run.iterations or share == 4


def test_settings_that_will_be_refused_or_have_no_formula_have_no_forecast():
    assert forecast(analysed(X, Y), DescentSettings(batch_size=4)) is None
    assert forecast(analysed(X, Y, lasso=1.0), DescentSettings()) is None
    assert forecast(analysed(X, Y), DescentSettings(alpha=-1)) is None


@pytest.mark.parametrize("rate", [1e-7, 1e-5, 1e-2, 0.5])
@pytest.mark.parametrize("is_log", [True, False])
def test_ten_million_steps_thin_to_a_few_hundred_that_stay_within_pixels_of_the_curve(rate, is_log):
    steps, ruler = spread_steps(10_000_000), Ruler(is_log, counts_steps=True)
    between = np.unique(np.geomspace(1, 10_000_000, 5000).round())
    drawn = np.interp(ruler.place(between), ruler.place(steps), (1 - rate) ** steps)
    assert len(steps) < 400
    assert (steps[0], steps[-1]) == (0, 10_000_000)
    assert np.abs(drawn - (1 - rate) ** between).max() < 1 / 500


def test_a_thinned_path_keeps_both_sides_of_a_zigzag():
    places = path_places(analysed(X, Y, tolerance=0).descent)
    assert min(np.bincount(places[places > 1000] % 2)) > 40


@pytest.mark.parametrize("last", [20, 200, 100_000, 10_000_000])
def test_playing_takes_seconds_and_shows_the_first_steps_one_by_one(last):
    steps = np.unique(np.r_[np.arange(min(last, 5000)), np.arange(0, last, 512), last])
    shown, seconds = [0], 0.0
    while shown[-1] < last:
        step, wait = next_frame(steps, shown[-1])
        shown.append(step)
        seconds += wait
    assert shown[:10] == list(range(10))
    assert np.isin(shown, steps).all()
    assert 4 < seconds < 12


@pytest.mark.parametrize("height", [Height.LOG, Height.PLAIN])
def test_the_cost_axis_does_not_depend_on_a_stable_alpha(height):
    runs = [analysed(X, Y, descent=DescentSettings(alpha, 50)) for alpha in (1e-4, 0.3)]
    slow, fast = (height.span(CostCurve.of(a.descent, a.exact_fit), []) for a in runs)
    assert slow == pytest.approx(fast)


@pytest.mark.parametrize(
    ("ruler", "low", "high", "labels"),
    [
        (Ruler(True, True), 0, 2000, "0 1 10 100 1000"),
        (Ruler(False, True), 0, 2, "0 1 2"),
        (Ruler(True), 1e-9, 10, "1e−8 1e−6 0.0001 0.01 1"),
        (Ruler(True), 459.01, 459.29, "459.05 459.1 459.15 459.2 459.25"),
        (Ruler(), -0.35, 0.25, "−0.3 −0.2 −0.1 0 0.1 0.2"),
    ],
)
def test_axes_are_labelled_at_round_values(ruler, low, high, labels):
    assert " ".join(map(tick_label, ruler.ticks(*ruler.place([low, high]), 7))) == labels


def test_a_short_axis_of_steps_does_not_run_0_and_1_together():
    ruler = Ruler(is_log=True, counts_steps=True)
    assert ruler.ticks(0, 4.1, 2) == [0, 1000]
    assert ruler.ticks(0, 4.1, 6) == [0, 1, 10, 100, 1000, 10_000]
