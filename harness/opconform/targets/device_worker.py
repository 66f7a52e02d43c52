"""A job's one worker on a device. It is kept from operator to operator, since a new one starts cold."""

import socket
import time
from collections.abc import Sequence

from opconform_worker.protocol import Reply, Status, Task

from . import device_errors, job_numbers
from .connection import Connection
from .worker import ProcessWorker

#: CPU seconds for a first call to load its library or compile its kernel, beside the timeout.
FIRST_CALL_SECONDS = 60
#: A framework keeps what it has compiled, so a worker grows with each operator.
_MOST_OPERATORS = 25
#: A framework also keeps the device's memory that it has used. After inputs this large, other jobs get it back.
_LARGE_BYTES = 32 << 20
#: How long to wait for other jobs to free the device's memory.
_MEMORY_WAIT_SECONDS = 1

_KernelKey = tuple[str, ...]


def _kernel_key(task: Task) -> _KernelKey:
    """Tasks with the same key need the same libraries and kernels, as far as the host can tell."""
    return task.api, task.kernel, task.check, task.mode, *(array.dtype for array in task.inputs)


class DeviceWorker(ProcessWorker):
    """It never has two processes at once, so that a card holds one context for each job."""

    def __init__(self, control: socket.socket) -> None:
        super().__init__(control)
        self._warm: set[_KernelKey] = set()  # what the present process has run
        self._operators = 0
        self._has_run_large = False
        self._returned: dict[_KernelKey, Task] = {}  # for this operator, a call of each kernel that gave a result
        self._is_card_full = self._has_hung = False

    def end_operator(self) -> None:
        self.confirmed.clear()
        self._returned.clear()
        self._has_stalled = self._is_card_full = False
        self._operators += 1
        if self._has_run_large or self._operators >= _MOST_OPERATORS:
            self.close()

    def _connect(self) -> Connection:
        self._warm.clear()
        self._operators, self._has_run_large = 0, False
        return Connection(self._control, job_numbers.own())

    def _alone(self, task: Task) -> Reply:
        self.close()
        return self._exchange([task])[0]

    def _warm_up(self, tasks: Sequence[Task]) -> None:
        """After a hang, a call that is known to return goes first, or the next hang would get a first call's time."""
        keys = dict.fromkeys(map(_kernel_key, tasks))
        for key in [key for key in keys if key in self._returned and key not in self._warm]:
            self._exchange_as_given([self._returned[key]])

    def _exchange_as_given(self, tasks: Sequence[Task]) -> list[Reply]:
        self._ensure_process()
        allowed, expected_warm = [], set(self._warm)
        for task in tasks:
            is_first = (key := _kernel_key(task)) not in expected_warm
            allowed.append(task._replace(timeout=task.timeout + FIRST_CALL_SECONDS) if is_first else task)
            expected_warm.add(key)
        replies = super()._exchange(allowed)
        for task, reply in zip(tasks, replies, strict=False):
            is_large = sum(array.data.nbytes for array in task.inputs) > _LARGE_BYTES
            self._has_run_large |= is_large
            if reply.status is Status.OK:
                self._warm.add(key := _kernel_key(task))
                if not is_large and task.check != "raises":
                    self._returned.setdefault(key, task)
        return replies

    def _exchange(self, tasks: Sequence[Task]) -> list[Reply]:
        if not self.is_running and self._has_hung:
            self._ensure_process()
            self._warm_up(tasks)
        replies = self._exchange_as_given(tasks)
        self._has_hung = replies[-1].status in (Status.TIMED_OUT, Status.STALLED)
        return list(map(device_errors.marked_if_full, replies))

    def run(self, tasks: Sequence[Task]) -> list[Reply]:
        """The first call that finds the card full is made again, in a worker that holds none of its memory."""
        replies = super().run(tasks)
        full = next((at for at, reply in enumerate(replies) if reply.status is Status.DEVICE_FULL), None)
        if full is None or self._is_card_full:
            return replies
        self.close()
        time.sleep(_MEMORY_WAIT_SECONDS)
        (again,) = super().run([tasks[full]])
        self._is_card_full = again.status is Status.DEVICE_FULL
        return [*replies[:full], again]
