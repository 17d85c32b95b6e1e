"""Gathers the licences of everything that is shipped beside ThetaLab's own code."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

INTRODUCTION = """\
ThetaLab is shipped with the software below, each under its own licence.

Qt and PySide6 are used unchanged under the GNU Lesser General Public License, version 3, whose text is at the
end. Their source is at https://download.qt.io, and you may replace them in runtime\\Lib\\site-packages.
The installer and ThetaLab.exe are made with NSIS, under the zlib licence: https://nsis.sourceforge.io/License
"""
COMMON_LICENCES = [Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3")]
_LICENCE_NAME = re.compile(r"(?i)licen[cs]e|copying|notice")


def licence_notices(runtime: Path) -> str:
    wheels = [*distributions(path=[str(runtime / "Lib" / "site-packages")]), distribution("distlib")]
    sections = [*_of_conda_packages(runtime), *sorted(map(_of_wheel, wheels))]
    return "\n".join([INTRODUCTION, *sections, _section("The GNU licences", COMMON_LICENCES)])


def _of_conda_packages(runtime: Path) -> Iterator[str]:
    for record in sorted((runtime / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        yield _section(f"{package['name']} {package['version']} ({package.get('license')})", texts)


def _of_wheel(wheel: Distribution) -> str:
    texts = [
        Path(str(file.locate()))
        for file in wheel.files or ()
        if _LICENCE_NAME.search(str(file)) and file.suffix not in (".py", ".pyc")
    ]
    licence = wheel.metadata.get("License-Expression") or wheel.metadata.get("License") or "see below"
    return _section(f"{wheel.name} {wheel.version} ({licence.splitlines()[0][:80]})", texts)


def _section(title: str, texts: Iterable[Path]) -> str:
    bodies = [path.read_text(encoding="utf-8", errors="replace") for path in sorted(texts) if path.is_file()]
    return "\n".join(["=" * 78, title, "=" * 78, *bodies, ""])
