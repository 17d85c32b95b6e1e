"""Numbers as people read them."""

import math

BLANK = "–"


def typeset(number: str) -> str:
    """Python's `-1.5e-07` as `−1.5e−7`."""
    mantissa, _, exponent = number.partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


def figure(value: float | None, digits: int = 4) -> str:
    """At least this many significant digits, keeping every digit before the point up to a billion."""
    if value is None or not math.isfinite(value):
        return BLANK
    whole = round(value)
    if 10 ** (digits - 1) <= abs(value) and abs(whole) < 1e9:
        return typeset(f"{whole:,}" if abs(whole) >= 1e4 else str(whole))
    return typeset(f"{value + 0.0:.{digits}g}")


def short_figure(value: float) -> str:
    """For a narrow place: a power of ten from a million on."""
    return typeset(f"{value:.2e}") if 1e6 <= abs(value) < math.inf else figure(value)


def criterion_figure(value: float) -> str:
    """Only differences in AIC or BIC mean anything, so they keep a decimal while there is room."""
    return typeset(f"{value:.1f}") if abs(value) < 1e4 else figure(value)


def p_figure(p: float | None) -> str:
    if p is None or math.isnan(p):
        return BLANK
    return "< 0.0001" if p < 1e-4 else f"{p:.4f}"


def r_squared_figure(value: float | None) -> str:
    """Enough digits that a fit short of perfect never reads as 1."""
    if value is None or not 0 <= value < 1:
        return figure(value)
    return f"{value:.{min(16, max(4, 1 - math.floor(math.log10(1 - value))))}f}"


def rounded(value: float, digits: int = 2) -> float:
    return float(f"{value:.{digits}g}")


def linear_text(constant: float | None, parts: list[tuple[float, str]], digits: int) -> str:
    """`3.2 + 1.7·km − bags`"""
    pieces = [] if constant is None else [figure(constant, digits)]
    for weight, name in parts:
        size = figure(abs(weight), digits)
        product = name if size == "1" else f"{size}·{name}"
        if pieces:
            pieces.append(f"{'−' if weight < 0 else '+'} {product}")
        else:
            pieces.append(f"−{product}" if weight < 0 else product)
    return " ".join(pieces) or "0"
