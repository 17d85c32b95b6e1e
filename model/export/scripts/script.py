"""A script that repeats the fit, with its data beside it."""

import itertools
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from model.base.atomic import Sources, check_destination, is_same_file, replacing
from model.base.progress import Progress, unwatched
from model.export.scripts.cost import penalty_code, printing_code, unscaling_code
from model.export.scripts.data import ScriptData
from model.export.scripts.descent import descent_code
from model.export.scripts.exact import exact_code, shortest_code
from model.export.scripts.language import Language
from model.export.scripts.refinement import refinement_code
from model.export.scripts.scaling import scaling_code
from model.features.terms import Term
from model.fit.fit import Fit

# The checksum of the data stands within this many bytes of a script's start.
_HEAD_BYTES = 300


def write_script(
    path: Path, fit: Fit, language: Language, sources: Sources, progress: Progress = unwatched
) -> Path:
    """Returns the data file. Neither file is replaced until both are written."""
    check_destination(path, sources)
    # A first draft, with no columns in it, shows which names are left for the columns.
    taken = language.names_in("".join(_fitting_code(fit, language, lambda term: "0")))
    data = ScriptData(fit, language, {*taken, path.stem})
    with replacing(path, sources) as script:
        data_path = _data_path(path, sources)
        with replacing(data_path, sources) as data_file:
            checksum = 0
            for block in data.file_blocks(progress):
                checksum = zlib.crc32(block, checksum)
                data_file.write(block)
            text = "".join([*data.code(data_path.name, checksum), *_fitting_code(fit, language, data.atom)])
            script.write(text.encode(errors="replace"))
            script.flush()
    return data_path


def _fitting_code(fit: Fit, language: Language, spell: Callable[[Term], str]) -> Iterator[str]:
    yield from scaling_code(fit, language)
    yield from penalty_code(fit, language)
    if fit.descent:
        yield from descent_code(fit, fit.descent, language)
        yield from unscaling_code(fit, language)
    else:
        yield exact_code(fit, language)
        yield from unscaling_code(fit, language)
        yield from refinement_code(fit, language, spell)
        yield from shortest_code(fit, language)
    yield from printing_code(fit, language)


def _data_path(script: Path, sources: Sources) -> Path:
    """A free name, or the very data that was written for the script now being replaced."""
    stem = re.sub(r"[^\w-]", "_", script.stem)[:60]
    names = (f"{stem}_data{f'_{number}' if number > 1 else ''}.csv" for number in itertools.count(1))
    return next(
        path
        for path in map(script.with_name, names)
        if not any(source and is_same_file(path, source) for source in sources)
        and not path.is_symlink()
        and (not path.exists() or _belongs_to(path, script))
    )


def _belongs_to(data: Path, script: Path) -> bool:
    try:
        with script.open("rb") as file:
            recorded = re.search(rb"\(checksum ([0-9a-f]{8})\)", file.read(_HEAD_BYTES))
        return bool(recorded and data.is_file() and zlib.crc32(data.read_bytes()) == int(recorded[1], 16))
    except OSError:
        return False
