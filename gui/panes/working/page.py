"""The working as a page: each formula, then the same with this data's numbers in it."""

from collections.abc import Sequence

from gui.base.translation import tr
from gui.panes.working.first_rows import DATA_DIGITS, data_section, scaling_section
from gui.panes.working.typesetting import (
    APART,
    DIGITS,
    MORE,
    MORE_BELOW,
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
    unbroken,
)
from model.base.arrays import Vector
from model.base.figures import linear_text
from model.features.scaling import Scaling
from model.views.working import WorkedColumn, Working

# Of a sum that is cut short anyway.
TERMS_SHOWN = 2
_M, _J, _ALPHA, _LAMBDA = (symbol(letter) for letter in "mJαλ")
_THETA, _MU, _S = (symbol(letter, "<i>j</i>") for letter in "θμs")
_ERROR = f"(<i>h</i>({symbol('x', row='<i>i</i>')}) − {symbol('y', row='<i>i</i>')})"
_SUM = '<span style="font-size: x-large">Σ</span>'
_XT = "<i>X</i><sup>T</sup>"


def page(working: Working) -> str:
    is_scaled = working.scaling is not Scaling.NONE and bool(working.features)
    sections = [
        (tr("The data"), data_section(working)),
        *([(tr("Scale the features"), scaling_section(working))] if is_scaled else []),
        (tr("The hypothesis and its cost"), _cost(working)),
        (tr("The gradient"), _gradient(working)),
        (tr("The first step"), _first_step(working)),
        (tr("The normal equation"), _normal_equation(working)),
        *([(tr("Back to the original units"), _original_units(working))] if is_scaled else []),
        (tr("The exact model"), _result(working)),
    ]
    return "".join(
        heading(f"{at}. {title}") + "".join(parts) for at, (title, parts) in enumerate(sections, 1)
    )


def _over_rows(working: Working, terms: Sequence[str]) -> str:
    return f"({total(terms[:TERMS_SHOWN] if working.has_more_rows else terms, working.has_more_rows)})"


def _more_lines(working: Working) -> str:
    count = working.theta_count - len(working.columns)
    return prose(tr("The same goes for {count:,} more θ.", count=count)) if count else ""


def _cost(working: Working) -> list[str]:
    terms = [
        symbol("θ", each.number) + symbol("x", each.number) * bool(each.number) for each in working.columns
    ]
    penalty = ["+", fraction(_LAMBDA, f"2{_M}"), _SUM, f"{_THETA}²"] * bool(working.ridge)
    squared = number(working.squared_targets, 6)
    squares = _over_rows(working, [f"{factor(y, DATA_DIGITS)}²" for y in working.y])
    return [
        formula(f"<i>h</i>(<i>x</i>) = {total(terms, working.has_more_columns)}"),
        formula(f"{_J}(<i>θ</i>) =", fraction("1", f"2{_M}"), _SUM, f"{_ERROR}²", *penalty),
        prose(
            tr("The ridge penalty, with λ = {ridge}, is on every θ but θ₀.", ridge=number(working.ridge))
            * bool(working.ridge),
            tr("Descent starts from θ = 0, where h(x) = 0 in every row."),
        ),
        equations(
            [
                (f"{_J}(0)", f"{squares} / (2 × {working.m:,})"),
                (
                    "",
                    f"{squared} / {2 * working.m:,} = {result(working.initial_cost, 6)}",
                ),
            ]
        ),
    ]


def _gradient(working: Working) -> list[str]:
    def line(each: WorkedColumn) -> tuple[str, str]:
        products = [
            f"{factor(y, DATA_DIGITS)} × {factor(x)}" for y, x in zip(working.y, each.scaled, strict=True)
        ]
        mean = f"−{_over_rows(working, products)}&nbsp;/&nbsp;{working.m:,}"
        return f"∂{_J}/∂{symbol('θ', each.number)}", f"{mean} =&nbsp;{result(each.gradient)}"

    slope = [fraction("1", _M), _SUM, f"{_ERROR} {symbol('x', '<i>j</i>', '<i>i</i>')}"]
    penalty = ["+", fraction(_LAMBDA, _M), _THETA] * bool(working.ridge)
    return [
        formula(fraction(f"∂{_J}", f"∂{_THETA}"), "=", *slope, *penalty),
        prose(tr("At θ = 0, each error h(x) − y is just −y.")),
        equations(map(line, working.columns)),
        _more_lines(working),
    ]


def _first_step(working: Working) -> list[str]:
    step, alpha = working.first_step, number(working.first_step.alpha)
    updates = [
        (symbol("θ", each.number), f"0 − {alpha} × {factor(each.gradient)} = {result(each.stepped)}")
        for each in working.columns
    ]
    products = [f"{factor(each.stepped)} × {factor(each.scaled[0])}" for each in working.columns]
    errors = [
        f"({number(h)} − {factor(y, DATA_DIGITS)})²" for h, y in zip(step.predictions, working.y, strict=True)
    ]
    twice = f"{2 * working.m:,}"
    penalty = unbroken(f"+ {number(working.ridge)} × {number(step.squared_thetas, 6)} / {twice}") * bool(
        working.ridge
    )
    prediction = f"{total(products, working.has_more_columns)} =&nbsp;{number(step.predictions[0])}"
    if step.cost <= working.initial_cost * (1 + 1e-12):
        verdict = tr(
            "J was {before}. Every later step repeats this from the new θ.",
            before=number(working.initial_cost, 6),
        )
    else:
        verdict = tr("J rose from {before}, so this α is too large.", before=number(working.initial_cost, 6))
    return [
        formula(f"{_THETA} ← {_THETA} − {_ALPHA}", fraction(f"∂{_J}", f"∂{_THETA}")),
        prose(tr("Every θ moves at once, with α = {alpha}.", alpha=alpha)),
        equations(updates),
        prose(tr("The new θ gives a new h(x) in every row, and so a new cost.")),
        equations(
            [
                (f"<i>h</i>({symbol('x', row=1)})", prediction),
                (_J, f"{_over_rows(working, errors)}&nbsp;/&nbsp;{twice} {penalty}"),
                ("", f"{number(step.squared_errors, 6)} / {twice} {penalty} = {result(step.cost, 6)}"),
            ]
        ),
        prose(verdict),
    ]


def _normal_equation(working: Working) -> list[str]:
    more = working.has_more_columns

    def upright(values: Vector | list[float], bold: bool = False) -> str:
        return matrix(
            [*([result(each) if bold else number(each)] for each in values), *[[MORE_BELOW]] * more]
        )

    gram = [[*map(number, line), *[MORE] * more] for line in working.gram]
    gram += [[*[MORE_BELOW] * len(gram), ""]] * more
    product = f"{_XT}<i>X</i>" + f" + {_LAMBDA}<i>L</i>" * bool(working.ridge)
    thetas = upright([each.exact for each in working.columns], bold=True)
    return [
        prose(
            tr("Setting the gradient to 0 gives the minimum at once, with no α and no steps."),
            tr("L is the identity matrix, with 0 in the place of θ₀.") * bool(working.ridge),
            tr("Here XᵀX has no inverse, so pinv picks the shortest of the θ that fit equally well.")
            * working.is_singular,
        ),
        formula(f"{product} =", matrix(gram)),
        formula(
            f"{_XT}<i>y</i> =",
            upright(working.moments),
            f"{APART}<i>θ</i> = pinv({product}) {_XT}<i>y</i> =",
            thetas,
        ),
        prose(tr("There J = {cost}, the floor of the cost curve.", cost=number(working.minimum, 6))),
    ]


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
        lines.append((symbol("β", 0), f"{shifted} =&nbsp;" * working.is_centred + result(first.original)))
    return [
        prose(tr("β is the normal equation's θ for the features as they were before scaling.")),
        formula(*parts, *["−", _SUM, beta + _MU] * working.is_centred),
        equations(lines),
    ]


def _result(working: Working) -> list[str]:
    parts = [(each.original, name(each.label or "")) for each in working.features]
    text = linear_text(working.columns[0].original if working.intercept else None, parts, DIGITS)
    text = text.replace(" + ", " +&nbsp;").replace(" − ", " −&nbsp;")
    return [equations([(name(working.target, 24), text + f" + {MORE}" * working.has_more_columns)])]
