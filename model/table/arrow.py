"""Moves between Arrow, NumPy and Python.

pyarrow's own conversions import pandas wherever it is installed, which takes longer than most files.
"""

import sys
from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from model.base.arrays import Indices, Mask

if sys.platform != "win32":
    import resource

    # Arrow's own allocator is quicker, but reserves a gigabyte of addresses, which a cap counts as used.
    if resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY:
        pa.set_memory_pool(pa.system_memory_pool())

TEXT = pa.large_string()


def strings(texts: Iterable[str]) -> pa.Array:
    encoded = [text.encode(errors="replace") for text in texts]
    offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int64)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(TEXT, len(encoded), buffers)


def to_numpy(array: pa.Array) -> NDArray[Any]:
    """A read-only view of numbers without nulls."""
    return np.from_dlpack(array) if len(array) else np.empty(0, np.intp)


def to_mask(array: pa.Array) -> Mask:
    return to_numpy(array.cast(pa.uint8())).astype(np.bool_)


def take(array: pa.Array, positions: Indices) -> pa.Array:
    return array.take(arrow_of(np.asarray(positions, np.int64)))


def put(array: pa.Array, positions: Indices, replacements: pa.Array) -> pa.Array:
    """A copy with the replacements at those positions."""
    sources = np.arange(len(array))
    sources[positions] = len(array) + np.arange(len(positions))
    return take(pa.concat_arrays([array, replacements]), sources)


def arrow_of(values: np.ndarray) -> pa.Array:
    """The same numbers, without a copy where they are contiguous."""
    buffer = pa.py_buffer(np.ascontiguousarray(values))
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), [None, buffer])
