import csv
import threading

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gui.state.finder import Finder
from model.features.terms import Name
from model.selection.search import search


def houses(count, seed):
    """Made up, with gaps and a category."""
    random = np.random.default_rng(seed)
    area, age = random.uniform(40, 200, count), random.uniform(0, 60, count)
    district = random.choice(["east", "west"], count)
    price = (
        area * np.where(district == "east", 3, 2) + 6 * np.maximum(20 - age, 0) + random.normal(0, 5, count)
    )
    ages = ["" if row % 25 == 0 else f"{value:.0f}" for row, value in enumerate(age)]
    rows = zip(area, ages, district, price, strict=True)
    return "area,age,district,price\n" + "".join(f"{a:.1f},{b},{c},{d:.1f}\n" for a, b, c, d in rows), price


def test_opening_finding_a_model_and_exporting_predictions_takes_at_most_eight_actions(newcomer):
    user, (text, prices) = newcomer, houses(60, 1)
    user.open(houses(200, 0)[0])
    user.click("Find a model")
    user.will_choose_file(user.file(text, "new.csv"))
    user.click("Predict a file…")
    user.will_choose_file(user.folder / "predicted.csv")
    user.click("Save…")
    assert user.actions <= 8
    with (user.folder / "predicted.csv").open(encoding="utf-8-sig") as file:
        predicted = [float(row["prediction"]) for row in csv.DictReader(file)]
    assert np.median(np.abs(predicted - prices)) < 8


def test_the_slider_changes_the_size_and_one_undo_brings_the_old_model_back(user):
    user.open(houses(200, 0)[0])
    before, pane = user.document.settings, user.tab("Find a model")
    user.click("Find a model", pane)
    size = len(user.document.settings.spec.active_terms)
    assert "On 40 rows that the search never saw" in user.reads(pane)
    assert "The model that it replaced has an RMSE of" in user.reads(pane)
    QTest.keyClick(pane.slider, Qt.Key.Key_Home)
    user.settle()
    assert 0 < len(user.analysis.settings.spec.active_terms) == pane.slider.value() < size
    user.press("Ctrl+Z")
    assert user.document.settings == before
    user.click("Use what was found")
    assert len(user.document.settings.spec.active_terms) == size


def held_after_its_first_result(user, monkeypatch):
    real, go_on = search.search, threading.Event()

    def slow(*arguments):
        for found in real(*arguments):
            yield found
            go_on.wait(30)

    monkeypatch.setattr(search, "search", slow)
    user.open(houses(200, 0)[0])
    finder = Finder.of(user.document)
    finder.start()
    user.qtbot.waitUntil(lambda: finder.found is not None, timeout=30_000)
    return finder, go_on


def test_stopping_takes_the_best_model_so_far(user, monkeypatch):
    finder, go_on = held_after_its_first_result(user, monkeypatch)
    pane, so_far = user.tab_pane("Find a model"), finder.found
    assert list(pane.plot.line.yData[:2]) == list(so_far.errors[:2])
    user.click("Stop", pane)
    go_on.set()
    assert set(user.document.settings.spec.active_terms) == set(so_far.terms[: so_far.size])


def test_a_search_never_overwrites_a_new_target(user, monkeypatch):
    finder, go_on = held_after_its_first_result(user, monkeypatch)
    user.document.edit("", target=Name("area"), terms=(Name("age"),))
    go_on.set()
    user.settle()
    assert (user.document.settings.spec.active_terms, finder.found) == ((Name("age"),), None)
