"""The part of a script that solves the lasso or the elastic net exactly."""

import numpy as np

from model.export.scripts.cost import in_script
from model.export.scripts.language import Language, Piece
from model.fit.fit import Fit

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


def lasso_code(fit: Fit, language: Language) -> str:
    """It leaves theta, in scaled units, and its signs."""
    positive, negative = (
        language.places(in_script(fit, np.flatnonzero(sign * fit.theta[1:] > 0) + 1)) for sign in (1, -1)
    )
    rows = language.write(_USED_ROWS_WITH_RIDGE if fit.problem.penalty.ridge else _USED_ROWS)
    return language.write(_LASSO, positive=positive, negative=negative, rows=rows)
