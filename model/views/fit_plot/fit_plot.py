"""The data and the fitted curve along one input."""

from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Vector
from model.base.messages import Message, listing, phrase
from model.base.progress import Progress, unwatched
from model.features.inversion import original_column
from model.features.sample import Sample
from model.features.spelling import label
from model.features.terms import Leaf, Name, Term, columns_of
from model.fit.covariance import Covariance
from model.fit.fit import Fit
from model.fit.prediction import covariance_for
from model.fit.typical import can_predict, has_levels, is_defined, table_of_inputs
from model.views.fit_plot.curve import FittedCurve, Tracer, poles
from model.views.fit_plot.holding import Holding, hold_others
from model.views.scatter.axes import Axis, axis_of, held_text, term_axis
from model.views.scatter.cloud import Cloud, Window, span_of
from model.views.scatter.scatter import Scatter

CURVE_POINTS = 401
MEAN_BINS = (10, 40)
HELD_NAMED = 3
FEW_INPUTS = 5
# The curve goes on for this many times the data's range to each side, which is as far as a plot zooms out.
REACH, FAR_POINTS = 20, 80


@dataclass(frozen=True, eq=False)
class FitPlot:
    scatter: Scatter
    curve: FittedCurve
    # Its continuation to either side of the data, where the input has values there.
    beyond: FittedCurve | None = None


def leading_input(fit: Fit) -> str | None:
    """The input to show unasked: the first of a few, or of many the one most correlated with the target."""
    inputs, summary = fit.design.inputs, fit.problem.summary
    if len(inputs) <= FEW_INPUTS or not fit.design.features:
        return next(iter(inputs), None)
    lengths = np.where(summary.varies, summary.centred_norms, np.inf)
    with np.errstate(all="ignore"):
        correlations = (summary.centred[:, -1] / lengths[-1]) @ summary.centred[:, :-1] / lengths[:-1]
    closest = fit.design.features[int(np.abs(np.nan_to_num(correlations)).argmax())]
    return next(iter(columns_of(closest.expression)), inputs[0])


def fit_along(
    fit: Fit,
    name: str | None,
    original: bool = False,
    progress: Progress = unwatched,
    covariance: Covariance | None = None,
    follows_descent: bool = True,
) -> FitPlot:
    """`name` is None for a model with no inputs. With `original`, a target is converted back if it can be."""
    sample, target = fit.sample, label(fit.design.target)
    y, is_adjusted, beyond = sample.values(fit.design.target), False, None
    tracer = Tracer.of(fit, covariance_for(fit, covariance), follows_descent)
    if name is None:
        across, x = Axis(phrase("Row")), sample.rows.astype(np.float64) + 1
        made_up = Sample(fit.design, table_of_inputs(fit, {}))
        curve = tracer.through((x[:1] + x[-1:]) / 2, made_up).as_bars((x[-1] - x[0] + 1) / 2)
        notes = [phrase("The model has no features, so it predicts the same for every row.")]
    else:
        values = sample.values(Name(name))
        across = axis_of(sample.table.column(name), values, has_levels(fit, name))
        x, holding = across.places(values), hold_others(fit, name)
        if held := _with_others_held(tracer, holding, across, values, progress):
            curve, y = held
            is_adjusted, notes = bool(holding.held), _describe(holding)
            if across.levels is None and values.min() < values.max():
                beyond = _beyond(tracer, holding, values.min(), values.max())
        else:
            curve, notes = _averaged(tracer, across, values, progress), [_explain_averaging(name)]
    if original and (column := original_column(fit.design.target)):
        notes.append(phrase("Converted back from {term}, the curve is a median, not a mean.", term=target))
        curve, target = replace(curve, undone=fit.design.target), column
        beyond = beyond and replace(beyond, undone=fit.design.target)
    if weights := fit.design.spec.weights:
        notes.append(phrase("Each point pulls on the fit by its weight, {weights}.", weights=label(weights)))
    if tracer.covariance and tracer.covariance.meat:
        notes.append(phrase("Errors: {kind}.", kind=tracer.covariance.name))
    up = term_axis(Name(target) if curve.undone else fit.design.target, sample.table)
    if is_adjusted:
        up = replace(up, label=phrase("{target}, adjusted", target=target))
    cloud = Cloud(x, curve.converted(y), sample.rows)
    detail = (phrase("weight"), sample.weights()) if weights else None
    return FitPlot(Scatter(cloud, across, up, _home(cloud, curve), tuple(notes), (), detail), curve, beyond)


def _beyond(tracer: Tracer, holding: Holding, low: float, high: float) -> FittedCurve:
    # As close together as within the data at first, or a seasonal curve would lose its seasons.
    near = np.linspace(0, 0.5, CURVE_POINTS // 2, endpoint=False)
    steps = (high - low) * np.r_[near, np.geomspace(0.5, REACH, FAR_POINTS)]
    grid = np.concatenate([low - steps[::-1], high + steps])
    made_up = holding.at(grid)
    return tracer.through(grid, made_up).broken_after(np.union1d(poles(made_up), [len(steps) - 1]))


def _with_others_held(
    tracer: Tracer, holding: Holding, across: Axis, values: Vector, progress: Progress
) -> tuple[FittedCurve, Vector] | None:
    """The curve, and each row at its residual's distance from it. None if the model cannot say."""
    fit, low, high = holding.fit, values.min(), values.max()
    grid = np.unique(np.linspace(low, high, CURVE_POINTS)) if across.levels is None else across.levels
    made_up = holding.at(grid)
    if (is_defined(made_up, made_up.expressions[:-1]) & ~can_predict(fit, made_up.table)).any():
        return None
    y = fit.sample.values(fit.design.target)
    if holding.held:
        moved = holding.at(values)
        if not is_defined(moved, _terms_that_move(holding), progress).all():
            return None
        y = fit.evaluate(moved, progress) + fit.find_residuals(progress)
    if across.levels is not None:
        return tracer.through(np.arange(len(grid), dtype=float), made_up).as_bars(), y
    curve = tracer.through(grid, made_up)
    return curve.broken_after(poles(made_up)) if len(grid) > 1 else _lone_bar(curve), y


def _terms_that_move(holding: Holding) -> list[Term]:
    moving = {holding.name, *holding.followers}
    expressions = holding.fit.sample.expressions[:-1]
    return [
        each for each in expressions if not isinstance(each, Leaf) and moving.intersection(columns_of(each))
    ]


def _averaged(tracer: Tracer, across: Axis, values: Vector, progress: Progress) -> FittedCurve:
    if across.levels is not None:
        places = np.arange(len(across.levels), dtype=float)
        return tracer.means(places, np.searchsorted(across.levels, values), progress).as_bars()
    count = int(np.clip(len(values) ** 0.5, *MEAN_BINS))
    edges = np.linspace(values.min(), values.max(), count + 1)[1:-1]
    bins = np.searchsorted(edges, values)
    groups = (np.cumsum(np.bincount(bins) > 0) - 1)[bins]
    curve = tracer.means(np.bincount(groups, values) / np.bincount(groups), groups, progress)
    return curve if len(curve.x) > 1 else _lone_bar(curve)


def _lone_bar(curve: FittedCurve) -> FittedCurve:
    low, high = span_of(curve.x)
    return curve.as_bars((high - low) / 4)


def _explain_averaging(name: str) -> Message:
    return phrase(
        "The model cannot predict for every {name} with all else held, "
        "so this shows the plain data and the mean fitted value.",
        name=name,
    )


def _describe(holding: Holding) -> list[Message]:
    notes, held, table = [], holding.held, holding.fit.sample.table
    if len(held) > HELD_NAMED:
        notes.append(
            phrase(
                "The points are adjusted to typical values of the other {count:,} inputs.", count=len(held)
            )
        )
    elif held:
        values = [f"{name} = {held_text(table.column(name), value)}" for name, value in held.items()]
        notes.append(phrase("The points are adjusted as if every row had {values}.", values=values))
    if holding.followers:
        others = listing(list(holding.followers))
        notes.append(
            phrase("Moving with {name}, as in the data: {others}.", name=holding.name, others=others)
        )
    return notes


def _home(cloud: Cloud, curve: FittedCurve) -> Window:
    """The points, and as much of the curve and its band as does not dwarf them."""
    extent, band = cloud.extent(), curve.band()
    drawn = curve.line() if band is None else np.r_[curve.line(), band.ravel()]
    room = (extent.top - extent.bottom) / 2
    near = np.clip(drawn, extent.bottom - room, extent.top + room)
    if curve.scaled is not None:
        # A descent is best watched from its start, if that is not far off.
        start = curve.line(np.zeros(len(curve.scaled)))
        near = np.r_[near, start[start >= extent.bottom - room].clip(max=extent.top)]
    across = span_of(np.r_[extent.left, extent.right, curve.x])
    return Window(*across, *span_of(np.r_[extent.bottom, extent.top, near]))
