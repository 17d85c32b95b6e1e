import numpy as np
import pytest

from model.analysis import analyse
from model.features.scaling import Scaling
from model.settings.settings import Solver
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.settings import DescentSettings

_random = np.random.default_rng(0)
AREA, ROOMS = _random.uniform(500, 4000, 30), _random.integers(1, 6, 30)
HOUSES = {"area": AREA, "rooms": ROOMS, "y": 0.1 * AREA + 9 * ROOMS + _random.normal(size=30)}


def after(analysis, label):
    (offer,) = [offer for offer in analysis.descent_report.offers if str(offer.label).startswith(label)]
    return analyse(analysis.table, analysis.settings.changed(**offer.changes), both_solvers=True)


@pytest.mark.parametrize(
    ("descent", "scaling", "code", "offer"),
    [
        (DescentSettings(alpha=3), Scaling.STANDARD, "diverged", "Use α"),
        (DescentSettings(alpha=0.01), Scaling.NONE, "diverged", "Scale"),
        (DescentSettings(), Scaling.NONE, "limit", "Scale"),
        (DescentSettings(alpha=0.01, iterations=50), Scaling.STANDARD, "limit", "Run it"),
        (DescentSettings(alpha=1e-5, iterations=500), Scaling.STANDARD, "limit", "Use α"),
        (DescentSettings(alpha=0.01, tolerance=0.1, absolute=True), Scaling.STANDARD, "stalled", "Run it"),
    ],
)
def test_a_run_that_fails_offers_a_change_that_converges(analysed, descent, scaling, code, offer):
    analysis = analysed(HOUSES, solver=Solver.DESCENT, descent=descent, scaling=scaling)
    assert analysis.descent_report.code == code
    assert after(analysis, offer).descent_report.code == "converged"


def test_a_costly_descent_runs_in_full_only_when_it_is_the_model(analysed, monkeypatch):
    monkeypatch.setattr("model.analysis.COMPARISON_WORK", 600)
    compared = analysed(HOUSES, both_solvers=True, descent=DescentSettings(alpha=0.05))
    assert (compared.descent.status, compared.descent.iterations) == (Status.LIMIT, 50)
    assert "chosen solver" in str(compared.descent_report)
    assert after(compared, "Use gradient descent").descent.status is Status.CONVERGED


def test_the_steps_that_scaling_is_said_to_need_are_the_steps_that_it_then_takes(analysed):
    analysis = analysed(HOUSES, solver=Solver.DESCENT, scaling=Scaling.NONE)
    steps = after(analysis, "Scale").descent.iterations
    assert steps < 100
    assert f"would need about {steps}." in str(analysis.descent_report)
