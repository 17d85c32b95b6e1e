"""The plain computation on the whole of X, to hold the explanations to."""

import numpy as np

from model.analysis import analyse
from model.features.scaling import Scaling
from model.features.terms import Name
from model.reading.reader import read_pasted
from model.settings.settings import Settings


def made_up(seed, rows=30, features=3):
    random = np.random.default_rng(seed)
    x = random.normal(size=(rows, features)) + random.normal(size=(rows, 1))
    x = (x * random.uniform(0.5, 4, features) + random.uniform(-3, 3, features)).round(3)
    return x, (x @ random.normal(size=features) + 5 + random.normal(size=rows)).round(3)


def as_csv(x, y):
    names = [*(f"x{number}" for number in range(1, x.shape[1] + 1)), "y"]
    return "\n".join([",".join(names), *(",".join(map(repr, row)) for row in np.c_[x, y].tolist())])


def analysed(x, y, **settings):
    terms = tuple(Name(f"x{number}") for number in range(1, x.shape[1] + 1))
    return analyse(
        read_pasted(as_csv(x, y)),
        Settings().changed(target=Name("y"), terms=terms, **settings),
        both_solvers=True,
    )


class Textbook:
    def __init__(self, x, y, scaling=Scaling.STANDARD, intercept=True, ridge=0.0, lasso=0.0):
        self.m, self.y, ones = len(y), y, np.ones((len(y), int(intercept)))
        self.mu = x.mean(axis=0) * (intercept and scaling in (Scaling.STANDARD, Scaling.MEAN))
        spreads = {Scaling.STANDARD: x.std(axis=0, ddof=1), Scaling.NONE: np.ones(x.shape[1])}
        self.s = spreads.get(scaling, np.ptp(x, axis=0))
        self.raw, self.x = np.c_[ones, x], np.c_[ones, (x - self.mu) / self.s]
        self.penalties = np.r_[[0.0] * intercept, [ridge] * x.shape[1]]
        self.lassos = np.r_[[0.0] * intercept, [lasso] * x.shape[1]]
        self.gram = self.x.T @ self.x + np.diag(self.penalties)
        self.theta = np.linalg.pinv(self.gram, rcond=1e-12) @ self.x.T @ y
        self.minimum = self.cost(self.theta)

    def cost(self, theta):
        penalty = self.penalties @ theta**2 + 2 * self.lassos @ np.abs(theta)
        return (np.sum((self.x @ theta - self.y) ** 2) + penalty) / (2 * self.m)

    def gradient(self, theta):
        return (self.x.T @ (self.x @ theta - self.y) + self.penalties * theta) / self.m

    def path(self, alpha, steps):
        thetas = [np.zeros(len(self.theta))]
        for _ in range(steps):
            thetas.append(thetas[-1] - alpha * self.gradient(thetas[-1]))
        return np.array(thetas)

    def costs(self, alpha, steps):
        return np.array([self.cost(theta) for theta in self.path(alpha, steps)])
