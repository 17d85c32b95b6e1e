"""Removes from Windows' Python and its libraries what the application never loads."""

import ast
import importlib
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

# Python's own extensions find these beside them.
KEPT_LIBRARIES = ("ffi-*.dll", "libbz2.dll", "liblzma.dll", "libexpat.dll", "libcrypto-*.dll")
UNUSED = {
    ".": "Library Scripts Tools conda-meta etc include libs lib bin share *.pdb api-ms-*.dll ucrtbase.dll "
    "vcamp140.dll vcomp140.dll vccorlib140.dll",
    "DLLs": "_tkinter.pyd _sqlite3.pyd _ssl.pyd _test*.pyd _ctypes_test.pyd",
    "Lib": "test idlelib tkinter turtledemo ensurepip lib2to3 venv pydoc_data sqlite3 **/__pycache__",
    "Lib/site-packages": "bin pyqtgraph/examples numpy/_core/include numpy/_core/lib "
    "**/tests **/*.pyi **/*.lib **/*.pxd **/*.pyx **/*.pxi **/*.a",
    "Lib/site-packages/pyarrow": "include includes src parquet.dll",
    "Lib/site-packages/PySide6": "qml metatypes typesystems include glue scripts doc lib resources *.exe "
    "opengl32sw.dll pyside6qml.abi3.dll vcamp140.dll vcomp140.dll vccorlib140.dll",
}
# In Qt's folder, all that matches a pattern goes but these.
KEPT_OF_QT = {
    "translations/*": {"qtbase_zh_CN.qm"},
    "plugins/*": {"platforms", "styles", "imageformats", "iconengines"},
    "plugins/platforms/*": {"qwindows.dll", "qoffscreen.dll"},
    "plugins/imageformats/*": {"qsvg.dll", "qico.dll", "qjpeg.dll"},
}


def modules_used(app: Path) -> set[str]:
    """All that is loaded once every import in the source has run, even those inside functions."""
    for path in app.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [alias.name for alias in node.names]
                for module in [node.module] if isinstance(node, ast.ImportFrom) else names:
                    if module and module.partition(".")[0] not in sys.stdlib_module_names:
                        importlib.__import__(module, fromlist=names if module not in names else ())
    return set(sys.modules)


def prune(runtime: Path, app: Path) -> None:
    for pattern in KEPT_LIBRARIES:
        for library in (runtime / "Library" / "bin").glob(pattern):
            library.rename(runtime / "DLLs" / library.name)
    for folder, patterns in UNUSED.items():
        for pattern in patterns.split():
            _remove((runtime / folder).glob(pattern))
    used, packages = modules_used(app), runtime / "Lib" / "site-packages"
    scipy, arrow, qt = packages / "scipy", packages / "pyarrow", packages / "PySide6"
    _remove(part for part in scipy.glob("[a-z]*/") if f"scipy.{part.name}" not in used)
    _remove(part for part in arrow.glob("_*.pyd") if f"pyarrow.{part.name.partition('.')[0]}" not in used)
    _remove(part for part in arrow.glob("arrow_*.dll") if part.stem not in ("arrow_python", "arrow_compute"))
    _remove(part for part in qt.glob("Qt*.*") if f"PySide6.{part.stem.replace('Qt6', 'Qt')}" not in used)
    for pattern, kept in KEPT_OF_QT.items():
        _remove(part for part in qt.glob(pattern) if part.name not in kept)


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
