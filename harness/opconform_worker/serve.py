"""One worker's life: start the framework, say hello, then reply to each list of tasks."""

from __future__ import annotations

import contextlib
import ctypes
import importlib
import json
import pickle
import platform
import runpy
import signal
import socket
import sys
import time
from collections.abc import Iterable
from typing import IO, Any

import numpy as np

from . import memory, own_code, protocol
from .adapter import Adapter, Unsupported, declared_lacks
from .execute import Executor, storable
from .protocol import AdapterSetup, Hello, Setup, StartFailure, Task

#: Seconds for which quick tasks share one timer, since setting it costs as much as a small call.
_TIMER_GRACE = 0.01


class Framework:
    """An adapter, loaded at most once in a process and its children."""

    def __init__(self, setup: AdapterSetup) -> None:
        self.namespace: dict[str, Any] | None = None
        name, file = setup["framework"], setup["adapter"]
        self.file, self.own_code = file, ""
        if file:
            # Last, so that an adapter can import the kernels beside it, and hides nothing that is installed.
            sys.path += filter(None, [setup["beside"]])
            scope = runpy.run_path(file, run_name=setup["module"] or None)
        else:
            scope = vars(importlib.import_module(f"{__package__}.adapters.{name}"))
        classes = [item for item in scope.values() if isinstance(item, type) and issubclass(item, Adapter)]
        self.adapter = [item for item in classes if item.name == name][-1]()
        self.modes = [mode for mode in setup["modes"] if mode in self.adapter.modes]

    def preload(self, device: str) -> None:
        """As much as the workers can inherit. A device's runtime does not survive a fork."""
        on_cpu = device == "cpu"
        if sys.platform == "linux" and (self.adapter.forks if on_cpu else self.adapter.forks_for_devices):
            self.load()
            if on_cpu:
                self.adapter.warm(self.modes)

    def load(self) -> dict[str, Any]:
        if self.namespace is None:
            self.namespace = self.adapter.load(self.modes)
            self.own_code = own_code.digest(self.file)
        return self.namespace


def start_failure(error: Exception, loaded: bool = False) -> StartFailure:
    """Once the framework is `loaded`, what it does not support is the device."""
    if isinstance(error, Unsupported):
        return StartFailure(storable(str(error)), lacks_device=loaded)
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    return StartFailure(storable(f"{type(error).__name__}: {error}"), missing or "")


def _card(adapter: Adapter, device: str, job: int) -> str:
    """The target's device. If that names no card, the jobs take turns at them."""
    cards = 1 if device == "cpu" or ":" in device else adapter.cards(device)
    return f"{device}:{job % cards}" if cards > 1 else device


def _start(framework: Framework, setup: Setup, job: int) -> Hello | StartFailure:
    adapter = framework.adapter
    try:
        framework.load()
        device = _card(adapter, setup["device"], job)
        settings = adapter.prepare(device, setup["shortcuts"])
        hardware = adapter.select(device)
        return Hello(
            build=str(adapter.version()),
            modes=list(adapter.modes),
            hardware=str(hardware or ""),
            instruction_set=str(adapter.instruction_set() or "") if device == "cpu" else "",
            settings=json.loads(json.dumps(settings or {}, default=str)),
            python=platform.python_version(),
            numpy=np.__version__,
            allowance=float(adapter.allowance),
            compiles=list(adapter.compiles),
            dynamic_modes=list(adapter.dynamic_modes),
            joint_modes=None if adapter.joint_modes is None else list(adapter.joint_modes),
            own_code=framework.own_code,
            lacks=declared_lacks(adapter),
        )
    except Exception as error:
        return start_failure(error, loaded=framework.namespace is not None)


def serve(connection: socket.socket, reply_file: int, framework: Framework, setup: Setup, job: int) -> None:
    greeting = _start(framework, setup, job)
    connection.sendall(protocol.encode(greeting))
    if isinstance(greeting, StartFailure):
        return
    on_cpu = setup["device"] == "cpu"
    executor = Executor(framework.adapter, framework.load(), asynchronous=not on_cpu)
    # Not earlier: a framework may have reserved a pool of a gigabyte by now, which would all be written.
    if on_cpu:
        memory.fill_fresh_memory()
    # The default action of SIGPROF ends the process, even inside a kernel that never returns to Python.
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    with contextlib.suppress(EOFError), connection.makefile("rb") as requests, open(reply_file, "wb", 0) as replies:
        while True:
            can_go_on = _reply_to(protocol.read(requests), executor, replies)
            sys.stdout.flush()
            if not can_go_on:
                # What a kernel printed tells an assertion from a fault, and may still be in the C library's buffer.
                ctypes.CDLL(None).fflush(None)
                return
            connection.sendall(protocol.DONE)


def _reply_to(tasks: Iterable[Task], executor: Executor, replies: IO[bytes]) -> bool:
    """False if it stopped early, at a task that left the device broken."""
    writer = pickle.Pickler(replies, protocol.PICKLE_PROTOCOL)
    timeout, shared_until = None, 0.0
    for task in tasks:
        if task.timeout != timeout or time.monotonic() > shared_until:
            timeout, shared_until = task.timeout, time.monotonic() + _TIMER_GRACE
            signal.setitimer(signal.ITIMER_PROF, timeout + executor.adapter.allowance + _TIMER_GRACE)
        reply = executor.run(task)
        writer.dump(reply)
        if reply.context_broken:
            return False
    signal.setitimer(signal.ITIMER_PROF, 0)
    return True
