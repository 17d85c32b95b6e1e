from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from model.base.figures import figure
from model.features.parser import parse_term
from model.features.terms import Name
from model.selection import scorecards
from model.settings.project import Pin
from model.settings.validation import Scheme, ValidationSettings
from model.table.amendments import Amendments, CellEdit

TYPED = Amendments(edits=(CellEdit("area", 0, "190"),))


def edit(user, **changes):
    user.document.edit("", **changes)
    user.settle()


def figures(card):
    return {label.accessibleDescription(): label.text() for label in card.figures}


@pytest.fixture
def pane(user):
    """The house sample's first model, pinned, and area×rooms added since."""
    user.open()
    pane = user.tab("Compare")
    assert "Pin the model to keep it under a name" in user.reads(pane)
    user.click("Pin this model", pane)
    edit(user, terms=(*user.document.settings.spec.terms, parse_term("area*rooms")))
    return pane


def test_a_pin_stands_beside_the_current_model_with_the_best_marked(user, pane):
    (card,) = pane.cards
    assert card.features.text() == "area, rooms, age, district"
    assert figures(pane.current)["Validated"] == figure(user.document.fitter.validation.rmse)
    # With one more feature, F is the square of that feature's t.
    assert f"= {figure(user.analysis.statistics.t[-1] ** 2)}, p" in card.detail.text()
    assert f"F(1, {user.analysis.fit.residual_degrees})" in card.detail.text()
    assert ["best" in label.toolTip() for label in pane.current.figures[1:4]] == [True] * 3
    assert not any("best" in label.toolTip() for label in card.figures)


def test_one_click_restores_a_pin_and_undo_comes_back(user, pane):
    edit(user, validation=ValidationSettings(Scheme.LEAVE_ONE_OUT))
    before, shown = user.document.settings, figures(pane.cards[0])
    user.click("Restore Model 1")
    assert user.document.settings == before.changed(terms=before.spec.terms[:-1])
    assert figure(user.document.fitter.validation.rmse) == shown["Validated"]
    user.press("Ctrl+Z")
    assert user.document.settings == before


@pytest.mark.parametrize(
    ("answer", "amendments", "terms"),
    [("Keep the present data", TYPED, 4), ("Go back to its data", Amendments(), 4), ("Cancel", TYPED, 5)],
)
def test_restoring_asks_before_typed_data_is_dropped(user, pane, answer, amendments, terms):
    edit(user, amendments=TYPED)
    assert "the data was edited" in user.reads(pane)
    user.will_answer(answer)
    user.click("Restore Model 1")
    assert (user.document.settings.amendments, len(user.document.settings.spec.terms)) == (amendments, terms)


def test_a_pin_is_renamed_and_removed_and_both_undo(user, pane):
    user.click("Pin", pane)
    user.type("Name of Model 1", "<b>plain</b> & simple")
    user.type("Name of Model 2", "<b>plain</b> & simple")
    assert [card.name.text() for card in pane.cards] == ["<b>plain</b> & simple", "Model 2"]
    user.click("Remove <b>plain</b> & simple")
    assert [(card.name.text(), card.features.text()[-10:]) for card in pane.cards] == [
        ("Model 2", "area×rooms")
    ]
    user.document.history.undo()
    user.document.history.undo()
    user.settle()
    assert [card.name.text() for card in pane.cards] == ["Model 1", "Model 2"]


def test_another_target_is_said_and_has_no_f_or_aic(user, pane):
    edit(user, target=parse_term("log(price)"))
    assert "it predicts price, not log(price)" in user.reads(pane)
    assert figures(pane.cards[0])["AIC"] == "–"
    assert "F(" not in user.reads(pane)


def test_a_pin_that_no_longer_fits_the_data_says_why(user, pane):
    lost = Pin("Old", user.document.settings.changed(terms=(Name("garden"),)))
    user.document.change("", replace(user.document.project, pins=(lost,)))
    user.settle()
    assert "no column named “garden”" in user.reads(pane.cards[0])


def test_a_pin_can_be_restored_when_there_is_no_current_model(user, pane):
    edit(user, terms=(Name("garden"),))
    assert "no column named “garden”" in user.reads(pane.current)
    user.click("Restore Model 1")
    assert figures(pane.current) == figures(pane.cards[0])


def test_pins_are_refitted_only_for_a_new_scheme_and_never_while_hidden(user, pane, monkeypatch):
    fitted, analyse = [], scorecards.analyse
    monkeypatch.setattr(
        scorecards, "analyse", lambda *given, **named: fitted.append(1) or analyse(*given, **named)
    )
    user.click("Pin", pane)
    edit(user, ridge=2.0)
    user.type("Name of Model 1", "Plain")
    user.tab("Model")
    edit(user, validation=ValidationSettings(seed=1))
    assert not fitted
    user.tab("Compare")
    assert len(fitted) >= 2


def test_the_comparison_copies_as_a_table(user, pane):
    user.click("Copy the comparison")
    heading, current, pinned = (line.split("\t") for line in QApplication.clipboard().text().splitlines())
    assert (current[0], pinned[0]) == ("Current model", "Model 1")
    assert float(current[heading.index("AIC")]) == pytest.approx(user.analysis.statistics.aic)
