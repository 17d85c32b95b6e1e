import base64
import csv
import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit
from python_calamine import CalamineWorkbook

from gui.actions.export.copying import copy_model
from gui.actions.export.pdf import pdf_bytes
from gui.base.theme import LIGHT
from gui.panes.predict.exporting import save_predictions
from gui.state.arrangement import Arrangement, Pane
from gui.state.job import Job
from gui.widgets.clipboard import copy_cells
from gui.widgets.plots.plot import Plot
from model.base.progress import unwatched
from model.export.report import page as report_page
from model.fit.prediction import predict
from model.reading.reader import read_table
from model.settings.settings import Solver
from model.solvers.descent.settings import DescentSettings
from tests.gui.user import LEFT, NO_KEYS
from tests.model.export.made_up import Page
from tests.model.export.programs import needs, pdf_text

# By hand: y = 0.8 + 1.8x.
LINE = "<b>x,y\n0,1\n1,2\n2,5\n3,6\n"
USUAL_PLOTS = {"Fit", "Cost curve", "Residuals"}


@pytest.fixture
def user(user):
    user.open(LINE)
    return user


def finish(user):
    user.qtbot.waitUntil(lambda: all(job.is_over for job in user.document.findChildren(Job)), timeout=120_000)


def export(user, name, item="Export…"):
    user.will_choose_file(user.folder / name)
    user.menu("File", "Export", item)
    finish(user)
    return user.folder / name


def rows_of(path):
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))


def colours_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    values, counts = np.unique(np.frombuffer(image.constBits(), np.uint32)[::7], return_counts=True)
    return [f"#{value & 0xFFFFFF:06x}" for value in values[np.argsort(-counts)]]


def test_two_actions_give_a_report_whose_plots_are_light_in_a_dark_window(user):
    user.menu("View", "Appearance", "Dark")
    before = user.actions
    user.will_choose_file(user.folder / "report")
    user.press("Ctrl+E")
    finish(user)
    assert user.actions - before == 2
    page = (user.folder / "report.html").read_text(encoding="utf-8")
    assert "1.8·&lt;b&gt;x" in page
    assert "Validated RMSE" in page
    pictures = re.findall(r'base64,([^"]+)"', page)
    assert len(set(pictures)) == 5
    for picture in pictures:
        seen = colours_of(QImage.fromData(base64.b64decode(picture)))
        assert seen[0] == LIGHT.base
        assert len(seen) > 20
    assert "Exported “report.html”" in user.reads()


@needs("pdftotext")
def test_the_pdf_has_every_section_to_the_last_plot(user):
    path = export(user, "report.pdf", "Report as PDF…")
    text = pdf_text(path)
    for words in ("Linear regression of y", "<b>x", "data.csv", "Normal equation", "Cost curve"):
        assert words in text
    assert path.read_bytes().count(b"/Subtype /Image") == 5


@needs("pdftotext")
def test_a_plots_title_stays_on_the_page_of_the_plot(qapp, tmp_path):
    image, page = QImage(600, 380, QImage.Format.Format_RGB32), report_page.Page(str, picture_width=600)
    image.fill(Qt.GlobalColor.gray)
    image.save(str(tmp_path / "plot.png"))
    picture = page.picture(
        report_page.Picture("The title", (tmp_path / "plot.png").read_bytes(), note="The note")
    )
    for lines in range(20, 50, 3):
        body = [*[page.paragraph("filler")] * lines, page.heading("Plots"), picture]
        (tmp_path / "plot.pdf").write_bytes(pdf_bytes(page.whole("Report", body, "en", ""), unwatched))
        (titled,) = (text for text in pdf_text(tmp_path / "plot.pdf").split("\f") if "The title" in text)
        assert "The note" in titled, lines


def test_a_name_with_a_point_in_it_gets_the_kind_that_was_chosen(user):
    def choose(dialog):
        kinds = dialog.findChild(QComboBox, "fileTypeCombo")
        QTest.keyClick(kinds, Qt.Key.Key_Down)
        assert "PDF" in kinds.currentText()
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setFocus()
        name.setText(str(user.folder / "report v1.5"))
        QTest.keyClick(name, Qt.Key.Key_Return)

    user.will(choose, "QFileDialog")
    user.press("Ctrl+E")
    finish(user)
    assert (user.folder / "report v1.5.pdf").read_bytes().startswith(b"%PDF")


def test_a_report_has_the_plots_on_show_with_their_settings_and_the_working_when_asked(user):
    user.document.edit("", alpha=0.25)
    user.tab("Contour")
    plain = Page(export(user, "plain.html").read_text(encoding="utf-8"))
    user.menu("File", "Export", "Put the working in reports")
    full = Page(export(user, "full.html").read_text(encoding="utf-8"))
    first, *others = [attributes["alt"] for tag, attributes in plain.tags if tag == "img"]
    assert (first, len(others)) == ("Contours of J", 5)
    assert "α = 0.25" in plain.texts[plain.texts.index(first) + 1]
    assert ("The working" in plain.texts, "The working" in full.texts) == (False, True)


def test_a_report_from_analyse_has_the_plane_on_show_and_nothing_of_descent(user):
    user.open(
        user.file("a,b,y\n" + "".join(f"{n},{n * n % 7},{n + n % 3}\n" for n in range(12)), "plane.csv")
    )
    user.workspace("Analyse")
    user.click("3-D")
    text = "\n".join(Page(export(user, "report.html").read_text(encoding="utf-8")).texts)
    assert "3-D" in text
    assert "Cost curve" not in text
    assert "Learning rate" not in text


def test_the_plots_of_every_pane_can_go_into_a_report(user):
    arrangement, drawn = Arrangement.of(user.document), 0
    for pane in Pane:
        arrangement.reveal(pane)
        user.settle()
        if plots := {plot.name for plot in user.window.findChildren(Plot) if plot.isVisible()} - USUAL_PLOTS:
            page = Page(export(user, f"{pane}.html").read_text(encoding="utf-8"))
            assert plots <= {attributes["alt"] for tag, attributes in page.tags if tag == "img"}
            drawn += 1
            arrangement.reset()
    assert drawn >= 4


def test_the_table_of_models_is_copied_and_saved(user):
    user.document.pin()
    user.document.edit("", intercept=False)
    user.menu("File", "Export", "Table of models", "Copy for a word processor")
    finish(user)
    content = QApplication.clipboard().mimeData()
    # By hand: Σxy / Σx² = 30 / 14.
    assert "<b>x\t1.8*\t2.143**" in content.text()
    assert {"<b>x", "1.8*", "2.143**"} <= set(Page(content.html()).texts)
    user.menu("File", "Export", "Table of models", "Copy as LaTeX")
    finish(user)
    assert "& 1.8$^{*}$ & 2.143$^{**}$" in QApplication.clipboard().text()
    user.will_choose_file(user.folder / "models")
    user.menu("File", "Export", "Table of models", "Save as Excel or LaTeX…")
    finish(user)
    assert CalamineWorkbook.from_path(user.folder / "models.xlsx").sheet_names == ["Models"]


def test_a_matlab_script_gets_a_name_that_matlab_can_run(user):
    export(user, "ice-cream fit.m", "Octave or MATLAB script…")
    assert "Exported “ice_cream_fit.m”" in user.reads()
    told = user.will_answer("Cancel")
    (user.folder / "my_fit.m").write_text("mine")
    export(user, "my-fit.m", "Octave or MATLAB script…")
    assert "Replace “my_fit.m”" in told[0]
    assert (user.folder / "my_fit.m").read_text() == "mine"


def test_a_csv_from_data_with_no_commas_follows_the_system(user):
    user.open(user.file("t\ty\n0\t1\n1\t2\n2\t5.5\n", "tabs.txt"))
    QLocale.setDefault(QLocale("de_DE"))
    try:
        path = export(user, "data_de.csv", "Data with fitted values…")
    finally:
        QLocale.setDefault(QLocale.system())
    assert path.read_text(encoding="utf-8-sig").splitlines()[3].startswith("2;5,5;5,08")


def test_each_table_is_exported_from_its_menu_item(user):
    assert float(rows_of(export(user, "a.csv", "Coefficients…"))[2][1]) == pytest.approx(1.8)
    assert float(rows_of(export(user, "b.csv", "Data with fitted values…"))[4][2]) == pytest.approx(6.2)
    assert float(rows_of(export(user, "c.csv", "Cost history…"))[1][1]) == pytest.approx(66 / 8)
    book = CalamineWorkbook.from_path(export(user, "d.xlsx", "All tables as an Excel workbook…"))
    assert book.sheet_names == ["Coefficients", "Statistics", "Data", "Cost history", "Term tests", "Checks"]


def test_an_exported_script_runs(user):
    script = export(user, "fit.py", "NumPy script…")
    output = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout
    assert [float(line.split()[0]) for line in output.splitlines()[:2]] == pytest.approx([0.8, 1.8])
    assert "fit_data.csv" in user.reads()


def test_a_copy_made_during_a_refit_is_of_the_new_model(user):
    user.document.edit("", intercept=False)
    assert user.analysis is None
    copy_model(user.document, "latex")
    user.settle()
    assert QApplication.clipboard().text().startswith(r"\text{y} = 2.1429 ")


def test_an_export_over_the_data_file_is_refused(user, monkeypatch):
    # The file dialog's own question about replacing it is answered with yes.
    monkeypatch.setattr("gui.widgets.dialogs._ask_save_path", lambda *_: (user.folder / "data.csv", ".csv"))
    told = user.will_answer("OK")
    user.menu("File", "Export", "Coefficients…")
    assert "not overwritten" in told[0]
    assert (user.folder / "data.csv").read_text() == LINE


def test_a_diverged_descent_exports_its_costs_but_no_model(user):
    user.document.edit("", solver=Solver.DESCENT, descent=DescentSettings(alpha=5))
    user.settle()
    told = user.will_answer("OK")
    user.press("Ctrl+E")
    assert "diverge" in told[0]
    costs = [float(row[1]) for row in rows_of(export(user, "costs.csv", "Cost history…"))[1:]]
    assert costs[1] > costs[0]


def test_predictions_are_saved_beside_their_inputs(user):
    new_rows = read_table(user.file("<b>x\n10\n", "new.csv"))
    user.will_choose_file(user.folder / "out.csv")
    save_predictions(user.window, user.document, new_rows, predict(user.analysis.fit, new_rows))
    user.settle()
    assert [float(cell) for cell in rows_of(user.folder / "out.csv")[1][:2]] == pytest.approx([10, 18.8])


@pytest.mark.parametrize(
    ("item", "pattern"),
    [
        ("As text", r"y = 0\.[78]\d* \+ 1\.[78]\d*\*`<b>x`"),
        ("As LaTeX", r"\\text\{y\} = 0\.8 \+ 1\.8 .*"),
        ("As a spreadsheet formula", r"=IF\(.*\+1\.[78]\d*\*A2\)"),
    ],
)
def test_the_equation_is_copied(user, item, pattern):
    user.menu("Edit", "Copy equation", item)
    assert re.fullmatch(pattern, QApplication.clipboard().text())


def test_coefficients_are_copied_for_a_sheet_and_for_a_document(user):
    user.menu("Edit", "Copy coefficients")
    content = QApplication.clipboard().mimeData()
    assert content.text().splitlines()[2].split("\t")[0] == "<b>x"
    assert "<td>&lt;b&gt;x</td>" in content.html()


def test_copied_cells_are_safe_and_in_the_systems_decimal_mark(qapp):
    QLocale.setDefault(QLocale("de_DE"))
    try:
        copy_cells([["name", "θ"], ["=cmd()", 1.5], ["a\tb.c", float("nan")]])
    finally:
        QLocale.setDefault(QLocale.system())
    assert QApplication.clipboard().text() == 'name\tθ\r\n\'=cmd()\t1,5\r\n"a\tb.c"\t\r\n'


def test_a_plot_is_saved_and_copied_with_its_curve(user):
    saved = QImage(str(export(user, "cost.png", "The plot as an image…")))
    assert saved.width() == 3 * user.tab("Cost").plot.width()
    assert LIGHT.accent in colours_of(saved)[:6]
    plot = user.tab("Cost").plot
    QApplication.sendEvent(
        plot, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(9, 9), QPoint(9, 9))
    )
    menu = QApplication.activePopupWidget()
    copy = next(action for action in menu.actions() if "Copy" in action.text())
    QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(copy).center())
    assert QApplication.clipboard().image().size() == saved.size()


def test_an_svg_has_its_points_in_plain_pixels_even_for_timestamps(user):
    user.open(
        user.file("<b>t,y\n" + "".join(f"{1_700_000_000 + t},{t + t % 2}\n" for t in range(9)), "times.csv")
    )
    view = user.tab("Fit")
    user.qtbot.waitUntil(lambda: view.is_settled)
    path = export(user, "fit.svg", "The plot as an image…")
    drawing = ElementTree.parse(path)
    assert "<b>t" in [text.text.strip() for text in drawing.findall(".//{*}text")]
    assert "non-scaling-stroke" not in path.read_text(encoding="utf-8")
    dots = drawing.findall(f".//{{*}}g[@fill='{LIGHT.accent}']/{{*}}path")
    lefts = sorted(float(re.match(r"M([\d.]+)", dot.get("d"))[1]) for dot in dots)
    assert np.diff(lefts) == pytest.approx([(lefts[-1] - lefts[0]) / 8] * 8, abs=0.01)
    assert 0 < lefts[0] < lefts[-1] - 100 < view.plot.width()
