"""The ways to predict, a page each."""

from enum import Enum, auto
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QMenu, QStackedLayout, QWidget

from gui.base.text import literal, tooltip
from gui.base.translation import tr
from gui.panes.predict.backwards_view import BackwardsView
from gui.panes.predict.case_view import CaseView
from gui.panes.predict.file_view import FileView
from gui.panes.predict.forecast_view import ForecastView
from gui.panes.predict.optimum_view import OptimumView
from gui.panes.predict.rows_view import RowsView
from gui.state.document import Document
from gui.state.kept import Kept
from gui.widgets.controls import MARGIN, add_action, button, column, row
from model.views.predict.forecast import date_input


class Page(Enum):
    CASE = auto()
    FILE = auto()
    FORECAST = auto()
    ROWS = auto()
    BACKWARDS = auto()
    OPTIMUM = auto()


_VIEWS = {
    Page.FILE: FileView,
    Page.FORECAST: ForecastView,
    Page.ROWS: RowsView,
    Page.BACKWARDS: BackwardsView,
    Page.OPTIMUM: OptimumView,
}


class PredictView(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._page = document, Kept(self, document, "predict.page", Page.CASE)
        self.case = CaseView(document)
        self._built: dict[Page, QWidget] = {Page.CASE: self.case}
        self._pages = QStackedLayout()
        self._pages.addWidget(self.case)
        self._switches = {
            page: button(title, partial(self._turn_to, page), tip)
            for page, title, tip in (
                (Page.CASE, tr("One case"), tr("Type the inputs or drag them, and see the prediction.")),
                (Page.FILE, tr("A file"), tr("Predict every row of another file.")),
                (Page.FORECAST, tr("Forecast"), tr("Predict the periods after the last date.")),
            )
        }
        self._others = {
            Page.ROWS: (
                tr("Rows with no target"),
                tr("Predict the rows of the table that lack only the target."),
            ),
            Page.BACKWARDS: (
                tr("Solve for an input"),
                tr("Find the input that gives a value, as in calibration."),
            ),
            Page.OPTIMUM: (
                tr("Highest or lowest"),
                tr("Find the inputs that give the highest or lowest prediction."),
            ),
        }
        self._more = button("", self._list_others)
        self._more.setAccessibleName(tr("More ways to predict"))
        self._menu = QMenu(self, toolTipsVisible=True)
        for page, (title, tip) in self._others.items():
            add_action(self._menu, title, partial(self._turn_to, page)).setToolTip(tooltip(tip))
        # In a group, the arrow keys move between them.
        group = QButtonGroup(self)
        for each in (*self._switches.values(), self._more):
            each.setCheckable(True)
            group.addButton(each)
        for page, switch in self._switches.items():
            switch.toggled.connect(partial(self._follow_switch, page))
        bar = row(*self._switches.values(), self._more, None, self.case.reset)
        bar.setContentsMargins(MARGIN, 7, MARGIN, 0)
        layout = column(bar)
        self.setLayout(layout)
        layout.addLayout(self._pages, 1)
        self._follow_page()
        self._page.changed.connect(self._follow_page)
        document.fitter.analysed.connect(self._follow_page)

    @property
    def view(self) -> QWidget:
        return self._built[self._page.value]

    def _list_others(self) -> None:
        self._follow_page()
        self._menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _follow_switch(self, page: Page, is_checked: bool) -> None:
        if is_checked:
            self._page.set(page)

    def _turn_to(self, page: Page) -> None:
        self._page.set(page)
        self._follow_page()

    def _follow_page(self) -> None:
        page, analysis = self._page.value, self._document.fitter.latest
        if page not in self._built:
            self._built[page] = _VIEWS[page](self._document)
            self._pages.addWidget(self._built[page])
        self._pages.setCurrentWidget(self._built[page])
        self._switches.get(page, self._more).setChecked(True)
        has_date = bool(analysis and date_input(analysis.exact_fit))
        self._switches[Page.FORECAST].setVisible(has_date or page is Page.FORECAST)
        self._more.setText(literal(self._others[page][0] if page in self._others else tr("More")) + " ▾")
        self.case.reset.setVisible(page is Page.CASE)
