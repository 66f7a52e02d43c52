"""The host's end of a worker. A task that kills it or hangs gets a reply that says so, and a new one goes on."""

import contextlib
import re
from collections.abc import Callable, Sequence

from opconform_worker.execute import Reply, Task

from ..terms import NEEDS_HISTORY
from .connection import Exchanging, Request

_BATCH = 400


class Worker:
    """`dial` starts a process. `allowance` is the CPU time that its adapter adds to each timeout."""

    def __init__(self, dial: Callable[[], Exchanging], allowance: float) -> None:
        self.dial, self.allowance = dial, allowance
        self.line: Exchanging | None = None
        self.genuine: set[tuple[str, ...]] = set()

    def close(self) -> None:
        if self.line:
            self.line.close()
            self.line = None

    def _attempt(self, tasks: Sequence[Task]) -> list[Reply]:
        """Replies up to and including that of the first task that ends the worker."""
        self.line = self.line or self.dial()
        answer = self.line.exchange(Request.of(tasks))
        replies = answer.replies()
        # After a reply that says so, the worker leaves of its own accord.
        poisoned = next((place + 1 for place, reply in enumerate(replies) if reply.get("poisoned")), None)
        if answer.ended or poisoned:
            self.close()
        replies = replies[:poisoned]
        if replies[-1]["status"] == "timeout":
            seconds = tasks[len(replies) - 1]["timeout"] + self.allowance
            replies[-1]["message"] = f"no result in {seconds:g} s of CPU time"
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
                with contextlib.closing(Worker(self.dial, self.allowance)) as fresh:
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
