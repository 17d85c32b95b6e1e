"""The model as it was when the user asked for it, whatever is edited afterwards."""

from contextlib import suppress
from dataclasses import replace

from gui.base.runner import Run
from gui.state.document import Document
from gui.state.fitter import was_stopped
from model.analysis import Analysis, Watcher, analyse, with_descent
from model.base.memo import Memo
from model.base.messages import Refusal
from model.export.outcome import Outcome
from model.selection.searched import has_searched_terms
from model.validation.plan import plan_for
from model.validation.second_file import file_error
from model.validation.validation import Validation, validate


class Snapshot:
    """Taken on the window's thread. A worker finishes whatever the window had not."""

    def __init__(self, document: Document) -> None:
        self.project, self._analysis = document.project, document.fitter.current
        validation = document.fitter.validation
        self._validation = validation if self._analysis and not was_stopped(validation) else None
        self._shows_descent = document.shows_descent

    @staticmethod
    def is_possible(document: Document, needs_fit: bool = True) -> bool:
        """If there is no model and none on its way, the user is told why."""
        fitter = document.fitter
        if fitter.runner.is_busy or (fitter.latest and (fitter.latest.fit or not needs_fit)):
            return True
        document.failed.emit(fitter.latest.descent_report if fitter.latest else fitter.trouble)
        return False

    def analysis(self, run: Run) -> Analysis:
        table, settings = self.project.table, self.project.settings
        watcher = Watcher(run.progress, costs=lambda _: run.progress(0))
        if self._analysis is None:
            return analyse(table, settings, watcher=watcher, both_solvers=True)
        return self._analysis if self._analysis.descent else with_descent(self._analysis, Memo(), watcher)

    def outcome(self, run: Run) -> Outcome:
        return Outcome(self.analysis(run), project=self.project, shows_descent=self._shows_descent)

    def validated(self, run: Run) -> Outcome:
        """The outcome with its errors on other rows, where it has any."""
        outcome, project = self.outcome(run), self.project
        analysis, validation, test = outcome.analysis, self._validation, None
        analysis.require_fit()
        with suppress(Refusal):
            validation = validation or validate(analysis, None, run.progress, project.validation_rows)
        with suppress(Refusal):
            test = file_error(analysis, project.test_rows, run.progress) if project.test_rows else None
        known = validation if isinstance(validation, Validation) else None
        return replace(outcome, validation=known, test=test)

    def told(self, run: Run) -> Outcome:
        """The validated outcome, with the sentences about a model that a search found."""
        from model.selection.search.story import tell

        outcome = self.validated(run)
        if has_searched_terms(outcome.analysis.settings):
            with suppress(Refusal):
                plan = plan_for(outcome.analysis, self.project.validation_rows)
                return replace(outcome, findings=tell(outcome.analysis, plan, run.progress))
        return outcome
