import random

import numpy as np
import pytest

from model.base.limits import MAX_FORMULA_DEPTH, MAX_FORMULA_LENGTH
from model.base.messages import Refusal
from model.features.evaluation import Evaluator
from model.features.functions.table import TABLE
from model.features.parser import parse_term
from model.features.spelling import formula, label
from model.features.terms import Call, Category, Name, Number, Operation, columns_of

ODD_NAMES = [
    "a",
    "面积(㎡)",
    "fixed acidity",
    "2020",
    "a-b",
    "it`s",
    "log",
    "x²",
    "e1",
    "Sepal.Length",
    " ",
    "a*a",
]


def random_term(chance, names, depth):
    kind = chance.random() if depth else 0
    if kind < 0.2:
        return Name(chance.choice(names))
    inner = random_term(chance, names, depth - 1)
    if kind < 0.45:
        return Call(
            chance.choice([name for name, arity in TABLE if arity == 1 and name != "category"]), inner
        )
    number = Number(chance.choice([2.0, 3.0, -1.0, 0.5, -2.5, 1e-7, 1e22, -1e22]))
    sides = [inner, number if kind < 0.75 else random_term(chance, names, depth - 1)]
    return Operation(
        chance.choice([name for name, arity in TABLE if arity == 2 and name != "is"]),
        *sides[:: chance.choice([1, -1])],
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a + b*2", 3 + 4 * 2),
        ("a - b - 1", 3 - 4 - 1),
        ("a/b/2", 3 / 4 / 2),
        ("-a^2", -9),
        ("2^a^2", 2**9),
        ("b^-0.5", 0.5),
        ("a**2", 9),
        ("a²×√b − b⁻¹", 9 * 2 - 0.25),
        ("（a＋b）＊2", 14),
        ("LN(exp(a)) + log10(25*b) + abs(-a)", 3 + 2 + 3),
    ],
)
def test_a_formula_means_what_it_does_on_paper(table_of, text, expected):
    assert Evaluator(table_of({"a": [3], "b": [4]})).values(parse_term(text)) == pytest.approx([expected])


def test_an_exact_column_name_wins_over_a_formula():
    assert parse_term("a-b", ["a", "b", "a-b"]) == Name("a-b")
    assert parse_term("a - b", ["a", "b", "a-b"]) == Operation("-", Name("a"), Name("b"))


@pytest.mark.parametrize("name", ["fixed acidity", "面积(㎡)", "Sepal.Length"])
def test_a_known_name_needs_no_backticks(name):
    assert parse_term(f"log({name})*{name}^2", ODD_NAMES) == parse_term(f"log(`{name}`)*`{name}`^2")


def test_any_term_reads_back_from_its_formula():
    chance = random.Random(0)
    for term in [Category("a-b"), *(random_term(chance, ODD_NAMES, 4) for _ in range(1000))]:
        assert parse_term(formula(term)) == term


def test_a_formula_reads_back_among_the_tables_own_odd_names():
    chance = random.Random(1)
    for _ in range(1000):
        term = random_term(chance, ODD_NAMES, 3)
        if formula(term) not in ODD_NAMES:
            assert parse_term(formula(term), ODD_NAMES) == term


def test_a_label_typed_back_has_the_same_values(table_of):
    chance, columns = random.Random(2), {"a": [0.7, 1.3], "fixed acidity": [2.1, 0.4]}
    evaluator = Evaluator(table_of(columns))
    for _ in range(1000):
        term = random_term(chance, list(columns), 4)
        read = parse_term(label(term), columns)
        np.testing.assert_array_equal(evaluator.values(read), evaluator.values(term), label(term))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "ends too soon"),
        ("a +", "ends too soon"),
        ("(a", "bracket is not closed"),
        ("a)", "“)” is out of place"),
        ("a b", "“b” is out of place"),
        ("`a", "backtick is not closed"),
        ("tan(a)", "“tan” is neither"),
        ("2020", "uses no column"),
        ("a*1e999", "too large"),
        ("a*category(1)", "needs a column"),
        ("max(a)", "two values"),
        ("1 < a < 2", "write a < x < b as"),
        ("a > 2021-02-30", "no date"),
        ("a" * (MAX_FORMULA_LENGTH + 1), "characters"),
        ("(" * 900 + "a" + ")" * 900, "nest"),
        ("-" * 900 + "a", "nest"),
        ("a" + "+a" * MAX_FORMULA_DEPTH, "nest"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_formula_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal) as raised:
        parse_term(text)
    assert cause in str(raised.value)


def test_random_text_is_either_refused_or_a_term_that_reads_back():
    chance, accepted = random.Random(3), 0
    pieces = [*"aa+-*/^()` .√²⁻×2e{٣", "log(", "category(", "1e5", "fixed acidity", "**"]
    for _ in range(5000):
        try:
            term = parse_term("".join(chance.choices(pieces, k=chance.randint(1, 7))), ["a", "fixed acidity"])
        except Refusal:
            continue
        accepted += 1
        assert columns_of(term)
        assert parse_term(formula(term)) == term
    assert accepted > 200
