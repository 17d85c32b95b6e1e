"""The parts of a script that find the exact solution."""

from collections.abc import Iterator

import numpy as np

from model.base.arrays import Indices
from model.export.scripts.cost import in_script
from model.export.scripts.language import Language, Piece
from model.export.scripts.lasso import lasso_code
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


def exact_code(fit: Fit, language: Language) -> str:
    """It leaves theta, in scaled units."""
    problem, write = fit.problem, language.write
    if problem.penalty.lasso:
        return lasso_code(fit, language)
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
