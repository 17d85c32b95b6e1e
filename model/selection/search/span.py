"""Least squares that grows a term at a time, and what each product of shapes would add to it."""

import numpy as np

from model.base.arrays import Matrix, Vector, norms

# A line with less than this share of its length outside the span adds only rounding.
REDUNDANT = 1e-5
# A row with more leverage is fitted by a θ of its own, so leaving it out tells nothing.
ALONE = 0.98


class Span:
    """Lines are features, already multiplied by the roots of the weights."""

    def __init__(self, target: Vector) -> None:
        self.basis: Matrix = np.empty((0, len(target)))
        self.residuals, self.leverages = target, np.zeros(len(target))
        # Each row's squared error when it is left out of the fit.
        self.losses: Vector = target**2

    def directions(self, lines: Matrix) -> Matrix:
        """An orthonormal basis of what the lines add. It has fewer lines if some are redundant."""
        sizes = norms(lines, axis=1)
        rest = lines[sizes > 0] / sizes[sizes > 0, None]
        rest -= (rest @ self.basis.T) @ self.basis
        squares, mixes = np.linalg.eigh(rest @ rest.T)
        is_new = squares > REDUNDANT**2
        directions: Matrix = (mixes[:, is_new] / np.sqrt(squares[is_new])).T @ rest
        return directions

    def gain(self, directions: Matrix) -> float:
        """The fall in the leave-one-out sum of squares, which one wild row cannot bring about."""
        return float((self.losses - self._with(directions)[2]).sum())

    def add(self, directions: Matrix) -> None:
        self.residuals, self.leverages, self.losses = self._with(directions)
        self.basis = np.vstack([self.basis, directions])

    def _with(self, directions: Matrix) -> tuple[Vector, Vector, Vector]:
        residuals = self.residuals - (directions @ self.residuals) @ directions
        leverages = self.leverages + norms(directions) ** 2
        losses = (residuals / (1 - np.minimum(leverages, ALONE))) ** 2
        return residuals, leverages, np.where(leverages < ALONE, losses, self.losses)


class Products:
    """Scores every parent times every partner from their cross-products, without building any of them."""

    def __init__(self, partners: Matrix) -> None:
        self._partners, self._squares = partners, partners**2
        self._parents = np.empty((0, partners.shape[1]), partners.dtype)
        # Of each product: its squared length, the part outside the span, and its pull on the residuals.
        self._sizes, self._outside, self._pulls = np.empty((3, 0, len(partners)))

    def add_parent(self, parent: Vector, span: Span) -> None:
        line = parent.astype(self._partners.dtype)
        sizes = self._squares @ line**2
        dots = (np.vstack([span.residuals, span.basis], dtype=line.dtype) * line) @ self._partners.T
        self._parents = np.vstack([self._parents, line])
        self._sizes = np.vstack([self._sizes, sizes])
        self._outside = np.vstack([self._outside, sizes - (dots[1:] ** 2).sum(axis=0)])
        self._pulls = np.vstack([self._pulls, dots[0]])

    def project_out(self, directions: Matrix, residuals: Vector) -> None:
        """Follows the span as it gains these directions. The residuals are those from before."""
        for direction in directions:
            dots = (self._parents * direction.astype(self._parents.dtype)) @ self._partners.T
            self._outside -= dots**2
            self._pulls -= dots * (direction @ residuals)

    def gains(self) -> Matrix:
        """The fall in the residual sum of squares, with a line per parent."""
        is_new = self._outside > 1000 * np.finfo(self._partners.dtype).eps * self._sizes
        gains: Matrix = np.divide(self._pulls**2, self._outside, out=np.zeros_like(self._pulls), where=is_new)
        return gains
