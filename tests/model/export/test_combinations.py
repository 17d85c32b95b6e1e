"""Every export of random models that combine the options, each checked by the program that runs it."""

import random
from datetime import datetime, timedelta

import numpy as np
import pytest

from model.export.files import export
from model.export.outcome import Outcome, Part
from model.features.scaling import Scaling
from model.features.spec import Gaps
from model.features.terms import Level, Name, product
from model.settings.settings import Solver
from model.solvers.descent.settings import Optimiser
from tests.model.export.made_up import Page, fitted, predicted, read_rows
from tests.model.export.programs import cells, formula_values, needs, run_numpy, run_octave

SEEDS = range(48)
NAMES = ["a", "b", "when", "g", "h", "k", "open", "firm", "w", "y"]
TERMS = [
    *("a", "b", "when", "g", "h", "open", "category(k)", "a*g", "g*h", "category(k)*b", "h*b/a"),
    *("a^2", "log(a)", "sqrt(a)*b", "a^1.5", "exp(-b)", "abs(b - 1)", "sin(2*pi*when/365.25)", "cos(b)"),
    *("max(a - 4, 0)", "min(b, 1)*max(3 - a, 0)", "a > 5", "(b <= 0) - (k == 1)", "k != 2", "2*a"),
    *("year(when)", "month(when)", "hour(when)", "category(weekday(when))", "category(a > 3)*h"),
    # A search makes terms of single levels.
    *(Level("g", "south"), product(Level("g", "West"), Name("a")), product(Level("h", "+ve"), Name("b"))),
]


def made_up_rows(chance, count, are_new):
    """A few cells are empty. New rows also have unseen levels, and values that some terms refuse."""
    rows = []
    for _ in range(count):
        a, b, firm = (
            round(chance.uniform(-1 if are_new else 0.5, 9), 2),
            round(chance.gauss(0, 2), 2),
            chance.randrange(5),
        )
        g = chance.choice(["north", "south", "east side", "West", *(["new", "NORTH"] if are_new else [])])
        when = datetime(2023, 1, 1) + timedelta(hours=chance.randrange(20_000))
        k, h = chance.randrange(4 if are_new else 3), chance.choice(["+ve", "-ve"])
        y = 20 + 2 * a - b * (g == "south") + firm + chance.gauss(0, 1)
        inputs = [a, b, when, g, h, k, chance.random() < 0.5]
        inputs = ["" if chance.random() < 0.03 else cell for cell in inputs]
        firm_name = f"firm {chr(ord('a') + (chance.randrange(6) if are_new else firm))}"
        rows.append([*inputs, firm_name, round(chance.uniform(0.5, 4), 1), round(y, 2)])
    return rows


def random_model(folder, seed):
    chance = random.Random(seed)
    rows, terms = [NAMES, *made_up_rows(chance, 120, False)], chance.sample(TERMS, chance.randint(1, 5))
    options = {
        "gaps": Gaps.FILL,
        "weights": chance.choice(["w", "1/w^2"]),
        "ridge": chance.choice([0.3, 20.0]),
        "lasso": chance.choice([2.0, 40.0]),
        "intercept": False,
        "baselines": (("g", "south"),),
        "absorbed": chance.choice([("firm",), ("firm", "k")]),
        "target": "log(y)",
    }
    settings = {"target": "y", "scaling": chance.choice(list(Scaling)), "iterations": 45}
    settings |= {name: value for name, value in options.items() if chance.random() < 0.35}
    if chance.random() < 0.5:
        count = len(fitted(folder, rows, terms, **settings).problem.places)
        settings |= {
            "solver": Solver.DESCENT,
            "optimiser": chance.choice(list(Optimiser)),
            "momentum": chance.choice([0.9, 0.5]),
            "batch_size": chance.choice([None, 1, 7, 32]),
            "shuffle": chance.random() < 0.7,
            "start": chance.choice([None, tuple(chance.gauss(0, 1) for _ in range(count))]),
        }
    return fitted(folder, rows, terms, **settings), made_up_rows(chance, 25, True)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("combinations")
    made = {seed: random_model(folder, seed) for seed in SEEDS}
    for seed, (analysis, _) in made.items():
        for suffix in (".py", ".m"):
            export(folder / f"seed_{seed}{suffix}", Outcome(analysis), [], [])
    return folder, made


def assert_same_fit(printed, analysis, seed):
    (theta, cost), fit = printed, analysis.fit
    assert cost == pytest.approx(fit.cost, rel=1e-8), seed
    # Each θ is judged by how far it can move a prediction.
    sizes = np.r_[1, fit.problem.summary.magnitudes[:-1]][fit.listed]
    assert theta * sizes == pytest.approx(fit.theta[fit.listed] * sizes, rel=1e-7, abs=1e-6), seed
    assert not theta[fit.dropped[fit.listed]].any(), seed


def test_numpy_scripts_repeat_any_combination(models):
    folder, made = models
    for seed, (analysis, _) in made.items():
        assert_same_fit(run_numpy(folder / f"seed_{seed}.py"), analysis, seed)


@needs("octave")
def test_octave_scripts_repeat_any_combination(models):
    folder, made = models
    printed = run_octave(folder, [f"seed_{seed}" for seed in made])
    for seed, (analysis, _) in made.items():
        assert_same_fit(printed[f"seed_{seed}"], analysis, seed)


@needs("soffice")
def test_the_formula_predicts_the_same_rows_alike_in_any_combination(models):
    folder, made = models
    # Redundant features beside absorbed levels are the one combination that a formula refuses.
    cases = {
        seed: (analysis, rows)
        for seed, (analysis, rows) in made.items()
        if not (analysis.settings.spec.absorbed and len(analysis.fit.basis.dependent))
        or analysis.sample.design.filling
    }
    found = formula_values(folder, list(cases.values()))
    for values, (seed, (analysis, rows)) in zip(found, cases.items(), strict=True):
        expected = predicted(folder, analysis, [NAMES, *rows])
        assert values == pytest.approx(expected, rel=1e-8, abs=1e-8, nan_ok=True), seed
    assert 0.05 < np.isnan(found).mean() < 0.5


def test_tables_and_the_report_hold_the_fit_in_any_combination(models):
    folder, made = models
    for seed, (analysis, _) in list(made.items())[::3]:
        fit, outcome = analysis.fit, Outcome(analysis)
        for name, parts in (("all.xlsx", list(Part)), ("data.csv", [Part.DATA]), ("report.html", [])):
            export(folder / name, outcome, parts, [])
        assert [row[1] for row in cells(folder / "all.xlsx")[1:]] == fit.theta[fit.listed].tolist(), seed
        names, *rows = read_rows(folder / "data.csv")
        fitted_values = [float(cell) for row in rows if (cell := row[names.index("fitted")])]
        assert fitted_values == pytest.approx(predicted(folder, analysis, [names, *rows])[fit.sample.rows]), (
            seed
        )
        texts = Page((folder / "report.html").read_text(encoding="utf-8")).texts
        assert {feature.label for feature in fit.design.features} <= set(texts), seed
        assert texts.count("dropped") == fit.dropped.sum(), seed


@needs("soffice")
def test_a_model_of_fifty_hinges_and_products_fits_in_a_formula(tmp_path):
    chance = random.Random(0)
    terms = [
        f"max(a - {k / 3:.2f}, 0)*{other}" for k in range(2, 19) for other in ("b", "max(1 - b, 0)", "h")
    ][:50]
    analysis = fitted(tmp_path, [NAMES, *made_up_rows(chance, 400, False)], terms, "y", gaps=Gaps.FILL)
    rows = made_up_rows(chance, 25, True)
    [values] = formula_values(tmp_path, [(analysis, rows)])
    assert values == pytest.approx(predicted(tmp_path, analysis, [NAMES, *rows]), rel=1e-8)
