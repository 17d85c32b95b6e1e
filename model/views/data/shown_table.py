"""What each field on show holds, for any rows."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from model.analysis import Analysis
from model.base.arrays import Indices, Vector
from model.base.memo import lazy
from model.base.messages import Message, phrase
from model.base.progress import Progress, unwatched
from model.base.row_remarks import Remarks
from model.features.checks import is_date
from model.features.evaluation import Evaluator
from model.features.filling import Filling
from model.features.replay import median_text
from model.features.scaling import Scaling
from model.features.terms import MISSING, columns_of
from model.fit.fit import Fit
from model.table.result_table import number_column, text_column
from model.table.row_set import RowSet
from model.table.table import DATE_RANGE, Column, Kind, Table
from model.views.data.digits import Digits, digits_for, digits_of_fit
from model.views.data.fields import OUTCOMES, Field, Fields, Key, Role
from model.views.data.outcomes import fitted_at, reasons_of, residuals_at

Words = Callable[[Message], str]

ROWS_SAMPLED = 100
SCALED_DIGITS = Digits(3, hides_dust=True)


@dataclass(frozen=True, eq=False)
class ShownTable:
    """The analysis may be of an earlier table, for the moment that a refit takes."""

    fields: Fields
    analysis: Analysis | None
    excluded: RowSet
    is_scaled: bool = False

    @property
    def table(self) -> Table:
        return self.fields.table

    @property
    def fit(self) -> Fit | None:
        return self.analysis.fit if self.analysis else None

    @lazy
    def sampled_rows(self) -> Indices:
        """The first rows, and others from all over the table."""
        count = self.table.row_count
        spread = np.linspace(0, count - 1, min(count, ROWS_SAMPLED)).astype(np.intp)
        return np.concatenate([np.arange(min(count, ROWS_SAMPLED)), spread])

    def scale_of(self, field: Field) -> tuple[float, float] | None:
        """The centre and the divisor, if the field is shown scaled."""
        if not (self.is_scaled and self.analysis) or self.analysis.problem.scaling is Scaling.NONE:
            return None
        place, scales = self.fields.feature_place(field), self.analysis.problem.scales
        if place is None or field.role is Role.TARGET:
            return None
        return float(scales.centre[place]), float(scales.divisor[place])

    def filler_of(self, field: Field) -> Message | None:
        """What the model puts in the gaps of a column of the data, if it fills them."""
        filling = self._filling_of(field)
        if not (filling and field.column and self.analysis):
            return None
        design, name = self.analysis.sample.design, field.column.name
        if name in filling.columns:
            return phrase("{value}", value=median_text(design, name))
        return phrase("was missing") if MISSING in design.levels.get(name, ()) else None

    def _filling_of(self, field: Field) -> Filling | None:
        """The target and the weights are never filled."""
        if self.analysis is None or field.role in (Role.TARGET, Role.UNUSED):
            return None
        is_feature = field.role is not Role.WEIGHT or self.fields.feature_place(field) is not None
        return self.analysis.sample.design.filling if is_feature else None

    def follows_fit(self, field: Field) -> bool:
        return field.role in OUTCOMES or self.scale_of(field) is not None

    def reasons(self, rows: Indices) -> Remarks:
        return reasons_of(self.analysis, self.excluded, rows)

    def rows_left_out(self) -> Indices:
        if self.analysis is None:
            return np.flatnonzero(self.excluded.mask(self.table.row_count))
        is_left_out = np.ones(self.analysis.table.row_count, dtype=bool)
        is_left_out[self.analysis.sample.table_rows()] = False
        return np.flatnonzero(is_left_out[: self.table.row_count])

    def values(self, field: Field, rows: Indices, progress: Progress = unwatched) -> Vector:
        """NaN where there is none. Text is a level's place, and a reason is its code."""
        if field.role is Role.REASON:
            codes = self.reasons(rows).codes
            return np.where(codes < 0, np.nan, codes)
        if self.fit and field.role in OUTCOMES:
            return (fitted_at if field.role is Role.FITTED else residuals_at)(self.fit, rows, progress)
        if field.term is None:
            return np.full(len(rows), np.nan)
        values = Evaluator(self.table, self._filling_of(field)).values(field.term, rows)
        if scale := self.scale_of(field):
            with np.errstate(all="ignore"):
                return (values - scale[0]) / scale[1]
        return values

    def whole(self, field: Field, progress: Progress = unwatched, words: Words = str) -> Column:
        """Every row of the field. Unless it is plain data, this takes a pass over the rows."""
        if field.column and not self.scale_of(field):
            return field.column
        return self.part(field, np.arange(self.table.row_count), progress, words)

    def part(self, field: Field, rows: Indices, progress: Progress, words: Words) -> Column:
        """These rows of the field as they are shown, at full precision."""
        if field.role is Role.REASON:
            reasons = self.reasons(rows)
            return text_column(words(field.title), [*map(words, reasons.messages), ""], reasons.codes)
        if field.column and not self.scale_of(field):
            return field.column.at_rows(rows)
        values = self.values(field, rows, progress)
        if self.shows_dates(field):
            is_real = (values >= DATE_RANGE[0]) & (values < DATE_RANGE[1])
            return Column(words(field.title), Kind.DATE, np.where(is_real, values, np.nan))
        return number_column(words(field.title), np.where(np.isinf(values), np.nan, values))

    def shows_dates(self, field: Field) -> bool:
        """A date target has dates for its fitted values, and days for its residuals."""
        if field.role is Role.FITTED and self.analysis:
            target = self.analysis.sample.design.target
            is_duration = any(
                self.analysis.table.column(name).style.is_duration for name in columns_of(target)
            )
            return is_date(target, self.analysis.table) and not is_duration
        is_duration = field.column is not None and field.column.style.is_duration
        return field.kind is Kind.DATE and not is_duration and not self.scale_of(field)

    def source_of(self, field: Field) -> object:
        """Stays equal for as long as the field's rows keep their rank."""
        if field.role is Role.REASON:
            return self.analysis.used_rows if self.analysis else (self.table, self.excluded)
        return self.fit if field.role in OUTCOMES else field.column or (self.table, self._filling_of(field))

    def digits(self, field: Field) -> Digits:
        if field.key not in self._digits:
            self._digits[field.key] = self._choose_digits(field)
        return self._digits[field.key]

    def _choose_digits(self, field: Field) -> Digits:
        if self.scale_of(field):
            return SCALED_DIGITS
        if field.role not in OUTCOMES or not self.analysis:
            return digits_for(self.values(field, self.sampled_rows))
        # The exact fit decides, so that the digits hold still while α moves.
        exact = self.analysis.exact_fit
        target = digits_for(exact.sample.values(exact.design.target, slice(ROWS_SAMPLED)))
        return digits_of_fit(target, 0 if exact.is_perfect else exact.rmse)

    @lazy
    def _digits(self) -> dict[Key, Digits]:
        return {}
