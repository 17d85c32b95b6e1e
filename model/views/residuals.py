"""The plots that show what the model misses."""

from statistics import NormalDist

import numpy as np

from model.base.arrays import Indices, Vector
from model.base.figures import figure
from model.base.messages import Message, Refusal, phrase, some_rows
from model.base.progress import Progress, unwatched
from model.base.rulers import round_up
from model.features.spelling import label
from model.features.terms import Name, Term, columns_of
from model.fit.checks.check import Check, Picture
from model.fit.fit import Fit
from model.fit.influence import (
    NOTABLE_DISTANCES,
    find_influence,
    normal_scores,
    residual_at_distance,
    weighted_residuals,
)
from model.views.scatter.axes import Axis, axis_of
from model.views.scatter.cloud import Cloud, Window
from model.views.scatter.scatter import Guide, Scatter


def residuals_against(fit: Fit, name: str | None, progress: Progress = unwatched) -> Scatter:
    """Against a column of the table, or with None against the fitted values."""
    residuals, rows = weighted_residuals(fit, progress), fit.sample.rows
    if name is None:
        across = Axis(phrase("Fitted {target}", target=label(fit.design.target)))
        x = fit.find_fitted(progress)
        notes = [
            phrase("Look for an even band around 0. A curve or a funnel means the model misses something.")
        ]
    else:
        held = fit.sample.values(Name(name))
        if len(missing := rows[np.isnan(held)]) == len(rows):
            raise Refusal(phrase("{name} is missing in every row of the fit.", name=name))
        across = axis_of(fit.sample.table.column(name), held, name in fit.design.levels)
        x = across.places(held)
        notes = [phrase("A trend or a curve means {name} has more to tell the model.", name=name)]
        if len(missing):
            notes.append(
                phrase("Not shown, as {name} is missing: {rows}.", name=name, rows=some_rows(missing))
            )
    if fit.is_perfect and not fit.descent:
        notes[0] = phrase("The fit is perfect, so every residual is 0.")
    cloud = Cloud(x, residuals, rows)
    home = _with_zero(cloud.extent())
    return Scatter(cloud, across, _residual_axis(fit), home, tuple(notes), (_line(home, 0, 0),))


def residuals_in_row_order(fit: Fit, progress: Progress = unwatched) -> Scatter:
    rows = fit.sample.rows
    cloud = Cloud((rows + 1).astype(np.float64), weighted_residuals(fit, progress), rows)
    home = _with_zero(cloud.extent())
    note = phrase("Long streaks above or below 0 mean that neighbouring rows are not independent.")
    return Scatter(cloud, Axis(phrase("Row")), _residual_axis(fit), home, (note,), (_line(home, 0, 0),))


def feature_against_feature(fit: Fit, across: Term, up: Term, progress: Progress = unwatched) -> Scatter:
    sample = fit.sample
    cloud = Cloud(sample.values(across), sample.values(up), sample.rows)
    progress(1.0)
    axes = [
        Axis(label(term), sample.table.column(term.column) if isinstance(term, Name) else None)
        for term in (across, up)
    ]
    note = phrase("The closer the points are to one line, the harder the two effects are to tell apart.")
    return Scatter(cloud, axes[0], axes[1], cloud.extent(), (note,))


def picture_of(check: Check, fit: Fit, progress: Progress = unwatched) -> Scatter:
    match check.picture:
        case Picture.ROW_ORDER:
            return residuals_in_row_order(fit, progress)
        case Picture.LEVERAGE:
            return leverage_and_influence(fit, progress)
        case Picture.OVERLAP:
            return feature_against_feature(fit, check.terms[0], check.terms[1], progress)
    return residuals_against(fit, next(iter(columns_of(*check.terms)), None), progress)


def actual_against_predicted(fit: Fit, progress: Progress = unwatched) -> Scatter:
    target = fit.design.target
    cloud = Cloud(fit.find_fitted(progress), fit.sample.values(target), fit.sample.rows)
    extent = cloud.extent()
    low, high = min(extent.left, extent.bottom), max(extent.right, extent.top)
    home = Window(low, high, low, high)
    across = Axis(phrase("Predicted {target}", target=label(target)))
    up = Axis(phrase("Actual {target}", target=label(target)))
    note = phrase("The closer a point is to the line, the better its row is predicted.")
    detail = phrase("Residual"), fit.find_residuals(progress)
    return Scatter(cloud, across, up, home, (note,), (_line(home, 0, 1),), detail)


def normal_quantiles(fit: Fit, progress: Progress = unwatched) -> Scatter:
    """The line goes through the quartiles, so that outliers do not tilt it."""
    notes = [phrase("Normal errors follow the line. Ends that bend away mean outliers or skew.")]
    reason = fit.why_no_inference or fit.why_no_leverages
    if reason and fit.is_perfect and fit.is_at_minimum:
        raise Refusal(reason)
    if reason:
        up, y = _residual_axis(fit), weighted_residuals(fit, progress)
        notes.append(phrase("These residuals are not standardised. {reason}", reason=reason))
    else:
        up, y = Axis(phrase("Standardised residual")), find_influence(fit, progress).standardised
        notes += _full_leverage(y, fit.sample.rows)
    cloud = Cloud(normal_scores(y), y, fit.sample.rows)
    progress(1.0)
    home, (lower, upper) = cloud.extent(), np.nanquantile(y, [0.25, 0.75])
    line = _line(home, (lower + upper) / 2, (upper - lower) / (2 * NormalDist().inv_cdf(0.75)))
    return Scatter(cloud, Axis(phrase("Normal quantile")), up, home, tuple(notes), (line,))


def leverage_and_influence(fit: Fit, progress: Progress = unwatched) -> Scatter:
    if reason := fit.why_no_inference:
        raise Refusal(phrase("There is no Cook's distance for this fit. {reason}", reason=reason))
    influence, rows = find_influence(fit, progress), fit.sample.rows
    distances, largest = influence.cooks_distances, int(np.nanargmax(influence.cooks_distances))
    cloud = Cloud(influence.leverages, influence.standardised, rows)
    reach = float(np.max(influence.leverages, where=~np.isnan(distances), initial=0))
    home = _with_zero(cloud.extent())._replace(left=0.0, right=reach or 1.0)
    marked: tuple[float, ...] = NOTABLE_DISTANCES
    if 0 < distances[largest] < NOTABLE_DISTANCES[0]:
        # The usual curves may be far out of view, so one more shows which rows come nearest.
        marked = (round_up(distances[largest] / 2.5), NOTABLE_DISTANCES[0])
    note = phrase(
        "A row beyond Cook's distance 0.5 sways the fit. The largest is {distance}, in {row}.",
        distance=figure(distances[largest], 2),
        row=some_rows(rows[[largest]]),
    )
    return Scatter(
        cloud,
        Axis(phrase("Leverage")),
        Axis(phrase("Standardised residual")),
        home,
        (note, *_full_leverage(distances, rows)),
        (_line(home, 0, 0), *(_contour(distance, max(fit.rank, 1), home) for distance in marked)),
        (phrase("Cook's distance"), distances),
    )


def _residual_axis(fit: Fit) -> Axis:
    return Axis(phrase("Residual × √weight") if fit.sample.is_weighted else phrase("Residual"))


def _with_zero(window: Window) -> Window:
    return window._replace(bottom=min(window.bottom, 0), top=max(window.top, 0))


def _line(home: Window, intercept: float, slope: float) -> Guide:
    width = home.right - home.left
    x = np.array([home.left - 2 * width, home.right + 2 * width])
    return Guide(x, intercept + slope * x)


def _contour(distance: float, rank: int, home: Window) -> Guide:
    tallest = 3 * max(home.top, -home.bottom)
    x = np.geomspace(distance * rank / (distance * rank + tallest**2), 1, 400)
    y = residual_at_distance(distance, x, rank)
    name = phrase("Cook's distance {distance}", distance=figure(distance))
    return Guide(np.r_[x, x[::-1]], np.r_[y, -y[::-1]], name, distance in NOTABLE_DISTANCES)


def _full_leverage(values: Vector, rows: Indices) -> list[Message]:
    hidden = rows[np.isnan(values)]
    if not len(hidden):
        return []
    return [phrase("Not shown, as leverage 1 forces the fit through them: {rows}.", rows=some_rows(hidden))]
