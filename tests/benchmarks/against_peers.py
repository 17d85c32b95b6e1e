"""The command and the engine beside their peers. Each race first checks that both give the same answer."""

import shutil
import sys

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score

from model.analysis import analyse
from model.features.scaling import Scaling
from model.settings.settings import Settings, Solver
from model.solvers.descent.settings import DescentSettings
from model.validation.validation import validate
from tests.benchmarks.inputs import as_table, numbers, plain_file
from tests.benchmarks.timing import PROGRAMS, THETALAB, medians, print_race, print_row, process, seconds

STEPS, ALPHA = 1500, 0.01


def timed(*works):
    return [lambda work=work: seconds(work) for work in works]


def whole_process(rows, rounds):
    for size in (rows, 5 * rows):
        path, work = plain_file(size), f"CSV to full statistics, {size:,} rows"
        commands = {"polars + scikit-learn": (sys.executable, PROGRAMS / "polars_sklearn.py", path)}
        if shutil.which("Rscript"):
            commands["R"] = ("Rscript", PROGRAMS / "lm.R", path)
        every = [(THETALAB, "fit", path), *commands.values()]
        ours, *others = medians(rounds, *(lambda command=command: process(*command) for command in every))
        for name, peer in zip(commands, others, strict=True):
            print_race(work, ours[0], name, peer[0], "2.5×" if size == rows else "2×")
            if name == "R":
                memory = f"{ours[1]:,.0f} MB", f"R: {peer[1]:,.0f} MB", f"{ours[1] / peer[1]:.2f} of it"
                print_row("… peak memory", *memory, "0.5")


def exact_fit(rows, rounds):
    x, y = numbers(rows, 20)
    table, with_ones = as_table(x, y), sm.add_constant(x)
    works = (
        lambda: analyse(table, Settings()).statistics.standard_errors,
        lambda: LinearRegression().fit(x, y),
        lambda: sm.OLS(y, with_ones).fit().bse,
    )
    np.testing.assert_allclose(works[0](), works[2](), rtol=1e-8)
    ours, scikit, statsmodels = medians(rounds, *timed(*works))
    print_race("Exact fit with standard errors", ours, "scikit-learn", scikit, "4×")
    print_race("Exact fit with standard errors", ours, "statsmodels", statsmodels, "10×")


def descent(rows, rounds):
    x, y = numbers(rows, 20)
    table = as_table(x, y)
    settings = Settings(solver=Solver.DESCENT, descent=DescentSettings(ALPHA, STEPS, tolerance=0))
    thetas = []

    def textbook():
        scaled = np.asfortranarray(np.c_[np.ones(rows), (x - x.mean(axis=0)) / x.std(axis=0, ddof=1)])
        theta, costs = np.zeros(21), []
        for _ in range(STEPS):
            error = scaled @ theta - y
            costs.append(error @ error / (2 * rows))
            theta = theta - ALPHA / rows * (scaled.T @ error)
        thetas.append(theta)

    (ours,) = medians(rounds, *timed(lambda: analyse(table, settings)))
    peer = seconds(textbook)
    np.testing.assert_allclose(analyse(table, settings).fit.scaled_theta, thetas[0], rtol=1e-9, atol=1e-12)
    print_race(f"{STEPS:,} descent steps, the pass included", ours, "textbook NumPy loop", peer, "100×")


def validation(rows, rounds):
    x, y = numbers(rows, 20)
    table, folds = as_table(x, y), KFold(10, shuffle=True, random_state=0)
    works = (
        lambda: validate(analyse(table, Settings())).rmse,
        lambda: np.sqrt(
            -cross_val_score(LinearRegression(), x, y, cv=folds, scoring="neg_mean_squared_error").mean()
        ),
    )
    np.testing.assert_allclose(works[0](), works[1](), rtol=1e-2)
    ours, peer = medians(min(rounds, 3), *timed(*works))
    print_race("10-fold validation, the fit included", ours, "`cross_val_score`", peer, "20×")


def wide_fit(rows, rounds):
    x, y = numbers(max(rows // 500, 40), max(rows // 50, 400))
    table, settings = as_table(x, y), Settings().changed(intercept=False, scaling=Scaling.NONE)
    works = (lambda: analyse(table, settings).fit.theta[1:], lambda: np.linalg.lstsq(x, y)[0])
    np.testing.assert_allclose(works[0](), works[1](), atol=1e-9)
    scaled = timed(lambda: analyse(table, Settings()))
    ours, peer, by_default = medians(min(rounds, 3), *timed(*works), *scaled)
    shape = f"Exact fit, {x.shape[0]:,} × {x.shape[1]:,}"
    print_race(f"{shape}, default settings", by_default, "`lstsq`", peer, "3×")
    print_race(f"{shape}, unscaled with no intercept", ours, "`lstsq`", peer, "2×")
