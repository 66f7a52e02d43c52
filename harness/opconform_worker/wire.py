"""Messages of JSON and raw arrays: the worker protocol, and the format of the cache. Nothing in them is executed."""

from __future__ import annotations

import json
import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .protocol import Array

HEADER = struct.Struct("<QQ")
_ALIGN = 16


class Blob:
    """The arrays of one message. One that the message holds many times is written once."""

    def __init__(self) -> None:
        self.chunks: list[bytes] = []
        self.size = 0
        self._places: dict[int, tuple[str, tuple[int, ...], int, int]] = {}

    def add(self, array: NDArray[Any]) -> tuple[str, tuple[int, ...], int, int]:
        """Its dtype, shape and offset, and how many elements were written: one, if they are all that one."""
        if id(array) not in self._places:
            constant = array.size > 1 and not any(array.strides)
            raw = (array.flat[:1] if constant else array).tobytes()
            self._places[id(array)] = (array.dtype.str, array.shape, self.size, 1 if constant else array.size)
            self.chunks += (raw, bytes(-len(raw) % _ALIGN))
            self.size += len(raw) + len(self.chunks[-1])
        return self._places[id(array)]

    def _describe(self, item: Any) -> Any:
        if isinstance(item, Array):
            return {"$tensor": item.dtype, "data": item.data}
        if isinstance(item, np.generic):
            return item.item()
        if not isinstance(item, np.ndarray):
            raise TypeError(f"cannot send {type(item).__name__}")
        return {"$array": self.add(item)}

    def head(self, message: Any) -> bytes:
        text = json.dumps(message, default=self._describe, separators=(",", ":")).encode()
        return HEADER.pack(len(text), self.size) + text

    def frame(self, message: Any) -> bytes:
        return b"".join([self.head(message), *self.chunks])


def encode(message: Any) -> bytes:
    return Blob().frame(message)


def around(message: Any) -> tuple[bytes, bytes]:
    """What the frame of a message with one array has before and after that array's bytes."""
    blob = Blob()
    return blob.head(message), blob.chunks[1]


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


def parts(stream: Any) -> tuple[bytes, bytes]:
    """The text and the blob of a buffered stream's next frame. Raises EOFError if the stream ends first."""
    header = stream.read(HEADER.size)
    if len(header) < HEADER.size:
        raise EOFError
    sizes = HEADER.unpack(header)
    text, blob = (stream.read(size) for size in sizes)
    if (len(text), len(blob)) != sizes:
        raise EOFError
    return text, blob


def read(stream: Any) -> Any:
    return decode(*parts(stream))
