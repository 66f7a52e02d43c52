"""A worker's replies travel many at a time. They wait in a file, where the supervisor finds them if the worker dies.

So the task that kills a worker is always the one after the last reply.
"""

from __future__ import annotations

import mmap
import os
import socket
import struct
import tempfile
from typing import Any

import numpy as np

from . import wire
from .execute import Reply

#: Before each run of replies: how many came before it, how many it has, and their size.
RUN = struct.Struct("<QQQ")
_ROOM = 1 << 17


def new_file() -> int:
    if hasattr(os, "memfd_create"):
        descriptor = os.memfd_create("outbox")
    else:
        descriptor, path = tempfile.mkstemp(dir=".")
        os.remove(path)
    os.ftruncate(descriptor, _ROOM)
    return descriptor


def unsent(descriptor: int) -> Any:
    """The run of replies that a dead worker left in its file, which is closed."""
    size = RUN.unpack(os.pread(descriptor, RUN.size, 0))[2]
    content = os.pread(descriptor, min(RUN.size + size, _ROOM), 0)
    os.close(descriptor)
    return np.frombuffer(content, np.uint8)


class Outbox:
    def __init__(self, descriptor: int, connection: socket.socket) -> None:
        self.memory, self.connection = mmap.mmap(descriptor, _ROOM), connection
        self.sent, self.waiting, self.end = 0, 0, RUN.size
        self.frames: dict[tuple[Any, ...], tuple[bytes, bytes]] = {}

    def _encoded(self, reply: Reply) -> bytes:
        """Most replies are one array and no remark, and differ from an earlier one only in that array's bytes."""
        outputs = reply.get("outputs", ())
        if len(outputs) != 1 or outputs[0] is None or len(reply) != 2:
            return wire.encode(reply)
        array = outputs[0]
        data = array.data
        key = (array.dtype, data.dtype, data.shape)
        if key not in self.frames:
            self.frames[key] = wire.around({**reply, "outputs": [wire.Array(array.dtype, np.empty_like(data))]})
        head, tail = self.frames[key]
        return b"".join((head, data.tobytes(), tail))

    def put(self, reply: Reply) -> None:
        frame = self._encoded(reply)
        if self.end + len(frame) > _ROOM:
            self.flush()
            if self.end + len(frame) > _ROOM:
                self.connection.sendall(RUN.pack(self.sent, 1, len(frame)))
                self.connection.sendall(frame)
                self.sent += 1
                return
        start = self.end
        self.end = end = start + len(frame)
        self.memory[start:end] = frame
        self.waiting += 1
        RUN.pack_into(self.memory, 0, self.sent, self.waiting, end - RUN.size)

    def flush(self) -> None:
        if self.waiting:
            self.connection.sendall(memoryview(self.memory)[: self.end])
            self.sent, self.waiting, self.end = self.sent + self.waiting, 0, RUN.size
