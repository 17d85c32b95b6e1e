"""Says how a descent ended, and what to do next."""

from dataclasses import replace

import numpy as np

from model.base.figures import figure, rounded
from model.base.limits import MAX_ITERATIONS
from model.base.messages import Message, Offer, notice, phrase, warning
from model.features.scaling import Scaling
from model.fit.fit import Fit
from model.settings.settings import Settings, Solver
from model.solvers.descent.forecast import Forecast
from model.solvers.descent.gradient_descent import Descent, Status
from model.solvers.descent.settings import DescentSettings, Optimiser
from model.solvers.descent.spectrum import FULL_SPECTRUM_SIZE, Spectrum, find_spectrum
from model.solvers.descent.stopping import QUIET_STEPS

# Batches that end within this share of the minimum have done what they are for.
NEAR_ENOUGH = 0.05
# In standard deviations from its mean. A level that under 1% of the rows have is as far out as this.
EXTREME_VALUE = 10

Remedy = tuple[Message | str, list[Offer]]


def describe_method(descent: Descent) -> Message:
    settings, size = descent.settings, descent.batch_size
    optimiser = {
        Optimiser.PLAIN: phrase("Plain steps"),
        Optimiser.MOMENTUM: phrase("Momentum with β = {beta}", beta=figure(settings.momentum, 6)),
        Optimiser.ADAM: phrase("Adam"),
    }[settings.optimiser]
    if size is None:
        return phrase("{optimiser}, on all the rows", optimiser=optimiser)
    if settings.shuffle:
        return phrase("{optimiser}, on shuffled batches of {size:,}", optimiser=optimiser, size=size)
    return phrase("{optimiser}, on batches of {size:,} in row order", optimiser=optimiser, size=size)


def describe_stopping(descent: Descent) -> Message:
    settings = descent.settings
    if not settings.tolerance:
        return phrase("After {count:,} steps", count=settings.iterations)
    amount = figure(settings.tolerance) + ("" if settings.absolute else " × J")
    if descent.batch_size:
        rule = phrase("on average J falls by less than {amount} a step", amount=amount)
    elif settings.optimiser is Optimiser.PLAIN:
        rule = phrase("a step lowers J by less than {amount}", amount=amount)
    else:
        rule = phrase(
            "{count} steps running change J by less than {amount}", count=QUIET_STEPS, amount=amount
        )
    return phrase("After {count:,} steps, or when {rule}", count=settings.iterations, rule=rule)


def explain_descent(descent: Descent, exact: Fit, spectrum: Spectrum, settings: Settings) -> Message:
    if descent.status is Status.CONVERGED and settings.penalty.lasso:
        return notice(
            "converged",
            "Converged by step {steps:,}: J agrees with the exact minimum.",
            steps=descent.iterations,
        )
    if descent.status is Status.CONVERGED:
        return notice(
            "converged",
            "Converged by step {steps:,}: J agrees with the normal equation's minimum.",
            steps=descent.iterations,
        )
    if descent.status is Status.DIVERGED:
        offers = _scaling_remedy(exact, spectrum, settings.descent)[1]
        return _divergence(descent).offering(_alpha_offer(descent), *offers)
    facts = {
        "steps": descent.iterations,
        "cost": figure(float(descent.costs[-1]), 7),
        "minimum": figure(exact.cost, 7),
    }
    if descent.status is Status.LIMIT and descent.iterations < settings.descent.iterations:
        return notice(
            "limit",
            "Stopped at step {steps:,}, with J at {cost} and the minimum at {minimum}. A model this large "
            "gets every iteration only when gradient descent is the chosen solver.",
            **facts,
        ).offering(Offer(phrase("Use gradient descent"), {"solver": Solver.DESCENT}))
    advice, offers = _remedies(descent, exact, spectrum)
    if descent.status is Status.LIMIT:
        text = warning(
            "limit",
            "Reached the limit at step {steps:,}, with J at {cost} and the minimum at {minimum}. {advice}",
            advice=advice,
            **facts,
        )
    elif descent.batch_size:
        text = warning(
            "stalled",
            "J had stopped falling by step {steps:,}. It is {cost}, and the minimum is {minimum}. {advice}",
            advice=advice,
            **facts,
        )
    else:
        text = warning(
            "stalled",
            "Stalled at step {steps:,}: the tolerance stopped J at {cost}, "
            "short of the minimum {minimum}. {advice}",
            advice=advice,
            **facts,
        )
    return replace(text, is_warning=not _is_near_enough(descent, exact)).offering(*offers)


def _is_near_enough(descent: Descent, exact: Fit) -> bool:
    return bool(descent.batch_size and descent.costs[-1] <= (1 + NEAR_ENOUGH) * exact.cost)


def _divergence(descent: Descent) -> Message:
    facts = {
        "step": descent.first_rise,
        "alpha": figure(descent.alpha, 3),
        "working": figure(_working_alpha(descent), 2),
    }
    if descent.batch_size or descent.settings.optimiser is Optimiser.ADAM:
        return warning(
            "diverged",
            "Gradient descent diverged: J had run away by step {step:,}, because α = {alpha} overshoots. "
            "Try α = {working}.",
            **facts,
        )
    return warning(
        "diverged",
        "Gradient descent diverged: J rose at step {step:,}, because α = {alpha} overshoots. "
        "On this data and scaling α must stay below {limit}. Try α = {working}.",
        limit=figure(descent.method.largest_stable_alpha, 3),
        **facts,
    )


def _working_alpha(descent: Descent) -> float:
    return rounded(descent.method.automatic_alpha if descent.settings.alpha else descent.alpha / 10)


def _alpha_offer(descent: Descent) -> Offer:
    alpha = _working_alpha(descent)
    return Offer(phrase("Use α = {alpha}", alpha=figure(alpha)), {"alpha": alpha})


def _remedies(descent: Descent, exact: Fit, spectrum: Spectrum) -> Remedy:
    method = descent.method
    if descent.alpha >= method.largest_stable_alpha:
        return phrase("This α is too large ever to converge."), [_alpha_offer(descent)]
    all_rows = Offer(phrase("Use all the rows at each step"), {"batch_size": None, "alpha": None})
    if _is_thrown_by_rare_values(descent, exact):
        advice = phrase("Adam does badly on batches when a feature has rare or extreme values.")
        return advice, [Offer(phrase("Use plain steps"), {"optimiser": Optimiser.PLAIN}), all_rows]
    longer = _longer(descent, exact, spectrum)
    scaling, offers = _scaling_remedy(exact, spectrum, descent.settings)
    is_noise = descent.batch_size and (descent.status is Status.STALLED or _is_near_enough(descent, exact))
    ratio = descent.alpha / method.automatic_alpha
    if ratio >= 1.9 or (ratio <= 0.5 and not is_noise):
        offers.append(_alpha_offer(descent))
    if descent.batch_size:
        offers.append(all_rows)
    if is_noise:
        advice = phrase(
            "Each batch pulls θ its own way, and a smaller α or a larger batch calms that. {scaling}",
            scaling=scaling,
        )
        return advice, offers
    forecast = Forecast.of(exact.problem, spectrum, longer, exact.cost)
    if longer.iterations <= MAX_ITERATIONS:
        label = phrase("Run it to the end") if forecast else phrase("Run it for longer")
        offers.append(Offer(label, {"descent": longer}))
    if forecast is None and descent.status is Status.STALLED:
        return phrase("Lower the tolerance. {scaling}", scaling=scaling), offers
    if forecast is None:
        return phrase("Allow more iterations. {scaling}", scaling=scaling), offers
    needed = _about(forecast.steps_needed)
    return phrase("This α needs about {needed} steps. {scaling}", needed=needed, scaling=scaling), offers


def _is_thrown_by_rare_values(descent: Descent, exact: Fit) -> bool:
    """Adam moves a θ at full speed on the batches that say next to nothing about it, so it drifts."""
    settings, summary = descent.settings, exact.problem.summary
    if not descent.batch_size or settings.optimiser is not Optimiser.ADAM or settings.alpha:
        return False
    had_its_time = descent.status is Status.STALLED or descent.iterations >= DescentSettings.iterations
    furthest = np.maximum(summary.high - summary.mean.hi, summary.mean.hi - summary.low)
    is_extreme = summary.varies & (furthest > EXTREME_VALUE * summary.deviations)
    return bool(had_its_time and descent.costs[-1] > 2 * exact.cost and is_extreme[:-1].any())


def _longer(descent: Descent, exact: Fit, spectrum: Spectrum) -> DescentSettings:
    """The same run, with the iterations and the tolerance that let it finish."""
    longer = descent.settings
    if descent.status is Status.STALLED or longer.absolute:
        longer = replace(longer, tolerance=DescentSettings.tolerance, absolute=False)
    forecast = Forecast.of(exact.problem, spectrum, longer, exact.cost)
    stalls_again = descent.status is Status.STALLED and longer == descent.settings
    if stalls_again or (forecast and forecast.ends_at(forecast.arrival - 1)):
        longer = replace(longer, tolerance=0.0)
    iterations = int(rounded(1.5 * forecast.steps_needed)) if forecast else 10 * descent.iterations
    return replace(longer, iterations=max(iterations, longer.iterations))


def _scaling_remedy(exact: Fit, spectrum: Spectrum, settings: DescentSettings) -> Remedy:
    problem = exact.problem
    if problem.scaling is Scaling.STANDARD or len(problem.places) > FULL_SPECTRUM_SIZE:
        return "", []
    problem, settings = replace(problem, scaling=Scaling.STANDARD), replace(settings, alpha=None, start=None)
    scaled = find_spectrum(problem)
    if 3 * scaled.condition > spectrum.condition:
        return phrase("Another scaling would not help."), []
    changes = {"scaling": Scaling.STANDARD, "alpha": None, "start": None}
    # Under a penalty the new scaling has a minimum of its own, which the forecast would need.
    if not problem.penalty and (forecast := Forecast.of(problem, scaled, settings, exact.cost)):
        needed = _about(forecast.steps_needed)
        text = phrase("Standard scaling with an automatic α would need about {needed}.", needed=needed)
    else:
        text = phrase("Standard scaling would make the valley of J less narrow.")
    return text, [Offer(phrase("Scale the features"), changes)]


def _about(steps: float) -> str:
    return figure(rounded(steps))
