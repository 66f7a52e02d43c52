"""The cache's files. Each is written whole and renamed into place, so runs can share the folder.

A file is a checksum and a pickle. The reader builds only cases, expectations and arrays of numbers, so it runs no code
that a file names.
"""

import contextlib
import hashlib
import io
import os
import pickle
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from .. import dtypes, places
from ..cases.case import Case, Validity
from ..dtypes import Values
from ..errors import InputError
from ..spec.expressions import DType
from .expectation import Expectation, Expected

T = TypeVar("T")
_LIMIT = "OPCONFORM_CACHE_MB"
_DTYPES = (*dtypes.NAMES, *(np.dtype(letter).name for letter in "HILgG"))
_CODES = {name: code for code, name in enumerate(_DTYPES)}


def _array(code: int, shape: tuple[int, ...], content: bytes, filled: bool) -> Values:
    return np.ndarray(shape, dtypes.numpy_dtype(_DTYPES[code]), content, 0, (0,) * len(shape) if filled else None)


def _array_parts(array: Values) -> tuple[Any, ...]:
    """numpy's own pickles may hold objects. One value that fills a whole shape takes no room."""
    filled = array.size > 1 and not any(array.strides)
    code = _CODES[dtypes.name_of(array.dtype)]
    return _array, (code, array.shape, (array.flat[:1] if filled else array).tobytes(), filled)


class _RecordReader(pickle.Unpickler):
    ALLOWED = (_array, complex, Case, Validity, DType, Expectation, Expected)

    def find_class(self, module: str, name: str) -> Any:
        return {each.__name__: each for each in self.ALLOWED}[name]


def folder() -> Path:
    return places.cache() / "expected"


def _checksum(path: Path, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(path.name.encode())).to_bytes(4)


def _write(path: Path, value: object) -> None:
    content = io.BytesIO()
    writer = pickle.Pickler(content, pickle.HIGHEST_PROTOCOL)
    writer.dispatch_table = {np.ndarray: _array_parts, complex: lambda number: (complex, (number.real, number.imag))}
    writer.dump(value)
    # A full or read-only cache costs time only.
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False) as file:
            file.writelines([_checksum(path, content.getvalue()), content.getvalue()])
        os.replace(file.name, path)


def cached(key: object, make: Callable[[], T], worth_keeping: Callable[[T], bool] = bool) -> T:
    """What is stored under the key. If that is missing or damaged, it is made, and stored."""
    path = folder() / hashlib.sha256(repr(key).encode()).hexdigest()
    with contextlib.suppress(Exception), path.open("rb") as file:
        checksum, content = file.read(4), file.read()
        if checksum == _checksum(path, content):
            with contextlib.suppress(OSError):
                os.utime(path)
            stored: T = _RecordReader(io.BytesIO(content)).load()
            return stored
    if worth_keeping(value := make()):
        _write(path, value)
    return value


def limit_bytes() -> int:
    chosen = os.environ.get(_LIMIT) or "2048"
    if not chosen.isdecimal():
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
