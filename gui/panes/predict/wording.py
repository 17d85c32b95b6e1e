"""The explanations that the single case and the tables share."""

from gui.base.translation import tr, words
from model.fit.prediction import Predictions


def intervals_note(predictions: Predictions) -> str:
    """Why intervals are missing, or else the kind of errors behind them if that is not the usual one."""
    if not (excuse := predictions.why_no_intervals):
        return tr("Errors: {kind}.", kind=predictions.errors_name) if predictions.errors_name else ""
    return words(excuse) if predictions.has_mean_intervals else tr("No intervals. {reason}", reason=excuse)


def prediction_tip() -> str:
    return tr("One new case with these inputs should fall in this range 95 times out of 100.")


def confidence_tip() -> str:
    return tr("With 95% confidence, the model's true average for cases with these inputs is in this range.")
