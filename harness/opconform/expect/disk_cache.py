"""The cache's files. Each is written whole and renamed into place, so runs can share the folder.

A file holds a checksum, the length of a JSON text, the text, and then the bytes of all its arrays.
"""

import contextlib
import hashlib
import itertools
import json
import os
import struct
import tempfile
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .. import dtypes, places
from ..dtypes import Values
from ..errors import InputError

_LIMIT = "OPCONFORM_CACHE_MB"
_HEADER = struct.Struct("<QQ")
_ALIGNMENT = 16
# Only these are read back: an array of objects would take the file's bytes for pointers.
_DTYPES = [*map(dtypes.numpy_dtype, dtypes.NAMES), *map(np.dtype, "HILgG")]
_DTYPE_CODES = {dtype: code for code, dtype in enumerate(_DTYPES)}


class CacheEntry(NamedTuple):
    records: Any  # what JSON can hold
    arrays: list[Values]


def folder() -> Path:
    return places.cache() / "expected"


def _name(key: object) -> str:
    return hashlib.sha256(repr(key).encode()).hexdigest()


def _checksum(name: str, content: bytes | memoryview) -> int:
    return zlib.crc32(content, zlib.crc32(name.encode()))


def _aligned(content: bytes) -> bytes:
    return content + b" " * (-len(content) % _ALIGNMENT)


def _encode(name: str, entry: CacheEntry) -> list[bytes]:
    chunks, strides = [], []
    for array in entry.arrays:
        # One value that fills a whole shape takes no room.
        is_filled = array.size > 1 and not any(array.strides)
        chunks.append(_aligned((array.flat[:1] if is_filled else array).tobytes()))
        strides.append(array.strides if is_filled else None)
    shapes = [array.shape for array in entry.arrays]
    codes = [_DTYPE_CODES[array.dtype] for array in entry.arrays]
    offsets = list(itertools.accumulate(map(len, chunks), initial=0))
    text = _aligned(json.dumps([entry.records, shapes, codes, offsets, strides], separators=(",", ":")).encode())
    content = b"".join([text, *chunks])
    return [_HEADER.pack(_checksum(name, content), len(text)), content]


def _decode(name: str, stored: memoryview) -> CacheEntry | None:
    if len(stored) < _HEADER.size:
        return None
    checksum, length = _HEADER.unpack_from(stored)
    content = stored[_HEADER.size :]
    if checksum != _checksum(name, content):
        return None
    try:
        records, shapes, codes, offsets, strides = json.loads(bytes(content[:length]))
        buffer, kinds = np.frombuffer(content[length:], np.uint8), [_DTYPES[code] for code in codes]
        # numpy checks that an array ends inside its buffer, but not that it starts there.
        if min(offsets) < 0:
            return None
        arrays = zip(shapes, kinds, itertools.repeat(buffer), offsets, strides)
        return CacheEntry(records, [np.ndarray(*array) for array in arrays])
    except (ValueError, TypeError, IndexError):
        return None


def read(key: object) -> CacheEntry | None:
    """None if there is no such entry, or it is damaged. The arrays are views of one buffer."""
    name = _name(key)
    path = folder() / name
    try:
        with open(path, "rb", buffering=0) as file:
            stored = bytearray(os.fstat(file.fileno()).st_size)
            file.readinto(stored)
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    return _decode(name, memoryview(stored))


def write(key: object, entry: CacheEntry) -> None:
    name = _name(key)
    # A full or read-only cache costs time only.
    with contextlib.suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder(), suffix=".part", delete=False) as file:
            file.writelines(_encode(name, entry))
        os.replace(file.name, folder() / name)


def limit_bytes() -> int:
    chosen = os.environ.get(_LIMIT) or "2048"
    if not chosen.isdigit():
        raise InputError(f'{_LIMIT} must be a whole number of megabytes, not "{chosen}"')
    return int(chosen) << 20


def trim(limit: int | None = None) -> None:
    """Drop the entries used longest ago, down to `limit` bytes."""
    left = limit_bytes() if limit is None else limit
    with contextlib.suppress(OSError):
        entries = [(entry.stat(), entry.path) for entry in os.scandir(folder())]
        for status, path in sorted(entries, key=lambda pair: -pair[0].st_mtime):
            left -= status.st_size
            if left < 0:
                os.remove(path)
