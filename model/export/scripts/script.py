"""A script that repeats the fit, with its data beside it."""

import itertools
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template

import numpy as np

from model.base.atomic import Sources, check_destination, is_same_file, replacing
from model.base.progress import Progress, unwatched
from model.export.delimited import delimited
from model.export.notation import Notation
from model.export.scripts.script_language import Language
from model.features.scaling import Scaling
from model.features.spelling import number_text, plain_name
from model.features.terms import Leaf, Level, columns_of
from model.fit.fit import Fit
from model.table.result_table import ResultTable, number_column
from model.table.table import Kind

LONGEST_VARIABLE = 40
LEVELS_IN_COMMENT = 12
# The checksum of the data stands within this many bytes of a script's start.
_HEAD_BYTES = 300


def write_script(
    path: Path, fit: Fit, language: Language, sources: Sources, progress: Progress = unwatched
) -> Path:
    """Returns the data file. Neither file is replaced until both are written."""
    check_destination(path, sources)
    variables = _variables(columns_of(*fit.design.terms, fit.design.target), language)
    with replacing(path, sources) as script:
        data_path = _data_path(path, sources)
        with replacing(data_path, sources) as data:
            checksum = 0
            for block in delimited(_cleaned(fit, variables), ",", ".", progress):
                checksum = zlib.crc32(block, checksum)
                data.write(block)
            text = "".join(_Script(fit, language, variables).pieces(data_path.name, checksum))
            script.write(text.encode(errors="replace"))
            script.flush()
    return data_path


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


def _variables(names: Iterable[str], language: Language) -> dict[str, str]:
    variables, taken = {}, set(language.reserved)
    for number, name in enumerate(names, 1):
        word = "_".join(language.identifier.findall(name))[:LONGEST_VARIABLE] or f"x{number}"
        word = f"x{word}" if word[0].isdigit() else word
        while word in taken:
            word += f"_{number}"
        variables[name] = word
        taken.add(word)
    return variables


def _cleaned(fit: Fit, variables: dict[str, str]) -> ResultTable:
    """Numbers only, so that one plain call reads it: a text is its place among the levels."""
    sample = fit.sample

    def values(name: str) -> np.ndarray:
        column = sample.table.column(name)
        return sample.level_numbers(name) if column.kind is Kind.TEXT else column.values[sample.table_rows()]

    return ResultTable("", [number_column(variable, values(name)) for name, variable in variables.items()])


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


class _Script:
    def __init__(self, fit: Fit, language: Language, variables: dict[str, str]) -> None:
        self._fit, self._language, self._variables = fit, language, variables
        self._notation = Notation(
            self._leaf, lambda name: language.function_prefix + name, language.operators
        )
        self._places = {
            name: {level: place for place, level in enumerate(levels)}
            for name, levels in fit.design.levels.items()
        }

    def pieces(self, data_name: str, checksum: int) -> Iterator[str]:
        fit, quote, problem = self._fit, self._language.quote, self._fit.problem
        yield self._piece("load", rows=f"{problem.m:,}", checksum=f"{checksum:08x}", file=quote(data_name))
        yield from (self._column(place, name) for place, name in enumerate(self._variables))
        lines = (
            self._piece("feature", name=quote(_one_line(plain_name(e))), expression=self._notation.spell(e))
            for e in fit.sample.expressions[:-1]
        )
        yield self._piece(
            "features", features="\n".join(lines), target=self._notation.spell(fit.design.target)
        )
        yield from map(self._piece, self._scaling())
        yield from self._solver()
        yield self._piece("ridge cost" if problem.penalty.ridge else "cost")
        yield self._piece("unscale", first=self._language.first_index + problem.intercept)
        if problem.intercept:
            yield self._piece("print intercept")
        yield self._piece("print", cost=f"{fit.cost:.15g}")

    def _piece(self, key: str, /, **fields: object) -> str:
        return Template(self._language.pieces[key]).substitute(fields)

    def _leaf(self, leaf: Leaf) -> str:
        variable = self._variables[leaf.column]
        if not isinstance(leaf, Level):
            return variable
        value = self._places[leaf.column][leaf.value] if isinstance(leaf.value, str) else leaf.value
        return f"({variable} == {number_text(value)})"

    def _column(self, place: int, name: str) -> str:
        variable, kind = self._variables[name], self._fit.sample.table.column(name).kind
        notes = [] if name == variable else [f'"{name}"']
        if kind is Kind.TEXT:
            levels = self._fit.design.levels[name]
            listed = [f"{number} = {level}" for number, level in enumerate(levels[:LEVELS_IN_COMMENT])]
            notes.append(", ".join(listed) + ", ..." * (len(levels) > LEVELS_IN_COMMENT))
        elif kind is Kind.DATE:
            notes.append("days since 1970-01-01")
        line = self._piece("column", variable=variable, place=place + self._language.first_index)
        return f"{line}  {self._language.comment} {_one_line(': '.join(notes))}\n" if notes else f"{line}\n"

    def _scaling(self) -> Iterator[str]:
        problem = self._fit.problem
        # With no features or one row, there is no spread to divide by.
        scaling = problem.scaling if self._fit.design.features and problem.m > 1 else Scaling.NONE
        yield "centre" if problem.intercept and scaling.centres else "no centre"
        yield {Scaling.STANDARD: "deviation", Scaling.NONE: "no divisor"}.get(scaling, "range")
        if not problem.summary.varies[:-1].all():
            yield "constant aside" if problem.intercept else "constant kept"
        yield "intercept" if problem.intercept else "no intercept"

    def _solver(self) -> Iterator[str]:
        fit, problem = self._fit, self._fit.problem
        unknowns = len(fit.design.features) + problem.intercept
        if problem.penalty.ridge:
            yield self._piece("ridge", ridge=repr(float(problem.penalty.ridge)))
            yield self._piece("free intercept") if problem.intercept else ""
        if descent := fit.descent:
            gradient = self._piece("ridge gradient" if problem.penalty.ridge else "gradient")
            alpha = repr(float(descent.alpha))
            yield self._piece("descent", alpha=alpha, iterations=descent.iterations, gradient=gradient)
        elif problem.penalty.ridge:
            yield self._piece("exact ridge")
        elif fit.rank == unknowns:
            yield self._piece("exact")
        else:
            yield self._piece("exact wide" if problem.m < unknowns else "exact redundant", rank=fit.rank)
