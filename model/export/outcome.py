"""Everything that was found about one model."""

from dataclasses import dataclass
from enum import StrEnum

from model.analysis import Analysis
from model.base.messages import Message
from model.fit.prediction import Predictions
from model.settings.settings import Solver
from model.table.table import Table
from model.validation.second_file import FileError
from model.validation.validation import Validation


class Part(StrEnum):
    """The tables that can be exported."""

    COEFFICIENTS = "coefficients"
    STATISTICS = "statistics"
    DATA = "data"
    COSTS = "costs"
    PREDICTIONS = "predictions"


@dataclass(frozen=True, eq=False)
class Outcome:
    analysis: Analysis
    validation: Validation | None = None
    new_rows: Table | None = None
    predictions: Predictions | None = None
    test: FileError | None = None
    # What a search, or the choice of the best λ, found.
    findings: tuple[Message, ...] = ()

    @property
    def notices(self) -> list[Message]:
        report = self.analysis.descent_report if self.analysis.settings.solver is Solver.DESCENT else None
        return [
            *self.analysis.notices,
            *([report] if report and report.is_warning else ()),
            *(self.validation.notices if self.validation else ()),
            *(self.test.notices if self.test else ()),
            *(self.new_rows.notices if self.new_rows else ()),
        ]
