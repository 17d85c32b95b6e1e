"""The model as it stood at any step of the descent."""

from dataclasses import replace

from model.analysis import Analysis
from model.fit.fit import Fit
from model.solvers.descent.gradient_descent import Descent
from model.views.descent.thinning import nearest_place


def place_of(descent: Descent, iteration: int | None) -> int:
    """Where this step, or the last, stands in the descent's `steps` and `path`."""
    return nearest_place(descent.steps, descent.iterations if iteration is None else iteration)


def fit_at(analysis: Analysis, iteration: int | None) -> Fit | None:
    """Descent's fit at this step, or at its last, even if it diverges. None if there is no descent."""
    descent = analysis.descent
    if descent is None:
        return None
    run = descent.until(place_of(descent, iteration))
    if run is descent and analysis.descent_fit:
        return analysis.descent_fit
    return replace(analysis.exact_fit, descent=run)
