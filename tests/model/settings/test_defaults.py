import pytest

from model.features.terms import Name
from model.reading.reader import read_pasted
from model.settings.default_target import default_target


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,2.5\n2,4\n3,\n4,\n5,\n",
        "x,y,empty\n1,2.5,\n2,4,\n3,7,\n",
        "x,y,id\n1,2.5,1\n2,4,2\n3,7,3\n",
        "x,y,id\n1,2.5,1\n2,4,2\n3,7,\n4,1,\n5,3,\n",
        "x,y\n1,2.5\n2,<0.5\n3,7\n4,<0.5\n5,3\n6,<0.5\n7,9\n8,1\n",
    ],
)
def test_the_default_target_is_the_last_number_column_that_can_be_one(text):
    assert default_target(read_pasted(text)) == Name("y")
