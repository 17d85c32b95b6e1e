"""The tables of term tests, of checks and of absorbed levels."""

import numpy as np

from model.analysis import Analysis
from model.base.messages import Message, Refusal, phrase, refusal
from model.base.progress import Progress
from model.export.result_columns import (
    errors_column,
    number_columns,
    texts_column,
    unusual_errors,
)
from model.features.spelling import label, level_text
from model.fit import quantities
from model.fit.checks.check import Status
from model.fit.checks.checklist import run_checks
from model.table.result_table import ResultTable, Translate


def status_name(status: Status) -> Message:
    return {
        Status.PASSED: phrase("Passed"),
        Status.FAILED: phrase("Warning"),
        Status.HANDLED: phrase("Allowed for"),
        Status.NOT_APPLICABLE: phrase("Not checked"),
    }[status]


def terms_table(analysis: Analysis, translate: Translate, progress: Progress) -> ResultTable:
    if blank := analysis.statistics.blank:
        raise Refusal(blank)
    found = analysis.statistics.term_tests(progress)
    numbers = number_columns(
        translate,
        (phrase("degrees of freedom"), [each.test.degrees for each in found]),
        (quantities.RESIDUAL_DEGREES.label, [each.test.residual_degrees for each in found]),
        (quantities.F.label, [each.test.f for each in found]),
        (quantities.P_VALUE.label, [each.test.p for each in found]),
    )
    terms = texts_column(translate, phrase("term"), [label(each.term) for each in found])
    errors = errors_column(translate, unusual_errors(analysis), len(found))
    return ResultTable(phrase("Term tests").render(translate), [terms, *numbers, *errors])


def checks_table(analysis: Analysis, translate: Translate, progress: Progress) -> ResultTable:
    checks = run_checks(analysis.statistics, analysis.settings, progress).checks
    columns = [
        texts_column(translate, phrase("check"), [check.title for check in checks]),
        texts_column(translate, phrase("result"), [status_name(check.status) for check in checks]),
        texts_column(translate, phrase("finding"), [check.verdict for check in checks]),
    ]
    return ResultTable(phrase("Checks").render(translate), columns)


def levels_table(analysis: Analysis, translate: Translate) -> ResultTable:
    """With the listed θ these give every prediction, so the first category's include the intercept."""
    fit = analysis.require_fit()
    if not (effects := fit.level_effects):
        raise refusal("nothing_absorbed", "The model absorbs no category, so there are no levels to list.")
    first, *others = effects.values()
    levels = [(name, level) for name in effects for level in fit.design.levels[name]]
    columns = [
        texts_column(translate, phrase("category"), [name for name, _ in levels]),
        texts_column(translate, phrase("level"), [level_text(level) for _, level in levels]),
        *number_columns(
            translate, (quantities.ESTIMATE.label, np.concatenate([first + fit.theta[0], *others]))
        ),
    ]
    return ResultTable(phrase("Absorbed levels").render(translate), columns)
