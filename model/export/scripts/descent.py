"""The part of a script that repeats a descent, update for update."""

from collections.abc import Iterator
from textwrap import indent

from model.export.scripts.language import Language, Piece
from model.fit.fit import Fit
from model.solvers.descent.batches import PRIME, SHUFFLE_ROUNDS
from model.solvers.descent.gradient_descent import Descent
from model.solvers.descent.settings import Optimiser

_START = Piece(
    "\n# Gradient descent, for as many steps as ThetaLab took.\nalpha = $alpha\ntheta = $start\n",
    "\n% Gradient descent, for as many steps as ThetaLab took.\nalpha = $alpha;\ntheta = $start;\n",
)
_FROM_ZERO = Piece("np.zeros(X.shape[1])", "zeros(size(X, 2), 1)")
_FROM_GIVEN = Piece("np.array($values)", "$values'")
_LOOP = Piece("for t in range(1, $iterations + 1):\n$body", "for t = 1:$iterations\n${body}end\n")
_INDENT = Piece("    ", "  ")

_BATCH_SIZE = Piece(
    "batch_size = $size\nbatches = -(-m // batch_size)  # In one pass over the rows.\n",
    "batch_size = $size;\nbatches = ceil(m / batch_size);  % In one pass over the rows.\n",
)
_SHUFFLED_BATCH = Piece(
    """\
epoch, batch = divmod(t - 1, batches)
if batch == 0:  # Shuffle the rows, by sorting scrambled row numbers as ThetaLab does.
    keys = np.arange(m, dtype=np.int64) + epoch * m
    for shift in $rounds:
        keys = ((keys + shift) % $prime) ** 2 % $prime
    order = np.argsort(keys, kind="stable")
rows = order[batch * batch_size : (batch + 1) * batch_size]
""",
    """\
epoch = floor((t - 1) / batches);
batch = mod(t - 1, batches);
if batch == 0  % Shuffle the rows, by sorting scrambled row numbers as ThetaLab does.
  keys = (0:m - 1) + epoch * m;
  for shift = $rounds
    keys = mod(mod(keys + shift, $prime) .^ 2, $prime);
  end
  [~, order] = sort(keys);
end
rows = order(batch * batch_size + 1:min((batch + 1) * batch_size, m));
""",
)
_BATCH_IN_ORDER = Piece(
    "first = (t - 1) % batches * batch_size\nrows = np.arange(first, min(first + batch_size, m))\n",
    "first = mod(t - 1, batches) * batch_size;\nrows = first + 1:min(first + batch_size, m);\n",
)
_GRADIENT = Piece("gradient = X.T @ (X @ theta - y) / m$ridge\n", "grad = X' * (X * theta - y) / m$ridge;\n")
_BATCH_GRADIENT = Piece(
    "gradient = X[rows].T @ (X[rows] @ theta - y[rows]) / len(rows)$ridge\n",
    "grad = X(rows, :)' * (X(rows, :) * theta - y(rows)) / length(rows)$ridge;\n",
)
_RIDGE_GRADIENT = Piece(" + ridge * theta / m", " + ridge .* theta / m")

_STATE = {
    Optimiser.PLAIN: Piece("", ""),
    Optimiser.MOMENTUM: Piece(
        "momentum = $momentum\nvelocity = 0\n", "momentum = $momentum;\nvelocity = 0;\n"
    ),
    Optimiser.ADAM: Piece("mean = mean_square = 0\n", "average = 0;\nmean_square = 0;\n"),
}
_STEP = {
    Optimiser.PLAIN: Piece("theta = theta - alpha * gradient\n", "theta = theta - alpha * grad;\n"),
    Optimiser.MOMENTUM: Piece(
        "velocity = momentum * velocity + gradient\ntheta = theta - alpha * velocity\n",
        "velocity = momentum * velocity + grad;\ntheta = theta - alpha * velocity;\n",
    ),
    Optimiser.ADAM: Piece(
        """\
mean = 0.9 * mean + 0.1 * gradient  # Adam keeps running means of the gradient and of its square.
mean_square = 0.999 * mean_square + 0.001 * gradient**2
rate = alpha / (np.sqrt(mean_square / (1 - 0.999**t)) + 1e-8)
theta = theta - rate * mean / (1 - 0.9**t)
""",
        """\
average = 0.9 * average + 0.1 * grad;  % Adam keeps running means of the gradient and of its square.
mean_square = 0.999 * mean_square + 0.001 * grad .^ 2;
rate = alpha ./ (sqrt(mean_square / (1 - 0.999 ^ t)) + 1e-8);
theta = theta - rate .* average / (1 - 0.9 ^ t);
""",
    ),
}
_SOFT_THRESHOLD = Piece(
    "pull = np.clip(theta, -$rate * lasso / m, $rate * lasso / m)\n"
    "theta = theta - pull  # The lasso pulls theta towards 0, and no further.\n",
    "pull = min(max(theta, -$rate .* lasso / m), $rate .* lasso / m);\n"
    "theta = theta - pull;  % The lasso pulls theta towards 0, and no further.\n",
)
_PULLED_VELOCITY = Piece("velocity = velocity + pull / alpha\n", "velocity = velocity + pull / alpha;\n")


def descent_code(fit: Fit, descent: Descent, language: Language) -> Iterator[str]:
    """It leaves theta, in scaled units."""
    write, settings = language.write, descent.settings
    start = fit.problem.full(descent.path[0])[0 if fit.problem.intercept else 1 :]
    start_text = write(_FROM_GIVEN, values=language.numbers(start)) if start.any() else write(_FROM_ZERO)
    yield write(_START, alpha=language.number(descent.alpha), start=start_text)
    yield write(_STATE[settings.optimiser], momentum=language.number(settings.momentum))
    if descent.batch_size:
        yield write(_BATCH_SIZE, size=descent.batch_size)
    body = indent("".join(_update(fit, descent, language)), write(_INDENT))
    yield write(_LOOP, iterations=descent.iterations, body=body)


def _update(fit: Fit, descent: Descent, language: Language) -> Iterator[str]:
    write, penalty, optimiser = language.write, fit.problem.penalty, descent.settings.optimiser
    if descent.batch_size:
        batch = _SHUFFLED_BATCH if descent.settings.shuffle else _BATCH_IN_ORDER
        yield write(batch, rounds=list(SHUFFLE_ROUNDS), prime=PRIME)
    gradient = _BATCH_GRADIENT if descent.batch_size else _GRADIENT
    yield write(gradient, ridge=write(_RIDGE_GRADIENT) if penalty.ridge else "")
    yield write(_STEP[optimiser])
    if penalty.lasso:
        yield write(_SOFT_THRESHOLD, rate="rate" if optimiser is Optimiser.ADAM else "alpha")
    if penalty.lasso and optimiser is Optimiser.MOMENTUM:
        yield write(_PULLED_VELOCITY)
