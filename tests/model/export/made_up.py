"""Made-up tables to export."""

import csv
from html.parser import HTMLParser

import numpy as np

from model.analysis import analyse
from model.features.parser import parse_term
from model.fit.prediction import predict
from model.reading.reader import read_like, read_table
from model.settings.settings import Settings

ODD_LEVELS = ["north", "North", '=1+1 "a" <b>&', "two\nlines", "东区's %s \\"]
ODD_NAMES = ["=2+3", "面积(㎡)", "end", 'it\'s "<b>" %d \\', "X", "price $"]
ODD_TERMS = [
    "`=2+3`",
    "`=2+3`^2",
    "-`面积(㎡)`^2/(end + 1)",
    "sqrt(end)*log(`面积(㎡)`)",
    "2^-abs(end - 5)^0.5",
    ODD_NAMES[3],
    "category(X)*end",
]


def write_rows(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


def read_rows(path, **options):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.reader(file, **options))


def odd_rows():
    """Row 5 has no `end`."""
    random = np.random.default_rng(3)
    rows = [
        [
            *random.uniform(1, 9, 3).round(3).tolist(),
            ODD_LEVELS[row % 5],
            row % 3,
            round(random.normal(50, 9), 2),
        ]
        for row in range(40)
    ]
    rows[4][2] = ""
    return [ODD_NAMES, *rows]


def year_rows():
    noise = np.random.default_rng(4).normal(0, 3, 14).round(1).tolist()
    return [["year", "y"], *([2011 + t, 400 + (t - 7) ** 3 + noise[t]] for t in range(14))]


def _term(term, table):
    return parse_term(term, table.by_name) if isinstance(term, str) else term


def fitted(folder, rows, terms=None, target=None, **settings):
    table = read_table(write_rows(folder / "source.csv", rows))
    chosen = None if terms is None else tuple(_term(term, table) for term in terms)
    if "weights" in settings:
        settings["weights"] = parse_term(settings["weights"], table.by_name)
    aim = target and parse_term(target, table.by_name)
    return analyse(table, Settings().changed(target=aim, terms=chosen, **settings), both_solvers=True)


def predicted(folder, analysis, rows):
    """What ThetaLab predicts for these rows, the first of which names the columns."""
    path, inputs = write_rows(folder / "new.csv", rows), analysis.sample.design.inputs
    return predict(analysis.fit, read_like(path, analysis.table, analysis.settings.amendments, inputs)).value


class Page(HTMLParser):
    """The tags and the texts of some markup."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)
