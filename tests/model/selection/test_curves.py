import numpy as np
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.features.sample import Sample
from model.features.scaling import Scaling
from model.features.spelling import label
from model.features.terms import Name
from model.selection.curves import degree_curve
from model.selection.learning import growing_parts, learning_curve
from model.selection.powers import numeric_inputs, whole_degree, with_degree
from model.settings.validation import Scheme, ValidationSettings
from model.validation.folds import shuffled, split
from model.validation.penalty_curves import ridge_curve
from model.validation.validation import validate

X = Name("x")


@pytest.fixture(params=Scheme)
def choice(request):
    return ValidationSettings(request.param, folds=5, seed=3)


def cubic(count=60, seed=0):
    random = np.random.default_rng(seed)
    x, z = random.uniform(-2, 2, (2, count))
    return {"x": x, "z": z, "y": x**3 - x + z + random.normal(0, 0.3, count)}


def errors(x, y, training, tested, ridge=0.0):
    """Plain ridge on features standardised by the training rows."""
    scaled = (x - x[training].mean(axis=0)) / x[training].std(axis=0, ddof=1)
    stacked = np.vstack([scaled[training], np.sqrt(ridge) * np.eye(x.shape[1])])
    theta = np.linalg.lstsq(stacked, np.r_[y[training] - y[training].mean(), np.zeros(x.shape[1])])[0]
    return y[tested] - y[training].mean() - scaled[tested] @ theta


def rms(parts):
    return np.sqrt(np.mean(np.concatenate(parts) ** 2))


def held_out(count, choice):
    parts = split(count, choice)
    return parts if choice.scheme in (Scheme.K_FOLD, Scheme.LEAVE_ONE_OUT) else parts[:1]


def refitted(x, y, choice, ridge=0.0):
    rows = np.arange(len(y))
    validated = [errors(x, y, np.delete(rows, part), part, ridge) for part in held_out(len(y), choice)]
    return rms([errors(x, y, rows, rows, ridge)]), rms(validated)


@pytest.mark.parametrize("ridge", [0.0, 2.0])
def test_the_degree_curve_matches_plain_refitting(analysed, choice, ridge, either_size):
    data = cubic()
    curve = degree_curve(analysed(data, "x", "x^2", "z", validation=choice, ridge=ridge), X)
    assert curve.x.tolist() == list(range(1, 11))
    for degree, *found in zip(range(1, 11), curve.training, curve.validated, strict=True):
        x = np.column_stack([data["z"], *(data["x"] ** k for k in range(1, degree + 1))])
        assert found == pytest.approx(refitted(x, data["y"], choice, ridge), rel=1e-7)


def test_the_ridge_curve_matches_plain_refitting(analysed, choice):
    data = cubic()
    curve = ridge_curve(analysed(data, "x", "x^3", "z", validation=choice, ridge=7.0))
    x = np.column_stack([data["x"], data["x"] ** 3, data["z"]])
    expected = np.array([refitted(x, data["y"], choice, ridge) for ridge in curve.x])
    assert np.column_stack([curve.training, curve.validated]) == pytest.approx(expected, rel=1e-9)
    assert curve.x[0] == 0
    assert curve.best == expected[:, 1].argmin()


def test_the_learning_curve_matches_plain_refitting(analysed, choice):
    data = cubic(47)
    analysis = analysed(data, "x", "z", validation=choice)
    curve, x, y = learning_curve(analysis), np.column_stack([data["x"], data["z"]]), data["y"]
    tested = held_out(47, choice)
    points = growing_parts([part[shuffled(len(part), 3)] for part in split(47, choice)], rank=3)
    for point, *found in zip(points, curve.x, curve.training, curve.validated, strict=True):
        trained = [np.concatenate(point[:fold] + point[fold + 1 :]) for fold in range(len(tested))]
        assert found == pytest.approx(
            [
                np.mean([len(rows) for rows in trained]),
                rms([errors(x, y, rows, rows) for rows in trained]),
                rms([errors(x, y, rows, part) for rows, part in zip(trained, tested, strict=True)]),
            ]
        )
    assert curve.validated[-1] == pytest.approx(validate(analysis).rmse)
    assert (np.diff(curve.x) > 0).all()


@pytest.mark.parametrize("make", [lambda analysis: degree_curve(analysis, X), ridge_curve, learning_curve])
def test_a_curve_builds_each_row_a_few_times_however_many_points_it_has(analysed, monkeypatch, make):
    # For the folds and for the whole, and again for each if the Gram matrix is too ill-conditioned to use.
    analysis, widths, block = analysed(cubic(300_000), "x", "z"), [], Sample.block

    def counted(*arguments):
        made = block(*arguments)
        widths.append(made.shape[1])
        return made

    monkeypatch.setattr(Sample, "block", counted)
    make(analysis)
    assert 300_000 <= sum(widths) < 4.2 * 300_000


def test_the_best_degree_of_a_cubic_is_three_with_or_without_noise(analysed):
    data = cubic(2000)
    exact = data | {"y": data["x"] ** 3 - data["x"]}
    for each in (data, exact):
        curve = degree_curve(analysed(each, "x", "z"), X)
        assert curve.x[curve.best] == 3


@pytest.mark.parametrize("choices", [{}, {"ridge": 0.5}, {"intercept": False, "scaling": Scaling.RANGE}])
def test_taking_a_degree_of_years_gives_the_error_that_the_curve_showed(analysed, choices):
    data = cubic(80)
    data |= {"x": 2000 + 10 * data["x"], "g": ["a", "b"] * 40}
    analysis = analysed(data, "x", "z", "g", "x*g", "x^4", **choices)
    curve = degree_curve(analysis, X)
    for degree in (1, 2, 4, 7, 10):
        settings = with_degree(analysis.table, analysis.settings, X, degree)
        assert whole_degree(settings.spec.active_terms, X) == degree
        taken = analyse(analysis.table, settings)
        assert curve.validated[degree - 1] == pytest.approx(validate(taken).rmse, rel=1e-4)


def test_degrees_that_the_training_rows_cannot_decide_are_blank(analysed):
    curve = degree_curve(analysed(cubic(12), "x", validation=ValidationSettings(folds=2)), X)
    assert np.isfinite(curve.validated).tolist() == [True] * 5 + [False] * 5
    assert "too few" in str(curve.notes[0])


def test_the_degree_stops_where_the_input_runs_out_of_values_or_float64_of_range(analysed):
    data = cubic()
    assert degree_curve(analysed(data | {"x": np.arange(60) % 4}, "x"), X).x[-1] == 3
    assert degree_curve(analysed(data | {"x": data["x"] * 1e30}, "x"), X).x[-1] == 4
    with pytest.raises(Refusal, match="choose another input"):
        degree_curve(analysed(data | {"x": np.arange(60) % 2}, "x"), X)


def test_ridge_is_validated_on_more_features_than_rows_where_least_squares_cannot_be(analysed):
    x = np.random.default_rng(0).normal(size=(30, 400))
    y, choice = x[:, :50].sum(axis=1), ValidationSettings(folds=3)
    curve = ridge_curve(analysed({f"x{j}": x[:, j] for j in range(400)} | {"y": y}, validation=choice))
    assert np.isnan(curve.validated[0])
    assert curve.validated[curve.best] == pytest.approx(refitted(x, y, choice, curve.x[curve.best])[1])


def test_the_learning_curve_scores_every_point_on_the_same_rows_despite_rare_levels(analysed):
    data = cubic(300) | {"g": [f"level {row % 40}" for row in range(300)]}
    curve = learning_curve(analysed(data, "x", "g"))
    assert len(curve.x) > 3
    assert np.isfinite(curve.validated).all()
    assert curve.validated[-1] == pytest.approx(validate(analysed(data, "x", "g")).rmse)


def test_a_scheme_that_would_take_too_long_gives_way_and_says_so(analysed):
    data = cubic(6000)
    curve = ridge_curve(analysed(data, "x", validation=ValidationSettings(folds=3000)))
    assert "10-fold" in str(curve.notes[0])
    assert curve.validated[0] == pytest.approx(
        refitted(data["x"][:, None], data["y"], ValidationSettings())[1]
    )


def test_inputs_are_the_numbers_that_the_model_builds_on(analysed):
    data = cubic() | {"g": ["a", "b"] * 30, "w": np.arange(1, 61)}
    analysis = analysed(data, "(x - 1)^2", "g*z", "log(w)", "log(w)^2")
    assert [label(term) for term in numeric_inputs(analysis.sample, 10)] == ["x", "z", "log(w)"]
