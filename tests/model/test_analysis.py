import threading
from fractions import Fraction

import numpy as np
import pytest

from model.analysis import Watcher, analyse
from model.base.memo import Memo, lazy
from model.base.messages import Refusal
from model.base.progress import Cancelled
from model.features.parser import parse_term
from model.features.sample import Sample
from model.features.scaling import Scaling
from model.fit.prediction import predict
from model.reading.reader import read_pasted
from model.settings.settings import Settings, Solver
from model.settings.validation import Scheme, ValidationSettings
from model.solvers.descent.settings import DescentSettings
from model.table.row_set import RowSet
from model.validation.validation import validate


def made_up(rows, seed=0):
    random = np.random.default_rng(seed)
    a, b, noise = random.normal(size=(3, rows))
    return {"a": a + 3, "b": 10 * b, "g": random.choice(["u", "v", "w"], rows), "y": a - b + noise}


def terms(*formulas):
    return tuple(map(parse_term, formulas))


@pytest.mark.parametrize(
    ("start", "step", "degree"),
    [(1_700_000_000, 37, 1), (1_700_000_000, 86_400, 3), (1995, 1, 3), (3_000_000, 1000, 3)],
    ids=["timestamps", "days of timestamps cubed", "years cubed", "cubes past int64"],
)
def test_a_far_offset_costs_no_digits(analysed, table_of, exact_fit, either_size, start, step, degree):
    t = [start + step * i for i in range(26)]
    y = np.random.default_rng(0).normal(size=26) + np.linspace(0, 2, 26) ** 3
    powers = range(1, degree + 1)
    expected = exact_fit([[value**k for value in t] for k in powers], y)
    fit = analysed({"t": t, "y": y}, *(f"t^{k}" for k in powers)).fit
    near = analysed({"t": np.arange(26), "y": y}, *(f"t^{k}" for k in powers)).fit
    assert fit.theta == pytest.approx(expected.theta, rel=1e-13 if either_size == "small" else 1e-11, abs=0)
    assert fit.residuals == pytest.approx(expected.residuals, abs=1e-11)
    far_off, close = predict(fit, table_of({"t": [start + 30 * step]})), predict(near, table_of({"t": [30]}))
    assert [*far_off.value, *far_off.low] == pytest.approx([*close.value, *close.low], rel=1e-10)


@pytest.mark.parametrize("solver", Solver)
@pytest.mark.parametrize(
    "units", [(1e9, 1e-3, 1), (1e-120, 1e120, 1), (1e-100, 1, 1e130), (1e100, 1, 1e-130)]
)
def test_units_change_theta_and_nothing_else(analysed, either_size, solver, units):
    columns = made_up(40)
    converted = {**columns, **{name: columns[name] * unit for name, unit in zip("aby", units, strict=True)}}
    plain, ours = (analysed(data, "a", "b", solver=solver) for data in (columns, converted))
    assert ours.fit.theta * [1, *units[:2]] / units[2] == pytest.approx(plain.fit.theta, rel=1e-6)
    assert ours.statistics.t == pytest.approx(plain.statistics.t, rel=1e-6)
    assert validate(ours).rmse / units[2] == pytest.approx(validate(plain).rmse, rel=1e-10)
    assert ours.notices == ()


def test_a_target_far_from_zero_keeps_the_digits_of_its_residuals(analysed, exact_fit, either_size):
    columns = made_up(40)
    columns["y"] = columns["y"] + 1e12
    expected = exact_fit([columns["a"]], map(Fraction, columns["y"]))
    fit = analysed(columns, "a").fit
    assert fit.theta == pytest.approx(expected.theta, rel=1e-12)
    assert fit.residuals == pytest.approx(expected.residuals, abs=1e-11)


EDITS = {
    "target": terms("y", "y^3"),
    "terms": [terms("a"), terms("a", "b", "g"), terms("g", "a*g", "log(b)"), terms("a", "2*a + 1", "b")],
    "switched_off": [frozenset(), frozenset(terms("b"))],
    "intercept": [True, False],
    "scaling": list(Scaling),
    "solver": list(Solver),
    "ridge": [0.0, 0.0, 5.0],
    "descent": [DescentSettings(None, 40), DescentSettings(1e-4, 40), DescentSettings(None, 40, 0.1)],
    "validation": [
        ValidationSettings(folds=2),
        ValidationSettings(folds=2, seed=1),
        ValidationSettings(Scheme.LAST_ROWS),
    ],
    "excluded": [RowSet(), RowSet.of(np.arange(30) < 3), RowSet.of(np.arange(30) < 22)],
}


@pytest.mark.parametrize("wide_features", [1, 300])
def test_the_memo_never_gives_a_stale_result(table_of, monkeypatch, wide_features):
    monkeypatch.setattr("model.solvers.normal_equation.WIDE_FEATURES", wide_features)

    def outcome(memo):
        analysis = analyse(table, settings, memo, both_solvers=True)
        return np.r_[analysis.fit.theta, analysis.descent.costs, validate(analysis, memo).rmse]

    random, memo, tables = np.random.default_rng(0), Memo(), [table_of(made_up(30, seed)) for seed in (0, 1)]
    settings = Settings().changed(**{name: values[0] for name, values in EDITS.items()})
    for step in range(120):
        name, table = str(random.choice(list(EDITS))), tables[step // 25 % 2]
        settings = settings.changed(**{name: EDITS[name][random.integers(len(EDITS[name]))]})
        np.testing.assert_array_equal(outcome(memo), outcome(None))


def test_a_new_alpha_scaling_or_ridge_makes_no_pass_over_the_rows(table_of, monkeypatch):
    table, memo, settings = (
        table_of(made_up(70_000)),
        Memo(),
        Settings().changed(terms=terms("a", "b", "a*b")),
    )
    validate(analyse(table, settings, memo, both_solvers=True), memo)
    blocks, block = [], Sample.block
    monkeypatch.setattr(Sample, "block", lambda *arguments: blocks.append(1) or block(*arguments))
    for change in (
        {"descent": DescentSettings(0.01)},
        {"scaling": Scaling.RANGE},
        {"ridge": 2.0},
    ):
        settings = settings.changed(**change)
        analysis = analyse(table, settings, memo, both_solvers=True)
        assert analysis.statistics.r_squared > 0.3
        assert validate(analysis, memo).rmse < 10
    assert not blocks
    analyse(table, settings.changed(terms=terms("a")), memo)
    assert blocks


def test_cancelling_at_any_report_leaves_the_memo_sound_and_no_thread_running(table_of, either_size):
    table, settings, threads = table_of(made_up(40)), Settings(), set(threading.enumerate())
    reports = []
    expected = analyse(table, settings, None, Watcher(*[reports.append] * 3), both_solvers=True)
    for allowed in range(len(reports)):
        left, memo = iter(range(allowed)), Memo()

        def report(_, left=left):
            if next(left, None) is None:
                raise Cancelled

        with pytest.raises(Cancelled):
            analyse(table, settings, memo, Watcher(report, report, report), both_solvers=True)
        assert list(analyse(table, settings, memo).fit.theta) == list(expected.fit.theta)
    assert set(threading.enumerate()) <= threads


@pytest.mark.parametrize("name", ["residuals", "fitted", "leverages"])
def test_a_pass_for_each_rows_figure_can_be_cancelled_and_is_made_once(analysed, name):
    def cancel(share):
        raise Cancelled

    fit = analysed(made_up(40)).fit
    find = getattr(fit, f"find_{name}")
    with pytest.raises(Cancelled):
        find(cancel)
    assert find() is find(cancel)


def test_a_slow_lazy_value_does_not_hold_up_another_objects():
    started, released = threading.Event(), threading.Event()

    class Holder:
        def __init__(self, work):
            self.work = work

        @lazy
        def value(self):
            return self.work()

    slow = Holder(lambda: started.set() or released.wait(10))
    worker = threading.Thread(target=lambda: slow.value)
    worker.start()
    started.wait(10)
    assert Holder(released.set).value is None
    worker.join()
    assert slow.value is True


@pytest.mark.parametrize(
    ("choices", "code"),
    [
        ({"descent": DescentSettings(alpha=0)}, "bad_alpha"),
        ({"descent": DescentSettings(alpha=float("nan"))}, "bad_alpha"),
        ({"descent": DescentSettings(iterations=0)}, "bad_iterations"),
        ({"ridge": -1.0}, "bad_ridge"),
        ({"terms": (), "intercept": False}, "empty_model"),
        ({"terms": terms("nothing")}, "unknown_column"),
        ({"target": parse_term("g")}, "text_target"),
    ],
)
def test_settings_that_give_no_model_are_refused_by_name(table_of, choices, code):
    with pytest.raises(Refusal) as raised:
        analyse(table_of(made_up(10)), Settings().changed(**choices))
    assert raised.value.message.code == code


def test_a_model_with_no_features_is_the_mean(table_of):
    columns = made_up(10)
    choice = ValidationSettings(Scheme.LEAVE_ONE_OUT)
    analysis = analyse(
        table_of(columns), Settings().changed(terms=(), ridge=1.0, validation=choice), both_solvers=True
    )
    assert analysis.fit.theta == pytest.approx([columns["y"].mean()])
    assert validate(analysis).rmse == pytest.approx(columns["y"].std() * 10 / 9)


def test_descent_runs_first_and_says_so_when_the_exact_solve_would_be_slow(monkeypatch):
    monkeypatch.setattr("model.analysis.SLOW_EXACT_SOLVE", 0)
    events = []
    watcher = Watcher(stage=lambda stage: events.append(str(stage)), costs=lambda _: events.append("step"))
    analyse(
        read_pasted("a,b,y\n1,2,3\n2,3,5\n3,5,4\n4,6,9\n"), Settings(), watcher=watcher, both_solvers=True
    )
    assert "descent runs first" in events[1]
    assert events.index("step") < events.index("Solving exactly…")
