"""The cache's files. Each is written whole and renamed into place, so runs can share the folder."""

import contextlib
import hashlib
import io
import os
import tempfile
from pathlib import Path
from typing import Any

from opconform_worker import wire

from .. import places
from ..errors import InputError

_LIMIT = "OPCONFORM_CACHE_MB"


def folder() -> Path:
    return places.cache() / "expected"


def _path(key: object) -> Path:
    return folder() / hashlib.sha256(repr(key).encode()).hexdigest()


def read(key: object) -> Any:
    """None if there is no such entry, or it fails its checksum."""
    path = _path(key)
    try:
        content = path.read_bytes()
    except OSError:
        return None
    if hashlib.sha256(path.name.encode() + content[32:]).digest() != content[:32]:
        return None
    with contextlib.suppress(OSError):
        path.touch()
    return wire.read(io.BytesIO(content[32:]))


def write(key: object, message: Any) -> None:
    path, content = _path(key), wire.encode(message)
    # A full or read-only cache costs time only.
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False) as file:
            file.write(hashlib.sha256(path.name.encode() + content).digest() + content)
        os.replace(file.name, path)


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
