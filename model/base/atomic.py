"""Writes a file so that it is either wholly new or as it was."""

import errno
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from model.base.messages import Refusal, out_of_memory, phrase, refusal

# The files that a result is made from, which it must never overwrite.
Sources = Sequence[Path | None]
_DESCRIPTORS = Path("/proc/self/fd")


def check_destination(path: Path, sources: Sources = ()) -> None:
    """Refuses a path that cannot be written, or that is one of the files the result is made from."""
    with _refusing_failures(path):
        if any(source and is_same_file(path, source) for source in sources):
            raise refusal(
                "overwrites_source",
                "This work is read from {name}, so that file is not overwritten. Choose another name.",
                name=path.name,
            )
        real = Path(os.path.realpath(path))
        if not real.parent.is_dir():
            raise refusal("no_folder", "The folder {path} does not exist.", path=str(path.parent))
        if real.exists() and not real.is_file():
            raise refusal(
                "not_a_file", "{path} is not an ordinary file. Choose another name.", path=str(path)
            )
        # Replacing a file needs no right to write to it, but a read-only file is meant to stay.
        if not os.access(real.parent, os.W_OK) or (real.exists() and not os.access(real, os.W_OK)):
            raise PermissionError(errno.EACCES, "")


def is_same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return os.path.realpath(first) == os.path.realpath(second)


@contextmanager
def replacing(path: Path, sources: Sources = ()) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` when the block ends well. A symbolic link is followed."""
    check_destination(path, sources)
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".thetalab-{os.urandom(8).hex()}.tmp")
    with _refusing_failures(path):
        try:
            with _drafting(draft, is_private=real.exists()) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            # Some file systems have no permissions to set.
            with suppress(OSError):
                shutil.copymode(real, draft)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _drafting(draft: Path, is_private: bool) -> Iterator[BinaryIO]:
    """Where the system allows it, the file has no name until it is whole, so even a kill leaves nothing."""
    mode = 0o600 if is_private else 0o666
    nameless = None
    if (flag := getattr(os, "O_TMPFILE", 0)) and _DESCRIPTORS.is_dir():
        with suppress(OSError):
            nameless = os.open(draft.parent, flag | os.O_WRONLY, mode)
    if nameless is None:
        draft.touch(mode, exist_ok=False)
        with draft.open("wb") as file:
            yield file
        return
    with os.fdopen(nameless, "wb") as file:
        yield file
        # Only with a descriptor given does Python ask the system to follow the link.
        os.link(_DESCRIPTORS / str(nameless), draft, src_dir_fd=nameless)


@contextmanager
def _refusing_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise out_of_memory() from None
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> Refusal:
    cause: object = error.strerror or str(error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause = phrase("the disk is full")
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        cause = phrase("the file or its folder is read-only, or another program has it open")
    return refusal(
        "unwritable_file",
        "{name} cannot be written: {cause}. Nothing was changed. Try another place.",
        name=path.name,
        cause=cause,
    )
