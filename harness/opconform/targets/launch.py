"""Starting a target: its interpreter, its supervisor, and a first worker that says what it is."""

import contextlib
import functools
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
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from opconform_worker import memory, protocol
from opconform_worker.protocol import Hello, Setup, StartFailure

from ..errors import Incomplete, InputError
from . import devices, lacks
from .connection import START_SECONDS, Connection, DidNotStart
from .device_worker import DeviceWorker
from .envs import Environment
from .frameworks import WORKER, pinned_targets
from .info import TargetInfo
from .target import Target
from .worker import ProcessWorker, Worker

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


@dataclass(frozen=True)
class StartedTarget:
    """A target that has started, on this machine or another."""

    name: str
    target: Target
    info: TargetInfo

    @property
    def speaks(self) -> str:
        """The framework whose calls in the specs it runs."""
        return self.target.framework.speaks


@dataclass(frozen=True)
class RunningTarget(StartedTarget):
    """One that has started here. Any job can ask it for a worker."""

    worker: Callable[[], Worker]
    #: For calls that must not reach a verdict. It serves many operators, since starting one costs more than they do.
    spare_worker: Worker
    allowance: float = 0  # CPU seconds that its adapter adds to each timeout
    compiles: Sequence[str] = ()  # the eager checks that compile something for each new shape
    may_be_forward_only: bool = False  # a caller's own kernel need not have a backward pass at all
    #: On a device, the one worker that a job has. `worker` and `spare_worker` then give it too.
    kept_worker: DeviceWorker | None = None
    dynamic_modes: Sequence[str] = ()  # those in which a graph's sizes can be symbols
    joint_modes: Sequence[str] | None = None  # those that take joint graphs, if its adapter says


class Start(NamedTuple):
    targets: list[RunningTarget]
    failures: dict[str, str]  # for the text of each other target, why it did not start


def memory_limit() -> int:
    """The resident bytes at which a worker is stopped."""
    chosen = os.environ.get("OPCONFORM_WORKER_MB", "")
    if chosen and not chosen.isdecimal():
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


def _stop(supervisor: subprocess.Popen[bytes], control: socket.socket) -> None:
    with contextlib.suppress(OSError):
        control.shutdown(socket.SHUT_RDWR)
    try:
        supervisor.wait(2)
    except subprocess.TimeoutExpired:
        supervisor.kill()
        supervisor.wait()


def _new_or_kept(control: socket.socket, kept: DeviceWorker | None) -> Worker:
    return kept or ProcessWorker(control)


class _Launch:
    """Begun for all targets before any is awaited, so that their imports overlap. `stack` ends what it starts."""

    def __init__(
        self, target: Target, modes: Sequence[str], say: Callable[[str], None], stack: contextlib.ExitStack
    ) -> None:
        self.target, self.modes, self.say, self.stack = target, modes, say, stack
        self.environment = Environment.of(target) if target.managed else None
        # Before it is built, which takes long and may fail for this very reason.
        if target.version and (notice := target.framework.notice(target.version)):
            say(notice)
        self.start_supervisor()

    def start_supervisor(self) -> None:
        target, environment = self.target, self.environment
        self.may_be_damaged = bool(environment and not environment.ensure(target, self.say))
        python = str(environment.python) if environment else target.python or sys.executable
        scratch = tempfile.mkdtemp(prefix="opconform-")
        self.stack.callback(shutil.rmtree, scratch, ignore_errors=True)
        self.log = Path(scratch, "start.log")
        self.control, theirs = map(self.stack.enter_context, socket.socketpair())
        setup = Setup(
            **target.framework.adapter_setup(self.modes),
            device=target.device,
            shortcuts=target.shortcuts,
            control=theirs.fileno(),
            scratch=scratch,
            memory=memory_limit(),
        )
        environ = {**own_packages(target), **devices.variables(target), **_ONE_THREAD}
        environ |= {"PYTHONWARNINGS": "ignore", "PYTHONHASHSEED": "0"}
        with theirs, self.log.open("wb") as log:
            try:
                supervisor = subprocess.Popen(
                    [python, WORKER / "boot.py", json.dumps(setup)],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd=scratch,
                    env=environ,
                    pass_fds=[theirs.fileno()],
                    start_new_session=True,
                    preexec_fn=memory.fix_addresses,
                )
            except OSError as error:
                raise Incomplete(f"{python} does not run: {error.strerror}") from None
        self.stack.callback(_stop, supervisor, self.control)

    def first_hello(self) -> Hello:
        """Waits until the supervisor has imported the framework, and asks it for a worker."""
        self.control.settimeout(START_SECONDS)
        try:
            with self.control.makefile("rb") as stream:
                failure = protocol.read(stream)
        except (EOFError, OSError):
            log = self.log.read_text(errors="replace").strip().splitlines()
            said = log[-1] if log else "it printed nothing"
            failure = StartFailure(f"its interpreter ended or hung while starting: {said}")
        self.control.settimeout(None)
        if failure:
            raise DidNotStart(failure)
        with contextlib.closing(Connection(self.control)) as connection:
            return connection.hello

    def with_advice(self, failure: DidNotStart) -> Incomplete:
        target, name = self.target, self.target.framework.name
        managed = pinned_targets().get(name)
        if failure.missing_module and self.environment:
            how = "install the module there, or name its package in the adapter's `requires`"
            return Incomplete(f"{failure}. Building {self.environment.path} again would not help; {how}")
        if failure.missing_module == name and managed:
            return Incomplete(f"{target.python or 'this interpreter'} has no {name}; --target {managed} installs it")
        if failure.lacks_device and target.device != "cpu":
            remarks = [devices.driver_limit() if target.on_gpu else "", "" if target.python else devices.advice(target)]
            return Incomplete("; ".join([str(failure), *filter(None, remarks)]))
        return failure

    def finish(self) -> RunningTarget:
        target, name = self.target, self.target.framework.name
        try:
            hello = self.first_hello()
        except DidNotStart as failure:
            may_help = self.may_be_damaged and not failure.lacks_device
            if not (self.environment and may_help and (defect := self.environment.defect(target))):
                raise self.with_advice(failure) from None
            self.say(f"the environment of {target.text} is damaged: {defect}")
            self.environment.remove()
            self.start_supervisor()
            return self.finish()
        if target.version and not SpecifierSet(f"=={target.version}").contains(hello.build, prereleases=True):
            raise Incomplete(f"its interpreter has {name} {hello.build}, not {target.version}")
        if not target.version and (notice := target.framework.notice(hello.build)):
            self.say(notice)
        info = TargetInfo(
            framework=name,
            speaks="" if target.framework.speaks == name else target.framework.speaks,
            version=hello.build.partition("+")[0],
            build=hello.build,
            device=target.device,
            modes=tuple(hello.modes),
            lacks=lacks.reasons(name, hello.lacks),
            hardware=hello.hardware,
            instruction_set=hello.instruction_set,
            driver=devices.driver() if target.on_gpu else "",
            settings=hello.settings,
            shortcuts=target.shortcuts,
            python=hello.python,
            numpy=hello.numpy,
            packages=tuple(self.environment.packages) if self.environment else (),
            own_code=hello.own_code,
            options=target.options,
            again="" if target.python or target.framework.named_by_user else target.text,
        )
        label = target.label or f"{name}=={info.version}{'' if target.device == 'cpu' else f':{target.device}'}"
        kept = None if target.device == "cpu" else DeviceWorker(self.control)
        worker = functools.partial(_new_or_kept, self.control, kept)
        spare = self.stack.enter_context(contextlib.closing(worker()))
        return RunningTarget(
            label,
            target,
            info,
            worker,
            spare,
            hello.allowance,
            tuple(hello.compiles),
            kept_worker=kept,
            dynamic_modes=tuple(hello.dynamic_modes),
            joint_modes=hello.joint_modes,
        )


@contextlib.contextmanager
def started(targets: Sequence[Target], modes: Sequence[str], say: Callable[[str], None]) -> Iterator[Start]:
    running: dict[str, RunningTarget] = {}
    failures = {}
    with contextlib.ExitStack() as stack:
        launches = []
        for target in targets:
            try:
                launches.append(_Launch(target, modes, say, stack))
            except Incomplete as failure:
                failures[target.text] = str(failure)
        for launch in launches:
            try:
                one = launch.finish()
            except Incomplete as failure:
                failures[launch.target.text] = str(failure)
                continue
            if one.name in running:
                both = f'"{running[one.name].target.text}" and "{one.target.text}"'
                raise InputError(
                    f"targets {both} are both {one.name}; tell them apart with labels, as in old=... new=..."
                )
            running[one.name] = one
        yield Start(list(running.values()), failures)
