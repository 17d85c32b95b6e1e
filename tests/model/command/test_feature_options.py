import json

import pytest

from main import main

# The level means are 2, 11 and 101. The last row has no level, and the first weighs three times the others.
SHOPS = "k=1,w,y\na,3,1\nb=2,1,10\nc,1,100\na,1,3\nb=2,1,12\nc,1,102\n,1,50\n"


@pytest.fixture
def fit(tmp_path, capsys):
    def run(*options):
        (tmp_path / "shops.csv").write_text(SHOPS)
        status = main(["fit", str(tmp_path / "shops.csv"), "--json", "--term", "k=1", *options])
        output, errors = capsys.readouterr()
        return errors if status else [each["estimate"] for each in json.loads(output)["coefficients"]]

    return run


@pytest.mark.parametrize(
    ("options", "theta"),
    [
        (["--baseline", "k=1=b=2"], [11, -9, 90]),
        (["--gaps", "fill"], [2, 9, 99, 48]),
        (["--gaps", "fill", "--baseline", "k=1=was missing"], [50, -48, -39, 51]),
        (["--weights", "w"], [1.5, 9.5, 99.5]),
        (["--term", "w", "--absorb", "k=1"], [-1]),
    ],
)
def test_the_options_choose_the_baseline_the_gaps_the_weights_and_what_is_absorbed(fit, options, theta):
    assert fit(*options) == pytest.approx(theta)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--baseline", "w=3"], "names none"),
        (["--baseline", "k=1=z"], "The levels are: a, b=2, c"),
        (["--weights", "k=1"], "holds text"),
        (["--absorb", "y"], "is in the target"),
        (["--absorb", "shop"], "no column named “shop”"),
    ],
)
def test_an_option_that_cannot_apply_is_refused_and_not_ignored(fit, options, cause):
    assert cause in fit(*options)
