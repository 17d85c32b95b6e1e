"""The name of each figure, and a sentence that says what it means."""

from gui.base.translation import tr


def r_squared(intercept: bool) -> tuple[str, str]:
    if intercept:
        return "R²", tr("The share of the target's variation that the model explains, from 0 to 1.")
    return tr("Uncentred R²"), tr(
        "With no intercept, R² is measured from zero and not from the mean, so it is not the usual R²."
    )


def rmse() -> tuple[str, str]:
    return "RMSE", tr("The typical size of an error on the training rows, in the target's units.")


def cost() -> tuple[str, str]:
    return tr("Cost J"), tr(
        "Half the mean squared error, plus any ridge penalty: what both solvers make small."
    )


def standard_error() -> tuple[str, str]:
    return tr("± error"), tr("The standard error: how much θ would vary from one sample of rows to another.")


def p_value() -> tuple[str, str]:
    return "p", tr(
        "The chance of a θ this far from zero if the term truly had no effect; below 0.05 is evidence."
    )
