import numpy as np
import pytest
from numpy.testing import assert_allclose

from model.base.rulers import Ruler, tick_label
from model.features.sample import Sample
from model.features.scaling import Scaling
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.settings import DescentSettings
from model.views.descent.curves import CostCurve, compare_scalings, forecast, sweep, sweep_alphas
from model.views.descent.heights import Height
from model.views.descent.pacing import next_frame
from model.views.descent.thinning import path_places, spread_steps, worth_drawing
from tests.model.views.descent.textbook import Textbook, analysed, made_up

X, Y = made_up(0)
SHORT = DescentSettings(iterations=400)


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
    curves = list(sweep(analysed(X, Y, descent=SHORT)))
    assert [curve.status is Status.DIVERGED for curve in curves] == [True, False, False, False, False]
    for curve in curves:
        assert_follows(curve, Textbook(X, Y))


@pytest.mark.parametrize("ridge", [0.0, 5.0])
def test_each_scaling_is_run_at_its_own_alpha_towards_its_own_minimum(ridge):
    curves = list(compare_scalings(analysed(X, Y, descent=SHORT, ridge=ridge)))
    assert [curve.scaling for curve in curves] == list(Scaling)
    for curve in curves:
        book = Textbook(X, Y, curve.scaling, ridge=ridge)
        assert curve.alpha == pytest.approx(len(Y) / np.linalg.eigvalsh(book.gram)[-1])
        assert_follows(curve, book)


def test_overlays_never_read_the_rows(monkeypatch):
    analysis = analysed(X, Y, descent=SHORT, ridge=1.0)
    monkeypatch.delattr(Sample, "table_rows")
    assert len([*sweep(analysis), *compare_scalings(analysis)]) == 9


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


def test_settings_that_will_be_refused_have_no_forecast():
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


def test_a_line_that_runs_away_ends_just_out_of_sight_and_the_others_go_on():
    in_sight = np.array([[1, 0, 1, 0, 0, 0, 0], [1] * 7], dtype=bool).T
    assert worth_drawing(in_sight).sum(axis=0).tolist() == [5, 7]


def test_a_thinned_path_keeps_both_sides_of_a_zigzag():
    places = path_places(np.arange(10_001))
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
    slow, fast = (height.span(CostCurve.of(a.descent, Scaling.STANDARD, a.exact_fit.cost), []) for a in runs)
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
