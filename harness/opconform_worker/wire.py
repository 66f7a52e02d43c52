"""Messages of JSON and raw arrays: the worker protocol, and the format of the cache. Nothing in them is executed."""

from __future__ import annotations

import json
import struct
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

HEADER = struct.Struct("<QQ")
_ALIGN = 16


@dataclass(frozen=True, eq=False)
class Array:
    """A tensor's contents. numpy has no bfloat16, so `data` then holds the bits as uint16."""

    dtype: str
    data: NDArray[Any]


def encode(message: Any) -> bytes:
    """One frame. An array that the message holds many times is written once."""
    chunks: list[bytes] = []
    written: dict[int, dict[str, Any]] = {}
    size = 0

    def describe(item: Any) -> Any:
        nonlocal size
        if isinstance(item, Array):
            return {"$tensor": item.dtype, "data": item.data}
        if isinstance(item, np.generic):
            return item.item()
        if not isinstance(item, np.ndarray):
            raise TypeError(f"cannot send {type(item).__name__}")
        if id(item) not in written:
            constant = item.size > 1 and not any(item.strides)
            raw = (item.flat[:1] if constant else item).tobytes()
            written[id(item)] = {"$array": [item.dtype.str, item.shape, size, 1 if constant else item.size]}
            chunks.append(raw + bytes(-len(raw) % _ALIGN))
            size += len(chunks[-1])
        return written[id(item)]

    text = json.dumps(message, default=describe, separators=(",", ":")).encode()
    return b"".join([HEADER.pack(len(text), size), text, *chunks])


def decode(text: bytes, blob: bytes) -> Any:
    def revive(item: dict[str, Any]) -> Any:
        if "$array" in item:
            dtype, shape, offset, count = item["$array"]
            flat = np.frombuffer(blob, dtype, count, offset)
            return np.broadcast_to(flat.reshape(()), shape) if count == 1 else flat.reshape(shape)
        if "$tensor" in item:
            return Array(item["$tensor"], item["data"])
        return item

    return json.loads(text, object_hook=revive)


def read(stream: Any) -> Any:
    """The next message of a buffered binary stream. Raises EOFError if the stream ends first."""
    header = stream.read(HEADER.size)
    if len(header) < HEADER.size:
        raise EOFError
    sizes = HEADER.unpack(header)
    text, blob = (stream.read(size) for size in sizes)
    if (len(text), len(blob)) != sizes:
        raise EOFError
    return decode(text, blob)
