"""Everything that one run of the command found."""

from dataclasses import dataclass

from model.analysis import Analysis
from model.assessment.validation import Validation
from model.messages import Message
from model.prediction import Predictions
from model.table.table import Table


@dataclass(frozen=True, eq=False)
class Outcome:
    analysis: Analysis
    validation: Validation | None = None
    new_rows: Table | None = None
    predictions: Predictions | None = None

    @property
    def notices(self) -> list[Message]:
        report = self.analysis.descent_report
        return [
            *self.analysis.notices,
            *([report] if report and report.is_warning else ()),
            *(self.validation.notices if self.validation else ()),
            *(self.new_rows.notices if self.new_rows else ()),
        ]
