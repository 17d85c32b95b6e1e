"""The explanations that the single case and the tables share."""

from gui.base.translation import tr


def prediction_tip() -> str:
    return tr("One new case with these inputs should fall in this range 95 times out of 100.")


def confidence_tip() -> str:
    return tr("With 95% confidence, the model's true average for cases with these inputs is in this range.")
