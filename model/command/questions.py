"""The command's forecasts, inverse predictions and optima. Targets are in the units of their column."""

import argparse
from collections.abc import Mapping

from model.analysis import Analysis
from model.base.messages import listing, refusal
from model.command.answer import Answer, json_number
from model.table.table import Kind
from model.views.predict.backwards import describe_solution, read_wanted, solve_for
from model.views.predict.case import WhatIf
from model.views.predict.forecast import forecast, held_ahead
from model.views.predict.optimum import Goal, find_optimum
from model.views.predict.precision import target_axis


def answers(options: argparse.Namespace, analysis: Analysis) -> list[Answer]:
    what_if, typed = WhatIf(analysis.require_fit()), dict(options.hold)
    for name in (*typed, *(options.solve_for[:1] if options.solve_for else ())):
        if name not in what_if.inputs:
            raise refusal(
                "unknown_input",
                "“{name}” is no input of the model. The inputs are: {names}.",
                name=name,
                names=listing(list(what_if.inputs)),
            )
    found = []
    if options.forecast is not None:
        found.append(_forecast(analysis, what_if, typed, options.forecast))
    if options.solve_for:
        found.append(_solution(analysis, what_if, typed, *options.solve_for))
    if options.optimum:
        found.append(_optimum(analysis, what_if, Goal(options.optimum)))
    return found


def _forecast(analysis: Analysis, what_if: WhatIf, typed: Mapping[str, str], periods: int) -> Answer:
    fit = analysis.require_fit()
    held = held_ahead(fit, what_if, typed)
    found = forecast(fit, periods, held, covariance=analysis.covariance)
    predictions, dates, target = found.batch.predictions, found.batch.table.columns[0], target_axis(fit)
    estimates = predictions.original or predictions
    rows = list(
        zip(map(dates.text_of, found.dates), estimates.value, estimates.low, estimates.high, strict=True)
    )
    listed = [
        {"date": day, "value": json_number(v), "low": json_number(low), "high": json_number(high)}
        for day, v, low, high in rows
    ]
    excuse, title = predictions.why_no_intervals, f"Forecast of {target.label}, {found.spacing}"
    lines = [title if excuse else f"{title}, with 95% intervals"]
    if held:
        lines.append(f"It holds only if these stay as they are: {what_if.describe(held)}")
    if found.followers:
        lines.append(f"These go on with the date: {listing(found.followers)}")
    for day, value, low, high in rows:
        interval = "" if excuse else f"  ({target.text(low)} to {target.text(high)})"
        lines.append(f"{day}  {target.text(value)}{interval}")
    if excuse:
        lines.append(f"No intervals. {excuse}")
    return Answer("forecast", {"held": _inputs(what_if, held), "periods": listed}, lines)


def _solution(analysis: Analysis, what_if: WhatIf, typed: Mapping[str, str], name: str, text: str) -> Answer:
    fit, held = analysis.require_fit(), what_if.held(typed, [name])
    wanted, target = read_wanted(fit, text), target_axis(fit)
    found = solve_for(fit, what_if.inputs[name], wanted, held, covariance=analysis.covariance)
    solutions = [
        {
            "value": each.value,
            "low": json_number(each.low),
            "high": json_number(each.high),
            "extrapolates": each.extrapolates,
        }
        for each in found.solutions
    ]
    json = {
        "input": name,
        "held": _inputs(what_if, held),
        "interval": "new_row" if found.is_for_new_row else "mean",
    }
    lines = [f"For {target.label} = {target.text(wanted)}"]
    lines += [str(describe_solution(found.source, each)) for each in found.solutions]
    return Answer(
        "solve",
        {**json, "solutions": solutions},
        [*lines, *map(str, found.notes), *_held_lines(what_if, held)],
    )


def _optimum(analysis: Analysis, what_if: WhatIf, goal: Goal) -> Answer:
    fit = analysis.require_fit()
    best, target = find_optimum(fit, what_if.inputs, goal), target_axis(fit)
    lines = [f"The {goal} {target.label} within the training ranges is {target.text(best.prediction)}, at"]
    for name, value in best.values.items():
        edge = " (an end of its range)" if name in best.at_edge else ""
        lines.append(f"  {name} = {what_if.inputs[name].short_text(value)}{edge}")
    json = {"value": best.prediction, "inputs": _inputs(what_if, best.values), "at_edge": best.at_edge}
    return Answer("optimum", json, lines)


def _held_lines(what_if: WhatIf, held: Mapping[str, float]) -> list[str]:
    return [f"Held at {what_if.describe(held)}"] if held else []


def _inputs(what_if: WhatIf, values: Mapping[str, float]) -> dict[str, float | str | None]:
    inputs = what_if.inputs
    return {
        name: json_number(value) if inputs[name].column.kind is Kind.NUMBER else inputs[name].text(value)
        for name, value in values.items()
    }
