"""The host's end of a worker. A task that kills it or hangs gets a reply that says so, and a new one goes on."""

import contextlib
import re
import signal
import socket
from collections.abc import Callable, Sequence
from typing import Any

from opconform_worker import wire
from opconform_worker.execute import Reply, Task

from ..errors import Incomplete
from ..terms import NEEDS_HISTORY

START_SECONDS = 600
_BATCH = 400


def wall_seconds(timeout: float) -> float:
    """The backstop for a call that hangs without using the CPU. It must hold on a machine that is very busy."""
    return 8 + 3 * timeout


class Worker:
    #: Which job this process is. Jobs take turns at the cards.
    slot = 0

    def __init__(self, control: socket.socket) -> None:
        self.control = control
        self.open = False
        self.genuine: set[tuple[str, ...]] = set()

    def connect(self) -> dict[str, Any]:
        (self.data, far_data), (self.status, far_status) = socket.socketpair(), socket.socketpair()
        self.stream, self.open = self.data.makefile("rb", 1 << 16), True
        self.data.settimeout(START_SECONDS)
        try:
            with far_data, far_status:
                socket.send_fds(self.control, [bytes([self.slot % 256])], [far_data.fileno(), far_status.fileno()])
            hello: dict[str, Any] = wire.read(self.stream)
        except (EOFError, OSError):
            hello = {"failure": f"a worker did not start: {self._ending()['message']}"}
        if "failure" in hello:
            self.close()
            raise Incomplete(hello["failure"])
        self.allowance = hello.pop("allowance")
        return hello

    def close(self) -> None:
        """The supervisor kills a worker whose status socket closes."""
        if self.open:
            self.open = False
            for end in (self.stream, self.data, self.status):
                end.close()

    def _ending(self) -> Reply:
        self.status.settimeout(30)
        try:
            with self.status.makefile("rb") as stream:
                ending = wire.read(stream)
        except (EOFError, OSError):
            return {"status": "lost", "message": "the target's supervisor has gone"}
        finally:
            self.close()
        code = ending["code"]
        if code == -signal.SIGPROF:
            return {"status": "timeout", "message": ""}
        if ending["memory"]:
            return {"status": "memory", "message": "the worker went over its memory limit", "log": ending["log"]}
        how = f"exited with code {code}"
        with contextlib.suppress(ValueError):
            how = f"died of {signal.Signals(-code).name}"
        return {"status": "crash", "message": f"the worker {how}", "log": ending["log"]}

    def _attempt(self, tasks: Sequence[Task]) -> list[Reply]:
        """Replies up to and including that of the first task that ends the worker."""
        if not self.open:
            self.connect()
        replies: list[Reply] = []
        patience = wall_seconds(max(task["timeout"] for task in tasks) + self.allowance)
        try:
            self.data.settimeout(patience)
            self.data.sendall(wire.encode(tasks))
            while self.open and len(replies) < len(tasks):
                replies.append(wire.read(self.stream))
                if replies[-1].get("poisoned"):
                    self.close()
        except TimeoutError:
            self.close()
            replies.append({"status": "stalled", "message": f"no answer in {patience:g} s"})
        except (EOFError, OSError):
            replies.append(self._ending())
        if replies[-1]["status"] == "lost":
            raise Incomplete(replies[-1]["message"])
        if replies[-1]["status"] == "timeout" and not replies[-1]["message"]:
            replies[-1]["message"] = (
                f"no result in {tasks[len(replies) - 1]['timeout'] + self.allowance:g} s of CPU time"
            )
        return replies

    def _unspoilt(self, tasks: Sequence[Task], answers: list[Reply]) -> list[Reply]:
        """An earlier call can leave a framework broken, so each new exception is tried again in a fresh worker.

        If it is gone there, the answers end with that worker's, and the other tasks start afresh.
        """
        for position, (task, answer) in enumerate(zip(tasks, answers, strict=False)):
            if answer["status"] != "raised" or task["check"] == "raises":
                continue
            key = (task["check"], task["mode"], re.sub(r"[\d\W]+", " ", answer["message"])[:50])
            if key not in self.genuine:
                with contextlib.closing(Worker(self.control)) as fresh:
                    alone = fresh._attempt([task])[0]
                if alone["status"] in ("ok", "unsupported"):
                    self.close()
                    return [*answers[:position], alone]
                self.genuine.add(key)
        return answers

    def run(self, tasks: Sequence[Task], slow: set[str], group: Callable[[int], str]) -> list[Reply]:
        """A reply for each task. A timeout adds the task's group to `slow`, and tasks of those groups are not run."""
        replies: dict[int, Reply] = {}
        while waiting := [i for i in range(len(tasks)) if i not in replies and group(i) not in slow][:_BATCH]:
            answers = self._attempt([tasks[i] for i in waiting])
            answers = self._unspoilt([tasks[i] for i in waiting], answers)
            replies.update(zip(waiting, answers, strict=False))
            last, answer = waiting[len(answers) - 1], answers[-1]
            if answer["status"] in ("crash", "stalled"):
                alone = self._attempt([tasks[last]])[0]
                if answer["status"] == "stalled":
                    # A busy machine stalls a call too; only one that does so twice has hung.
                    replies[last] = answer = alone
                elif alone["status"] != "crash":
                    answer["message"] += f", but not when the call was repeated alone: {NEEDS_HISTORY}"
            if answer["status"] in ("timeout", "stalled"):
                slow.add(group(last))
        skipped = {"status": "not_run", "message": "an earlier case of this strategy timed out"}
        return [replies.get(i, skipped) for i in range(len(tasks))]
