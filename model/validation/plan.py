"""Which rows a model is validated on: those of a second file, the later ones, or as the scheme says."""

import zlib
from collections.abc import Container
from dataclasses import dataclass, replace

import numpy as np

from model.analysis import Analysis
from model.base.messages import Message, phrase
from model.base.progress import Progress
from model.features.sample import Sample
from model.features.terms import columns_of
from model.fit.fit import Fit
from model.settings.validation import Scheme, ValidationSettings
from model.table.table import Column, Kind, Table
from model.validation.folds import Folds, make_folds, refit
from model.validation.held_out import HeldOut
from model.validation.second_file import like_training, needed_columns, predict_file

# A column of numbers with one of these names, and values within these years, tells the time as a date does.
YEAR_NAMES = frozenset({"year", "years", "yr", "time", "date", "年", "年份", "年度", "时间", "日期"})
YEARS = (1500, 2200)
# Fewer dates than this are groups rather than a series.
FEWEST_DATES = 5


@dataclass(frozen=True)
class Plan:
    choice: ValidationSettings
    # The column that tells which rows are the last. Without one, the rows' own order does.
    date: str | None = None
    # A validation file, made like the training table. It takes the place of the scheme.
    file: Table | None = None

    @property
    def is_in_time_order(self) -> bool:
        return self.file is None and self.choice.scheme is Scheme.LAST_ROWS

    def refits(self, row_count: int) -> int:
        return 1 if self.file else self.choice.held_out_parts(row_count)

    def seed(self, row_count: int) -> int | None:
        """None where the result owes nothing to chance."""
        is_shuffled = not (self.file or self.is_in_time_order or self.refits(row_count) == row_count)
        return self.choice.seed if is_shuffled else None

    def ordered(self, sample: Sample) -> Sample:
        """The sample in the order in which it is split. Rows without a date come first."""
        if self.date is None:
            return sample
        dates = np.nan_to_num(sample.table.column(self.date).values[sample.table_rows()], nan=-np.inf)
        return sample if (dates[1:] >= dates[:-1]).all() else sample.subset(np.argsort(dates, kind="stable"))

    def folds(self, sample: Sample, progress: Progress) -> Folds:
        """For a plan without a file."""
        return make_folds(self.ordered(sample), self.choice, progress)

    def method(self, row_count: int) -> Message:
        refits, share = self.refits(row_count), self.choice.held_out_share
        if self.file:
            return phrase("on {name}", name=self.file.name)
        if refits == row_count:
            return phrase("leave-one-out")
        if refits > 1:
            return phrase("{folds}-fold", folds=refits)
        if self.date:
            return phrase("latest {share:.0%} held out", share=share)
        if self.is_in_time_order:
            return phrase("last {share:.0%} held out", share=share)
        return phrase("random {share:.0%} held out", share=share)


def plan_for(analysis: Analysis, rows: Table | None = None) -> Plan:
    """With `rows`, the validation file as the project keeps it."""
    choice = analysis.settings.validation
    if rows:
        return Plan(choice, file=like_training(rows, analysis))
    # A search had every column as an input, and its split must not depend on which of them it kept.
    inputs = analysis.table.by_name if choice.rows_split_for_search else analysis.sample.design.inputs
    return plan_by_date(choice, analysis.table, inputs)


def plan_by_date(choice: ValidationSettings, table: Table, inputs: Container[str]) -> Plan:
    """Shuffled folds would ask a series only to fill in its past, so they have to be asked for."""
    if choice.goes_by_date and (date := series_date(table, inputs)):
        return Plan(replace(choice, scheme=Scheme.LAST_ROWS), date)
    return Plan(choice)


def checksum_of_rows(sample: Sample) -> int:
    """It changes when other rows are used, or the file's rows come in another order. It is never 0."""
    checksum = zlib.crc32(sample.rows.astype("<i8").data)
    for name in columns_of(sample.design.target):
        checksum = zlib.crc32(
            sample.table.column(name).values[sample.table_rows()].astype("<f8").data, checksum
        )
    return checksum or 1


def series_date(table: Table, inputs: Container[str]) -> str | None:
    """The date in whose order the rows stand, either way round, or failing that one among the inputs."""
    dated = [column for column in table.columns if _tells_time(column)]
    in_order = (column for column in dated if _is_in_order(column))
    used = (column for column in dated if column.kind is Kind.DATE and column.name in inputs)
    found = next(in_order, None) or next(used, None)
    return found.name if found else None


def _tells_time(column: Column) -> bool:
    is_year = column.kind is Kind.NUMBER and column.name.strip().casefold() in YEAR_NAMES
    if not (is_year or column.kind is Kind.DATE):
        return False
    known = column.values[~np.isnan(column.values)]
    if np.count_nonzero(np.diff(known)) < FEWEST_DATES - 1:
        return False
    return not is_year or bool(YEARS[0] <= known.min() and known.max() <= YEARS[1])


def _is_in_order(column: Column) -> bool:
    steps = np.diff(column.values[~np.isnan(column.values)])
    return bool((steps >= 0).all() or (steps <= 0).all())


def predict_held_out(fit: Fit, plan: Plan, progress: Progress) -> HeldOut:
    """For a plan with a file or one held-out part, where the model is refitted without that part."""
    if plan.file:
        return predict_file(fit, plan.file, progress)
    fold = next(plan.folds(fit.sample, progress).each())
    refitted = refit(fold.training, replace(fit.problem, summary=fold.summary), None, progress)
    assert refitted
    columns = (fit.sample.table.column(name) for name in needed_columns(fit.design))
    rows = Table(tuple(column.at_rows(fold.held_out.rows) for column in columns))
    return predict_file(refitted, rows, progress)
