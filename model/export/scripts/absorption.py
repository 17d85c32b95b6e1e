"""The lines of a script that take the absorbed levels out of each column of `data`."""

from model.export.scripts.language import Piece

ABSORB = Piece(
    """\
# Absorb the categories: take out of each column all that their levels explain, by conjugate gradients.
for column in data.T:
    mean = w @ column / m
    column -= mean
    direction, last, floor = 0, 1, 1e-28 * (w @ column**2)
    for _ in range(100000):
        means = sum((np.bincount(g, w * column) / np.bincount(g, w))[g] for g in groups)
        explained = w @ (column * means)
        if explained <= floor:
            break
        direction, last = means + explained / last * direction, explained
        column -= explained / (w @ direction**2) * direction
    column += mean
""",
    """\
% Absorb the categories: take out of each column all that their levels explain, by conjugate gradients.
for j = 1:size(data, 2)
  average = w' * data(:, j) / m;
  column = data(:, j) - average;
  direction = 0;
  last = 1;
  least = 1e-28 * (w' * column .^ 2);
  for iteration = 1:100000
    means = 0;
    for g = groups
      by_level = accumarray(g, w .* column) ./ accumarray(g, w);
      means = means + by_level(g);
    end
    explained = w' * (column .* means);
    if explained <= least
      break
    end
    direction = means + explained / last * direction;
    last = explained;
    column = column - explained / (w' * direction .^ 2) * direction;
  end
  data(:, j) = column + average;
end
""",
)
