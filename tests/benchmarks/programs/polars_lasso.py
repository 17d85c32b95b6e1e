"""The lasso with the best of 100 penalties by 10 folds, on standardised features."""

import sys

import polars as pl
from sklearn.linear_model import LassoCV
from sklearn.model_selection import KFold

frame = pl.read_csv(sys.argv[1])
x = frame.drop("y").select((pl.all() - pl.all().mean()) / pl.all().std()).to_numpy()
model = LassoCV(eps=1e-4, cv=KFold(10, shuffle=True, random_state=0)).fit(x, frame["y"].to_numpy())
print(model.alpha_, model.intercept_, model.coef_)
