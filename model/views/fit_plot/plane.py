"""The data and the fitted surface over two inputs."""

from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Matrix, Vector, some_positions
from model.base.messages import Message, phrase, refusal
from model.base.progress import Progress, unwatched
from model.features.inversion import original_column
from model.features.sample import Sample
from model.features.terms import Name
from model.fit.fit import Fit
from model.fit.typical import table_of_inputs, typical_inputs
from model.views.fit_plot.curve import FittedCurve, Tracer
from model.views.scatter.axes import Axis, term_axis
from model.views.scatter.cloud import span_of

GRID_POINTS = 15
MOST_POINTS = 1500


@dataclass(frozen=True, eq=False)
class Plane:
    axes: tuple[Axis, Axis, Axis]
    # The places of the grid, as (x, y), and the model along all of them in turn.
    grid: Matrix
    mesh: FittedCurve
    # Rows of (x, y, z), and the model under or over each.
    points: Matrix
    feet: FittedCurve
    notes: tuple[Message, ...]

    @property
    def corners(self) -> Matrix:
        x, y, z = self.points.T
        return np.array([span_of(x), span_of(y), span_of(np.r_[z, self.mesh.line()])]).T

    def surface(self, theta: Vector | None = None) -> Matrix:
        return np.dstack([self.grid, self.mesh.line(theta).reshape(self.grid.shape[:2])])

    def stems(self, theta: Vector | None = None) -> Matrix:
        """For each point: itself, its foot on the surface, and a NaN. Their lengths are the residuals."""
        stems = np.repeat(self.points[:, None], 3, axis=1)
        stems[:, 1, 2], stems[:, 2] = self.feet.line(theta), np.nan
        return stems


def plane_over(
    fit: Fit, names: tuple[str, str], original: bool, follows_descent: bool, progress: Progress = unwatched
) -> Plane:
    typical, tracer = typical_inputs(fit), Tracer.of(fit, None, follows_descent)
    undone = fit.design.target if original and original_column(fit.design.target) else None

    def at(x: Vector, y: Vector) -> FittedCurve:
        made_up = Sample(fit.design, table_of_inputs(fit, {**typical, names[0]: x, names[1]: y}))
        return replace(tracer.through(x, made_up), undone=undone)

    some = some_positions(fit.sample.count, MOST_POINTS)
    x, y = fit.sample.block([Name(name) for name in names], some)[1:]
    grid = np.dstack(np.meshgrid(*(np.linspace(*span_of(each), GRID_POINTS) for each in (x, y))))
    mesh, feet = at(grid[..., 0].ravel(), grid[..., 1].ravel()), at(x, y)
    if np.isnan(mesh.value).any():
        raise refusal(
            "no_plane",
            "The model cannot predict for every pair of {first} and {second}.",
            first=names[0],
            second=names[1],
        )
    z = feet.converted(feet.value + fit.residuals_on(fit.sample.subset(some), progress))
    notes = []
    if len(typical) > 2:
        notes.append(phrase("The points are adjusted to typical values of the other inputs."))
    if len(some) < fit.sample.count:
        notes.append(phrase("A random {count:,} of the rows are shown.", count=len(some)))
    table, target = fit.sample.table, original_column(undone) if undone else None
    across, deep = (Axis(name, table.column(name)) for name in names)
    up = Axis(target, table.column(target)) if target else term_axis(fit.design.target, table)
    return Plane(
        (across, deep, up),
        grid,
        mesh,
        np.column_stack([x, y, z]),
        feet,
        tuple(notes),
    )
