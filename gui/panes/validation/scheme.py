"""The controls for how every fit is validated."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from gui.base.text import text_label, tooltip
from gui.base.theme import scaled
from gui.base.translation import tr
from gui.state.document import Document
from gui.widgets.controls import Choice, holding, row
from gui.widgets.number_edit import NumberEdit
from model.base.messages import refusal
from model.settings.validation import Scheme, ValidationSettings
from model.validation.validation import Validation

LARGEST_WHOLE = 2**32 - 1
BOX_WIDTH = 58


class SchemeBar(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        schemes = [
            (tr("k-fold"), Scheme.K_FOLD),
            (tr("Leave-one-out"), Scheme.LEAVE_ONE_OUT),
            (tr("Random hold-out"), Scheme.RANDOM_HOLD_OUT),
            (tr("Last rows"), Scheme.LAST_ROWS),
        ]
        self._scheme = Choice(tr("Validation scheme"), schemes)
        self._scheme.setToolTip(tooltip(tr("Which rows are hidden from the fit, to test it on.")))
        self._scheme.chosen.connect(self._choose_scheme)
        self._folds = NumberEdit(tr("Folds"), lambda k: ValidationSettings(folds=_whole(k)).check(), 10)
        self._folds.entered.connect(lambda k: self._edit(folds=int(k)))
        self._share = NumberEdit(tr("Percentage held out"), _check_percentage)
        self._share.entered.connect(lambda percentage: self._edit(held_out_share=percentage / 100))
        self._seed = NumberEdit(tr("Seed"), lambda seed: ValidationSettings(seed=_whole(seed)).check(), 10)
        self._seed.entered.connect(lambda seed: self._edit(seed=int(seed)))
        folds = _labelled("k", self._folds, tr("The rows are cut into k parts, and each is held out once."))
        share = _labelled("%", self._share, tr("The share of the rows that is held out."))
        seed = _labelled(
            tr("Seed"), self._seed, tr("The same seed always shuffles the rows in the same way.")
        )
        self._used_by = {
            folds: {Scheme.K_FOLD},
            share: {Scheme.RANDOM_HOLD_OUT, Scheme.LAST_ROWS},
            seed: {Scheme.K_FOLD, Scheme.RANDOM_HOLD_OUT},
        }
        self._controls = holding(row(self._scheme, folds, share, seed, None))
        self.setLayout(row(self._controls))
        self._is_dated = False
        document.changed.connect(self._show_settings)
        document.fitter.validated.connect(self._show_settings)
        self._show_settings()

    def _show_settings(self) -> None:
        document = self._document
        choice, validation = document.settings.validation, document.fitter.validation
        if isinstance(validation, Validation):
            self._is_dated = validation.plan.date is not None
        if self._is_dated and choice.goes_by_date:
            choice = replace(choice, scheme=Scheme.LAST_ROWS)
        self._controls.setVisible(document.project.validation_rows is None)
        self._scheme.show_value(choice.scheme)
        self._folds.show_value(choice.folds)
        self._share.show_value(100 * choice.held_out_share)
        self._seed.show_value(choice.seed)
        for control, schemes in self._used_by.items():
            control.setVisible(choice.scheme in schemes)

    def _choose_scheme(self, scheme: Scheme) -> None:
        self._edit(scheme=Scheme(scheme), folds_were_asked_for=scheme == Scheme.K_FOLD)

    def _edit(self, **changes: Any) -> None:
        before = self._document.settings.validation
        if (choice := replace(before, **changes)) != before:
            self._document.edit(
                tr("Change the validation"), validation=replace(choice, rows_split_for_search=0)
            )


def _labelled(text: str, box: NumberEdit, tip: str) -> QWidget:
    box.setFixedWidth(scaled(BOX_WIDTH))
    pair = holding(row(text_label(text, "muted"), box))
    pair.setContentsMargins(4, 0, 0, 0)
    pair.setToolTip(tooltip(tip))
    return pair


def _whole(value: float) -> int:
    if not value.is_integer() or value > LARGEST_WHOLE:
        raise refusal("not_whole", "Type a whole number, no larger than {limit:,}.", limit=LARGEST_WHOLE)
    return int(value)


def _check_percentage(percentage: float) -> None:
    if not 0 < percentage / 100 < 1:
        raise refusal("bad_percentage", "Type a percentage between 0 and 100.")
