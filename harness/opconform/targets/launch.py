"""Starting a target: its interpreter, its supervisor, and a first worker that says what it is."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.specifiers import SpecifierSet

from opconform_worker import memory, wire

from ..errors import Incomplete, InputError
from . import devices
from .connection import START_SECONDS, Line
from .envs import Environment
from .frameworks import TESTED, WORKER
from .target import Target
from .worker import Worker

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


@dataclass(frozen=True)
class Known:
    """A target that has started, on this machine or another."""

    name: str
    target: Target
    facts: dict[str, Any]


@dataclass(frozen=True)
class RunningTarget(Known):
    """One that has started here. Any process that holds `control` can ask it for a worker."""

    control: socket.socket
    allowance: float
    compiles: Sequence[str]

    def dial(self) -> Line:
        return Line(self.control)

    def worker(self) -> Worker:
        return Worker(self.dial, self.allowance)


def memory_limit() -> int:
    """The resident bytes at which a worker is stopped."""
    chosen = os.environ.get("OPCONFORM_WORKER_MB", "")
    if chosen and not chosen.isdigit():
        raise InputError(f'OPCONFORM_WORKER_MB must be a whole number of megabytes, not "{chosen}"')
    return int(chosen) << 20 if chosen else min(os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 3, 16 << 30)


def own_packages(target: Target) -> dict[str, str]:
    """The variables under which the target's interpreter sees its own packages only, from any folder."""
    environ = dict(os.environ)
    paths = environ.pop("PYTHONPATH", "")
    if target.python or target.managed:
        environ.pop("PYTHONHOME", None)
    elif paths:
        environ["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, paths.split(os.pathsep)))
    return environ


class _Supervisor:
    def __init__(self, target: Target, python: str, modes: Sequence[str]) -> None:
        most = memory_limit()
        self.scratch = Path(tempfile.mkdtemp(prefix="opconform-"))
        self.control, theirs = socket.socketpair()
        setup = {"control": theirs.fileno(), "scratch": str(self.scratch), "memory": most, "modes": list(modes)}
        setup |= {"framework": target.framework.name, "adapter": target.framework.file, "device": target.device}
        setup |= {"module": target.framework.module, "beside": target.framework.beside, "shortcuts": target.shortcuts}
        environ = {**devices.variables(target), **own_packages(target), **_ONE_THREAD}
        environ |= {"PYTHONWARNINGS": "ignore", "PYTHONHASHSEED": "0"}
        with theirs, (self.scratch / "start.log").open("wb") as log:
            try:
                self.process = subprocess.Popen(
                    [python, WORKER / "boot.py", json.dumps(setup)],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd=self.scratch,
                    env=environ,
                    pass_fds=[theirs.fileno()],
                    start_new_session=True,
                    preexec_fn=memory.fix_addresses,
                )
            except OSError as error:
                shutil.rmtree(self.scratch)
                raise Incomplete(f"{python} does not run: {error.strerror}") from None

    def wait(self) -> None:
        """Until the framework is imported."""
        self.control.settimeout(START_SECONDS)
        try:
            with self.control.makefile("rb") as stream:
                failure = wire.read(stream).get("failure")
        except (EOFError, OSError):
            log = (self.scratch / "start.log").read_text(errors="replace").strip().splitlines()
            failure = f"its interpreter ended or hung while starting: {log[-1] if log else 'it printed nothing'}"
        self.control.settimeout(None)
        if failure:
            raise Incomplete(failure)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self.control.shutdown(socket.SHUT_RDWR)
        self.control.close()
        try:
            self.process.wait(2)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        shutil.rmtree(self.scratch, ignore_errors=True)


class _Start:
    """Begun for all targets before any is awaited, so that their imports overlap."""

    def __init__(
        self, target: Target, modes: Sequence[str], say: Callable[[str], None], stack: contextlib.ExitStack
    ) -> None:
        self.target, self.modes, self.say, self.stack = target, modes, say, stack
        self.environment = Environment.of(target) if target.managed else None
        self.begin()

    def begin(self) -> None:
        target, environment = self.target, self.environment
        self.may_be_damaged = bool(environment and not environment.ensure(target, self.say))
        self.supervisor = _Supervisor(
            target, str(environment.python) if environment else target.python or sys.executable, self.modes
        )
        self.stack.callback(self.supervisor.close)

    def greet(self) -> dict[str, Any]:
        self.supervisor.wait()
        with contextlib.closing(Line(self.supervisor.control)) as line:
            return line.hello

    def finish(self) -> RunningTarget:
        target, name = self.target, self.target.framework.name
        try:
            hello = self.greet()
        except Incomplete as failure:
            missing = "ModuleNotFoundError" in str(failure)
            if self.environment and self.may_be_damaged and missing:
                self.say(f"the environment of {target.text} is damaged: {failure}")
                self.environment.remove()
                self.begin()
                return self.finish()
            managed = next((text for text in TESTED if text.startswith(f"{name}==")), "")
            if f"No module named '{name}'" in str(failure) and managed:
                raise Incomplete(
                    f"{target.python or 'this interpreter'} has no {name}; --target {managed} installs it"
                ) from None
            if "has no device" in str(failure) and not target.python:
                raise Incomplete(f"{failure}; {devices.advice(target)}") from None
            raise
        build, allowance, compiles = map(hello.pop, ("version", "allowance", "compiles"))
        if target.version and not SpecifierSet(f"=={target.version}").contains(build, prereleases=True):
            raise Incomplete(f"its interpreter has {name} {build}, not {target.version}")
        version = build.partition("+")[0]
        facts = {"framework": name, "version": version, "build": build, "device": target.device, **hello}
        facts["packages"] = self.environment.packages if self.environment else []
        facts |= {"driver": devices.driver() if target.on_gpu else "", "shortcuts": target.shortcuts}
        label = target.label or f"{name}=={version}{'' if target.device == 'cpu' else f':{target.device}'}"
        return RunningTarget(label, target, facts, self.supervisor.control, allowance, compiles)


@contextlib.contextmanager
def started(
    targets: Sequence[Target], modes: Sequence[str], say: Callable[[str], None]
) -> Iterator[tuple[list[RunningTarget], dict[str, str]]]:
    """The targets that started, and for each of the others why it did not."""
    lives: dict[str, RunningTarget] = {}
    failures = {}
    with contextlib.ExitStack() as stack:
        starts = []
        for target in targets:
            try:
                starts.append(_Start(target, modes, say, stack))
            except Incomplete as failure:
                failures[target.text] = str(failure)
        for start in starts:
            try:
                live = start.finish()
            except Incomplete as failure:
                failures[start.target.text] = str(failure)
                continue
            if live.name in lives:
                both = f'"{lives[live.name].target.text}" and "{live.target.text}"'
                raise InputError(
                    f"targets {both} are both {live.name}; tell them apart with labels, as in old=... new=..."
                )
            lives[live.name] = live
        yield list(lives.values()), failures
