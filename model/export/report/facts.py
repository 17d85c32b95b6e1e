"""What the report says of the data and the settings."""

from collections.abc import Iterator

from model.analysis import Analysis
from model.base.figures import figure
from model.base.messages import Message, phrase, some_rows
from model.export.outcome import Outcome
from model.features.design import Design
from model.features.replay import median_text
from model.features.scaling import Scaling
from model.features.spelling import label
from model.fit.convergence import describe_method, describe_stopping
from model.fit.quantities import baseline_texts
from model.reading.description import describe_reading
from model.settings.settings import Settings, Solver
from model.table.amendments import Amendments
from model.table.column_notices import kind_name

REASONS_LISTED = 20
ITEMS_LISTED = 60
Fact = tuple[Message | str, Message | str]


def origin(analysis: Analysis) -> Iterator[Fact]:
    table = analysis.table
    if table.name:
        yield phrase("File"), table.name
    yield phrase("Read as"), describe_reading(table)
    used = phrase("{used:,} of {total:,}", used=analysis.sample.count, total=table.row_count)
    yield phrase("Rows used"), used
    gaps = sorted(analysis.used_rows.gaps, key=lambda gap: -len(gap.rows))
    if len(gaps) > 1:
        count = table.row_count - analysis.sample.count
        yield phrase("Left out"), phrase("{count:,} rows. A row may have several reasons.", count=count)
    for gap in gaps[:REASONS_LISTED]:
        name = "" if len(gaps) > 1 else phrase("Left out")
        yield name, phrase("{rows}: {reason}", rows=some_rows(gap.rows), reason=gap.reason)
    if len(gaps) > REASONS_LISTED:
        yield "", phrase("The exported data gives the other reasons.")
    yield from _filled(analysis.sample.design)
    yield from _amendments(analysis.settings.amendments)


def _amendments(amendments: Amendments) -> Iterator[Fact]:
    if edits := amendments.edits:
        yield phrase("Cells edited"), f"{len({(edit.column, edit.row) for edit in edits}):,}"
    if amendments.renamed:
        yield phrase("Columns renamed"), ", ".join(f"{old} → {new}" for old, new in amendments.renamed)
    for name, kind in dict(amendments.kinds).items():
        yield phrase("Type changed"), phrase("{name}: {kind}", name=name, kind=kind_name(kind))
    if amendments.missing:
        yield phrase("Treated as missing"), ", ".join(f"{name} = {text}" for name, text in amendments.missing)
    if amendments.merged:
        merges = [f"{name}: {level} → {into}" for name, level, into in amendments.merged]
        yield phrase("Levels merged"), _joined(merges)


def _filled(design: Design) -> Iterator[Fact]:
    if filling := design.filling:
        names = [name for name in design.inputs if name in filling.columns and filling.has_gaps(name)]
        medians = _joined([f"{name} = {median_text(design, name)}" for name in names]) or phrase("None")
        yield (
            phrase("Gaps filled"),
            phrase("In a category, missing is a level. Numbers get their median: {medians}", medians=medians),
        )


def settings(outcome: Outcome) -> Iterator[Fact]:
    analysis = outcome.analysis
    chosen, design = analysis.settings, analysis.sample.design
    yield phrase("Target"), label(design.target)
    yield phrase("Features"), _joined([label(term) for term in design.terms]) or phrase("None")
    if searched := chosen.searched.intersection(design.terms):
        yield phrase("Terms chosen by a search"), f"{len(searched):,}"
    if baselines := baseline_texts(design):
        yield phrase("Baseline levels"), _joined(baselines)
    if design.spec.absorbed:
        yield phrase("Absorbed"), _joined(list(design.spec.absorbed))
    else:
        yield phrase("Intercept"), phrase("Yes") if chosen.spec.intercept else phrase("No")
    if design.spec.weights:
        yield phrase("Weights"), label(design.spec.weights)
    yield phrase("Feature scaling"), _scaling(chosen)
    if chosen.penalty.ridge:
        yield phrase("Ridge penalty λ"), figure(chosen.penalty.ridge, 6)
    if chosen.penalty.lasso:
        yield phrase("Lasso penalty λ₁"), figure(chosen.penalty.lasso, 6)
    if covariance := analysis.statistics.covariance:
        yield phrase("Standard errors"), covariance.name
    yield phrase("Solver"), _solver(chosen)
    if outcome.shows_descent:
        yield from _descent(analysis)
    if outcome.validation and outcome.validation.seed is not None:
        yield phrase("Validation seed"), str(outcome.validation.seed)


def plot_settings(analysis: Analysis, is_of_descent: bool) -> list[Message | str]:
    """What a reader must know to tell one plot from the same plot of another run."""
    chosen, descent = analysis.settings, analysis.descent
    texts: list[Message | str] = []
    if descent and (is_of_descent or chosen.solver is Solver.DESCENT):
        texts += [f"α = {figure(descent.alpha)}", describe_method(descent)]
        texts.append(phrase("scaling: {scaling}", scaling=_scaling(chosen)))
    sizes = {"λ": chosen.penalty.ridge, "λ₁": chosen.penalty.lasso}
    texts += [f"{name} = {figure(size)}" for name, size in sizes.items() if size]
    if chosen.spec.weights:
        texts.append(phrase("weights: {term}", term=label(chosen.spec.weights)))
    return texts


def _descent(analysis: Analysis) -> Iterator[Fact]:
    if (descent := analysis.descent) and analysis.descent_report:
        yield phrase("Optimiser"), describe_method(descent)
        yield phrase("Learning rate α"), figure(descent.alpha, 6)
        if descent.path[0].any():
            yield (
                phrase("Starting θ, in scaled units"),
                _joined([figure(each, 6) for each in descent.path[0]]),
            )
        yield phrase("Descent stops"), describe_stopping(descent)
        yield phrase("Gradient descent"), analysis.descent_report


def _solver(chosen: Settings) -> Message:
    if chosen.solver is Solver.DESCENT:
        return phrase("Gradient descent")
    return phrase("Exact solution") if chosen.penalty.lasso else phrase("Normal equation")


def _scaling(chosen: Settings) -> Message | str:
    if chosen.scaling is Scaling.NONE:
        return phrase("None")
    centred = "(x − μ)" if chosen.scaling.centres and chosen.spec.intercept else "x"
    return f"{centred} / {'s' if chosen.scaling is Scaling.STANDARD else '(max − min)'}"


def _joined(texts: list[str]) -> str:
    return ", ".join([*texts[:ITEMS_LISTED], "…"] if len(texts) > ITEMS_LISTED else texts)
