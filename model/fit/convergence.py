"""Says how a descent ended, and what to do next."""

from dataclasses import replace

from model.base.figures import figure, rounded
from model.base.limits import MAX_ITERATIONS
from model.base.messages import Message, Offer, notice, phrase, warning
from model.features.scaling import Scaling
from model.fit.fit import Fit
from model.settings.settings import Settings, Solver
from model.solvers.descent.gradient_descent import Descent, Status
from model.solvers.descent.settings import DescentSettings
from model.solvers.descent.spectrum import FULL_SPECTRUM_SIZE, Spectrum, find_spectrum


def explain_descent(descent: Descent, exact: Fit, spectrum: Spectrum, settings: Settings) -> Message:
    if descent.status is Status.CONVERGED:
        return notice(
            "converged",
            "Converged by step {steps:,}: J agrees with the normal equation's minimum.",
            steps=descent.iterations,
        )
    if descent.status is Status.DIVERGED:
        return warning(
            "diverged",
            "Gradient descent diverged: J rose at step {step:,}, because α = {alpha} overshoots. "
            "On this data and scaling α must stay below {limit}. Try α = {working}.",
            step=descent.first_rise,
            alpha=figure(descent.alpha, 3),
            limit=figure(spectrum.largest_stable_alpha, 3),
            working=figure(spectrum.automatic_alpha, 2),
        ).offering(_alpha_offer(spectrum, settings), *_scaling_remedy(exact, None, settings)[1])
    if descent.status is Status.LIMIT and descent.iterations < settings.descent.iterations:
        return notice(
            "limit",
            "Stopped at step {steps:,}, with J at {cost} and the minimum at {minimum}. A model this large "
            "gets every iteration only when gradient descent is the chosen solver.",
            steps=descent.iterations,
            cost=figure(float(descent.costs[-1]), 7),
            minimum=figure(exact.cost, 7),
        ).offering(Offer(phrase("Use gradient descent"), {"solver": Solver.DESCENT}))
    needed = spectrum.steps_needed(descent.alpha, exact.cost)
    advice, offers = _remedies(descent, exact, spectrum, settings, needed)
    facts = {
        "steps": descent.iterations,
        "cost": figure(float(descent.costs[-1]), 7),
        "minimum": figure(exact.cost, 7),
        "advice": advice,
    }
    if descent.status is Status.STALLED:
        text = warning(
            "stalled",
            "Stalled at step {steps:,}: the tolerance stopped J at {cost}, "
            "short of the minimum {minimum}. {advice}",
            **facts,
        )
    else:
        text = warning(
            "limit",
            "Reached the limit at step {steps:,}, with J at {cost} and the minimum at {minimum}. {advice}",
            **facts,
        )
    return text.offering(*offers)


def _remedies(
    descent: Descent, exact: Fit, spectrum: Spectrum, settings: Settings, needed: float | None
) -> tuple[Message, list[Offer]]:
    if descent.alpha >= spectrum.largest_stable_alpha:
        return phrase("This α is too large ever to converge."), [_alpha_offer(spectrum, settings)]
    scaling, offers = _scaling_remedy(exact, needed, settings)
    if not 0.5 < descent.alpha / spectrum.automatic_alpha < 1.9:
        offers.append(_alpha_offer(spectrum, settings))
    iterations = int(rounded(1.5 * needed)) if needed else 10 * settings.descent.iterations
    if iterations <= MAX_ITERATIONS:
        longer = replace(
            settings.descent, iterations=max(iterations, settings.descent.iterations), absolute=False
        )
        tolerance = DescentSettings.tolerance if descent.status is Status.LIMIT else 0.0
        if descent.status is Status.STALLED or settings.descent.absolute:
            longer = replace(longer, tolerance=tolerance)
        offers.append(Offer(phrase("Run it to the end"), {"descent": longer}))
    if needed is None:
        return phrase("Allow more iterations, or lower the tolerance."), offers
    advice = phrase(
        "This α needs about {needed} steps. {scaling}", needed=figure(rounded(needed)), scaling=scaling
    )
    return advice, offers


def _alpha_offer(spectrum: Spectrum, settings: Settings) -> Offer:
    alpha = rounded(spectrum.automatic_alpha)
    return Offer(
        phrase("Use α = {alpha}", alpha=figure(alpha)), {"descent": replace(settings.descent, alpha=alpha)}
    )


def _scaling_remedy(exact: Fit, needed: float | None, settings: Settings) -> tuple[Message, list[Offer]]:
    if settings.scaling is not Scaling.STANDARD and len(exact.problem.places) <= FULL_SPECTRUM_SIZE:
        spectrum = find_spectrum(replace(exact.problem, scaling=Scaling.STANDARD))
        scaled = spectrum.steps_needed(spectrum.automatic_alpha, exact.cost)
        if scaled and (needed is None or 3 * scaled < needed):
            changes = {"scaling": Scaling.STANDARD, "descent": replace(settings.descent, alpha=None)}
            text = phrase(
                "Standard scaling with an automatic α would need about {needed}.",
                needed=figure(rounded(scaled)),
            )
            return text, [Offer(phrase("Scale the features"), changes)]
    return phrase("Another scaling would not help."), []
