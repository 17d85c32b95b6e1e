import json

import pytest

from model.command.fit import run_fit

DATA = "g,x,y\na,1,1\na,2,3\nb,1,4\nb,2,6.5\nc,1,10\nc,2,12\n"


@pytest.fixture
def printed(tmp_path, capsys):
    def run(*options):
        (path := tmp_path / "data.csv").write_text(DATA)
        assert run_fit([str(path), "--target", "y", *options]) == 0
        return capsys.readouterr().out

    return run


def test_the_json_has_a_test_for_each_term_and_names_the_errors(printed):
    result = json.loads(printed("--term", "g", "--json"))
    # Between the means 2, 5.25 and 11 the sum of squares is 83.0833, and within them it is 7.125.
    (term,) = result["terms"]
    assert (term["term"], term["degrees_of_freedom"]) == ("g", 2)
    assert term["f"] == pytest.approx((83 + 1 / 12) / 2 / (7.125 / 3))
    assert (result["errors"]["kind"], result["errors"]["degrees_of_freedom"]) == ("classical", 3)


def test_the_text_names_the_errors_and_what_was_absorbed_and_lists_no_intercept(printed):
    text = printed("--term", "x", "--absorb", "g", "--errors", "cluster:g")
    assert "Standard errors: clustered by g, 3 clusters." in text
    assert "Absorbed: g (3 levels)." in text
    assert not any(line.startswith("intercept") for line in text.splitlines())


def test_the_checks_of_large_data_wait_for_their_option(printed, monkeypatch):
    assert "checks" in json.loads(printed("--term", "x", "--json"))
    monkeypatch.setattr("model.fit.checks.checklist.QUICK_CELLS", 5)
    assert "checks" not in json.loads(printed("--term", "x", "--json"))
    assert "checks" in json.loads(printed("--term", "x", "--json", "--checks"))


def test_a_lasso_has_no_tests_or_checks_and_marks_what_it_dropped(printed):
    result = json.loads(printed("--term", "x", "--lasso", "100", "--json"))
    assert [each["dropped"] for each in result["coefficients"]] == [False, True]
    assert (result["terms"][0]["p"], result["errors"], "checks" in result) == (None, None, False)
    assert "dropped" in printed("--term", "x", "--lasso", "100")


def test_a_category_too_large_to_list_is_refused_with_the_option_that_fits_it(tmp_path, capsys):
    path = tmp_path / "firms.csv"
    path.write_text("firm,x,y\n" + "".join(f"f{row // 2},{row % 7},{row % 11}\n" for row in range(12_000)))
    arguments = [str(path), "--target", "y", "--term", "x", "--term", "firm"]
    assert run_fit(arguments) == 1
    assert capsys.readouterr().err.endswith("Use --absorb for firm.\n")
    assert run_fit([*arguments, "--absorb", "firm"]) == 0
