"""The Compare tab: the pinned models beside the current one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from gui.base.runner import Run
from gui.base.text import ElidedLabel, text_label, tooltip
from gui.base.translation import tr, words
from gui.panes.compare.card import ModelCard, features_text, figure_row, figures_of, headings
from gui.panes.compare.pins import remove_pin, rename_pin, restore_pin
from gui.state.document import Document
from gui.widgets.clipboard import copy_cells
from gui.widgets.controls import MARGIN, button, column, holding, icon_button, row, scrolling
from gui.widgets.view import View
from model.base.messages import Message, phrase
from model.selection.comparison import Standing, compare
from model.selection.scorecards import Scorecard, Scorecards, scorecard
from model.settings.settings import Settings
from model.validation.validation import Validation


class CompareView(View):
    """It shows the pins even when there is no current model, since restoring one is a way out."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._scorecards = Scorecards(document.project.table)
        self._standings: dict[Settings, Standing | Message] = {}
        self._current_standing: Standing | Message | None = None
        self.current = ModelCard(is_current=True)
        self.current.pinned.connect(document.pin)
        self.cards: list[ModelCard] = []
        titles = [text_label(title, "muted") for title, _ in headings()]
        for title, (_, tip) in zip(titles, headings(), strict=True):
            title.setToolTip(tooltip(tip))
        header = figure_row(titles)
        header.setContentsMargins(2, 6, MARGIN, 4)
        self._list = column(header, self.current)
        self._list.setSpacing(0)
        self._method = ElidedLabel(role="muted")
        footer = row(
            self._method, icon_button("copy", tr("Copy the comparison"), self._copy), grows=self._method
        )
        footer.setContentsMargins(MARGIN, 0, MARGIN, 4)
        area = scrolling(holding(column(self._list, None)))
        self._states = QStackedLayout()
        self._states.addWidget(self._introduction())
        self._states.addWidget(holding(column(area, footer, grows=area)))
        self.set_content(self._states)
        self.show_content()
        document.changed.connect(self.update_view)
        document.fitter.validated.connect(self.update_view)

    def _introduction(self) -> QWidget:
        text = text_label(
            tr(
                "Pin the model to keep it under a name. Then change its features, and see here which is "
                "better. One click brings a pinned model back."
            ),
            "muted",
            wrap=True,
        )
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pin = button(tr("Pin this model"), self.document.pin, role="primary")
        return holding(column(None, text, row(None, pin, None), None, margin=36))

    def update_view(self) -> None:
        fitter, project = self.document.fitter, self.document.project
        if self._scorecards.table is not project.table:
            self._scorecards, self._standings, self._current_standing = Scorecards(project.table), {}, None
        if not self.isVisible():
            return
        self._list_pins()
        if not project.pins or fitter.runner.is_busy:
            self.runner.cancel()
            return
        analysis, validation, trouble = (
            fitter.current,
            fitter.validation,
            fitter.trouble or phrase("Working…"),
        )
        models, scorecards = [pin.settings for pin in project.pins], self._scorecards

        def work(run: Run) -> list[Standing | Message]:
            current = scorecard(analysis, validation) if analysis else trouble
            shared = (project.settings, current) if isinstance(current, Scorecard) else None
            return compare(
                [current, *scorecards.of(models, project.settings.validation, shared, run.progress)]
            )

        method = validation.method if isinstance(validation, Validation) else None
        self.compute(work, partial(self._show, models, method))

    def _list_pins(self) -> None:
        """Names follow an edit at once. The figures follow when the worker has them."""
        pins = self.document.project.pins
        self._states.setCurrentIndex(bool(pins))
        while len(self.cards) > len(pins):
            gone = self.cards.pop()
            gone.hide()
            gone.deleteLater()
        for place in range(len(self.cards), len(pins)):
            card = ModelCard(is_current=False)
            card.restored.connect(partial(restore_pin, self, self.document, place))
            card.renamed.connect(partial(self._rename, place))
            card.removed.connect(partial(remove_pin, self.document, place))
            self._list.addWidget(card)
            self.cards.append(card)
        self.current.show_standing(self._current_standing)
        for card, pin in zip(self.cards, pins, strict=True):
            card.show_name(pin.name)
            card.show_standing(self._standings.get(pin.settings))

    def _show(self, models: list[Settings], method: Message | None, found: list[Standing | Message]) -> None:
        self._current_standing, self._standings = found[0], dict(zip(models, found[1:], strict=True))
        self._method.setText(tr("Validation: {method}", method=method) if method else "")
        self.show_content()
        self._list_pins()

    def _rename(self, place: int, name: str) -> None:
        if place < len(self.document.project.pins):
            rename_pin(self.document, place, name)
            self._list_pins()

    def _copy(self) -> None:
        pins = [(pin.name, self._standings.get(pin.settings)) for pin in self.document.project.pins]
        titles = [tr("Model"), tr("Features"), *(title for title, _ in headings()), tr("Note")]
        rows: list[list[str | float]] = [
            [
                name,
                features_text(standing.card),
                *(figure.value for figure in figures_of(standing)),
                words(note) if (note := standing.note) else "",
            ]
            for name, standing in [(tr("Current model"), self._current_standing), *pins]
            if isinstance(standing, Standing)
        ]
        copy_cells([titles, *rows])
