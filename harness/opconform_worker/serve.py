"""The serve loop of one worker: batches of tasks in, and a reply for each out."""

from __future__ import annotations

import contextlib
import importlib
import platform
import runpy
import signal
import socket
import sys
import time
from collections.abc import Iterable
from typing import Any

import numpy as np

from . import batches, memory, wire
from .adapter import Adapter, Unsupported
from .execute import Executor, Task
from .outbox import Outbox

#: Seconds for which replies may wait, and for which quick tasks share one timer.
_MOMENT = 0.01


class Framework:
    """An adapter, loaded at most once in a process and its children."""

    def __init__(self, setup: dict[str, Any]) -> None:
        self.setup = setup
        self.namespace: dict[str, Any] | None = None
        name, file = setup["framework"], setup["adapter"]
        if file:
            # Last, so that an adapter can import the kernels beside it, and hides nothing that is installed.
            sys.path += filter(None, [setup["beside"]])
            scope = runpy.run_path(file, run_name=setup["module"] or None)
        else:
            scope = vars(importlib.import_module(f"{__package__}.adapters.{name}"))
        classes = [item for item in scope.values() if isinstance(item, type) and issubclass(item, Adapter)]
        self.adapter = [item for item in classes if item.name == name][-1]()
        self.modes = [mode for mode in setup["modes"] if mode in self.adapter.modes]

    def preload(self) -> None:
        """As much as the workers can inherit. A device's runtime does not survive a fork."""
        on_cpu = self.setup["device"] == "cpu"
        if sys.platform == "linux" and (self.adapter.forks if on_cpu else self.adapter.forks_for_devices):
            self.load()
            if on_cpu:
                self.adapter.warm(self.modes)

    def device(self, slot: int) -> str:
        """The target's device; if that names no card, the one whose turn it is."""
        device: str = self.setup["device"]
        cards = 1 if device == "cpu" or ":" in device else self.adapter.cards(device)
        return f"{device}:{slot % cards}" if cards > 1 else device

    def load(self) -> dict[str, Any]:
        if self.namespace is None:
            self.namespace = self.adapter.load(self.modes)
        return self.namespace


def describe(error: BaseException) -> str:
    return str(error) if isinstance(error, Unsupported) else f"{type(error).__name__}: {error}"


def serve(connection: socket.socket, framework: Framework, slot: int, outbox_file: int) -> None:
    adapter = framework.adapter
    try:
        namespace, device = framework.load(), framework.device(slot)
        settings = adapter.prepare(device, framework.setup["shortcuts"])
        hardware = adapter.select(device)
        executor = Executor(adapter, namespace, asynchronous=device != "cpu")
        hello = {
            "version": adapter.version(),
            "modes": adapter.modes,
            "hardware": hardware,
            "allowance": adapter.allowance,
            "compiles": adapter.compiles,
            "settings": settings,
            "python": platform.python_version(),
            "numpy": np.__version__,
        }
    except Exception as error:
        connection.sendall(wire.encode({"failure": describe(error)}))
        return
    connection.sendall(wire.encode(hello))
    # Not earlier: MindSpore has by now reserved its pool, a gigabyte that would all be written.
    if device == "cpu":
        memory.fill_fresh_memory()
    # The default action of SIGPROF ends the process, even inside a kernel that never returns to Python.
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    stream, outbox = connection.makefile("rb"), Outbox(outbox_file, connection)
    with contextlib.suppress(EOFError):
        while _work_through(batches.read(stream), executor, outbox):
            sys.stdout.flush()


def _work_through(tasks: Iterable[Task], executor: Executor, outbox: Outbox) -> bool:
    """False if a task has left the process unfit for more."""
    timeout, until, fit = None, 0.0, True
    for task in tasks:
        if task["timeout"] != timeout or time.monotonic() > until:
            timeout = task["timeout"]
            signal.setitimer(signal.ITIMER_PROF, timeout + executor.adapter.allowance + _MOMENT)
            outbox.flush()
            until = time.monotonic() + _MOMENT
        reply = executor.run(task)
        outbox.put(reply)
        if "poisoned" in reply:
            fit = False
            break
    signal.setitimer(signal.ITIMER_PROF, 0)
    outbox.flush()
    return fit
