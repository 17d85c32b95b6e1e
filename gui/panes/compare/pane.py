"""The Compare tab: the pinned models beside the current one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from gui.base.runner import Run
from gui.base.text import ElidedLabel, text_label, tooltip
from gui.base.translation import tr, words
from gui.panes.compare.card import ModelCard, features_text, figure_row, figures_of, headings
from gui.panes.compare.model_table import ModelTableView
from gui.panes.compare.pins import remove_pin, rename_pin, restore_pin
from gui.state.document import Document
from gui.widgets.clipboard import copy_cells
from gui.widgets.controls import (
    MARGIN,
    Choice,
    button,
    column,
    holding,
    icon_button,
    passing_menu,
    row,
    scrolling,
)
from gui.widgets.model_table_export import copy_model_table, fill_model_table_menu
from gui.widgets.view import View
from model.base.messages import Message, phrase
from model.fit.significance import FTest
from model.selection.comparison import Standing, compare
from model.selection.differences import distinguishing
from model.selection.model_table import ModelTable, side_by_side
from model.selection.scorecards import Scorecard, Scorecards, scorecard
from model.settings.settings import Settings
from model.settings.window import Workspace
from model.validation.validation import Validation


class CompareView(View):
    """It shows the pins even when there is no current model, since restoring one is a way out."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._scorecards = Scorecards(document.project.table, document.project.validation_rows)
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
        self.model_table = ModelTableView()
        self._cards = scrolling(holding(column(self._list, None)))
        self._page = Choice(tr("Layout"), [(tr("Scores"), False), (tr("Table of models"), True)])
        self._wants_table = self.keep("compare.table", False, self._page)
        self._copy_scores = icon_button("copy", tr("Copy the comparison"), self._copy)
        self._copy_table = icon_button(
            "copy", tr("Copy the table of models"), partial(copy_model_table, document)
        )
        self._export = button(tr("Export"), self._offer_exports)
        self._export.setAccessibleName(tr("Export the table of models"))
        self._pin = button(tr("Pin"), document.pin, tr("Keeps this model to compare with others."), "link")
        controls = row(
            self._page,
            self._method,
            self._pin,
            self._copy_scores,
            self._copy_table,
            self._export,
            grows=self._method,
        )
        controls.setContentsMargins(MARGIN, 6, MARGIN, 0)
        self._layouts = QStackedLayout()
        self._layouts.addWidget(self._cards)
        self._layouts.addWidget(self.model_table)
        self._states = QStackedLayout()
        self._states.addWidget(self._introduction())
        self._states.addWidget(holding(column(controls, self._layouts, grows=self._layouts)))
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
        sources = project.table, project.validation_rows
        if (self._scorecards.table, self._scorecards.validation_rows) != sources:
            self._scorecards, self._standings, self._current_standing = Scorecards(*sources), {}, None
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
        shows_table, shows_descent = self._shows_table, self._shows_descent()

        def work(run: Run) -> tuple[list[Standing | Message], ModelTable | None]:
            current = scorecard(analysis, validation) if analysis else trouble
            shared = (project.settings, current) if isinstance(current, Scorecard) else None
            pinned = scorecards.of(models, project.settings.validation, shared, run.progress, shows_descent)
            has_model = any(isinstance(card, Scorecard) for card in (current, *pinned))
            table = side_by_side(project.pins, pinned, current) if shows_table and has_model else None
            return compare([current, *pinned]), table

        method = validation.method if isinstance(validation, Validation) and not shows_table else None
        self.compute(work, lambda found: self._show(models, method, *found))

    @property
    def _shows_table(self) -> bool:
        return self._wants_table.value and self.document.workspace is Workspace.ANALYSE

    def _models(self) -> list[Settings]:
        return [self.document.settings, *(pin.settings for pin in self.document.project.pins)]

    def _shows_descent(self) -> bool:
        """Models that differ in α or in scaling have one exact solution, and differ in how descent fares."""
        runs = {(settings.descent, settings.scaling, settings.solver) for settings in self._models()}
        return len(runs) > 1 and self.document.shows_descent

    def _list_pins(self) -> None:
        """Names follow an edit at once. The figures follow when the worker has them."""
        pins = self.document.project.pins
        self._states.setCurrentIndex(bool(pins))
        self._layouts.setCurrentWidget(self.model_table if self._shows_table else self._cards)
        self._page.setVisible(self.document.workspace is Workspace.ANALYSE)
        self._copy_scores.setVisible(not self._shows_table)
        for control in (self._pin, self._copy_table, self._export):
            control.setVisible(self._shows_table)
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
        (current, *pinned), shows_descent = distinguishing(self._models()), self._shows_descent()
        self.current.show_standing(self._current_standing, current, shows_descent)
        for card, pin, choices in zip(self.cards, pins, pinned, strict=True):
            card.show_name(pin.name)
            card.show_standing(self._standings.get(pin.settings), choices, shows_descent)

    def _show(
        self,
        models: list[Settings],
        method: Message | None,
        found: list[Standing | Message],
        table: ModelTable | None,
    ) -> None:
        self.model_table.show_table(table)
        self._current_standing, self._standings = found[0], dict(zip(models, found[1:], strict=True))
        self._method.setText(tr("Validation: {method}", method=method) if method else "")
        self.show_content()
        self._list_pins()

    def _rename(self, place: int, name: str) -> None:
        if place < len(self.document.project.pins):
            rename_pin(self.document, place, name)
            self._list_pins()

    def _offer_exports(self) -> None:
        menu = passing_menu(self)
        fill_model_table_menu(menu, self.document)
        menu.popup(self._export.mapToGlobal(self._export.rect().bottomLeft()))

    def _copy(self) -> None:
        pins = [(pin.name, self._standings.get(pin.settings)) for pin in self.document.project.pins]
        named = [(tr("Current model"), self._current_standing), *pins]
        titles = [tr("Model"), tr("Features"), *(title for title, _ in headings()), tr("F test"), tr("Note")]
        rows: list[list[str | float]] = [
            [
                name,
                features_text(standing.card, choices),
                *(figure.value for figure in figures_of(standing)),
                standing.test.text if isinstance(standing.test, FTest) else "",
                words(note) if (note := standing.note) else "",
            ]
            for (name, standing), choices in zip(named, distinguishing(self._models()), strict=True)
            if isinstance(standing, Standing)
        ]
        copy_cells([titles, *rows])
