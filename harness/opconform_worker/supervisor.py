"""Imports a framework once, then forks a worker for each connection that the host hands over.

A fresh worker costs milliseconds instead of an import, so each operator gets its own and no verdict depends on what
ran before. The supervisor runs no kernel: it stays able to see the host die, and takes the workers with it.

macOS's system libraries abort in a forked child, so off Linux each worker is a new interpreter.
"""

from __future__ import annotations

import contextlib
import ctypes
import gc
import itertools
import json
import os
import resource
import select
import shutil
import signal
import socket
import sys
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from . import memory
from .protocol import Exit, Setup, encode
from .serve import Framework, serve, start_failure

POLL_SECONDS = 0.05
LOG_TAIL = 1500
_PR_SET_PDEATHSIG = 1
#: Huge pages cost as much as they save on this many forks.
_MANY_FORKS = 40
_forks = itertools.count()


@dataclass
class Child:
    pid: int
    status: socket.socket
    over_memory: bool = False
    given_up: bool = False  # the host has closed its end of `status`


def supervise(control: socket.socket, setup: Setup) -> NoReturn:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    die_with_parent(signal.SIGKILL)
    framework = _preloaded(control, setup) if sys.platform == "linux" else None
    die_with_parent(0)
    # boot.py has put off collections until now.
    gc.freeze()
    gc.enable()
    children: list[Child] = []
    try:
        control.sendall(encode(None))
        while _serve_host(control, framework, setup, children):
            children[:] = [child for child in children if _watch(child, setup["memory"])]
    finally:
        for child in children:
            _kill(child)
        shutil.rmtree(setup["scratch"], ignore_errors=True)
        os._exit(0)


def _preloaded(host: socket.socket, setup: Setup) -> Framework:
    """If that fails, the host is told why, and this process ends."""
    try:
        framework = Framework(setup)
        framework.preload(setup["device"])
    except Exception as error:
        host.sendall(encode(start_failure(error)))
        os._exit(1)
    return framework


def die_with_parent(number: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(number))


def _serve_host(control: socket.socket, framework: Framework | None, setup: Setup, children: list[Child]) -> bool:
    """Wait a moment for the host. False once it has gone."""
    listening = [child.status for child in children if not child.given_up]
    ready = select.select([control, *listening], [], [], POLL_SECONDS if children else None)[0]
    for child in children:
        if child.status in ready:
            child.given_up = True
            _kill(child)
    if control not in ready:
        return True
    message, descriptors, _, _ = socket.recv_fds(control, 1, 3)
    if not message:
        return False
    *sockets, reply_file = descriptors
    data, status = (socket.socket(fileno=descriptor) for descriptor in sockets)
    if next(_forks) == _MANY_FORKS:
        memory.use_huge_pages()
    own = (control, status, *(child.status for child in children))
    if framework is None:
        pid = _spawn(own, setup, [data.fileno(), reply_file], job=message[0])
    elif (pid := os.fork()) == 0:
        for inherited in own:
            inherited.close()
        work(data, reply_file, framework, setup, job=message[0])
    data.close()
    os.close(reply_file)
    children.append(Child(pid, status))
    return True


def _spawn(own: Sequence[socket.socket], setup: Setup, descriptors: Sequence[int], job: int) -> int:
    """Starts a worker that has these descriptors, and none of the supervisor's `own` sockets."""
    for each in own:
        each.set_inheritable(False)
    for descriptor in descriptors:
        os.set_inheritable(descriptor, True)
    boot = os.path.join(os.path.dirname(__file__), "boot.py")
    words = [sys.executable, boot, json.dumps(setup), *map(str, (*descriptors, job))]
    return os.posix_spawn(sys.executable, words, os.environ)


def work(connection: socket.socket, reply_file: int, framework: Framework | None, setup: Setup, job: int) -> NoReturn:
    """A worker's process, from beginning to end. One that was not forked has no `framework` yet."""
    try:
        os.setpgid(0, 0)
        die_with_parent(signal.SIGKILL)
        connection.set_inheritable(False)
        with contextlib.suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
            score.write("1000")
        # Paddle prints crash traces to stdout.
        log = os.open(_log_path(os.getpid()), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.dup2(log, 1)
        os.dup2(log, 2)
        serve(connection, reply_file, framework or _preloaded(connection, setup), setup, job)
        os._exit(0)
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
    os._exit(1)


def _log_path(pid: int) -> str:
    return f"worker-{pid}.log"


def _kill(child: Child) -> None:
    for kill in (os.killpg, os.kill):
        with contextlib.suppress(OSError):
            kill(child.pid, signal.SIGKILL)


def _resident_bytes(pid: int) -> int:
    try:
        with open(f"/proc/{pid}/statm") as statm:
            return int(statm.read().split()[1]) * resource.getpagesize()
    except OSError:
        return 0


def _watch(child: Child, most_bytes: int) -> bool:
    """True while the child lives. Tells the host how it ended."""
    pid, status = os.waitpid(child.pid, os.WNOHANG)
    if pid == 0:
        if _resident_bytes(child.pid) > most_bytes:
            child.over_memory = True
            _kill(child)
        return True
    with contextlib.suppress(OSError):
        os.killpg(child.pid, signal.SIGKILL)
    log = b""
    with contextlib.suppress(OSError):
        with open(_log_path(pid), "rb") as file:
            file.seek(max(0, os.fstat(file.fileno()).st_size - LOG_TAIL))
            log = file.read()
        os.remove(_log_path(pid))
    ended = Exit(os.waitstatus_to_exitcode(status), child.over_memory, log.decode(errors="replace"))
    with contextlib.suppress(OSError), child.status:
        child.status.sendall(encode(ended))
    return False
