"""What a legend says of each run."""

from collections.abc import Sequence

from gui.base.translation import tr
from model.base.figures import figure
from model.features.scaling import Scaling
from model.solvers.descent.gradient_descent import Status
from model.solvers.descent.settings import Optimiser
from model.views.descent.curves import CostCurve


def run_names(curves: Sequence[CostCurve]) -> list[str]:
    """Each run is named by what sets it apart from the others."""
    aspects = [[describe(curve) for curve in curves] for describe in (_scaling, _method)]
    apart = [aspect for aspect in aspects if len(set(aspect)) > 1]
    for describe in (_alpha, _beta, _start, _order, _stopping):
        names, aspect = list(zip(*apart, strict=True)), [describe(curve) for curve in curves]
        tells_more = not apart or len(set(zip(names, aspect, strict=True))) > len(set(names))
        if tells_more and len(set(aspect)) > 1:
            apart.append(aspect)
        elif describe is _alpha and apart:
            # Scalings and optimisers are compared at their automatic α, so any other is worth a word.
            apart.append([_alpha(curve) if curve.settings.alpha else "" for curve in curves])
    apart = apart or [[_alpha(curve) for curve in curves]]
    return [", ".join(filter(None, parts)) for parts in zip(*apart, strict=True)]


def run_title(curve: CostCurve) -> str:
    return ", ".join(describe(curve) for describe in (_scaling, _method, _alpha))


def outcome(curve: CostCurve) -> str:
    if curve.status is Status.CONVERGED and not curve.settings.tolerance:
        # Without a tolerance every run takes all its steps, which would make them look equally quick.
        return tr("there at step {step:,}", step=curve.arrival)
    if curve.status is Status.CONVERGED:
        return tr("1 step") if curve.iterations == 1 else tr("{steps:,} steps", steps=curve.iterations)
    if curve.status is Status.DIVERGED:
        return tr("diverges")
    if curve.status and curve.minimum:
        return tr("J {percent}% too high", percent=figure(100 * (curve.costs[-1] / curve.minimum - 1), 2))
    return tr("not there yet") if curve.status else ""


def _scaling(curve: CostCurve) -> str:
    return {
        Scaling.STANDARD: tr("Standard"),
        Scaling.MEAN: tr("Mean norm."),
        Scaling.RANGE: tr("Range"),
        Scaling.NONE: tr("Unscaled"),
    }[curve.scaling]


def _method(curve: CostCurve) -> str:
    optimiser, size = curve.settings.optimiser, curve.batch_size
    name = {Optimiser.PLAIN: tr("Plain"), Optimiser.MOMENTUM: tr("Momentum"), Optimiser.ADAM: tr("Adam")}
    if size is None:
        return name[optimiser]
    rows = tr("Stochastic") if size == 1 else tr("Batches of {size:,}", size=size)
    return rows if optimiser is Optimiser.PLAIN else f"{name[optimiser]}, {rows}"


def _alpha(curve: CostCurve) -> str:
    return "α" if curve.alpha is None else f"α = {figure(curve.alpha, 3)}"


def _beta(curve: CostCurve) -> str:
    return f"β = {figure(curve.settings.momentum)}"


def _start(curve: CostCurve) -> str:
    start = curve.settings.start or (0,)
    return tr("from {theta}", theta=", ".join(figure(theta, 3) for theta in start[:4]))


def _order(curve: CostCurve) -> str:
    return tr("shuffled") if curve.settings.shuffle else tr("in row order")


def _stopping(curve: CostCurve) -> str:
    return tr("{steps:,} steps", steps=curve.iterations)
