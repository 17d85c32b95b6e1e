import pytest

from model.base.progress import Cancelled
from model.export.outcome import Outcome, Part
from model.export.result_tables import result_tables
from model.reading.reader import read_pasted


def cancel(share):
    raise Cancelled


@pytest.mark.parametrize("part", [Part.DATA, Part.STATISTICS])
def test_a_table_that_takes_a_pass_over_the_rows_can_be_cancelled(analysed, part):
    outcome = Outcome(analysed({"x": [1, 2, 3, 4], "y": [2, 5, 5, 9]}))
    with pytest.raises(Cancelled):
        result_tables(outcome, [part], str, cancel)


def test_reading_pasted_text_can_be_cancelled():
    with pytest.raises(Cancelled):
        read_pasted("x,y\n1,2\n", progress=cancel)
