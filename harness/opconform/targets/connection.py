"""The connection to one worker process: tasks out, and their replies back."""

import contextlib
import os
import pickle
import select
import signal
import socket
import tempfile
import time
from collections.abc import Sequence
from types import SimpleNamespace
from typing import IO

from opconform_worker import protocol
from opconform_worker.protocol import Exit, Hello, Reply, StartFailure, Status, Task

from .. import progress
from ..errors import Incomplete

START_SECONDS = 600
_LOST = "the target's supervisor has gone"


class DidNotStart(Incomplete):
    def __init__(self, failure: StartFailure) -> None:
        super().__init__(failure.message)
        self.lacks_device, self.missing_module = failure.lacks_device, failure.missing_module


def wall_seconds(timeout: float) -> float:
    """The backstop for a call that hangs without using the CPU. It must hold on a machine that is very busy."""
    return 8 + 3 * timeout


def _reply_file() -> IO[bytes]:
    """In memory, where the system has that."""
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("replies"), "r+b", 0)
    return tempfile.TemporaryFile(buffering=0)


def _last_reply(ended: Exit, seconds: float) -> Reply:
    """For the task on which a worker ended. It had that many CPU seconds."""
    if ended.code == -signal.SIGPROF:
        return Reply(Status.TIMED_OUT, waited=seconds)
    return Reply(Status.OUT_OF_MEMORY if ended.over_memory else Status.CRASHED, exit_code=ended.code, log=ended.log)


class Connection:
    """Asks a supervisor for a new worker. Workers take turns at the cards by the number of their `job`."""

    def __init__(self, control: socket.socket, job: int = 0) -> None:
        (self._data, far_data), (self._status, far_status) = socket.socketpair(), socket.socketpair()
        self._replies = _reply_file()
        self._data.settimeout(START_SECONDS)
        try:
            with far_data, far_status:
                descriptors = [far_data.fileno(), far_status.fileno(), self._replies.fileno()]
                socket.send_fds(control, [bytes([job % 256])], descriptors)
                # macOS may discard a socket that its sender closes on the way, so they stay open until there is news.
                if not select.select([self._data, self._status, control], [], [], START_SECONDS)[0]:
                    raise TimeoutError
            with self._data.makefile("rb") as stream:
                greeting = protocol.read(stream)
        except (EOFError, OSError):
            ended = self._exit()
            cause = f"it ended with code {ended.code}" if ended else _LOST
            greeting = StartFailure(f"a worker did not start: {cause}")
        if isinstance(greeting, StartFailure):
            self.close()
            raise DidNotStart(greeting)
        self.hello: Hello = greeting

    @property
    def is_open(self) -> bool:
        return not self._replies.closed

    def close(self) -> None:
        """The supervisor kills a worker whose status socket closes."""
        for end in (self._data, self._status, self._replies):
            end.close()

    def _exit(self) -> Exit | None:
        """What the supervisor says of a worker that has died, or is about to."""
        self._status.settimeout(30)
        with contextlib.suppress(EOFError, OSError), self._status.makefile("rb") as stream:
            ended: Exit = protocol.read(stream)
            return ended
        return None

    def _wait(self, wall_limit: float) -> bool:
        """True once the worker is done, and False if it dies. Raises TimeoutError if its replies stop coming."""
        written, deadline = 0, time.monotonic() + wall_limit
        progress.begin("waiting for the call")
        while not select.select([self._data], [], [], 0.5)[0]:
            progress.advance()
            if (size := os.fstat(self._replies.fileno()).st_size) != written:
                written, deadline = size, time.monotonic() + wall_limit
            elif time.monotonic() > deadline:
                raise TimeoutError
        return self._data.recv(1) == protocol.DONE

    def _take_replies(self) -> list[Reply]:
        self._replies.seek(0)
        replies = []
        # A worker that dies while it writes leaves a part of a reply.
        with (
            open(self._replies.fileno(), "rb", 1 << 16, closefd=False) as stream,
            contextlib.suppress(EOFError, pickle.UnpicklingError),
        ):
            reader = protocol.Reader(stream)
            while True:
                replies.append(reader.load())
        self._replies.seek(0)
        self._replies.truncate()
        return replies

    def exchange(self, tasks: Sequence[Task]) -> list[Reply]:
        """A reply for each task, up to the first that ends the worker. The connection is then closed."""
        allowance = self.hello.allowance
        wall_limit = wall_seconds(max(task.timeout for task in tasks) + allowance)
        done = stalled = False
        try:
            self._data.settimeout(wall_limit)
            # Not through one buffer, which would be a copy of every large array.
            pickle.dump(tasks, SimpleNamespace(write=self._data.sendall), protocol.PICKLE_PROTOCOL)
            done = self._wait(wall_limit)
        except TimeoutError:
            stalled = True
            self._status.shutdown(socket.SHUT_WR)
        except OSError:
            pass
        ended = None if done else self._exit()
        replies = self._take_replies()
        context_broken = bool(replies and replies[-1].context_broken)
        if context_broken and ended:
            replies[-1] = replies[-1]._replace(log=ended.log)
        if not done:
            self.close()
        if len(replies) == len(tasks) or context_broken:
            return replies
        if stalled:
            return [*replies, Reply(Status.STALLED, waited=wall_limit)]
        if ended is None:
            raise Incomplete("the adapter gave an array that does not hold numbers" if done else _LOST)
        return [*replies, _last_reply(ended, tasks[len(replies)].timeout + allowance)]
