import math

import numpy as np
import pytest
import statsmodels.api as sm

from model.analysis import analyse
from model.base.messages import Refusal
from model.features.evaluation import Evaluator
from model.features.parser import parse_term
from model.reading.reader import read_pasted
from model.settings.settings import Settings
from model.table.amendments import Amendments
from model.table.table import Column, Kind, Table
from model.views.predict.batch import NewFile, predict_rows, rows_lacking_target
from model.views.predict.case import WhatIf
from model.views.predict.inputs import Input
from model.views.predict.precision import writer

RANDOM = np.random.default_rng(3)
A, B = RANDOM.uniform(1, 9, (2, 60))
Y = 5 + 2 * A - 0.3 * A**2 + A * B + RANDOM.normal(size=60)


def numbers(**columns):
    return Table(
        tuple(Column(name, Kind.NUMBER, np.array(values, float)) for name, values in columns.items())
    )


def analysed(table, *terms, target="y"):
    return analyse(table, Settings().changed(target=parse_term(target), terms=tuple(map(parse_term, terms))))


def tried(table, terms, typed, curved=()):
    fit = analysed(table, *terms).fit
    return WhatIf(fit).try_case(fit, typed, curved)


def test_a_case_and_its_curves_match_statsmodels():
    case = tried(numbers(a=A, b=B, y=Y), ["a", "a^2", "a*b"], {"a": "4", "b": "2.5"}, ["a", "b"])
    peer = sm.OLS(Y, np.c_[np.ones(60), A, A**2, A * B]).fit()
    expected, found = peer.get_prediction([[1, 4, 16, 10]]), case.predictions
    assert case.value == pytest.approx(expected.predicted_mean[0])
    assert [found.low[0], found.high[0]] == pytest.approx(expected.conf_int(obs=True)[0])
    assert [found.mean_low[0], found.mean_high[0]] == pytest.approx(expected.conf_int()[0])
    a, b = case.curves["a"].values, case.curves["b"].values
    assert (a[0], a[-1]) == (A.min(), A.max())
    assert case.curves["a"].predictions == pytest.approx(np.c_[a**0, a, a**2, 2.5 * a] @ peer.params)
    assert case.curves["b"].predictions == pytest.approx(
        np.c_[b**0, 4 * b**0, 16 * b**0, 4 * b] @ peer.params
    )


def test_a_curve_is_blank_where_a_term_is_undefined():
    table = numbers(a=A + B, b=B, y=Y)
    curve = tried(table, ["sqrt(a - b)"], {"b": "6"}, ["a"]).curves["a"]
    assert (curve.values < 6).any()
    assert (np.isnan(curve.predictions) == (curve.values < 6)).all()


def test_an_unseen_level_never_gets_the_curves_of_the_baseline():
    table = numbers(a=A, g=np.arange(60) % 3, y=Y)
    case = tried(table, ["a", "category(g)"], {"g": "7"}, ["a", "g"])
    assert str(case.predictions.reasons[0]) == "no training row has g = 7"
    assert np.isnan(case.curves["a"].predictions).all()
    assert np.isfinite(case.curves["g"].predictions).all()


def test_typical_inputs_are_rounded_only_if_that_keeps_their_relations():
    table = numbers(a=A, b=B, c=A / 3 + B, y=Y)
    assert len(repr(tried(table, ["a", "b"], {}).values["a"])) <= 5
    assert math.isfinite(tried(table, ["a", "b", "c"], {}).value)


@pytest.mark.parametrize("text", ["", "abc", "1e999", "1e139", "-"])
def test_text_that_gives_no_usable_value_gives_a_blank_with_a_reason(text):
    case = tried(numbers(a=A, y=Y), ["a", "a^2"], {"a": text}, ["a"])
    assert math.isnan(case.value)
    assert "a" in str(case.faults.get("a") or case.predictions.reasons[0])


def test_inputs_are_typed_as_their_columns_were_written():
    lines = [f"{i},5 kg;{13 + i}/02/2024;{'yes' if i % 3 else 'no'};{i * i % 7}" for i in range(12)]
    table = read_pasted("\n".join(["w;day;ok;y", *lines]))
    case = tried(table, ["w", "day", "ok"], {"w": "2,25 kg", "day": "01/03/1970", "ok": "no"})
    assert case.values == {"w": 2.25, "day": 59, "ok": 0}


def test_trying_a_case_reads_no_training_row(monkeypatch):
    fit = analysed(numbers(a=A, b=B, y=Y), "log(a)", "a*b").fit
    what_if = WhatIf(fit)
    what_if.try_case(fit, {"a": "50"})
    tables, values = [], Evaluator.values
    monkeypatch.setattr(
        Evaluator, "values", lambda self, *rest: tables.append(self.table) or values(self, *rest)
    )
    assert what_if.try_case(fit, {"a": "70"}, ["a", "b"]).predictions.extrapolation[0]
    assert tables
    assert fit.sample.table not in tables


@pytest.mark.parametrize("seed", range(12))
def test_slider_stops_span_the_range_and_read_back_exactly(seed):
    random = np.random.default_rng(seed)
    if seed % 3:
        kind, values = (
            Kind.NUMBER,
            (random.normal(size=9) + 1e6 * (seed % 2)) * 10.0 ** random.integers(-30, 30),
        )
    else:
        kind, values = Kind.DATE, 19_000 + random.integers(0, 10 ** (3 + seed // 2), 9) / 86_400
    source = Input(Column("x", kind, values), values.min(), values.max())
    stops = source.stops
    assert (stops[0], stops[-1]) == (values.min(), values.max())
    assert 100 <= len(stops) <= 100_000
    for stop in random.choice(stops, 3):
        assert source.read(source.text(stop)) == pytest.approx(stop, rel=1e-15, abs=0)


def test_a_slider_for_counts_stops_only_at_whole_numbers():
    assert Input(Column("n", Kind.NUMBER, np.array([2.0, 5, np.nan])), 2, 5).stops.tolist() == [2, 3, 4, 5]


def test_the_ends_of_a_narrow_interval_around_a_large_value_read_differently():
    case = tried(numbers(a=A, y=1e7 + A + Y / 1e4), ["a"], {"a": "4"})
    write, found = writer(case.fit, case.predictions), case.predictions
    assert len({write(end[0]) for end in (found.mean_low, found.value, found.mean_high)}) == 3
    assert write(case.value).startswith("10,000,004.00")


def test_only_rows_with_every_input_and_no_target_are_picked():
    table = read_pasted("id,x,y\n001,1,3\n002,2,\n003,,\n004,3,7\n005,4,9\n006,10,\n")
    fit = analysed(table, "x").fit
    batch = predict_rows(fit, table, rows=rows_lacking_target(fit))
    assert batch.rows.tolist() == [1, 5]
    assert batch.predictions.value == pytest.approx([5, 21])
    assert [batch.table.column("id").cell_text(row) for row in (0, 1)] == ["002", "006"]
    assert (batch.blanks, batch.extrapolations) == (0, 1)


def test_a_file_is_read_again_only_when_the_model_needs_a_column_that_it_lacked(tmp_path):
    table, path = numbers(a=A, b=B, y=Y), tmp_path / "new.csv"
    path.write_text("a\n1\n")
    file = NewFile(path).read_for(analysed(table, "a"))
    assert file.read_for(analysed(table, "a", "a^2")) is file
    with pytest.raises(Refusal, match="no column named “b”"):
        file.read_for(analysed(table, "a", "b"))
    path.write_text("b,a\n7,1\n")
    assert file.read_for(analysed(table, "a", "b")).table.column("b").values.tolist() == [7]


@pytest.mark.parametrize("renamed", [(("a", "b"), ("b", "c")), (("a", "b"), ("b", "a"))])
def test_a_file_is_predicted_after_a_column_takes_the_former_name_of_another(tmp_path, renamed):
    # By hand, y = 2a, and 10 more in Rome.
    table = read_pasted("a,b,y\n1,Oslo,2\n2,Rome,14\n3,Oslo,6\n4,Rome,18\n")
    analysis = analyse(table, Settings(amendments=Amendments(renamed=renamed)))
    path = tmp_path / "new.csv"
    path.write_text(f"b,{dict(renamed)['b']}\n5,Rome\n6,Oslo\n", encoding="utf-8")
    batch = predict_rows(analysis.fit, NewFile(path).read_for(analysis).table)
    assert batch.predictions.value == pytest.approx([20, 12])
