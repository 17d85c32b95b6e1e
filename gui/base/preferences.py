"""What is remembered between runs. Only text and bytes go in, as QSettings would pickle anything else."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

RECENT_FILES = 8


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "ThetaLab", "ThetaLab")


def recall(key: str) -> str:
    return str(_store().value(key, "", str))


def remember(key: str, text: str) -> None:
    _store().setValue(key, text)


def recall_layout(key: str) -> QByteArray:
    return QByteArray.fromBase64(recall(f"layout/{key}").encode())


def remember_layout(key: str, state: QByteArray) -> None:
    remember(f"layout/{key}", bytes(state.toBase64().data()).decode())


def recent_files() -> list[Path]:
    return [Path(line) for line in recall("recent").splitlines()]


def add_recent_file(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    remember("recent", "\n".join(map(str, list(paths)[:RECENT_FILES])))
