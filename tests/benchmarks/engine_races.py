"""The lasso's path beside scikit-learn and glmnet, and validation of the models that are slow to fit."""

import shutil
import subprocess
import time
import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LassoCV
from sklearn.linear_model import lasso_path as peer_path
from sklearn.model_selection import KFold

from model.analysis import analyse
from model.base.progress import unwatched
from model.features.terms import Category, Name, power
from model.features.used_rows import select_rows
from model.settings.settings import Settings
from model.settings.validation import ValidationSettings
from model.solvers.lasso.path import lasso_grid, lasso_path
from model.solvers.problem import LeastSquares
from model.solvers.reduction import summarise
from model.table.table import Column, Kind, Table
from model.validation.folds import make_folds
from model.validation.lasso_scores import score_lassos
from model.validation.validation import validate
from tests.benchmarks.inputs import FOLDER, as_table, numbers
from tests.benchmarks.timing import PROGRAMS, duration, medians, print_race, print_row, seconds


def validated_path(table):
    """From a table in memory to θ and the 10-fold error at each of 100 λ₁."""
    settings = Settings().changed(target=Name("y"), terms=tuple(Name(c.name) for c in table.columns[:-1]))
    sample = select_rows(table, settings.spec, unwatched).sample
    problem = LeastSquares(summarise(sample), True, settings.scaling)
    lassos = lasso_grid(problem)
    scores = score_lassos(make_folds(sample, ValidationSettings()), problem, lassos)
    return lassos, lasso_path(problem, lassos)[:, 1:] * problem.scales.divisor, scores.rmse


def _glmnet_seconds(scaled, y, alphas):
    FOLDER.mkdir(exist_ok=True)
    path = FOLDER / "glmnet.bin"
    np.concatenate([scaled.ravel(order="F"), y, alphas]).tofile(path)
    command = ["Rscript", PROGRAMS / "glmnet.R", path, *map(str, scaled.shape)]
    return float(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def lasso(rows, rounds):
    # With its default settings, LassoCV stops short at the smallest λ, and says so each time.
    warnings.simplefilter("ignore", ConvergenceWarning)
    shapes = [(rows, 20, "15×"), (rows // 20, rows // 2000, "4×"), (200, rows // 200, "1×")]
    for count, features, target in shapes:
        x, y = numbers(count, features)
        table, scaled = as_table(x, y), (x - x.mean(axis=0)) / x.std(axis=0, ddof=1)
        lassos, thetas, _ = validated_path(table)
        alphas = lassos / count
        expected = peer_path(scaled, y - y.mean(), alphas=alphas[:30], tol=1e-12, max_iter=100_000)[1]
        np.testing.assert_allclose(thetas[:30], expected.T, atol=1e-5)
        peer = LassoCV(alphas=alphas, cv=KFold(10, shuffle=True, random_state=0))
        (ours,) = medians(rounds, lambda table=table: seconds(lambda: validated_path(table)))
        peers = {"`LassoCV`": seconds(lambda peer=peer, scaled=scaled, y=y: peer.fit(scaled, y))}
        if shutil.which("Rscript"):
            peers["`cv.glmnet`"] = _glmnet_seconds(scaled, y, alphas)
        name = min(peers, key=peers.get)
        print_race(f"Lasso path with 10 folds, {count:,} × {features:,}", ours, name, peers[name], target)


def with_levels(rows, levels):
    x, y = numbers(rows, 5)
    shop = np.random.default_rng(1).integers(levels, size=rows) + 0.0
    table = Table((Column("shop", Kind.NUMBER, shop), *as_table(x, y + np.sin(shop)).columns))
    terms = (Category("shop"), *(Name(f"x{j}") for j in range(1, 6)))
    return table, Settings().changed(target=Name("y"), terms=terms)


def with_powers(rows):
    random = np.random.default_rng(2)
    year = random.uniform(1950, 2025, rows)
    table = as_table(year[:, None], np.sin((year - 1950) / 20) + random.normal(0, 0.1, rows))
    return table, Settings().changed(target=Name("y"), terms=tuple(power(Name("x1"), k) for k in range(1, 6)))


def _processor_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def slow_validations(rows, rounds):
    models = {"1,000 levels": with_levels(rows, 1000), "a degree-5 polynomial": with_powers(rows)}
    for name, model in models.items():
        (took,) = medians(rounds, lambda model=model: seconds(lambda: validate(analyse(*model))))
        print_row(f"A new fit and its 10 folds, with {name}", duration(took), "", "", "1.5 s")
    model = with_levels(rows // 10, 1500)
    plain, validated = medians(
        rounds,
        lambda: _processor_seconds(lambda: analyse(*model).statistics),
        lambda: _processor_seconds(lambda: validate(analyse(*model))),
    )
    against = f"the plain fit: {duration(plain)}", f"{validated / plain:.1f} times it"
    print_row("10 folds with 1,500 levels, CPU time", duration(validated), *against, "at most 4")
