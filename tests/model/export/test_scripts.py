import math
import subprocess
import sys

import numpy as np
import pytest

from model.base.messages import Refusal
from model.base.progress import Cancelled
from model.export.files import export
from model.export.outcome import Outcome
from model.export.scripts.matlab_name import matlab_name
from model.features.scaling import Scaling
from model.settings.settings import Solver
from model.solvers.descent.settings import DescentSettings
from tests.model.export.made_up import ODD_TERMS, fitted, odd_rows, read_rows, write_rows, year_rows
from tests.model.export.programs import needs, run_numpy, run_octave

CUBIC = ["year", "year^2", "year^3"]
_A, _B = np.random.default_rng(5).uniform(0, 9, (2, 12)).round(1).tolist()
TWINS = [
    ["a", "b", "twice", "same", "zero", "y"],
    *([a, b, 2 * a, 7, 0, a * b] for a, b in zip(_A, _B, strict=True)),
]
TIMES = [
    ["t", "k", "y"],
    *([1_700_000_000 + 60 * t, t % 4, (t - 30) ** 2 + t * (t % 4) + t % 3] for t in range(60)),
]
# The noise is a multiple of the 20th difference, which no quintic sees, so every θ is exactly 1.
QUINTIC = [
    ["x", "y"],
    *([x, sum(x**k for k in range(6)) + 100 * (-1) ** x * math.comb(20, x)] for x in range(21)),
]
SHORT_DESCENT = {"solver": Solver.DESCENT, "descent": DescentSettings(iterations=60)}
VARIANTS = {
    "exact": {},
    "ridge": {"ridge": 2.5},
    "descent": SHORT_DESCENT,
    "both": {"ridge": 2.5, **SHORT_DESCENT},
}
TABLES = {"odd": (odd_rows(), ODD_TERMS), "twins": (TWINS, TWINS[0][:-1]), "wide": (TWINS[:4], TWINS[0][:-1])}


def nearly_constant(ulps):
    return [["x", "share", "y"], *([x, 1 + ulps * 2**-52 * (x * x % 3 - 1), 2 * x + x % 2] for x in range(8))]


# name: (rows, terms, settings, the relative error allowed)
CASES = {
    f"{table}_{scaling}_{intercept}_{variant}": (
        *data,
        {"scaling": scaling, "intercept": intercept, **more},
        1e-9,
    )
    for table, data in TABLES.items()
    for scaling in Scaling
    for intercept in (True, False)
    for variant, more in VARIANTS.items()
} | {
    **{f"years_{scaling}": (year_rows(), CUBIC, {"scaling": scaling}, 1e-13) for scaling in Scaling},
    "years_twice": (year_rows(), [*CUBIC, "2*year"], {}, 1e-13),
    "years_weighted": (year_rows(), CUBIC, {"weights": "1/(year - 2000)"}, 1e-13),
    "years_ridge": (year_rows(), CUBIC, {"ridge": 1e-12}, 1e-13),
    "years_lasso": (year_rows(), CUBIC, {"lasso": 1e-7}, 1e-7),
    "years_from_zero": (year_rows(), ["1/year", "sqrt(year)", *CUBIC[:2]], {"intercept": False}, 1e-13),
    "timestamps": (TIMES, ["t", "t^2"], {}, 1e-13),
    "timestamp_products": (TIMES, ["t", "k", "t*k", "t^2"], {}, 1e-13),
    "timestamps_absorbed": (TIMES, ["t", "t^2"], {"absorbed": ("k",), "weights": "k + 1"}, 1e-6),
    "timestamps_absorbed_ridge": (TIMES, ["t", "t^2"], {"absorbed": ("k",), "ridge": 1e-11}, 1e-7),
    "timestamps_absorbed_lasso": (TIMES, ["t", "t^2"], {"absorbed": ("k",), "lasso": 1e-4}, 1e-6),
    "noisy_quintic": (QUINTIC, ["x", "x^2", "x^3", "x^4", "x^5"], {}, 1e-13),
    **{
        f"explained_by_levels_{variant}": (
            odd_rows(),
            ["end", "X^2"],
            {"absorbed": ("X",), "scaling": Scaling.RANGE, **more},
            1e-9,
        )
        for variant, more in VARIANTS.items()
    },
    "huge_number": (TWINS, ["a*10^19", "b/2^70"], {}, 1e-12),
    **{
        f"nearly_constant_{ulps}_{variant}": (nearly_constant(ulps), ["x", "share"], more, 1e-9)
        for ulps in (1, 4000)
        for variant, more in VARIANTS.items()
        if ulps == 1 or variant == "exact"
    },
    "rounded_constant": (TWINS, ["a", "(b + 0.1) - b"], {}, 1e-9),
    "log_target": (odd_rows(), ["end"], {"target": "log(`price $`)"}, 1e-12),
    "no_features": (odd_rows(), [], {}, 1e-12),
    "one_row": (TWINS[:2], ["a", "b"], {"target": "y"}, 1e-12),
    "levels_only": (odd_rows(), ["category(X)"], {"intercept": False}, 1e-12),
}


def write(path, analysis, sources=(), **options):
    return export(path, Outcome(analysis), [], sources, **options)


def assert_agrees(printed, analysis, error, name):
    (theta, cost), fit = printed, analysis.fit
    assert theta == pytest.approx(fit.theta[fit.listed], rel=error, abs=1e-11 if error > 1e-12 else 0), name
    assert cost == pytest.approx(fit.cost, rel=10 * error, abs=1e-18), name


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder, analyses = tmp_path_factory.mktemp("scripts"), {}
    for name, (rows, terms, settings, _) in CASES.items():
        analyses[name] = fitted(folder, rows, terms, **settings)
        for suffix in (".py", ".m"):
            write(folder / f"{name}{suffix}", analyses[name])
    return folder, analyses


@pytest.mark.parametrize("name", CASES)
def test_the_numpy_script_reproduces_the_fit(exported, name):
    folder, analyses = exported
    assert_agrees(run_numpy(folder / f"{name}.py"), analyses[name], CASES[name][-1], name)


@needs("octave")
def test_the_octave_scripts_reproduce_the_fits(exported):
    folder, analyses = exported
    for name, printed in run_octave(folder, list(CASES)).items():
        assert_agrees(printed, analyses[name], CASES[name][-1], name)


def test_a_script_gives_squared_timestamps_beside_absorbed_levels_as_exact_fractions_do(tmp_path, exact_fit):
    script, _ = write(tmp_path / "fit.py", fitted(tmp_path, TIMES, ["t", "t^2"], absorbed=("k",)))
    t, k, y = zip(*TIMES[1:], strict=True)
    exact = exact_fit(
        [t, [each**2 for each in t], *([each == level for each in k] for level in (1, 2, 3))], y
    )
    assert run_numpy(script)[0] == pytest.approx(exact.theta[1:3], rel=1e-13)


def test_a_lasso_script_finds_its_own_way_when_its_penalty_is_changed(tmp_path):
    script, _ = write(tmp_path / "fit.py", fitted(tmp_path, odd_rows(), ODD_TERMS, lasso=30.0))
    source = script.read_text(encoding="utf-8")
    for lasso in (0.5, 70.0):
        script.write_text(source.replace(", 30.0)", f", {lasso})"), encoding="utf-8")
        assert_agrees(run_numpy(script), fitted(tmp_path, odd_rows(), ODD_TERMS, lasso=lasso), 1e-8, lasso)


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("ice-cream_fit", "ice_cream_fit"),
        ("2024 sales", "fit_2024_sales"),
        ("房价_fit", "fit"),
        ("end", "fit_end"),
    ],
)
def test_a_name_is_made_valid_for_matlab(stem, name):
    assert (matlab_name(stem), matlab_name(name)) == (name, name)


def test_a_script_runs_from_another_folder_and_prints_odd_names_as_text(tmp_path):
    analysis = fitted(tmp_path, odd_rows(), ODD_TERMS)
    script, data = write(tmp_path / "it's 模型 1.py", analysis)
    command = [sys.executable, "-X", "utf8", script]
    output = subprocess.run(
        command, cwd=tmp_path.parent, capture_output=True, encoding="utf-8", check=True
    ).stdout
    assert 'it\'s "<b>" %d \\[two lines]' in output
    assert len(read_rows(data)) == 1 + 39
    assert len(script.read_text(encoding="utf-8").splitlines()) < 60


def test_the_data_beside_a_script_never_replaces_another_file(tmp_path):
    analysis = fitted(tmp_path, TWINS)
    stranger = write_rows(tmp_path / "fit_data.csv", [["mine"]])
    _, first = write(tmp_path / "fit.py", analysis)
    assert (first.name, read_rows(stranger)) == ("fit_data_2.csv", [["mine"]])
    assert write(tmp_path / "fit.py", fitted(tmp_path, year_rows()))[1] == first
    assert write(tmp_path / "fit.m", analysis)[1] != first
    first.write_text("edited by hand")
    assert write(tmp_path / "fit.py", analysis)[1] != first
    assert first.read_text() == "edited by hand"


def test_a_scripts_own_data_is_kept_once_it_has_become_a_source(tmp_path):
    _, data = write(tmp_path / "fit.py", fitted(tmp_path, TWINS))
    before = data.read_bytes()
    write(tmp_path / "fit.py", fitted(tmp_path, year_rows()), [data])
    assert data.read_bytes() == before
    with pytest.raises(Refusal, match="not overwritten"):
        write(tmp_path / "fit.py", fitted(tmp_path, TWINS), [tmp_path / "fit.py"])


def test_a_cancelled_script_leaves_neither_file(tmp_path):
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        write(tmp_path / "fit.py", fitted(tmp_path, TWINS), progress=cancel)
    assert [path.name for path in tmp_path.iterdir()] == ["source.csv"]
