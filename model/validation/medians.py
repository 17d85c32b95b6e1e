"""What a training part's own medians change, where gaps are filled."""

from dataclasses import replace

import numpy as np

from model.base.double import Double
from model.base.progress import paced
from model.features.design import Design
from model.features.sample import Sample
from model.features.terms import MISSING, Level, Name, columns_of
from model.solvers.summary import Summary


def filled_columns(sample: Sample) -> list[str]:
    """The number columns that have a filled gap in these rows."""
    filling, rows = sample.design.filling, sample.table_rows()
    if filling is None:
        return []
    return [
        name
        for name in paced(sorted(filling.columns))
        if np.isnan(sample.table.column(name).values)[rows].any()
    ]


def enter_plainly(design: Design, columns: list[str]) -> bool:
    """Whether each of these columns is a feature beside its "was missing", and is in no other feature."""
    expressions = {feature.expression for feature in design.features}
    plain = {term for name in columns for term in (Name(name), Level(name, MISSING))}
    return plain <= expressions and not set(columns).intersection(columns_of(*(expressions - plain)))


def with_new_medians(summary: Summary, old: Design, new: Design, columns: list[str]) -> Summary:
    """For columns that enter plainly: another median only adds a multiple of "was missing" to the feature."""
    assert old.filling and new.filling
    places = {feature.expression: place for place, feature in enumerate(old.features)}
    mean, centred = summary.mean + Double.of(0.0), summary.centred.copy()
    low, high = summary.low.copy(), summary.high.copy()
    for name in columns:
        own, flag = places[Name(name)], places[Level(name, MISSING)]
        change = new.filling.median(name) - old.filling.median(name)
        if change and summary.high[flag]:
            mean[own] = mean[own] + Double.of(change) * mean[flag]
            centred[:, own] += change * centred[:, flag]
            # The old median may have been an extreme, as in a part with hardly any values.
            if old.filling.median(name) in (low[own], high[own]):
                low[own], high[own] = Sample(
                    new, new.filling.table, np.arange(new.filling.table.row_count)[new.filling.rows]
                ).extremes(Name(name))
    return replace(summary, mean=mean, centred=centred, low=low, high=high)
