"""Coefficients and R² only: scikit-learn has no standard errors."""

import sys

import polars as pl
from sklearn.linear_model import LinearRegression

frame = pl.read_csv(sys.argv[1])
x, y = frame.drop("y").to_numpy(), frame["y"].to_numpy()
model = LinearRegression().fit(x, y)
print(model.intercept_, model.coef_, model.score(x, y))
