"""Brings the Qt Linguist files up to date with the source, and compiles them.

pyside6-lupdate cannot see the model's messages, which know nothing of Qt, so this collects the literals.
"""

import ast
import subprocess
import sys
import xml.etree.ElementTree as xml
from pathlib import Path

from gui.base.translation import CONTEXT, LANGUAGES

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "resources" / "translations"
# For each function, which of its arguments is the template.
TEMPLATE_PLACES = {"tr": 0, "phrase": 0, "notice": 1, "warning": 1, "refusal": 1}


def template_arguments() -> list[tuple[Path, ast.expr]]:
    paths = sorted(path for package in ("gui", "model") for path in (ROOT / package).rglob("*.py"))
    return [
        (path, node.args[TEMPLATE_PLACES[node.func.id]])
        for path in paths
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in TEMPLATE_PLACES
    ]


def source_texts() -> list[str]:
    return sorted({str(node.value) for _, node in template_arguments() if isinstance(node, ast.Constant)})


def read_translations(path: Path) -> dict[str, str]:
    """The finished ones."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in xml.parse(path).iter("message")
        if message.find("translation[@type]") is None
    }


def write_translations(path: Path, language: str, known: dict[str, str]) -> None:
    root = xml.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = xml.SubElement(root, "context")
    xml.SubElement(context, "name").text = CONTEXT
    for source in source_texts():
        message = xml.SubElement(context, "message")
        xml.SubElement(message, "source").text = source
        state = {} if known.get(source) else {"type": "unfinished"}
        xml.SubElement(message, "translation", state).text = known.get(source, "")
    xml.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(head + xml.tostring(root, encoding="unicode") + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for language in LANGUAGES.keys() - {"en"}:
        path = FOLDER / f"thetalab_{language}.ts"
        write_translations(path, language, read_translations(path) if path.exists() else {})
        subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), path], check=True)
