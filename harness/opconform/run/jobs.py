"""Operators in parallel. Each job is a process, since references and judging need a core as kernels do."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection as Pipe
from multiprocessing.connection import wait
from typing import Any

from ..errors import Incomplete, InputError
from ..store.results import Batch
from .operator import Work
from .sources import run_unit

_MOST_BY_DEFAULT = 8


@dataclass(frozen=True)
class Finished:
    op: str
    problem: str = ""  # why the operator's results are not all there


Event = Batch | Finished


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT)


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def events_of(work: Work, op: str) -> Iterator[Event]:
    """An operator's batches, and then how it ended. Only a mistake in the input is raised."""
    problem = ""
    try:
        yield from run_unit(work, op)
    except InputError:
        raise
    except Incomplete as cause:
        problem = str(cause)
    except Exception as error:
        if os.environ.get("OPCONFORM_DEBUG"):
            raise
        problem = f"{type(error).__name__}: {error}"
    yield Finished(op, problem)


def _job(pipe: Pipe, work: Work) -> None:
    # Collections would walk, and so copy, all that the host had imported before the fork.
    gc.freeze()
    # A batch is many small records, and frequent collections would find next to nothing.
    gc.set_threshold(50_000)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, BrokenPipeError):
        while op := pipe.recv():
            try:
                for event in events_of(work, op):
                    pipe.send(event)
            except InputError as mistake:
                pipe.send(mistake)
            # The few cycles that there are hold large arrays.
            gc.collect()


class LocalJobs:
    """This machine's jobs. A `Cluster` stands in for them."""

    def __init__(self, work: Work, failures: dict[str, str], count: int) -> None:
        self.work, self.targets, self.failures, self.count = work, work.targets, failures, count

    def run_all(self, ops: Sequence[str]) -> Generator[Event, None, None]:
        context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        waiting = list(reversed(ops))
        processes: dict[Any, Any] = {}
        busy: dict[Any, str] = {}

        def start() -> Pipe:
            ours, theirs = context.Pipe()
            processes[ours] = context.Process(target=_job, args=(theirs, self.work), daemon=True)
            processes[ours].start()
            theirs.close()
            return ours  # type: ignore[no-any-return]

        def assign(pipe: Any) -> None:
            busy[pipe] = waiting.pop()
            pipe.send(busy[pipe])

        try:
            for _ in range(min(self.count, len(ops))):
                assign(start())
            while busy:
                pipe: Any
                for pipe in wait(list(busy)):
                    try:
                        event, alive = pipe.recv(), True
                    except (EOFError, OSError):
                        processes[pipe].join()
                        code = processes[pipe].exitcode
                        event, alive = Finished(busy[pipe], f"its job ended with code {code}"), False
                    if isinstance(event, InputError):
                        raise event
                    if isinstance(event, Finished):
                        del busy[pipe]
                        if waiting:
                            assign(pipe if alive else start())
                    yield event
        finally:
            for process in processes.values():
                process.kill()
                process.join()
