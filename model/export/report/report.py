"""The report's sections, in order."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from model import VERSION
from model.base.messages import phrase
from model.base.progress import Progress, unwatched
from model.export.analyst_tables import status_name
from model.export.equation import digits_needed, readable_equation
from model.export.model_tables import models_html
from model.export.outcome import Outcome, Part
from model.export.report import facts, figures
from model.export.report.page import Page, Picture
from model.features.spelling import label
from model.fit.checks.check import Status
from model.fit.checks.checklist import run_checks
from model.table.result_table import Translate

MOST_ROWS_LISTED = 500
# Enough for the whole equation of a model that a search has found.
MOST_TERMS_IN_EQUATION = 150


@dataclass(frozen=True)
class Extras:
    """What only the window can add to a report."""

    pictures: Sequence[Picture] = ()
    # The markup of the working, and the rules of its style.
    working: str = ""
    working_style: str = ""


def report_html(
    outcome: Outcome,
    extras: Extras = Extras(),
    translate: Translate = str,
    language: str = "en",
    picture_width: int | None = None,
    progress: Progress = unwatched,
) -> str:
    """A picture width is for Qt's rich text, which cannot fit a picture to the page."""
    page, analysis = Page(translate, picture_width), outcome.analysis
    title = phrase("Linear regression of {target}", target=label(analysis.sample.design.target))
    made = phrase("Made with ThetaLab {version}", version=VERSION)
    body = [
        page.aside(analysis.table.name, "·", made) if analysis.table.name else page.aside(made),
        *_summary(outcome, page),
        *_coefficients(outcome, page, progress),
        *_judgement(outcome, page, progress),
    ]
    if extras.pictures:
        body += [page.heading(phrase("Plots")), *map(page.picture, extras.pictures)]
    body += [page.heading(phrase("Data")), page.pairs(facts.origin(analysis))]
    body += [page.heading(phrase("Settings")), page.pairs(facts.settings(outcome))]
    if extras.working:
        body += [page.heading(phrase("The working")), f'<div class="working">{extras.working}</div>']
    return page.whole(title, body, language, extras.working_style)


def _summary(outcome: Outcome, page: Page) -> Iterator[str]:
    fit = outcome.analysis.require_fit()
    yield page.headlines(figures.headlines(outcome))
    yield page.heading(phrase("Equation"))
    yield page.equation(readable_equation(fit, digits_needed(fit), MOST_TERMS_IN_EQUATION))
    if outcome.findings:
        yield page.heading(phrase("Findings"))
        yield from map(page.paragraph, outcome.findings)
    if notices := sorted(outcome.notices, key=lambda notice: not notice.is_warning):
        yield page.heading(phrase("Notices"))
        yield page.marked(
            (phrase("Warning") if each.is_warning else phrase("Note"), each.is_warning, "", each)
            for each in notices
        )


def _coefficients(outcome: Outcome, page: Page, progress: Progress) -> Iterator[str]:
    statistics = outcome.analysis.statistics
    yield page.heading(phrase("Coefficients"))
    headings, rows, unlisted = figures.coefficients(statistics, MOST_ROWS_LISTED)
    yield page.grid(headings, rows)
    more = [phrase("{count:,} more are in the exported coefficients.", count=unlisted)] if unlisted else []
    yield page.aside(*more, *statistics.notes)
    tests = statistics.term_tests(progress) if statistics.covariance else []
    if not all(test.is_that_of_theta for test in tests):
        yield page.heading(phrase("Term tests"))
        yield page.grid(*figures.term_tests(tests[:MOST_ROWS_LISTED]))
        yield page.aside(phrase("Each term is tested after all others but the products that contain it."))


def _judgement(outcome: Outcome, page: Page, progress: Progress) -> Iterator[str]:
    analysis = outcome.analysis
    yield page.heading(phrase("Statistics"))
    yield page.figures(list(figures.statistics(outcome, progress)))
    if not math.isnan((overall := analysis.statistics.overall).f):
        yield page.aside(phrase("All the features together: {test}.", test=overall.text))
    if outcome.has(Part.CHECKS):
        yield page.heading(phrase("Checks"))
        yield page.marked(
            (status_name(check.status), check.status is Status.FAILED, check.title, check.verdict)
            for check in run_checks(analysis.statistics, analysis.settings, progress).checks
        )
    if outcome.has(Part.MODELS):
        table = outcome.model_table(progress)
        yield page.heading(phrase("Models side by side"))
        yield models_html(replace(table, rows=table.rows[:MOST_ROWS_LISTED]), page.translate)
        if (unlisted := len(table.rows) - MOST_ROWS_LISTED) > 0:
            yield page.aside(phrase("{count:,} more are in the exported table of models.", count=unlisted))
