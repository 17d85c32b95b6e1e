"""The parts of a script that find the exact solution."""

from collections.abc import Iterator

import numpy as np

from model.base.arrays import Indices
from model.export.scripts.language import Language, Piece
from model.fit.fit import Fit
from model.solvers.numerics.rank import Basis

# Relations with more terms than this in all are left for the script to find.
MOST_RELATION_TERMS = 5000

_NORMAL_EQUATION = Piece(
    """
# The normal equation, solved without forming X'X, which would lose half the digits.
size = np.linalg.norm(X, axis=0)  # Columns of equal size keep the most digits.
theta = np.linalg.lstsq(X / size, y, rcond=-1)[0] / size
""",
    r"""
% The normal equation, solved without forming X'X, which would lose half the digits.
sizes = sqrt(sum(X .^ 2, 1));  % Columns of equal size keep the most digits.
theta = ((X ./ sizes) \ y) ./ sizes';
""",
)
_RIDGE = Piece(
    """
# The normal equation, solved without forming X'X. The penalty is one more row for each theta_j.
A = np.vstack([X, np.diag(np.sqrt(ridge))])
size = np.linalg.norm(A, axis=0)  # Columns of equal size keep the most digits.
theta = np.linalg.lstsq(A / size, np.append(y, 0 * ridge), rcond=-1)[0] / size
""",
    r"""
% The normal equation, solved without forming X'X. The penalty is one more row for each theta_j.
A = [X; diag(sqrt(ridge))];
sizes = sqrt(sum(A .^ 2, 1));  % Columns of equal size keep the most digits.
theta = ((A ./ sizes) \ [y; 0 * ridge]) ./ sizes';
""",
)
_INDEPENDENT = Piece(
    """
# The normal equation, solved without forming X'X, for the columns that do not follow from others.
used = np.delete(np.arange(X.shape[1]), $redundant)
size = np.linalg.norm(X[:, used], axis=0)  # Columns of equal size keep the most digits.
theta = np.zeros(X.shape[1])
theta[used] = np.linalg.lstsq(X[:, used] / size, y, rcond=-1)[0] / size
""",
    r"""
% The normal equation, solved without forming X'X, for the columns that do not follow from others.
used = setdiff(1:size(X, 2), $redundant);
sizes = sqrt(sum(X(:, used) .^ 2, 1));  % Columns of equal size keep the most digits.
theta = zeros(size(X, 2), 1);
theta(used) = ((X(:, used) ./ sizes) \ y) ./ sizes';
""",
)
_PSEUDOINVERSE = Piece(
    """
# The normal equation. Many theta fit equally well, and the pseudoinverse takes the shortest.
rank = $rank
U, d, Vt = np.linalg.svd(X, full_matrices=False)
theta = Vt[:rank].T @ (U[:, :rank].T @ y / d[:rank])
""",
    """
% The normal equation. Many theta fit equally well, and the pseudoinverse takes the shortest.
r = $rank;  % The rank of X.
[U, D, V] = svd(X, 'econ');
theta = V(:, 1:r) * diag(1 ./ diag(D(1:r, 1:r))) * (U(:, 1:r)' * y);
""",
)
_LASSO = Piece(
    """
# The active-set method. Once the signs of theta are known, the lasso is a linear equation. Solve it, drop
# a feature whose sign would change, add one that the errors pull on harder than the penalty, and repeat.
signs = np.zeros(X.shape[1])  # Any first guess will do. This one is ThetaLab's.
signs[$positive] = 1
signs[$negative] = -1
theta = np.zeros(X.shape[1])
for _ in range(100 * len(theta)):
    used = np.flatnonzero((signs != 0) | (lasso == 0))
    A = $rows
    size = np.linalg.norm(A, axis=0)  # Columns of equal size keep the most digits.
    P = np.linalg.pinv(A / size, 1e-14) / size[:, None]
    goal = np.zeros(len(theta))
    goal[used] = P[:, :m] @ y - P @ (P.T @ (lasso * signs)[used])
    changing = np.flatnonzero(goal * signs < 0)
    if len(changing):
        shares = theta[changing] / (theta - goal)[changing]
        theta += shares.min() * (goal - theta)
        j = changing[shares.argmin()]
        theta[j] = signs[j] = 0
        continue
    theta = goal
    pull = X.T @ (y - X @ theta)
    excess = np.abs(pull) - lasso - 1e-11 * np.linalg.norm(X, axis=0) * np.linalg.norm(y)
    excess[used] = 0
    if excess.max() <= 0:
        break
    signs[excess.argmax()] = np.sign(pull[excess.argmax()])
""",
    """
% The active-set method. Once the signs of theta are known, the lasso is a linear equation. Solve it, drop
% a feature whose sign would change, add one that the errors pull on harder than the penalty, and repeat.
signs = zeros(size(X, 2), 1);  % Any first guess will do. This one is ThetaLab's.
signs($positive) = 1;
signs($negative) = -1;
theta = 0 * signs;
for iteration = 1:100 * length(theta)
  used = find(signs ~= 0 | lasso == 0);
  goal = 0 * theta;
  if ~isempty(used)
    A = $rows;
    sizes = sqrt(sum(A .^ 2, 1));  % Columns of equal size keep the most digits.
    P = pinv(A ./ sizes, 1e-14) ./ sizes';
    goal(used) = P(:, 1:m) * y - P * (P' * (lasso(used) .* signs(used)));
  end
  changing = find(goal .* signs < 0);
  if ~isempty(changing)
    [share, j] = min(theta(changing) ./ (theta(changing) - goal(changing)));
    theta = theta + share * (goal - theta);
    theta(changing(j)) = 0;
    signs(changing(j)) = 0;
    continue
  end
  theta = goal;
  pull = X' * (y - X * theta);
  excess = abs(pull) - lasso - 1e-11 * sqrt(sum(X .^ 2, 1))' * norm(y);
  excess(used) = 0;
  [most, j] = max(excess);
  if most <= 0
    break
  end
  signs(j) = sign(pull(j));
end
""",
)
_USED_ROWS = Piece("X[:, used]", "X(:, used)")
_USED_ROWS_WITH_RIDGE = Piece(
    "np.vstack([X[:, used], np.diag(np.sqrt(ridge[used]))])", "[X(:, used); diag(sqrt(ridge(used)))]"
)
_IDLE = Piece(
    """
# Some features are redundant. Moving the coefficients along a column of `idle` changes no prediction.
idle = np.zeros((len(theta), $count))
""",
    """
% Some features are redundant. Moving the coefficients along a column of idle changes no prediction.
idle = zeros(length(theta), $count);
""",
)
_RELATION = Piece("idle[$places, $column] = $values\n", "idle($places, $column) = $values;\n")
_SHORTEST = Piece(
    """\
# Of all that fit equally well, take the coefficients that are shortest in scaled units.
units = $units
units[np.isinf(units)] = 0
moves = units[:, None] * idle
size = np.linalg.norm(moves, axis=0)
coefficients -= idle @ (np.linalg.lstsq(moves / size, units * coefficients, rcond=-1)[0] / size)
""",
    r"""% Of all that fit equally well, take the coefficients that are shortest in scaled units.
units = $units;
units(isinf(units)) = 0;
moves = units .* idle;
sizes = sqrt(sum(moves .^ 2, 1));
coefficients = coefficients - idle * (((moves ./ sizes) \ (units .* coefficients)) ./ sizes');
""",
)
_UNITS = Piece("s.copy()", "s'")
_UNITS_WITH_INTERCEPT = Piece("np.append($first, s)", "[$first; s']")


def solved_places(fit: Fit) -> Indices | None:
    """The places in a full θ that the script solves for. None if it takes the pseudoinverse."""
    problem = fit.problem
    if fit.is_penalised:
        return problem.places[~fit.dropped[problem.places]]
    basis = fit.basis
    if basis is None or np.count_nonzero(basis.combinations) > MOST_RELATION_TERMS:
        return None
    return np.intersect1d(problem.places, np.r_[0, basis.features + 1])


def in_script(fit: Fit, places: Indices) -> list[int]:
    """Where these places of a full θ stand in the script's θ, which has no θ₀ without an intercept."""
    shifted: list[int] = (places if fit.problem.intercept else places - 1).tolist()
    return shifted


def exact_code(fit: Fit, language: Language) -> str:
    """It leaves theta, in scaled units."""
    problem, write = fit.problem, language.write
    if problem.penalty.lasso:
        positive, negative = (
            language.places(in_script(fit, np.flatnonzero(sign * fit.theta[1:] > 0) + 1)) for sign in (1, -1)
        )
        rows = write(_USED_ROWS_WITH_RIDGE if problem.penalty.ridge else _USED_ROWS)
        return write(_LASSO, positive=positive, negative=negative, rows=rows)
    if problem.penalty.ridge:
        return write(_RIDGE)
    if (solved := solved_places(fit)) is None:
        return write(
            _PSEUDOINVERSE, rank=len(fit.basis.features) + problem.intercept if fit.basis else fit.rank
        )
    if len(redundant := np.setdiff1d(np.arange(1, len(fit.theta)), solved)):
        return write(_INDEPENDENT, redundant=language.places(in_script(fit, redundant)))
    return write(_NORMAL_EQUATION)


def shortest_code(fit: Fit, language: Language) -> Iterator[str]:
    """Where θ is not unique, it turns the coefficients into those that ThetaLab gives."""
    problem, basis, write = fit.problem, fit.basis, language.write
    if fit.is_penalised or basis is None or solved_places(fit) is None:
        return
    if not len(relations := np.flatnonzero(np.isin(basis.dependent, problem.active))):
        return
    yield write(_IDLE, count=len(relations))
    for column, relation in enumerate(relations.tolist(), language.first_index):
        places, values = _idle_direction(basis, relation)
        places_text = language.places(in_script(fit, places))
        yield write(_RELATION, places=places_text, column=column, values=language.numbers(values))
    # With centred features, the scaled θ₀ is the target's mean whatever the others are.
    first = 0 if problem.scaling.centres else 1
    yield write(_SHORTEST, units=write(_UNITS_WITH_INTERCEPT if problem.intercept else _UNITS, first=first))


def _idle_direction(basis: Basis, relation: int) -> tuple[Indices, list[float]]:
    places = np.r_[0, basis.features + 1, basis.dependent[relation] + 1]
    values = np.r_[basis.constants[relation], basis.combinations[:, relation], -1.0]
    return places[values != 0], values[values != 0].tolist()
