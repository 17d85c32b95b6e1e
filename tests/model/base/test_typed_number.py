import pytest

from model.base.messages import Refusal
from model.base.typed_number import typed_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.01", 0.01),
        ("0,001", 0.001),
        ("1e−3", 0.001),
        ("10,000", 10_000),
        (" ０。５ ", 0.5),
        ("10 000", 10_000),
    ],
)
def test_a_number_is_read_as_people_type_it(text, value):
    assert typed_number(text) == value


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e999", "1,2,3", "ten"])
def test_anything_else_is_refused(text):
    with pytest.raises(Refusal, match="not a number"):
        typed_number(text)
