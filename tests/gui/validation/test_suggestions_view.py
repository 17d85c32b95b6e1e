import numpy as np
import pytest

from model.base.figures import figure
from model.features.spelling import label
from model.features.terms import Name


def test_one_click_adds_a_suggestion_and_gives_the_error_it_showed(user):
    user.open()
    pane = user.tab("Suggest")
    shown = user.reads(pane).splitlines()
    user.click("Add area×rooms", pane)
    assert label(user.document.settings.spec.active_terms[-1]) == "area×rooms"
    assert shown[shown.index("area×rooms") + 1] == figure(user.document.fitter.validation.rmse)
    with pytest.raises(LookupError):
        user.find("Add area×rooms", within=pane)
    user.press("Ctrl+Z")
    assert user.reads(pane).splitlines() == shown


def test_a_feature_that_was_switched_off_is_switched_on_again(user):
    user.open()
    user.document.edit("", switched_off=frozenset({Name("area")}))
    terms = user.document.settings.spec.terms
    user.click("Add area", user.tab("Suggest"))
    assert user.document.settings.spec.active_terms == terms


def test_noise_brings_a_sentence_and_no_suggestion(user):
    rows = np.random.default_rng(0).uniform(1, 9, (100, 3))
    user.open("a,b,y\n" + "".join(f"{a},{b},{y}\n" for a, b, y in rows))
    text = user.reads(user.tab("Suggest"))
    assert "more than luck would" in text
    assert "Candidates tried: " in text


def test_one_click_removes_a_term_that_only_adds_noise(user):
    rows = np.random.default_rng(0).normal(size=(40, 2))
    user.open("x,g,y\n" + "".join(f"{x},{'pqrstuvw'[at % 8]},{x + e}\n" for at, (x, e) in enumerate(rows)))
    before = user.document.fitter.validation.rmse
    user.click("Remove g", user.tab("Suggest"))
    assert user.document.settings.spec.active_terms == (Name("x"),)
    assert user.document.fitter.validation.rmse < before
