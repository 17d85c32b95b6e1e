"""The file that a project came from, and whether it is still as it was then."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self


@dataclass(frozen=True)
class Home:
    path: Path
    # The file's time and size when it was read or written. None where that is not known.
    stamp: str | None

    @classmethod
    def as_it_is(cls, path: Path) -> Self:
        try:
            status = path.stat()
        except OSError:
            return cls(path, None)
        return cls(path, f"{status.st_mtime_ns} {status.st_size}")

    @property
    def has_changed(self) -> bool:
        """Whether the file now holds something else. One that has gone holds nothing to lose."""
        return self.as_it_is(self.path).stamp not in (None, self.stamp)
