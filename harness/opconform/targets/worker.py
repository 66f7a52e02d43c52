"""The host's end of a worker. A task that kills it or hangs gets a reply that says so, and a new one goes on."""

import contextlib
import re
import socket
from collections.abc import Sequence
from typing import Protocol

from opconform_worker.protocol import Reply, Status, Task

from .connection import Connection

_MOST_TASKS = 400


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

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _exchange(self, tasks: Sequence[Task]) -> list[Reply]:
        if not (self._connection and self._connection.is_open):
            self._connection = Connection(self._control)
        return self._connection.exchange(tasks)

    def _confirm_exceptions(self, tasks: Sequence[Task], replies: list[Reply]) -> list[Reply]:
        """An earlier call can leave a framework broken, so each new exception is tried again in a new worker.

        If it is gone there, the replies end with that worker's, and the other tasks start afresh.
        """
        for position, (task, reply) in enumerate(zip(tasks, replies, strict=False)):
            if reply.status is not Status.RAISED or task.check == "raises":
                continue
            if (kind := _exception_kind(task, reply)) not in self.confirmed:
                with contextlib.closing(Connection(self._control)) as connection:
                    (alone,) = connection.exchange([task])
                if alone.status in (Status.OK, Status.UNSUPPORTED, Status.NO_SUCH_API):
                    self.close()
                    return [*replies[:position], alone]
                self.confirmed.add(kind)
        return replies

    def run(self, tasks: Sequence[Task]) -> list[Reply]:
        tasks = list(tasks[:_MOST_TASKS])
        replies = self._confirm_exceptions(tasks, self._exchange(tasks))
        last, task = replies[-1], tasks[len(replies) - 1]
        if last.status is Status.STALLED:
            # A busy machine stalls a call too; only one that does so twice has hung.
            (replies[-1],) = self._exchange([task])
        elif last.status is Status.CRASHED and self._exchange([task])[0].status is not Status.CRASHED:
            replies[-1] = last._replace(needs_history=True)
        return replies
