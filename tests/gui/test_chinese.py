import ast
import os
import re
import subprocess
import sys
from string import Formatter

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QFontDatabase, QTextDocumentFragment, QTextLayout
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QGraphicsTextItem,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
    QTableView,
    QTextEdit,
    QWidget,
)

from gui.base.preferences import recall
from gui.base.translation import CONTEXT
from scripts.translations import FOLDER, ROOT, read_translations, source_texts, template_arguments

CHINESE = read_translations(FOLDER / "thetalab_zh_CN.ts")
# Made-up data, with a gap in row 8.
FLATS = "面积,房龄,城区,价格\n" + "".join(
    f"{'' if row == 8 else 40 + 3 * row},{row * 7 % 23},{'东西南'[row % 3]}城,{row**2 + row * 5 % 11}\n"
    for row in range(1, 41)
)
SAME_IN_CHINESE = {
    *("RMSE", "MAE", "AIC", "BIC", "VIF", "CSV", "PDF", "NA", "Ctrl", "English", "Language"),
    *("ThetaLab", "Excel", "NumPy", "Octave", "MATLAB", "LaTeX", "csv"),
    *("UTF", "LE", "BE", "GBK", "Big", "Shift", "JIS", "Windows", "Mac", "Roman", "DOS"),
    *("Word", "inv", "Adam", "Lasso", "HC", "Newey", "West", "Breusch", "Pagan", "Durbin", "Watson"),
    *("pi", "min", "max", "year", "month", "weekday", "hour"),
    *("log", "ln", "sqrt", "exp", "abs", "sin", "cos", "category", "pinv", "XTX", "XTy", "xj", "sj", "gj"),
}


def fields(template):
    return {field[1:] for field in Formatter().parse(template) if field[1] is not None}


def plain(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText() if re.search("</|<br", text) else text


def english_in(texts):
    return {
        (word, text[:80])
        for text in map(plain, texts)
        for word in re.findall("[A-Za-z]{2,}", text)
        if word not in SAME_IN_CHINESE
    }


def texts_of(widget):
    yield from (widget.toolTip(), widget.accessibleName(), widget.windowTitle())
    yield from (action.text() for action in widget.actions())
    if isinstance(widget, QLabel | QAbstractButton | QAbstractSpinBox):
        yield widget.text()
    if isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    if isinstance(widget, QTextEdit):
        yield widget.toPlainText()
    if isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    if isinstance(widget, QGraphicsView):
        items = widget.scene().items()
        yield from (item.toPlainText() for item in items if isinstance(item, QGraphicsTextItem))
    if isinstance(widget, QTableView) and (model := widget.model()):
        for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            for column in range(model.columnCount()):
                yield model.headerData(column, Qt.Orientation.Horizontal, role) or ""
                yield from (model.index(row, column).data(role) or "" for row in range(model.rowCount()))


def everything_written(window):
    return {text for widget in (window, *window.findChildren(QWidget)) for text in texts_of(widget)}


def on_a_system(language, code, home):
    """What the code prints after the window has been built on a system with this language."""
    start = (
        "from PySide6.QtCore import QSettings\n"
        "from PySide6.QtWidgets import QApplication\n"
        "from gui.shell.main_window import MainWindow\n"
        f"QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, {str(home)!r})\n"
        "app = QApplication([])\n"
        "window = MainWindow()\n"
    )
    others = {name: value for name, value in os.environ.items() if not name.startswith(("LANG", "LC_"))}
    environment = {**others, **language, "PYTHONIOENCODING": "utf-8"}
    command = [sys.executable, "-c", start + code]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=True, timeout=120)
    return done.stdout.decode().strip()


@pytest.fixture
def reader(user):
    """A user who has switched to Chinese and opened a file with Chinese names."""
    user.menu("View", "Language / 语言", "简体中文")
    user.open(user.file(FLATS, "房价.csv"))
    return user


def test_every_template_is_translated_and_no_other():
    assert set(source_texts()) ^ CHINESE.keys() == set(), "Run python -m scripts.translations, and translate"


def test_every_template_is_a_literal_that_can_be_collected():
    computed = [(path, node) for path, node in template_arguments() if not isinstance(node, ast.Constant)]
    assert [f"{path}:{node.lineno}" for path, node in computed] == []


def test_a_translation_keeps_every_field_and_its_format():
    assert [source for source, chinese in CHINESE.items() if fields(source) != fields(chinese)] == []


def test_a_translation_keeps_its_menu_key():
    keys = re.compile(r"&(\w)").findall
    assert [source for source, chinese in CHINESE.items() if keys(source.upper()) != keys(chinese)] == []


def test_the_compiled_translations_are_up_to_date():
    compiled = QTranslator()
    assert compiled.load(str(FOLDER / "thetalab_zh_CN.qm"))
    assert {source: compiled.translate(CONTEXT, source) for source in CHINESE} == CHINESE


def test_the_menu_switches_the_language_both_ways_and_keeps_the_work(user):
    user.open(FLATS)
    user.click("Pin model")
    user.click("Intercept θ₀")
    project = user.document.project
    user.menu("View", "Language / 语言", "简体中文")
    assert recall("language") == "zh_CN"
    assert "学习率 α" in user.reads()
    assert not user.find("截距 θ₀").isChecked()
    user.menu("视图(V)", "Language / 语言", "English")
    assert "Learning rate α" in user.reads()
    assert user.document.project is project
    user.press("Ctrl+Z")
    assert user.find("Intercept θ₀").isChecked()


@pytest.mark.skipif(sys.platform != "linux", reason="Only here does the environment set the language.")
@pytest.mark.parametrize(
    ("language", "first_menu"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "文件(&F)"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "zh_CN:en"}, "文件(&F)"),
        ({"LANG": "de_DE.UTF-8"}, "&File"),
    ],
)
def test_the_window_follows_the_systems_language(language, first_menu, tmp_path):
    assert on_a_system(language, "print(window.menuBar().actions()[0].text())", tmp_path) == first_menu


def test_chinese_in_the_english_window_is_drawn_from_a_simplified_face(tmp_path):
    if "Noto Sans CJK SC" not in QFontDatabase.families():
        pytest.skip("The Noto CJK fonts are not installed.")
    code = (
        "from PySide6.QtGui import QTextLayout\n"
        "layout = QTextLayout('（直径）', window.font())\n"
        "layout.beginLayout(), layout.createLine(), layout.endLayout()\n"
        "print(*{run.rawFont().familyName().lower() for run in layout.glyphRuns()})"
    )
    assert on_a_system({"LANG": "en_US.UTF-8"}, code, tmp_path) == "noto sans cjk sc"


def test_a_message_from_the_model_is_in_chinese(reader):
    assert "第 8 行缺少“面积”，未参与拟合。" in "".join(map(plain, everything_written(reader.window)))


def test_the_report_is_in_chinese(reader):
    path = reader.folder / "报告.html"
    reader.will_choose_file(path)
    reader.press("Ctrl+E")
    reader.qtbot.waitUntil(path.exists, timeout=60_000)
    page = path.read_text(encoding="utf-8")
    assert '<html lang="zh-CN">' in page
    assert "线性回归：价格" in page
    assert english_in([page, *re.findall('alt="(.*?)"', page)]) == set()


def test_no_english_is_left_in_any_tab_or_menu(reader):
    reader.click("固定模型")
    reader.click("梯度下降")
    written = set()
    for _ in reader.every_tab():
        written |= everything_written(reader.window)
    for menu in reader.window.menuBar().findChildren(QMenu):
        menu.aboutToShow.emit()
    written |= everything_written(reader.window)
    assert {"方差分析", "列：面积", "代价函数 J", "缺少“面积”"} <= written
    assert sorted(english_in(written)) == []


@pytest.mark.parametrize("item", ["摘要(M)…", "按条件排除或恢复(O)…", "重命名(N)…", "更改读取方式(H)…"])
def test_no_english_is_left_in_a_dialog(reader, item):
    written = set()

    def read(dialog):
        reader.settle()
        written.update(everything_written(dialog))
        dialog.reject()

    reader.will(read)
    reader.menu("数据(D)", item)
    assert {"取消", "关闭"} & {re.sub(r"\(&.\)", "", text) for text in written}
    assert english_in(written) == set()


@pytest.mark.parametrize("name", ["tutorial.zh.md", "lessons.zh.md"])
def test_the_chinese_manual_quotes_only_the_windows_own_words(name):
    page = (ROOT / "docs" / name).read_text(encoding="utf-8")
    quoted = {name for path in re.findall("“(.+?)”", page) for name in path.split(" > ")}
    known = {re.sub(r"\(&.\)", "", chinese) for chinese in CHINESE.values()}
    assert quoted - known <= {"Language / 语言", "简体中文", "View"}


@pytest.mark.parametrize("sample", ["房价", "刹车距离", "冰淇淋销量"])
def test_the_samples_have_chinese_columns_and_say_that_they_are_made_up(user, sample):
    user.menu("View", "Language / 语言", "简体中文")
    user.click(sample)
    table = user.analysis.table
    assert user.analysis.fit and not any(column.name.isascii() for column in table.columns)
    assert table.source.read_text(encoding="utf-8").startswith("# 虚构数据")


def test_labels_with_and_without_chinese_share_a_baseline(reader):
    def ascent(text):
        layout = QTextLayout(text, reader.find("公式").font())
        layout.beginLayout()
        return layout.createLine().ascent()

    if "Noto Sans CJK SC" not in QFontDatabase.families():
        pytest.skip("The Noto CJK fonts are not installed.")
    assert ascent("RMSE") == ascent("验证 RMSE")
