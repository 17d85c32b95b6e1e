import json

import numpy as np
import pytest

from model.command.fit import run_fit


@pytest.fixture
def fit(tmp_path, capsys):
    random = np.random.default_rng(0)
    x = random.uniform(1, 9, (120, 6))
    rows = np.column_stack([x, x[:, 0] * x[:, 1] - 30 + random.normal(size=120)])
    path = tmp_path / "made-up.csv"
    np.savetxt(path, rows, delimiter=",", header="a,b,c,d,e,f,y", comments="")

    def run(*options):
        assert run_fit([str(path), *options, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("name", ["lasso", "ridge"])
def test_the_best_lambda_validates_better_than_its_neighbours(fit, name):
    best = fit(f"--{name}", "best", "--folds", "5")
    value = best["penalty"][name]
    assert f"--{name} {value:g} has the least" in best["findings"][0]
    for other in (10 * value + 1, value / 10 + 1e-3):
        assert fit(f"--{name}", str(other), "--folds", "5")["validation"]["rmse"] > best["validation"]["rmse"]


def test_auto_keeps_the_given_term_finds_the_rest_and_withholds_p(fit):
    found = fit("--auto", "--term", "f")
    assert [each["term"] for each in found["coefficients"][:3]] == ["intercept", "f", "a*b"]
    assert {each["p"] for each in found["coefficients"]} == {None}
    assert (
        f"never saw, it predicts y with an RMSE of {found['validation']['rmse']:.4g}" in found["findings"][0]
    )
