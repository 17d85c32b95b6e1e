"""Names the settings that tell models apart, beyond their terms."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from model.base.figures import figure
from model.base.messages import ITEMS_NAMED, Message, listing, phrase
from model.features.scaling import Scaling
from model.features.spec import Gaps
from model.features.spelling import label
from model.settings.settings import Settings, Solver
from model.solvers.descent.settings import Optimiser

# These are shown in other ways, or are the same for all.
_UNNAMED = {"terms", "switched_off", "amendments", "validation", "guessed_target"}
# These are named even where the models agree, unless they are at their defaults.
_ALWAYS_NAMED = {"intercept", "ridge", "lasso", "weights", "absorbed", "errors"}
FEWEST_SHARED_TERMS = 4


def _flat(settings: Settings) -> dict[str, Any]:
    values = {field.name: getattr(settings, field.name) for field in fields(settings)}
    for name in ("spec", "penalty", "descent"):
        group = values.pop(name)
        values |= {field.name: getattr(group, field.name) for field in fields(group)}
    return {name: value for name, value in values.items() if name not in _UNNAMED}


def distinguishing(models: Sequence[Settings]) -> list[list[Message]]:
    """For each model, its value of every setting on which the models differ."""
    flats, default = [_flat(settings) for settings in models], _flat(Settings())
    differing = {name for name in default if any(flat[name] != flats[0][name] for flat in flats)}
    return [
        own_terms
        + [
            text
            for name, value in flat.items()
            if name in differing or (name in _ALWAYS_NAMED and value != default[name])
            if (text := _described(name, value))
        ]
        for flat, own_terms in zip(flats, _own_terms(models), strict=True)
    ]


def _own_terms(models: Sequence[Settings]) -> list[list[Message]]:
    """What each model has beyond the terms of all, where a list of those would hide it."""
    terms = [settings.spec.active_terms for settings in models]
    shared = set(terms[0]).intersection(*terms)
    extras = [[term for term in own if term not in shared] for own in terms]
    return [
        [phrase("with {terms}", terms=listing([label(term) for term in own[:ITEMS_NAMED]], len(own)))]
        if own and len(shared) >= FEWEST_SHARED_TERMS
        else []
        for own in extras
    ]


def _described(name: str, value: Any) -> Message | None:
    """None where the absence of a setting says it best."""
    match name:
        case "alpha":
            return phrase("α = {value}", value=figure(value, 6)) if value else phrase("automatic α")
        case "iterations":
            return phrase("at most {count:,} steps", count=value)
        case "tolerance":
            return phrase("tolerance {value}", value=figure(value))
        case "optimiser":
            return _OPTIMISERS[value]
        case "momentum":
            return phrase("β = {value}", value=figure(value, 6))
        case "batch_size":
            return phrase("batches of {size:,}", size=value) if value else phrase("all rows in each step")
        case "scaling":
            return _SCALINGS[value]
        case "solver":
            return phrase("Normal equation") if value is Solver.NORMAL else phrase("Gradient descent")
        case "errors":
            return phrase("errors: {kind}", kind=value.name)
        case "intercept":
            return None if value else phrase("no intercept")
        case "shuffle":
            return None if value else phrase("not shuffled")
        case "gaps":
            return phrase("gaps filled") if value is Gaps.FILL else None
    return _described_if_set(name, value) if value else None


def _described_if_set(name: str, value: Any) -> Message:
    match name:
        case "target":
            return phrase("predicts {term}", term=label(value))
        case "ridge":
            return phrase("λ = {value}", value=figure(value, 6))
        case "lasso":
            return phrase("λ₁ = {value}", value=figure(value, 6))
        case "weights":
            return phrase("weights {term}", term=label(value))
        case "absorbed":
            return phrase("absorbs {names}", names=listing(value))
        case "baselines":
            return phrase("baseline {levels}", levels=listing([" = ".join(pair) for pair in value]))
        case "excluded":
            return phrase("rows excluded: {count:,}", count=int.from_bytes(value.bits).bit_count())
        case "start":
            return phrase("starts at θ = ({values})", values=listing([figure(each) for each in value]))
        case "absolute":
            return phrase("absolute tolerance")
        case "searched":
            return phrase("found by a search")
    raise AssertionError(f"The setting {name} has no words.")


_OPTIMISERS = {
    Optimiser.PLAIN: phrase("Plain steps"),
    Optimiser.MOMENTUM: phrase("Momentum"),
    Optimiser.ADAM: phrase("Adam"),
}
_SCALINGS = {
    Scaling.NONE: phrase("not scaled"),
    Scaling.STANDARD: phrase("scaled by (x − μ) / s"),
    Scaling.MEAN: phrase("scaled by (x − μ) / range"),
    Scaling.RANGE: phrase("scaled by x / range"),
}
