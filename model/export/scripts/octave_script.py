"""The pieces of the script for Octave and MATLAB."""

import re

from model.export.scripts.script_language import Language
from model.features.terms import FUNCTIONS

_PIECES = {
    "load": """\
% Linear regression, written by ThetaLab, for Octave or MATLAB.
% The data file has the $rows rows that the fit used (checksum $checksum).
data = dlmread(fullfile(fileparts(mfilename('fullpath')), $file), ',', 1, 0);
""",
    "column": "$variable = data(:, $place);",
    "feature": "  $name, $expression",
    "features": """
% Build the features.
features = {
$features
};
y = $target;
m = length(y);
n = size(features, 1);
X = reshape(double([features{:, 2:end}]), m, n);

% Scale them: x <- (x - mu) / s.
""",
    "centre": "mu = mean(X, 1);\n",
    "no centre": "mu = zeros(1, n);\n",
    "deviation": "s = std(X, 0, 1);\n",
    "range": "s = max(X, [], 1) - min(X, [], 1);\n",
    "no divisor": "s = ones(1, n);\n",
    "constant aside": "s(all(X == X(1, :), 1)) = Inf;  % A feature that never varies is set aside.\n",
    "constant kept": "s(all(X == X(1, :), 1)) = 1;  % A feature that never varies stays as it is.\n",
    "intercept": "X = [ones(m, 1), (X - mu) ./ s];  % The ones go with the intercept.\n",
    "no intercept": "X = (X - mu) ./ s;\n",
    "ridge": """
% Ridge adds (lambda / 2m) theta_j^2 to the cost for each feature.
penalty = $ridge * ones(size(X, 2), 1);
""",
    "free intercept": "penalty(1) = 0;  % The intercept is not penalised.\n",
    "exact": r"""
% The normal equation, solved without forming X'X, which would lose half the digits.
sizes = sqrt(sum(X .^ 2, 1));  % Columns of equal size keep the most digits.
theta = ((X ./ sizes) \ y) ./ sizes';
""",
    "exact ridge": r"""
% The normal equation, solved without forming X'X. The penalty is one more row for each theta_j.
A = [X; diag(sqrt(penalty))];
sizes = sqrt(sum(A .^ 2, 1));  % Columns of equal size keep the most digits.
theta = ((A ./ sizes) \ [y; 0 * penalty]) ./ sizes';
""",
    "exact redundant": r"""
% The normal equation. Some features are redundant, so many theta fit equally well: take the shortest.
r = $rank;  % The rank of X.
sizes = sqrt(sum(X .^ 2, 1));  % Columns of equal size keep the most digits.
sizes(sizes == 0) = 1;
[U, D, V] = svd(X ./ sizes, 'econ');
theta = V(:, 1:r) * diag(1 ./ diag(D(1:r, 1:r))) * (U(:, 1:r)' * y) ./ sizes';
idle = V(:, r + 1:end) ./ sizes';  % Moving theta along these changes no prediction.
theta = theta - idle * (idle \ theta);
""",
    "exact wide": """
% The normal equation. With so few rows many theta fit equally well, and pinv takes the shortest.
theta = pinv(X) * y;
""",
    "descent": """
% Gradient descent from theta = 0, for as many steps as ThetaLab took.
alpha = $alpha;
theta = zeros(size(X, 2), 1);
for iteration = 1:$iterations
  grad = $gradient / m;
  theta = theta - alpha * grad;
end
""",
    "gradient": "X' * (X * theta - y)",
    "ridge gradient": "(X' * (X * theta - y) + penalty .* theta)",
    "cost": "\nJ = sum((X * theta - y) .^ 2) / (2 * m);\n",
    "ridge cost": "\nJ = (sum((X * theta - y) .^ 2) + penalty' * theta .^ 2) / (2 * m);\n",
    "unscale": """
% Undo the scaling, to give theta in the data's own units.
slopes = theta($first:end, 1) ./ s';
""",
    "print intercept": r"fprintf('%22.15g  intercept\n', theta(1) - mu * slopes);" + "\n",
    "print": r"""for j = 1:n
  fprintf('%22.15g  %s\n', slopes(j), features{j, 1});
end
fprintf('Cost J = %.15g (ThetaLab found $cost)\n', J);
""",
}
_KEYWORDS = re.findall(
    r"\w+",
    """arguments break case catch classdef continue do else elseif end_try_catch end_unwind_protect
    endarguments endclassdef endenumeration endevents endfor endfunction endif endmethods endparfor
    endproperties endspmd endswitch endwhile enumeration events function global if methods otherwise parfor
    persistent properties return spmd switch try until unwind_protect unwind_protect_cleanup while""",
)

OCTAVE = Language(
    comment="%",
    first_index=1,
    identifier=re.compile(r"[0-9A-Za-z]+"),
    keywords=frozenset([*_KEYWORDS, *FUNCTIONS]),
    quote=lambda text: "'" + text.replace("'", "''") + "'",
    function_prefix="",
    operators={"+": " + ", "-": " - ", "*": " .* ", "/": " ./ ", "^": " .^ "},
    pieces=_PIECES,
)
