import json
from dataclasses import dataclass

import pytest

from model.features.parser import parse_term
from model.features.terms import Term
from model.project.codec import Unknown, from_json, to_json
from model.project.json_node import Damaged, Node
from model.table.table import Kind


@dataclass(frozen=True)
class Released:
    name: str
    share: float = 0.5


@dataclass(frozen=True)
class Later(Released):
    terms: frozenset[Term] = frozenset()
    pairs: tuple[tuple[str, Kind | None], ...] = ()
    choice: bool | int | str | tuple[float, ...] = 0
    bits: bytes = b""


def through_text(value, kind):
    return from_json(kind, Node(json.loads(json.dumps(to_json(value)))))


@pytest.mark.parametrize("choice", [True, 3, "3", (1.5, 2.0), ()])
def test_a_new_field_is_kept_with_no_code_of_its_own(choice):
    terms = frozenset(map(parse_term, ["a", "category(a)", "-sqrt(a)/(b + 1)"]))
    value = Later("x", 0.1 + 0.2, terms, (("a", Kind.DATE), ("b", None)), choice, b"\0\xff")
    again = through_text(value, Later)
    assert again == value
    assert type(again.choice) is type(choice)


def test_a_field_that_a_file_lacks_takes_its_default():
    assert through_text(Released("x", 0.25), Later) == Later("x", 0.25)


def test_a_setting_that_this_release_lacks_is_not_ignored():
    with pytest.raises(Unknown):
        through_text(Later("x"), Released)


@pytest.mark.parametrize(
    ("stored", "place"),
    [
        ({}, ""),
        ({"name": 1}, "name"),
        ({"name": "x", "pairs": [["a"]]}, "pairs[0]"),
        ({"name": "x", "terms": [{"type": "system"}]}, "terms[0].type"),
    ],
)
def test_a_wrong_value_is_named_by_its_place(stored, place):
    with pytest.raises(Damaged) as caught:
        from_json(Later, Node(stored))
    assert str(caught.value) == place
