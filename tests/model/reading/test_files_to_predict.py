from datetime import date

import pytest

from model.base.messages import Refusal
from model.reading.reader import read_like
from model.table.amending import amend
from model.table.amendments import Amendments
from model.table.table import Kind

TRAINING = """area,town,code,day,share,y
1.5,Old Town,1,13/01/2020,5%,1
2.5,Port,2,14/01/2020,6%,2
3,Port,1,15/02/2020,7%,4
4,NA,2,15/03/2020,8%,NA
"""


@pytest.fixture
def like(read, saved):
    def read_new(text, *needed, **amendments):
        changes = Amendments(**amendments)
        return read_like(saved(text), amend(read(TRAINING), changes), changes, needed)

    return read_new


@pytest.mark.parametrize(
    "text",
    [
        "area,town\n1.5,Port\n2,Old Town\n",
        "town;extra;area\nPort;x;1,5\n\nOld  Town;y;2\n",
        "New houses\n\n Area ,TOWN\n1.5,Port\n2,Old Town\n",
        'area town\n1.5 Port\n2 "Old Town"\n',
        "1.5,Port\n2,Old Town\n",
    ],
)
def test_columns_are_matched_in_any_order_and_dialect(like, contents, text):
    assert contents(like(text, "area", "town")) == {"area": [1.5, 2], "town": ["Port", "Old Town"]}


def test_every_row_below_the_header_gives_one_row_in_order(like, contents):
    table = like("area,town\nm2,\n,\n1,NA\n7\n2,Port\n3,Port\n6,Total\nSource: none,\n", "area", "town")
    assert contents(table) == {
        "area": [None, None, 1, None, 2, 3, 6, None],
        "town": [None, None, None, None, "Port", "Port", "Total", None],
    }


def test_a_blank_line_in_a_single_column_is_a_row_unless_it_is_at_the_end(like, contents):
    assert contents(like("area\n\n1\n\n3\n\n\n", "area")) == {"area": [None, 1, None, 3]}


def test_a_single_text_column_is_not_split(like, contents):
    assert contents(like("town\nOld Town\nPort, east\n", "town")) == {"town": ["Old Town", "Port, east"]}


def test_dates_follow_the_order_seen_in_training(like, contents):
    assert contents(like("day\n01/02/2020\n", "day")) == {"day": [(date(2020, 2, 1) - date(1970, 1, 1)).days]}


def test_changed_types_and_declared_missing_values_apply(like, contents):
    table = like(
        "area,code\n-200,1.0\n5,2\n",
        "area",
        "code",
        kinds=(("code", Kind.TEXT),),
        missing=(("area", "-200"),),
    )
    assert contents(table) == {"area": [None, 5], "code": ["1", "2"]}


def test_a_percent_sign_in_only_one_file_is_pointed_out_where_the_scales_differ(like, notices):
    assert "other_unit" in notices(like("share\n5\n", "share"))
    assert "other_unit" in notices(like("area\n2%\n", "area"))
    assert "other_unit" not in notices(like("share\n0.05\n", "share"))
    assert "other_unit" not in notices(like("share\n5%\n", "share"))


@pytest.mark.parametrize("text", ["area,y\n1,2\n", "1,2,3\n4,5,6\n"])
def test_a_needed_column_that_is_absent_is_named(like, text):
    with pytest.raises(Refusal, match="town"):
        like(text, "area", "town")


def test_ditto_marks_cost_no_prediction(like, contents):
    assert contents(like('area,note\n1,"\n2,x\n3,"\n4,x\n', "area")) == {"area": [1, 2, 3, 4]}


def test_messages_say_that_they_are_about_the_file_to_predict(like, notices):
    stray = notices(like("area\n1\nlost\n3\n", "area"))["stray_cells"]
    assert str(stray).startswith("In the file to predict: “area”")
    assert stray.rows.tolist() == [1]
    with pytest.raises(Refusal, match="In the file to predict: A quote"):
        like('area,town\n1,"Port\n', "area")
