"""The work of `thetalab fit`: read, fit, predict and write."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from model.analysis import Analysis, analyse
from model.base.atomic import Sources, check_destination
from model.base.memo import Memo
from model.base.messages import Message, refusal
from model.command.as_json import as_json
from model.command.as_text import as_text
from model.command.options import questions
from model.command.options.parser import settings_from
from model.command.options.penalty import BEST
from model.command.options.reading import reading_from
from model.export.outcome import Outcome, Part
from model.fit.prediction import predict
from model.project.recognition import is_project
from model.reading.reader import DETECT, read_like, read_table
from model.settings.project import Project
from model.settings.settings import Settings
from model.solvers.descent.run import check_start
from model.table.read_options import ReadOptions
from model.table.table import Table
from model.validation.second_file import file_error, read_second_file
from model.validation.validation import Validation, validate


def do_job(options: argparse.Namespace) -> Iterator[str]:
    """The output, in pieces. Every file is written before the first piece is given."""
    from_project = is_project(options.file)
    _check_destinations(options, from_project, None)
    project = _open(options, from_project)
    table = project.table
    _check_destinations(options, from_project, table.source)
    # A cost history needs a descent, whichever solver gives the model.
    wants_costs = any(Part.COSTS in _parts(options, path) for path in options.export)
    settings, findings, memo = settings_from(options, table, project.settings), tuple[Message, ...](), Memo()
    if options.auto or BEST in (options.ridge, options.lasso):
        from model.command.choosing import choose

        settings, findings = choose(options, replace(project, settings=settings), memo)
    analysis = analyse(table, settings, memo, both_solvers=wants_costs)
    check_start(analysis.problem, settings.descent)
    fit = analysis.require_fit()
    read_other = partial(_read_other_file, reading_from(options), from_project)
    validation = _validate(options, analysis, project.validation_rows)
    test_rows = project.test_rows
    if options.test:
        test_rows = read_other(partial(read_second_file, options.test, analysis))
    test = file_error(analysis, test_rows) if test_rows else None
    new_rows = predictions = None
    if options.predict:
        amendments = analysis.settings.amendments
        new_rows = read_other(
            partial(read_like, options.predict, analysis.table, amendments, fit.design.inputs)
        )
        predictions = predict(fit, new_rows, covariance=analysis.covariance)
    project = replace(project, settings=analysis.settings, test_rows=test_rows)
    outcome = Outcome(analysis, validation, new_rows, predictions, test, findings, project=project)
    found = []
    if questions.are_asked(options):
        from model.command.questions import answers

        found = answers(options, analysis)
    written = []
    if options.save:
        from model.project.files import save_project

        save_project(options.save, project)
        written.append(options.save)
    for path in options.export:
        from model.export.files import export

        others = [other for other in options.export if other != path]
        written += export(
            path, outcome, _parts(options, path), [options.file, options.save, options.test, *others]
        )
    return (as_json if options.json else as_text)(outcome, written, options.checks, found)


def _read_other_file(given: ReadOptions, from_project: bool, read: Callable[[ReadOptions], Table]) -> Table:
    """A project's data has been read already, so the options are for this file.

    Otherwise they are for the training file, and apply here only where a notice of this file asks for them.
    """
    if from_project:
        return read(given)
    table = read(DETECT)
    offers = (offer for message in table.notices for offer in message.offers if offer.applies_to == "reading")
    asked = {
        name: value
        for offer in offers
        for name, value in offer.changes.items()
        if getattr(given, name) == value
    }
    if given.sheet in table.sheets and given.sheet != table.reading.sheet:
        asked["sheet"] = given.sheet
    return read(replace(DETECT, **asked)) if asked else table


def _check_destinations(options: argparse.Namespace, from_project: bool, source: Path | None) -> None:
    sources: Sources = [options.predict, options.test, source]
    if options.save:
        # A project may be saved over itself.
        check_destination(options.save, [*sources, None if from_project else options.file])
    for path in options.export:
        check_destination(path, [*sources, options.file])


def _open(options: argparse.Namespace, from_project: bool) -> Project:
    if not from_project:
        return Project(read_table(options.file, reading_from(options)), Settings())
    if reading_from(options) != DETECT and not (options.predict or options.test):
        raise refusal(
            "already_read",
            "A project holds its data already read, so the reading options apply only to a file to predict.",
        )
    from model.project.files import open_project

    return open_project(options.file)


def _validate(options: argparse.Namespace, analysis: Analysis, rows: Table | None) -> Validation | None:
    if options.folds is not None and options.folds > analysis.sample.count:
        raise refusal(
            "bad_folds",
            "There are more folds than rows used ({rows:,}). That many folds is leave-one-out.",
            rows=analysis.sample.count,
        )
    if options.folds is not None:
        return validate(analysis)
    return validate(analysis, rows=rows) if options.validate or options.auto else None


def _parts(options: argparse.Namespace, path: Path) -> list[Part]:
    """The tables that go into this export."""
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        return []
    if options.table:
        return [Part(options.table)]
    if suffix == ".csv":
        return [Part.PREDICTIONS if options.predict else Part.DATA]
    return [part for part in Part if options.predict or part is not Part.PREDICTIONS]
