"""Any number of points, reduced to what a screen can show."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from model.base.arrays import Indices, Mask, Matrix, Vector
from model.base.progress import Progress, unwatched

# Up to this many points in view are each drawn as a dot.
MOST_DOTS = 5000
MOST_SPARSE_DOTS = 1500
# A point is sparse with no more than this many in the 5 × 5 cells around it.
SPARSE_COMPANY = 6
CHUNK = 1 << 17


class Window(NamedTuple):
    """A rectangle in the units of the data, with its edges."""

    left: float
    right: float
    bottom: float
    top: float


@dataclass(frozen=True, eq=False)
class DensityImage:
    window: Window
    # The positions of the points to draw one by one.
    dots: Indices
    # How crowded the others are in each cell, from 0 for empty to 1. The first line is the bottom one.
    density: Matrix | None
    # A point for every occupied place, so that hovering takes no pass over the rows.
    landmarks: Indices


@dataclass(frozen=True, eq=False)
class Cloud:
    """A point with a NaN is nowhere."""

    x: Vector
    y: Vector
    # Each point's table row, ascending.
    rows: Indices

    def extent(self) -> Window:
        return Window(*span_of(self.x), *span_of(self.y))

    def subset(self, positions: Indices) -> "Cloud":
        return Cloud(self.x[positions], self.y[positions], self.rows[positions])

    def of_rows(self, rows: Indices) -> "Cloud":
        """The points of those of these table rows that have one."""
        if not len(rows):
            return self.subset(rows)
        return self.subset(np.flatnonzero(np.isin(self.rows, rows, kind="table")))

    def inside(self, window: Window, span: slice = slice(None)) -> Mask:
        x, y = self.x[span], self.y[span]
        return (x >= window.left) & (x <= window.right) & (y >= window.bottom) & (y <= window.top)

    def nearest(self, x: float, y: float, reach: tuple[float, float]) -> int | None:
        """The position of the closest point within the ellipse that has these half axes."""
        near = np.flatnonzero(self.inside(Window(x - reach[0], x + reach[0], y - reach[1], y + reach[1])))
        distances = np.hypot((self.x[near] - x) / reach[0], (self.y[near] - y) / reach[1])
        return int(near[distances.argmin()]) if distances.min(initial=2) <= 1 else None

    def picture(self, window: Window, shape: tuple[int, int], progress: Progress = unwatched) -> DensityImage:
        """The window as a grid of (lines, columns) cells."""
        lines, columns = shape
        counts, last = np.zeros(lines * columns, np.intp), np.zeros(lines * columns, np.intp)
        dots, total = [np.empty(0, np.intp)], 0
        for start in range(0, len(self.x), CHUNK):
            progress(start / len(self.x))
            seen = start + np.flatnonzero(self.inside(window, slice(start, start + CHUNK)))
            cells = _cells(self.y[seen], window.bottom, window.top, lines) * columns
            cells += _cells(self.x[seen], window.left, window.right, columns)
            counts += np.bincount(cells, minlength=len(counts))
            last[cells] = seen
            total += len(seen)
            if total <= MOST_DOTS:
                dots.append(seen)
        if total <= MOST_DOTS:
            return DensityImage(window, np.concatenate(dots), None, np.concatenate(dots))
        occupied, sparse = np.flatnonzero(counts), _sparse_cells(counts.reshape(shape))
        counts[sparse] = 0
        # The blur also makes one crowded cell as large as a dot.
        density = np.log1p(_blurred(counts.reshape(shape), (0.25, 0.5, 0.25)) * 4)
        return DensityImage(window, last[sparse], density / (density.max() or 1), last[occupied])


def span_of(values: Vector) -> tuple[float, float]:
    """The finite values' range, widened if it is empty or only rounding."""
    finite = np.isfinite(values)
    kept = values if finite.all() else values[finite]
    low, high = (float(kept.min()), float(kept.max())) if len(kept) else (0.0, 0.0)
    if high - low > 1e-13 * abs(high):
        return low, high
    margin = abs(high) / 10 or 1.0
    return low - margin, high + margin


def toggled(selected: Indices, picked: Indices) -> Indices:
    """The selection with these rows added, or without them if it had them all."""
    if not len(selected) or not len(picked):
        return selected if len(selected) else picked
    mask = np.zeros(max(selected[-1], picked[-1]) + 1, dtype=bool)
    mask[selected] = True
    mask[picked] = not mask[picked].all()
    return np.flatnonzero(mask)


def _cells(values: Vector, low: float, high: float, count: int) -> Indices:
    cells: Indices = np.minimum(((values - low) * (count / (high - low))).astype(np.intp), count - 1)
    return cells


def _sparse_cells(counts: Indices) -> Indices:
    """The occupied cells with the least company."""
    company = _blurred(counts, (1, 1, 1, 1, 1)).ravel()
    cells = np.flatnonzero((counts.ravel() > 0) & (company <= SPARSE_COMPANY))
    if len(cells) <= MOST_SPARSE_DOTS:
        return cells
    # Ties go together, or the dots would crowd into one side of the plot.
    return cells[company[cells] < max(np.sort(company[cells])[MOST_SPARSE_DOTS], 2)]


def _blurred(counts: Indices, weights: tuple[float, ...]) -> Matrix:
    blurred = np.pad(counts.astype(float), len(weights) // 2)
    for size in counts.shape:
        blurred = np.sum([weight * blurred[at : at + size] for at, weight in enumerate(weights)], axis=0).T
    return blurred
