"""The host's end of a worker. A task that kills it or hangs gets a reply that says so, and a new one goes on."""

import contextlib
import re
import socket
from collections.abc import Sequence
from typing import Protocol

from opconform_worker.protocol import Reply, Status, Task

from .connection import Connection

_MOST_TASKS = 400
_EXCEPTIONS = (Status.RAISED, Status.UNSUPPORTED)


class Worker(Protocol):
    #: The kinds of exception that a new worker has raised too.
    confirmed: set[tuple[str, ...]]

    def run(self, tasks: Sequence[Task]) -> list[Reply]:
        """Replies in the tasks' order: at least one, and none after a task that hung or ended the worker."""

    def close(self) -> None:
        """The next task gets a new process."""


def _exception_kind(task: Task, reply: Reply) -> tuple[str, ...]:
    """A framework's message without its numbers."""
    return task.check, task.mode, re.sub(r"[\d\W]+", " ", reply.message)[:50]


class ProcessWorker:
    """One process at a time, from the supervisor behind `control`."""

    def __init__(self, control: socket.socket) -> None:
        self.confirmed: set[tuple[str, ...]] = set()
        self._control = control
        self._connection: Connection | None = None
        self._has_raised = False  # the present process
        self._has_stalled = False  # any of them

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    @property
    def is_running(self) -> bool:
        return bool(self._connection and self._connection.is_open)

    def _connect(self) -> Connection:
        return Connection(self._control)

    def _ensure_process(self) -> Connection:
        if not (self._connection and self._connection.is_open):
            self._connection, self._has_raised = self._connect(), False
        return self._connection

    def _exchange(self, tasks: Sequence[Task]) -> list[Reply]:
        return self._ensure_process().exchange(tasks)

    def _alone(self, task: Task) -> Reply:
        with contextlib.closing(Connection(self._control)) as connection:
            return connection.exchange([task])[0]

    def _confirm_exceptions(self, tasks: Sequence[Task], replies: list[Reply]) -> list[Reply]:
        """Each new kind of exception is tried again in a new worker. If it is gone there, the replies end with it.

        It then stands, as a fault that needs the calls before it; unless one of those raised. An exception can leave a
        framework broken, and the calls after it are not to blame for that.
        """
        has_raised = self._has_raised
        for position, (task, reply) in enumerate(zip(tasks, replies, strict=False)):
            is_fault = reply.status is Status.RAISED and task.check != "raises"
            if is_fault and (kind := _exception_kind(task, reply)) not in self.confirmed:
                alone = self._alone(task)
                if alone.status in (Status.OK, Status.UNSUPPORTED, Status.NO_SUCH_API):
                    self.close()
                    return [*replies[:position], (alone if has_raised else reply)._replace(needs_history=True)]
                self.confirmed.add(kind)
            has_raised |= reply.status in _EXCEPTIONS
        self._has_raised = has_raised
        return replies

    def run(self, tasks: Sequence[Task]) -> list[Reply]:
        tasks = list(tasks[:_MOST_TASKS])
        if tasks[0].output_counts:
            # What goes wrong in a joint graph is confirmed on its calls.
            return self._exchange(tasks)
        replies = self._confirm_exceptions(tasks, self._exchange(tasks))
        last, task = replies[-1], tasks[len(replies) - 1]
        if last.status is Status.STALLED and not self._has_stalled:
            # A busy machine stalls a call too, so the first stall is forgiven if the same calls then go through.
            self._has_stalled = True
            return self.run(tasks)
        if last.status is Status.CRASHED and self._exchange([task])[0].status is not Status.CRASHED:
            replies[-1] = last._replace(needs_history=True)
        return replies
