"""Prints a Markdown table of the digits that each tool gets right on NIST's linear least-squares sets."""

import argparse
import re
import shutil
import subprocess
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LinearRegression
from statsmodels.regression.linear_model import OLS

from model.analysis import analyse
from model.features.terms import Name, power
from model.settings.settings import Settings
from model.table.table import Column, Kind, Table

CERTIFIED_DIGITS = 15
R_PROGRAM = """
data <- read.table(file("stdin"))
fit <- lm(if (commandArgs(TRUE)[1] == "True") V1 ~ . else V1 ~ 0 + ., data)
cat(sprintf("%.17g", c(coef(fit), suppressWarnings(sqrt(diag(vcov(fit)))))))
"""


@dataclass(frozen=True)
class Case:
    y: np.ndarray
    inputs: np.ndarray
    intercept: bool
    estimates: np.ndarray
    errors: np.ndarray

    @property
    def exponents(self):
        """A set with one input is a polynomial in it."""
        return range(1, len(self.estimates) - self.intercept + 1) if len(self.inputs) == 1 else [1]

    @property
    def features(self):
        return np.column_stack([values**k for values in self.inputs for k in self.exponents])

    @property
    def matrix(self):
        return np.column_stack([np.ones(len(self.y)), self.features]) if self.intercept else self.features


def read_case(path):
    text = path.read_text(encoding="ascii")
    first, last = map(int, re.search(r"Data\s+\(lines (\d+) to (\d+)\)", text).groups())
    y, *inputs = np.loadtxt(text.splitlines()[first - 1 : last]).T
    certified = np.array(re.findall(r"^ +B(\d+) +(\S+) +(\S+) *$", text, re.MULTILINE), dtype=float)
    return Case(y, np.array(inputs), bool(certified[0, 0] == 0), certified[:, 1], certified[:, 2])


def by_thetalab(case):
    columns = [Column(f"x{j}", Kind.NUMBER, values) for j, values in enumerate(case.inputs)]
    terms = tuple(power(Name(column.name), k) for column in columns for k in case.exponents)
    table = Table((*columns, Column("y", Kind.NUMBER, case.y)))
    analysis = analyse(table, Settings().changed(target=Name("y"), terms=terms, intercept=case.intercept))
    shown = slice(not case.intercept, None)
    return analysis.fit.theta[shown], analysis.statistics.standard_errors[shown]


def by_r(case):
    rows = "".join(" ".join(map(float.hex, row)) + "\n" for row in np.c_[case.y, case.features])
    command = ["Rscript", "-e", R_PROGRAM.strip().replace("\n", "; "), str(case.intercept)]
    printed = subprocess.run(command, input=rows, capture_output=True, text=True, check=True).stdout
    return np.array([np.nan if word == "NA" else float(word) for word in printed.split()]).reshape(2, -1)


def by_statsmodels(case):
    with warnings.catch_warnings(action="ignore"):
        fit = OLS(case.y, case.matrix).fit()
        return fit.params, fit.bse


def by_scikit_learn(case):
    fit = LinearRegression(fit_intercept=case.intercept).fit(case.features, case.y)
    return np.r_[[fit.intercept_] * case.intercept, fit.coef_], None


def by_textbook(case):
    x = case.matrix
    inverse = np.linalg.pinv(x.T @ x)
    theta = inverse @ x.T @ case.y
    variance = np.sum((x @ theta - case.y) ** 2) / (len(x) - len(theta))
    return theta, np.sqrt(variance * np.abs(np.diag(inverse)))


def right_digits(found, certified):
    """Of the worst entry; one that the tool left out has none. A certified 0 has no digits to count."""
    if found is None or not certified.all():
        return "–"
    worst = np.nan_to_num(np.abs(found / certified - 1), nan=1).max()
    return f"{abs(np.log10(np.clip(worst, 10.0**-CERTIFIED_DIGITS, 1))):.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds NIST's published files, such as Filip.dat")
    paths = sorted(parser.parse_args().folder.glob("*.dat"))
    if not paths:
        parser.error("that folder has no .dat files")
    tools = {
        "ThetaLab": by_thetalab,
        **({"R `lm`": by_r} if shutil.which("Rscript") else {}),
        "statsmodels": by_statsmodels,
        "scikit-learn": by_scikit_learn,
        "Textbook `pinv`": by_textbook,
    }
    print("| Set |", " | ".join(tools), "|")
    print("|---|" + "---:|" * len(tools))
    for path in paths:
        case = read_case(path)
        cells = (
            f"{right_digits(estimates, case.estimates)} / {right_digits(errors, case.errors)}"
            for estimates, errors in (tool(case) for tool in tools.values())
        )
        print(f"| {path.stem} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
