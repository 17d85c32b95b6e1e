"""The members of a project's zip: JSON, and Arrow streams."""

import io
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import numpy as np
import pyarrow as pa

from model.base.arrays import Vector
from model.base.progress import Progress, paced
from model.project.json_node import Damaged, Node
from model.table.arrow import arrow_of, to_numpy

# Small enough that progress and cancelling are prompt.
BATCH_CELLS = 1_000_000
LEAST_BATCH_ROWS = 256
# Members are written uncompressed. One that was zipped again may not swell beyond reason.
FREE_BYTES = 32 * 1024**2
LARGEST_RATIO = 20


def write_json(file: IO[bytes], content: dict[str, Any]) -> None:
    # With an indent the encoder is plain Python, which lets other threads run. A lone surrogate from
    # a file's name becomes a JSON escape.
    text = io.TextIOWrapper(file, "utf-8", "backslashreplace", newline="\n")
    text.writelines(
        paced(json.JSONEncoder(ensure_ascii=False, allow_nan=False, indent=1).iterencode(content))
    )
    text.detach()


def new_member(archive: ZipFile, name: str) -> IO[bytes]:
    # ZipInfo's fixed date makes the same work give the same bytes.
    member = ZipInfo(name)
    member.external_attr = 0o644 << 16
    return archive.open(member, "w", force_zip64=True)


def open_member(archive: ZipFile, name: str) -> IO[bytes]:
    if name not in archive.namelist():
        raise Damaged(name)
    member = archive.getinfo(name)
    assert archive.fp
    stored = min(member.compress_size, archive.fp.seek(0, io.SEEK_END))
    is_plain = member.compress_type in (ZIP_STORED, ZIP_DEFLATED) and not member.flag_bits & 1
    Node(None, name).require(is_plain and member.file_size <= FREE_BYTES + LARGEST_RATIO * stored)
    return archive.open(member)


def _write_stream(archive: ZipFile, name: str, schema: pa.Schema, batches: Iterable[list[pa.Array]]) -> None:
    with new_member(archive, name) as file:
        file.write(schema.serialize())
        for arrays in batches:
            file.write(pa.RecordBatch.from_arrays(arrays, schema=schema).serialize())
        file.write(b"\xff\xff\xff\xff\0\0\0\0")


def _is_compressed(message: pa.Message) -> bool:
    """Arrow would inflate such a batch to whatever size it claims, and has no call that tells beforehand."""
    # The metadata is a FlatBuffer. Field 2 of a Message is its RecordBatch, whose field 3 is the compression.
    data = message.metadata.to_pybytes()

    def number(at: int, size: int) -> int:
        return int.from_bytes(data[at : at + size], "little", signed=size == 4)

    def offset(table: int, field: int) -> int:
        fields, entry = table - number(table, 4), 4 + 2 * field
        return number(fields + entry, 2) if entry < number(fields, 2) else 0

    root = number(0, 4)
    header = root + offset(root, 2)
    return bool(offset(header + number(header, 4), 3))


def _read_stream(archive: ZipFile, name: str, types: Sequence[pa.DataType]) -> Iterator[pa.RecordBatch]:
    member = Node(None, name)
    with open_member(archive, name) as file:
        messages = pa.ipc.MessageReader.open_stream(file)
        schema = pa.ipc.read_schema(next(messages, pa.py_buffer(b"")))
        member.require(schema.types == list(types))
        for message in messages:
            member.require(message.type == "record batch" and not _is_compressed(message))
            batch = pa.ipc.read_record_batch(message, schema)
            batch.validate(full=True)
            member.require(not any(column.null_count for column in batch.columns))
            yield batch
        # The checksum is compared only once the last byte is read.
        member.require(not file.read(1))


def write_list(archive: ZipFile, name: str, kind: pa.DataType, parts: Iterable[pa.Array]) -> None:
    _write_stream(archive, name, pa.schema([("item", kind)]), ([part] for part in parts))


def read_list(archive: ZipFile, name: str, kind: pa.DataType) -> pa.Array:
    parts = [batch.column(0) for batch in _read_stream(archive, name, [kind])]
    return pa.concat_arrays([pa.nulls(0, kind), *parts])


def write_values(archive: ZipFile, name: str, columns: dict[str, Vector], progress: Progress) -> None:
    rows, size = len(next(iter(columns.values()))), max(LEAST_BATCH_ROWS, BATCH_CELLS // len(columns))

    def batches() -> Iterator[list[pa.Array]]:
        for start in range(0, rows, size):
            progress(start / rows)
            yield [arrow_of(values[start : start + size]) for values in paced(columns.values())]

    schema = pa.schema([(column.encode(errors="replace"), pa.float64()) for column in columns])
    _write_stream(archive, name, schema, batches())


def read_values(archive: ZipFile, name: str, rows: int, columns: int, progress: Progress) -> list[Vector]:
    member = Node(None, name)
    open_member(archive, name).close()
    member.require(archive.getinfo(name).file_size >= 8 * rows * columns)
    values, done = [np.empty(rows) for _ in range(columns)], 0
    for batch in _read_stream(archive, name, [pa.float64()] * columns):
        start, done = done, done + batch.num_rows
        member.require(done <= rows)
        for held, part in zip(paced(values), batch.columns, strict=True):
            held[start:done] = to_numpy(part)
        progress(done / max(rows, 1))
    member.require(done == rows)
    return values
