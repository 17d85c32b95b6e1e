"""A made-up project that uses every field of the format."""

from model.features.parser import parse_term
from model.features.scaling import Scaling
from model.reading.reader import read_table
from model.settings.project import Pin, Project
from model.settings.settings import Settings, Solver
from model.settings.validation import Scheme, ValidationSettings
from model.solvers.descent.settings import DescentSettings
from model.table.amendments import Amendments, CellEdit
from model.table.row_set import RowSet
from model.table.table import Kind

TEXT = """\
Made-up flats
;area;区;sold;lift;tax;floor;code;maybe;price
1;50,5;North;31/01/2024;yes;10%;1;007;01/02/2024;120
2;61;South;15/02/2024;no;12%;2;012;03/04/2024;151
3;72;North;01/03/2024;yes;11%;1;007;05/06/2024;166
4;unknown;East;09/03/2024;no;15%;3;020;07/08/2024;190
5;88;South;20/04/2024;yes;13%;2;012;09/10/2024;214
6;95;East;02/05/2024;no;14%;-1;020;11/12/2024;236
7;103;North;18/06/2024;no;10%;3;007;01/03/2024;241
8;110;South;27/07/2024;yes;16%;1;012;02/04/2024;275
9;124;East;05/08/2024;yes;12%;2;020;03/05/2024;309
10;131;North;14/09/2024;no;11%;3;007;04/06/2024;305
11;140;NA;23/10/2024;yes;17%;NA;012;05/07/2024;350
12;152;South;30/11/2024;no;13%;2;020;06/08/2024;372
"""


def terms(*texts):
    return tuple(map(parse_term, texts))


SETTINGS = Settings().changed(
    target=parse_term("price"),
    terms=terms("size", "size^2", "区", "category(floor)", "-sqrt(size)/(tax + 1.5)", "log(tax)*lift"),
    switched_off=frozenset(terms("category(floor)", "-sqrt(size)/(tax + 1.5)", "log(tax)*lift")),
    scaling=Scaling.MEAN,
    descent=DescentSettings(0.3, 500, 1e-3, absolute=True),
    validation=ValidationSettings(Scheme.RANDOM_HOLD_OUT, 4, 0.25, seed=7),
    amendments=Amendments(
        kinds=(("code", Kind.TEXT),),
        missing=(("floor", "-1"),),
        edits=(CellEdit("size", 3, "80"), CellEdit("note", 0, "seen")),
        renamed=(("area", "size"),),
        added=("note",),
    ),
    excluded=RowSet(bytes([0b0100_0000, 0b0100_0000])),
)
PINS = (
    Pin(
        "Ridge <b>",
        Settings().changed(target=parse_term("log(price)"), terms=terms("area"), intercept=False, ridge=0.5),
    ),
    Pin("默认", Settings(solver=Solver.DESCENT)),
)


def make(folder):
    source = folder / "flats.csv"
    source.write_text(TEXT, encoding="utf-8")
    return Project(read_table(source), SETTINGS, PINS)


def described(table):
    """Everything that can be seen of a table, as plain values."""

    def message(m):
        if m is None:
            return None
        offers = [(str(o.label), dict(o.changes), o.applies_to) for o in m.offers]
        return m.code, m.template, str(m), m.is_warning, None if m.rows is None else m.rows.tolist(), offers

    columns = [
        (
            (c.name, c.kind, c.style, c.is_named, c.values.tobytes(), c.stray_rows.tolist()),
            [message(m) for m in (c.unsuitable, c.undecided, *c.notices)],
            [(c.cell_text(row), c.written_text(row), c.is_hidden) for row in range(table.row_count)],
        )
        for c in table.columns
    ]
    return columns, table.name, table.reading, table.sheets, table.skipped, list(map(message, table.notices))
