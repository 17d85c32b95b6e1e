"""The other programs that check the exports."""

import contextlib
import io
import os
import re
import runpy
import shutil
import subprocess
import sys

import numpy as np
import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

from model.export.spreadsheet.formula import spreadsheet_formula


def needs(program):
    """In CI a missing program fails the test. Under Windows, Wine has none of them."""
    is_required = os.environ.get("CI") == "true" and sys.platform != "win32"
    return pytest.mark.skipif(
        not (is_required or shutil.which(program)), reason=f"{program} is not installed"
    )


def converted(folder, paths, kind, *options):
    """The files, opened in LibreOffice and saved again as this kind."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *options, "--convert-to", kind, "--outdir", folder / "out"]
    subprocess.run([*command, *paths], check=True, capture_output=True, timeout=300)
    return [folder / "out" / f"{path.stem}.{kind}" for path in paths]


def pdf_text(path):
    command = ["pdftotext", "-layout", path, "-"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def typeset(folder, body):
    """The text of the page that pdflatex makes of this, with no package but amsmath."""
    source = rf"\documentclass{{article}}\usepackage{{amsmath}}\begin{{document}}{body}\end{{document}}"
    (folder / "paper.tex").write_text(source, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-no-shell-escape", "paper.tex"]
    run = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    assert run.returncode == 0, [line for line in run.stdout.splitlines() if line.startswith("!")][:40]
    return pdf_text(folder / "paper.pdf")


def run_numpy(script):
    """The θ and the J that a script prints."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        runpy.run_path(str(script))
    return _printed(output.getvalue())


def run_octave(folder, names):
    """The same for each of these scripts, all in one Octave, which is slow to start."""
    (folder / "all_cases.m").write_text("".join(f"clear; {name}; disp('@@');\n" for name in names))
    run = subprocess.run(["octave", "-qfH", "all_cases.m"], cwd=folder, capture_output=True, encoding="utf-8")
    outputs = run.stdout.split("@@")[:-1]
    assert len(outputs) == len(names), run.stderr
    assert "warning" not in run.stderr
    return dict(zip(names, map(_printed, outputs), strict=True))


def _printed(output):
    *lines, last = output.strip().splitlines()
    return np.array([float(line.split()[0]) for line in lines]), float(re.match(r"Cost J = (\S+)", last)[1])


def cells(path, sheet=0):
    return CalamineWorkbook.from_path(path).get_sheet_by_index(sheet, load_merged_cells=False).to_python()


def formula_values(folder, cases, date_1904=False):
    """For each (analysis, rows), what LibreOffice makes of the formula beside each row. NaN for an error."""
    options = {"strings_to_formulas": False, "date_1904": date_1904, "default_date_format": "yyyy-mm-dd"}
    with xlsxwriter.Workbook(folder / "formulas.xlsx", options) as book:
        for analysis, rows in cases:
            sheet, formula = book.add_worksheet(), spreadsheet_formula(analysis, row=987_654)
            for place, row in enumerate(rows):
                sheet.write_row(place, 0, row)
                filled_down = re.sub(r"(?<=[A-Z])987654", str(place + 1), formula[1:])
                sheet.write_formula(place, len(row), f'=IFERROR({filled_down},"none")', None, "")
    [calculated] = converted(folder, [folder / "formulas.xlsx"], "ods")
    book = CalamineWorkbook.from_path(calculated)
    sheets = (book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names)
    return [np.array([np.nan if row[-1] == "none" else row[-1] for row in rows]) for rows in sheets]
