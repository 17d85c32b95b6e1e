"""The other programs that check the exports."""

import os
import shutil
import subprocess
import sys

import pytest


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
