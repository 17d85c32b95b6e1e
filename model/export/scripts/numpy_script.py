"""The pieces of the NumPy script."""

import keyword
import re

from model.export.scripts.script_language import Language

_PIECES = {
    "load": """\
# Linear regression, written by ThetaLab. It needs only NumPy.
# The data file has the $rows rows that the fit used (checksum $checksum).
from pathlib import Path

import numpy as np

data = np.loadtxt(Path(__file__).with_name($file), delimiter=",", skiprows=1, ndmin=2, encoding="utf-8")
""",
    "column": "$variable = data[:, $place]",
    "feature": "    ($name, $expression),",
    "features": """
# Build the features.
features = [
$features
]
y = $target
m, n = len(y), len(features)
X = np.array([values for _, values in features], dtype=float).reshape(n, m).T

# Scale them: x <- (x - mu) / s.
""",
    "centre": "mu = X.mean(axis=0)\n",
    "no centre": "mu = np.zeros(n)\n",
    "deviation": "s = X.std(axis=0, ddof=1)\n",
    "range": "s = X.max(axis=0) - X.min(axis=0)\n",
    "no divisor": "s = np.ones(n)\n",
    "constant aside": "s[np.ptp(X, axis=0) == 0] = np.inf  # A feature that never varies is set aside.\n",
    "constant kept": "s[np.ptp(X, axis=0) == 0] = 1  # A feature that never varies stays as it is.\n",
    "intercept": "X = np.column_stack([np.ones(m), (X - mu) / s])  # The ones go with the intercept.\n",
    "no intercept": "X = (X - mu) / s\n",
    "ridge": """
# Ridge adds (lambda / 2m) theta_j^2 to the cost for each feature.
penalty = np.full(X.shape[1], $ridge)
""",
    "free intercept": "penalty[0] = 0  # The intercept is not penalised.\n",
    "exact": """
# The normal equation, solved without forming X'X, which would lose half the digits.
size = np.linalg.norm(X, axis=0)  # Columns of equal size keep the most digits.
theta = np.linalg.lstsq(X / size, y, rcond=-1)[0] / size
""",
    "exact ridge": """
# The normal equation, solved without forming X'X. The penalty is one more row for each theta_j.
A = np.vstack([X, np.diag(np.sqrt(penalty))])
size = np.linalg.norm(A, axis=0)  # Columns of equal size keep the most digits.
theta = np.linalg.lstsq(A / size, np.append(y, 0 * penalty), rcond=-1)[0] / size
""",
    "exact redundant": """
# The normal equation. Some features are redundant, so many theta fit equally well: take the shortest.
rank = $rank
size = np.linalg.norm(X, axis=0)  # Columns of equal size keep the most digits.
size[size == 0] = 1
U, d, Vt = np.linalg.svd(X / size, full_matrices=False)
theta = Vt[:rank].T @ (U[:, :rank].T @ y / d[:rank]) / size
idle = (Vt[rank:] / size).T  # Moving theta along these changes no prediction.
theta -= idle @ np.linalg.lstsq(idle, theta, rcond=-1)[0]
""",
    "exact wide": """
# The normal equation. With so few rows many theta fit equally well, and lstsq takes the shortest.
theta = np.linalg.lstsq(X, y, rcond=None)[0]
""",
    "descent": """
# Gradient descent from theta = 0, for as many steps as ThetaLab took.
alpha = $alpha
theta = np.zeros(X.shape[1])
for _ in range($iterations):
    gradient = $gradient / m
    theta = theta - alpha * gradient
""",
    "gradient": "X.T @ (X @ theta - y)",
    "ridge gradient": "(X.T @ (X @ theta - y) + penalty * theta)",
    "cost": "\nJ = np.sum((X @ theta - y) ** 2) / (2 * m)\n",
    "ridge cost": "\nJ = (np.sum((X @ theta - y) ** 2) + penalty @ theta**2) / (2 * m)\n",
    "unscale": """
# Undo the scaling, to give theta in the data's own units.
slopes = theta[$first:] / s
""",
    "print intercept": 'print(f"{theta[0] - mu @ slopes:22.15g}  intercept")\n',
    "print": """\
for (name, _), slope in zip(features, slopes):
    print(f"{slope:22.15g}  {name}")
print(f"Cost J = {J:.15g} (ThetaLab found $cost)")
""",
}

NUMPY = Language(
    comment="#",
    first_index=0,
    # Letters that Python does not fold into others: Latin, Greek, Cyrillic, kana and Chinese.
    identifier=re.compile(r"[0-9A-Za-zÀ-ÖØ-öø-ÿΑ-ΡΣ-Ωα-ωА-яぁ-ゖァ-ヺ一-鿿]+"),
    keywords=frozenset(keyword.kwlist),
    quote=lambda text: f'"{text}"' if text.isprintable() and not {'"', "\\"} & set(text) else repr(text),
    function_prefix="np.",
    operators={"+": " + ", "-": " - ", "*": " * ", "/": " / ", "^": "**"},
    pieces=_PIECES,
)
