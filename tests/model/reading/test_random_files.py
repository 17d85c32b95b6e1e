import csv
import io
import random
from datetime import date, timedelta

import pytest

from model.base.messages import Refusal
from model.reading.reader import read_table

WORDS = ["north", "Old Town", "a, b", "c; d", 'say "hi"', "two\nlines", "北京", "上海"]


def random_column(chance, count, decimal, marker):
    """The cells as written, and what they mean. The first few show the column's form beyond doubt."""
    kind = chance.choice(["whole", "real", "grouped", "money", "text", "date"])
    if kind == "text":
        values = chance.choices(WORDS, k=count)
        return values, values
    if kind == "date":
        values = [chance.randrange(20_000) for _ in range(count)]
        written = [str(date(1970, 1, 1) + timedelta(value)) for value in values]
    elif kind == "whole":
        values = [chance.randrange(-900, 900) for _ in range(count)]
        written = list(map(str, values))
    else:
        values = [chance.randrange(-(10**9), 10**9) / 100 for _ in range(count)]
        form = {"real": "{:.2f}", "grouped": "{:,.2f}", "money": "{:.2f} €"}[kind]
        marks = str.maketrans(".,", ",." if decimal == "," else ".,")
        written = [form.format(value).translate(marks) for value in values]
    for row in range(3, count):
        if chance.random() < 0.03:
            written[row], values[row] = marker, None
    return written, values


def random_file(chance):
    count = chance.choice([2, 3, 8, 40, 400])
    decimal, marker = chance.choice(".,"), chance.choice(["", "NA", "?", "#N/A"])
    columns = [random_column(chance, count, decimal, marker) for _ in range(chance.randint(1, 5))]
    target = [chance.randrange(10**5, 10**6) for _ in range(count)]
    columns.append((target, target))
    has_header = chance.random() < 0.8
    names = [f"{'面积' if has_header else 'x'}{place}" for place in range(1, len(columns))] + ["y"]
    ending = chance.choice(["\n", "\r\n", "\r"])
    text = io.StringIO(newline="")
    text.write(chance.choice(["", "Made-up data" + ending * 2, "# made up" + ending]))
    rows = [names] * has_header + list(zip(*(written for written, _ in columns), strict=True))
    padding = [""] * chance.choice([0, 0, 1])
    # With CRLF as its line ending, the writer quotes every line break.
    dialect = {
        "delimiter": chance.choice(",;\t|"),
        "quoting": chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    }
    for row in rows:
        line = io.StringIO(newline="")
        csv.writer(line, **dialect).writerow([*row, *padding])
        text.write(line.getvalue().removesuffix("\r\n") + ending * chance.choice([1] * 20 + [2]))
    content = text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))
    return content, dict(zip(names, (values for _, values in columns), strict=True))


@pytest.mark.parametrize("seed", range(200))
def test_a_random_table_in_a_random_dialect_reads_back(saved, contents, small_blocks, seed):
    content, expected = random_file(random.Random(seed))
    assert contents(read_table(saved(content))) == expected


def damaged(chance, content):
    content = bytearray(content)
    for _ in range(chance.randint(1, 6)):
        place = chance.randrange(len(content) + 1)
        content[place : place + chance.choice([0, 1, 9])] = chance.choice(
            [b"", b'"', b",", b";", b"\n", b"\r", b" ", b"\t", b"\0", b"\xff", b"#", b"---", b"1e999"]
        )
    return bytes(content)


def test_a_damaged_file_gives_a_table_or_a_refusal(saved, small_blocks):
    chance = random.Random(0)
    tables = 0
    for _ in range(200):
        try:
            table = read_table(saved(damaged(chance, random_file(chance)[0])))
        except Refusal:
            continue
        assert {len(column.values) for column in table.columns} == {table.row_count}
        tables += 1
    assert tables > 50
