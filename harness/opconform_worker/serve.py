"""The serve loop of one worker: batches of tasks in, a reply per task out."""

from __future__ import annotations

import importlib
import platform
import runpy
import signal
import socket
import sys
from typing import Any

import numpy as np

from . import wire
from .adapter import Adapter, Unsupported
from .execute import Executor


class Framework:
    """An adapter, loaded at most once in a process and its children."""

    def __init__(self, setup: dict[str, Any]) -> None:
        self.setup = setup
        self.namespace: dict[str, Any] | None = None
        name, file = setup["framework"], setup["adapter"]
        scope = runpy.run_path(file) if file else vars(importlib.import_module(f"{__package__}.adapters.{name}"))
        classes = [item for item in scope.values() if isinstance(item, type) and issubclass(item, Adapter)]
        self.adapter = [item for item in classes if item.name == name][-1]()

    def load(self) -> dict[str, Any]:
        if self.namespace is None:
            self.namespace = self.adapter.load([mode for mode in self.setup["modes"] if mode in self.adapter.modes])
        return self.namespace


def describe(error: BaseException) -> str:
    return str(error) if isinstance(error, Unsupported) else f"{type(error).__name__}: {error}"


def serve(connection: socket.socket, framework: Framework) -> None:
    adapter = framework.adapter
    try:
        executor = Executor(adapter, framework.load())
        hardware = adapter.select(framework.setup["device"])
        hello = {
            "version": adapter.version(),
            "modes": adapter.modes,
            "hardware": hardware,
            "python": platform.python_version(),
            "numpy": np.__version__,
        }
    except Exception as error:
        connection.sendall(wire.encode({"failure": describe(error)}))
        return
    connection.sendall(wire.encode(hello))
    # The default action of SIGPROF ends the process, even inside a kernel that never returns to Python.
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    stream = connection.makefile("rb")
    while True:
        try:
            batch = wire.read(stream)
        except EOFError:
            return
        for task in batch:
            signal.setitimer(signal.ITIMER_PROF, task["timeout"])
            reply = executor.run(task)
            signal.setitimer(signal.ITIMER_PROF, 0)
            connection.sendall(wire.encode(reply))
        sys.stdout.flush()
