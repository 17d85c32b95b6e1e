"""Everything that was found about one model."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from model.analysis import Analysis
from model.base.messages import Message
from model.base.progress import Progress
from model.fit.prediction import Predictions
from model.settings.project import Project
from model.settings.settings import Solver
from model.table.table import Table
from model.validation.second_file import FileError
from model.validation.validation import Validation

if TYPE_CHECKING:
    from model.selection.model_table import ModelTable


class Part(StrEnum):
    """The tables that can be exported."""

    COEFFICIENTS = "coefficients"
    STATISTICS = "statistics"
    DATA = "data"
    COSTS = "costs"
    PREDICTIONS = "predictions"
    TERMS = "terms"
    CHECKS = "checks"
    LEVELS = "levels"
    MODELS = "models"


@dataclass(frozen=True, eq=False)
class Outcome:
    analysis: Analysis
    validation: Validation | None = None
    new_rows: Table | None = None
    predictions: Predictions | None = None
    test: FileError | None = None
    # What a search, or the choice of the best λ, found.
    findings: tuple[Message, ...] = ()
    # The project, whose pinned models stand beside this one in the table of models.
    project: Project | None = None
    # False where a descent that ran only beside the exact solution is of no interest.
    shows_descent: bool = True

    def has(self, part: Part) -> bool:
        """Whether this table belongs in an export of everything."""
        analysis = self.analysis
        match part:
            case Part.COSTS:
                return self.shows_descent
            case Part.PREDICTIONS:
                return self.predictions is not None
            case Part.TERMS | Part.CHECKS:
                return analysis.require_fit().has_inference and bool(analysis.sample.design.features)
            case Part.LEVELS:
                return bool(analysis.settings.spec.absorbed)
            case Part.MODELS:
                return bool(self.project and self.project.pins)
        return True

    def model_table(self, progress: Progress) -> "ModelTable":
        from model.selection.model_table import model_table_of

        project = self.project or Project(self.analysis.table, self.analysis.settings)
        return model_table_of(project.table, project.pins, self.analysis, progress)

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
