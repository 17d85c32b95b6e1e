"""Tells a project from a data file, without importing what it takes to open one."""

from pathlib import Path

SUFFIX = ".thetalab"
MANIFEST = "project.json"
# Where a zip holds the name of its first member.
_NAME_OFFSET = 30


def is_project(path: Path) -> bool:
    """By its suffix or, for one that was renamed, by how it begins."""
    if path.suffix.lower() == SUFFIX:
        return True
    try:
        # A pipe can be read only once.
        if not path.is_file():
            return False
        with path.open("rb") as file:
            head = file.read(_NAME_OFFSET + len(MANIFEST))
    except OSError:
        return False
    return head.startswith(b"PK\x03\x04") and head.endswith(MANIFEST.encode())
