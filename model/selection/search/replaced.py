"""Scores the model that a search replaced, so that a worse one does not take its place unremarked."""

from collections.abc import Iterator

import numpy as np

from model.analysis import Analysis, Watcher, analyse
from model.base.figures import figure
from model.base.messages import Message, Refusal, phrase
from model.base.progress import Progress
from model.features.spec import Gaps
from model.selection.searched import has_searched_terms
from model.settings.defaults import with_defaults
from model.settings.settings import Settings
from model.validation.plan import Plan, predict_held_out
from model.validation.validation import is_seen_by_search


def beside_replaced(
    analysis: Analysis, replaced: Settings, plan: Plan, progress: Progress
) -> Iterator[Message]:
    """Says nothing unless both models can be scored on the same rows, which neither was chosen on."""
    sample = analysis.sample
    if has_searched_terms(replaced) or is_seen_by_search(analysis, plan) or plan.refits(sample.count) > 1:
        return
    spec = with_defaults(analysis.table, replaced).spec
    settings = Settings(spec=spec, scaling=replaced.scaling, penalty=replaced.penalty).changed(gaps=Gaps.FILL)
    try:
        old = analyse(analysis.table, settings, watcher=Watcher(progress))
        if not np.array_equal(old.sample.rows, sample.rows):
            return
        before, now = (
            predict_held_out(each.exact_fit, plan, progress).in_original_units() for each in (old, analysis)
        )
    except Refusal:
        return
    if not np.array_equal(before.sample.rows, now.sample.rows) or figure(before.rmse) == figure(now.rmse):
        return
    figures = {"before": figure(before.rmse), "now": figure(now.rmse)}
    if before.rmse < now.rmse:
        yield phrase(
            "The model that it replaced does better on the held-out rows, with an RMSE of {before} "
            "against {now}. Undo brings it back.",
            **figures,
        )
    else:
        yield phrase("The model that it replaced has an RMSE of {before} on the held-out rows.", **figures)
