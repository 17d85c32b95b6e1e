"""The active-set method: least squares on the kept features, until no other would pay its penalty."""

import numpy as np

from model.base.arrays import EPSILON, Indices, Matrix, Vector, length
from model.base.messages import Refusal, refusal
from model.base.progress import Progress
from model.solvers.lasso.factor import Factor, without_slot
from model.solvers.numerics.independence import RANK_CUT

# A feature that beats its price by no more than this share is tied with those already kept.
TIE = 1e-11
ROUNDS_PER_FEATURE = 50


def unsettled() -> Refusal:
    return refusal(
        "lasso_unsettled",
        "The lasso cannot be solved to enough digits here, as features nearly repeat each other. "
        "Use a larger λ₁, add ridge, or scale the features.",
    )


class ActiveSet:
    """Minimises ½‖Xθ − y‖² + ½ Σ ridgeⱼθⱼ² + λ Σ priceⱼ|θⱼ|, each time from the last solution.

    While the kept features and their signs stay the same, θ and Xᵀ(y − Xθ) are both straight lines in λ.
    Every change lowers the cost, so ties cannot make it cycle.
    """

    def __init__(self, lines: Matrix, y: Vector, ridges: Vector, prices: Vector, sizes: Vector) -> None:
        """As for `Factor`. The length of y is at most 1."""
        self._lines, self._y, self._prices = lines, y, prices
        self._lengths = np.sqrt(np.einsum("ij,ij->i", lines, lines))
        self._most_kept = len(lines) if ridges.any() else lines.shape[1]
        self.factor = Factor(lines, ridges, sizes)
        # Of the members, in the factor's order.
        self.signs, self.theta = np.zeros(0), np.zeros(0)
        self._solve()
        self._correlate()

    def _solve(self) -> None:
        """θ = theta_line[0] + λ · theta_line[1], and its fitted values in the factor's coordinates."""
        factor = self.factor
        self._fitted = np.array([factor.q @ self._y, -(self.signs * self._prices[factor.members]) @ factor.w])
        self._theta_line = self._fitted @ factor.w.T
        self._is_correlated = False

    def _correlate(self) -> None:
        """The line of each other feature's product with the residuals, and what it must beat."""
        residuals = -(self._fitted @ self.factor.q)
        residuals[0] += self._y
        self._pulls = np.array([self._lines @ residual for residual in residuals])
        self._pulls[:, self.factor.members] = 0
        # Once the rows are fitted exactly, a tiny λ must not be outweighed by rounding.
        self._pulls[0, np.abs(self._pulls[0]) <= RANK_CUT * self._lengths] = 0
        rounding = 8 * EPSILON * np.abs(self._fitted[1]).max(initial=0)
        self._thresholds = self._prices * (1 + TIE) + rounding * self._lengths
        self._is_correlated = True

    def thetas_at(self, lassos: Vector) -> Matrix:
        """The members' θ for each λ from the one last minimised down to `lowest_unchanged`."""
        thetas: Matrix = self._theta_line[0] + lassos[:, None] * self._theta_line[1]
        return thetas

    def lowest_unchanged(self) -> float:
        """How far λ can fall before a feature comes or goes."""
        start, rate = self.signs * self._theta_line
        leaves = start < 0
        pull, pull_rate = self._pulls
        room = self._thresholds - np.sign(pull) * pull_rate
        with np.errstate(divide="ignore", over="ignore"):
            leaving = -start[leaves] / rate[leaves]
            joining = np.abs(pull) / np.maximum(room, np.finfo(float).tiny)
        return float(max(leaving.max(initial=0), joining.max(initial=0)))

    def minimise(self, lasso: float, progress: Progress) -> None:
        barred = np.zeros(len(self._lines), dtype=bool)
        self._descend(lasso)
        for _ in range(ROUNDS_PER_FEATURE * (len(self._lines) + 1)):
            progress(0.0)
            if not self._is_correlated:
                self._correlate()
            pulls = self._pulls[0] + lasso * self._pulls[1]
            gains = np.abs(pulls) - lasso * self._thresholds
            wanted = np.flatnonzero((gains > 0) & ~barred)
            if not len(wanted):
                return
            wanted = self._strongest(wanted, gains[wanted])
            self._admit(wanted, np.sign(pulls[wanted]))
            self._descend(lasso)
            # At least one must stay, unless its gain was only rounding.
            if not (self.factor.members[:, None] == wanted).any():
                barred[wanted[0]] = True
        raise unsettled()

    def _strongest(self, features: Indices, gains: Vector) -> Indices:
        """As many as may join at once. Of features that are alike, the earliest comes first."""
        kept = len(self.signs)
        order = np.argsort(-gains * (1 - 1e-9 * features), kind="stable")
        return features[order[: max(1, min(4 + kept // 8, (self._most_kept - kept + 1) // 2))]]

    def _admit(self, features: Indices, signs: Vector) -> None:
        if count := self.factor.add(features):
            self._note_added(signs[:count], np.zeros(count))
        else:
            self._exchange(features[:1], signs[:1])

    def _note_added(self, signs: Vector, thetas: Vector) -> None:
        self.signs, self.theta = np.concatenate([self.signs, signs]), np.concatenate([self.theta, thetas])
        self._solve()

    def _exchange(self, feature: Indices, sign: Vector) -> None:
        """A feature that follows from the members takes the place of one, if it fits alike for less."""
        mix = sign * self.factor.mix(int(feature[0]))
        shrinking = self.signs * mix
        if not shrinking @ self._prices[self.factor.members] > self._prices[feature[0]] * (1 + 100 * TIE):
            return
        slots = np.flatnonzero(shrinking > TIE * length(mix))
        if not len(slots):
            return
        steps = self.theta[slots] / mix[slots]
        self.theta = self.theta - steps.min() * mix
        self._drop(slots[[steps.argmin()]])
        if self.factor.add(feature):
            self._note_added(sign, sign * steps.min())

    def _descend(self, lasso: float) -> None:
        """Moves θ to the least cost that its signs allow, dropping each member that reaches 0 on the way."""
        while True:
            goal = self._theta_line[0] + lasso * self._theta_line[1]
            crossing = np.flatnonzero(self.signs * goal <= 0)
            if not len(crossing):
                self.theta = goal
                return
            distances = np.maximum(self.signs * self.theta, 0)[crossing]
            shares = distances / np.maximum(distances + np.abs(goal[crossing]), np.finfo(float).tiny)
            self.theta = self.theta + shares.min() * (goal - self.theta)
            self._drop(crossing[shares == shares.min()])

    def _drop(self, slots: Indices) -> None:
        for slot in slots[::-1].tolist():
            self.factor.drop(slot)
            self.signs, self.theta = without_slot(self.signs, slot), without_slot(self.theta, slot)
        self._solve()
