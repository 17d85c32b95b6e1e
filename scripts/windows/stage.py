"""Finishes the folder that is installed: prunes it, and adds the notices, the icon and the command."""

import compileall
import io
import py_compile
import struct
import sys
import zipfile
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QIcon

from scripts.windows.licences import licence_notices
from scripts.windows.pruning import prune

ICON_SIZES = (16, 24, 32, 48, 64, 256)


def icon_file(drawing: Path) -> bytes:
    """Qt writes an .ico of one size only, which Windows would blur at the others."""
    pictures = []
    for size in ICON_SIZES:
        buffer = QBuffer()
        QIcon(str(drawing)).pixmap(size, size).save(buffer, "PNG")
        pictures.append(bytes(buffer.data().data()))
    header, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in zip(ICON_SIZES, pictures, strict=True):
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures)


def command_file() -> bytes:
    """The launcher that pip gives a script. A batch file would lose the ^ of `area^2`."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", "import main\nmain.run_and_exit()\n")
    launcher = files("distlib").joinpath("t64.exe").read_bytes()
    return launcher + b"#!<launcher_dir>\\..\\runtime\\python.exe\n" + script.getvalue()


def removals(stage: Path) -> str:
    """NSIS commands that delete just these files, and each folder only if that leaves it empty."""
    lines = []
    for path in sorted(stage.rglob("*"), reverse=True):
        name = "\\".join(path.relative_to(stage).parts).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def finish(stage: Path, uninstall_script: Path) -> None:
    runtime, _application = stage / "runtime", QGuiApplication()
    (stage / "THIRD-PARTY-NOTICES.txt").write_text(licence_notices(runtime), encoding="utf-8", newline="\r\n")
    prune(runtime, stage / "app")
    # With this file, Python and its children ignore the environment, the registry and other packages.
    folders = "Lib\nDLLs\nLib\\site-packages\n..\\app\n"
    (runtime / f"python{sys.version_info.major}{sys.version_info.minor}._pth").write_text(folders)
    (stage / "app" / "thetalab.ico").write_bytes(icon_file(stage / "app/resources/icons/thetalab.svg"))
    (stage / "bin").mkdir()
    (stage / "bin" / "thetalab.exe").write_bytes(command_file())
    # An installer changes the files' times, so the bytecode must not depend on them.
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(stage, quiet=1, force=True, invalidation_mode=unchecked, stripdir=stage):
        sys.exit("Some modules could not be compiled.")
    uninstall_script.write_text(removals(stage), encoding="utf-8")


if __name__ == "__main__":
    finish(*map(Path, sys.argv[1:]))
