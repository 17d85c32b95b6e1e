import json

import numpy as np
import pytest

from main import main

MONTHS = np.arange("2021-01", "2023-01", dtype="datetime64[M]")
DAYS = MONTHS.astype("datetime64[D]").astype(float)
PRICE = np.random.default_rng(0).uniform(1, 9, 24).round(2)
SALES = (0.01 * DAYS - (PRICE - 4) ** 2 + np.random.default_rng(1).normal(0, 0.1, 24)).round(3)
THETA = np.linalg.lstsq(np.c_[DAYS**0, DAYS, PRICE, PRICE**2], SALES)[0]


@pytest.fixture
def ask(tmp_path, capsys):
    path = tmp_path / "sales.csv"
    rows = (f"{month}-01,{price},{sales}\n" for month, price, sales in zip(MONTHS, PRICE, SALES, strict=True))
    path.write_text("date,price,sales\n" + "".join(rows))

    def run(*options):
        status = main(["fit", str(path), "--term=date", "--term=price", "--term=price^2", *options])
        said = capsys.readouterr()
        return said.err if status else json.loads(said.out) if "--json" in options else said.out

    return run


def test_a_forecast_holds_the_other_inputs_as_told(ask):
    found = ask("--forecast", "2", "--hold", "price=3", "--json")["forecast"]
    assert found["held"] == {"price": 3}
    assert [period["date"] for period in found["periods"]] == ["2023-01-01", "2023-02-01"]
    assert found["periods"][0]["value"] == pytest.approx(THETA @ [1, DAYS[-1] + 31, 3, 9])
    assert "2023-02-01" in ask("--forecast", "2")


def test_both_prices_that_give_a_wanted_value_are_found(ask):
    found = ask("--solve-for", "price=186", "--hold", "date=2022-01-01", "--json")["solve"]
    roots = np.roots([THETA[3], THETA[2], THETA[0] + THETA[1] * DAYS[12] - 186])
    assert [each["value"] for each in found["solutions"]] == pytest.approx(sorted(roots))


def test_the_optimum_names_the_input_that_stops_at_the_end_of_its_range(ask):
    found = ask("--optimum", "highest", "--json")["optimum"]
    assert found["inputs"] == {
        "date": "2022-12-01",
        "price": pytest.approx(-THETA[2] / THETA[3] / 2, rel=1e-5),
    }
    assert found["at_edge"] == ["date"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--solve-for", "cost=1"], "no input of the model"),
        (["--solve-for", "price=much"], "does not fit"),
        (["--forecast", "0"], "from 1 to"),
        (["--forecast", "1", "--hold", "price=low"], "does not fit"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(ask, options, said):
    assert said in ask(*options)
