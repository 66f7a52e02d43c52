"""The connection to one worker process: a batch of tasks out, and its replies back."""

import contextlib
import io
import signal
import socket
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from opconform_worker import batches, wire
from opconform_worker.execute import Reply, Task
from opconform_worker.outbox import RUN

from ..errors import Incomplete

START_SECONDS = 600
_LOST = "the target's supervisor has gone"


def wall_seconds(timeout: float) -> float:
    """The backstop for a call that hangs without using the CPU. It must hold on a machine that is very busy."""
    return 8 + 3 * timeout


class Request(NamedTuple):
    calls: list[list[Any]]
    rest: bytes
    tasks: int
    timeout: float  # the longest of the tasks'

    @classmethod
    def of(cls, tasks: Sequence[Task]) -> "Request":
        return cls(*batches.pack(tasks), len(tasks), max(task["timeout"] for task in tasks))


class Answer(NamedTuple):
    """The replies as they came. If the worker ended on a task, the last of them says how."""

    stream: bytes
    ended: bool = False

    def replies(self) -> list[Reply]:
        stream, replies = io.BytesIO(self.stream), []
        while stream.tell() < len(self.stream):
            replies.append(wire.read(stream))
        return replies


class Exchanging(Protocol):
    def exchange(self, request: Request) -> Answer: ...
    def close(self) -> None: ...


class Line:
    """Asks a supervisor for a worker. `hello` is what that says about itself."""

    #: Which job this process is. Jobs take turns at the cards.
    slot = 0

    def __init__(self, control: socket.socket) -> None:
        (self.data, far_data), (self.status, far_status) = socket.socketpair(), socket.socketpair()
        self.stream, self.received = self.data.makefile("rb", 1 << 16), 0
        self.data.settimeout(START_SECONDS)
        try:
            with far_data, far_status:
                socket.send_fds(control, [bytes([self.slot % 256])], [far_data.fileno(), far_status.fileno()])
            self.hello: dict[str, Any] = wire.read(self.stream)
        except (EOFError, OSError):
            ending = self._ending()
            self.hello = {"failure": f"a worker did not start: {_death(ending)['message'] if ending else _LOST}"}
        if "failure" in self.hello:
            self.close()
            raise Incomplete(self.hello["failure"])

    def close(self) -> None:
        """The supervisor kills a worker whose status socket closes."""
        for end in (self.stream, self.data, self.status):
            end.close()

    def _ending(self) -> dict[str, Any] | None:
        """What the supervisor says of a worker that has died, or is about to."""
        self.status.settimeout(30)
        try:
            with self.status.makefile("rb") as stream:
                ending: dict[str, Any] = wire.read(stream)
                return ending
        except (EOFError, OSError):
            return None
        finally:
            self.close()

    def _take(self, stream: Any, parts: list[bytes]) -> None:
        """One run of replies, unless it has come already."""
        head = stream.read(RUN.size)
        before, count, size = RUN.unpack(head.ljust(RUN.size))
        if len(head) < RUN.size or len(part := stream.read(size)) < size:
            raise EOFError
        if before == self.received:
            self.received += count
            parts.append(part)

    def exchange(self, request: Request) -> Answer:
        patience = wall_seconds(request.timeout + self.hello["allowance"])
        due, parts, last = self.received + request.tasks, list[bytes](), None
        try:
            self.data.settimeout(patience)
            self.data.sendall(wire.encode(request.calls) + request.rest)
            while self.received < due:
                self._take(self.stream, parts)
            return Answer(b"".join(parts))
        except TimeoutError:
            last = {"status": "stalled", "message": f"no answer in {patience:g} s"}
            self.status.shutdown(socket.SHUT_WR)
        except (EOFError, OSError):
            pass
        if ending := self._ending():
            with contextlib.suppress(EOFError):
                self._take(io.BytesIO(ending["unsent"].tobytes()), parts)
            last = last or _death(ending)
        if not last:
            raise Incomplete(_LOST)
        return Answer(b"".join(parts) + (wire.encode(last) if self.received < due else b""), ended=True)


def _death(ending: dict[str, Any]) -> Reply:
    code = ending["code"]
    if code == -signal.SIGPROF:
        return {"status": "timeout", "message": ""}
    if ending["memory"]:
        return {"status": "memory", "message": "the worker went over its memory limit", "log": ending["log"]}
    how = f"exited with code {code}"
    with contextlib.suppress(ValueError):
        how = f"died of {signal.Signals(-code).name}"
    return {"status": "crash", "message": f"the worker {how}", "log": ending["log"]}
