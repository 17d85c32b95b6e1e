"""The working as a page: each formula, then the same with this data's numbers in it."""

from enum import StrEnum

from gui.base.translation import tr
from gui.panes.working.descent_steps import cost_section, step_section
from gui.panes.working.first_rows import absorbing_section, data_section, scaling_section
from gui.panes.working.typesetting import (
    APART,
    DIGITS,
    MORE,
    MORE_BELOW,
    SUM,
    equations,
    factor,
    formula,
    fraction,
    heading,
    matrix,
    name,
    number,
    prose,
    result,
    symbol,
    total,
)
from model.base.figures import linear_text
from model.features.scaling import Scaling
from model.views.working import Working

_THETA, _MU, _S = (symbol(letter, "<i>j</i>") for letter in "θμs")
_XT = "<i>X</i><sup>T</sup>"


class Section(StrEnum):
    """The places that the page can be opened at. Each is the name of an anchor."""

    DATA = "data"
    SCALING = "scaling"
    COST = "cost"
    STEP = "step"
    NORMAL = "normal"
    RESULT = "result"


def page(working: Working) -> str:
    is_scaled = working.scaling is not Scaling.NONE and bool(working.features)
    sections = [(Section.DATA, tr("The data"), data_section(working))]
    if is_scaled:
        sections.append((Section.SCALING, tr("Scale the features"), scaling_section(working)))
    if working.absorbed:
        sections.append((Section.SCALING, tr("Absorb the levels"), absorbing_section(working)))
    sections.append((Section.COST, tr("The hypothesis and its cost"), cost_section(working)))
    for step in working.steps:
        title = tr("Step {step:,} of descent", step=step.number)
        sections.append((Section.STEP, title, step_section(working, step)))
    if working.penalty.lasso:
        sections.append((Section.NORMAL, tr("The exact minimum"), _lasso_minimum(working)))
    else:
        sections.append((Section.NORMAL, tr("The normal equation"), _normal_equation(working)))
    if is_scaled:
        sections.append((Section.RESULT, tr("Back to the original units"), _original_units(working)))
    sections.append((Section.RESULT, tr("The exact model"), _result(working)))
    return "".join(
        heading(f"{at}. {title}", anchor) + "".join(parts)
        for at, (anchor, title, parts) in enumerate(sections, 1)
    )


def _upright(working: Working, texts: list[str]) -> str:
    return matrix([[text] for text in ([*texts, MORE_BELOW] if working.has_more_columns else texts)])


def _exact_thetas(working: Working) -> str:
    return _upright(working, [result(each.exact) for each in working.columns])


def _floor(working: Working) -> str:
    return prose(tr("There J = {cost}, the floor of the cost curve.", cost=number(working.minimum, 6)))


def _normal_equation(working: Working) -> list[str]:
    gram = [[number(each) for each in line] for line in working.gram]
    if working.has_more_columns:
        gram = [*([*line, MORE] for line in gram), [*[MORE_BELOW] * len(gram), ""]]
    product, sentences = f"{_XT}<i>X</i>", []
    if working.rows.weights is not None:
        sentences.append(tr("Each row of X and y is first multiplied by √w."))
    if working.penalty.ridge:
        product += " + <i>λL</i>"
        sentences.append(tr("L is the identity matrix, with 0 in the place of θ₀."))
    if working.is_singular:
        sentences.append(
            tr(
                "Here XᵀX is singular, so inv(XᵀX) would fail or return rounding noise. "
                "pinv picks the shortest of the θ that fit equally well."
            )
        )
    return [
        prose(tr("Setting the gradient to 0 gives the minimum at once, with no α and no steps."), *sentences),
        formula(f"{product} =", matrix(gram)),
        formula(f"{_XT}<i>y</i> =", _upright(working, [number(each) for each in working.moments])),
        formula(f"<i>θ</i> = pinv({product}) {_XT}<i>y</i> =", _exact_thetas(working)),
        _floor(working),
    ]


def _lasso_minimum(working: Working) -> list[str]:
    text = tr(
        "With the lasso no one formula gives the minimum. There each θ that is not 0 has a gradient of "
        "size λ₁/m that points against it, and each dropped θ has a smaller one."
    )
    return [prose(text), formula("<i>θ</i> =", _exact_thetas(working)), _floor(working)]


def _original_units(working: Working) -> list[str]:
    lines = [
        (
            symbol("β", each.number),
            f"{number(each.exact)} / {number(each.divisor, 6)} = {result(each.original)}",
        )
        for each in working.features
    ]
    beta = symbol("β", "<i>j</i>")
    parts = [f"{beta} =", fraction(_THETA, _S)]
    if working.intercept:
        parts.append(f"{APART}{symbol('β', 0)} = {symbol('θ', 0)}")
        first = working.columns[0]
        shifts = [
            f"{factor(each.original, each.digits)} × {factor(each.centre, each.digits)}"
            for each in working.features
        ]
        shifted = total([number(first.exact, 6), *shifts], working.has_more_columns, "−")
        theta = result(first.original)
        lines.append((symbol("β", 0), f"{shifted} =&nbsp;{theta}" if working.is_centred else theta))
    if working.is_centred:
        parts += ["−", SUM, beta + _MU]
    return [
        prose(tr("β is the exact θ for the features as they were before scaling.")),
        formula(*parts),
        equations(lines),
    ]


def _result(working: Working) -> list[str]:
    parts = [(each.original, name(each.label or "")) for each in working.features]
    text = linear_text(working.columns[0].original if working.intercept else None, parts, DIGITS)
    text = text.replace(" + ", " +&nbsp;").replace(" − ", " −&nbsp;")
    if working.has_more_columns:
        text += f" + {MORE}"
    for column in working.absorbed:
        text += " + " + name(tr("effect of {column}", column=column))
    return [equations([(name(working.target, 24), text)])]
