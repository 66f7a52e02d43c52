"""A process that keeps targets started and runs the operators that it is handed.

A Dask worker cannot do that itself: its tasks are threads, and Arb's precision is one setting for the whole process.
"""

import contextlib
import dataclasses
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any

from .. import __version__
from ..errors import Incomplete, InputError
from ..expect import disk_cache
from ..spec import suite
from ..targets.launch import Start
from ..targets.target import Target, choose
from .jobs import events_of
from .operator import Work, start_for
from .sources import specs_of

#: An agent whose host has died leaves after this long.
_IDLE_SECONDS = 300


def _fingerprint(work: Work) -> list[str]:
    return [__version__, suite.digest(specs_of(work.selection, suite.load(work.selection.suites)))]


@dataclass(frozen=True)
class AgentSetup:
    """All that an agent needs. Suites and adapters travel with it, so the machines need share no files."""

    work: Work
    targets: dict[str, bool]  # each with whether it may take shortcuts
    suites: list[dict[str, bytes]]
    adapters: list[bytes]
    fingerprint: list[str]

    @classmethod
    def of(cls, targets: Sequence[Target], work: Work) -> "AgentSetup":
        suites = []
        for root in suite.load(work.selection.suites).roots[1:]:
            paths = [*suite.yaml_files(suite.specs_folder(root)), *(root / "reference").rglob("*.py")]
            suites.append({path.relative_to(root).as_posix(): path.read_bytes() for path in paths})
        files = dict.fromkeys(target.framework.file for target in targets if target.framework.named_by_user)
        adapters = [Path(file).read_bytes() for file in files]
        return cls(work, {target.text: target.shortcuts for target in targets}, suites, adapters, _fingerprint(work))

    def unpack(self, folder: Path) -> tuple[Work, list[Target]]:
        files = {f"suite{i}/{name}": content for i, each in enumerate(self.suites) for name, content in each.items()}
        adapters = {f"adapter{i}.py": content for i, content in enumerate(self.adapters)}
        for name, content in (files | adapters).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        suites = tuple(str(folder / f"suite{i}") for i in range(len(self.suites)))
        work = dataclasses.replace(self.work, selection=dataclasses.replace(self.work.selection, suites=suites))
        if _fingerprint(work) != self.fingerprint:
            raise Incomplete(f"{os.uname().nodename} has another opconform, or other specs, than the host")
        chosen = choose(list(self.targets), [str(folder / name) for name in adapters])
        return work, [dataclasses.replace(target, shortcuts=self.targets[target.text]) for target in chosen]


@dataclass(frozen=True)
class OperatorRequest:
    op: str
    builds: dict[str, str]  # of the targets, as the first agent found them


class Agent:
    """The Dask worker's end."""

    def __init__(self, setup: AgentSetup) -> None:
        self.pipe, theirs = Pipe()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({theirs.fileno()})"],
                pass_fds=[theirs.fileno()],
                env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
            )
        self.pipe.send(setup)

    def ask(self, request: OperatorRequest | None) -> Any:
        """With None, the targets' infos and failures; otherwise an operator's events."""
        try:
            self.pipe.send(request)
            answer = self.pipe.recv()
        except (EOFError, OSError):
            raise Incomplete(f"its job ended with code {self.process.wait()}") from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        self.pipe.close()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()


def _answer(request: OperatorRequest | None, work: Work, start: Start) -> Any:
    if request is None:
        return {each.target.text: (each.name, each.info) for each in start.targets}, start.failures
    targets = [each for each in start.targets if request.builds.get(each.name) == each.info.build]
    if len(targets) < len(request.builds):
        why = "; ".join(start.failures.values()) or "its builds differ from those of the first worker"
        return Incomplete(f"{os.uname().nodename} cannot run the targets: {why}")
    return list(events_of(dataclasses.replace(work, targets=targets), request.op))


def serve(descriptor: int) -> None:
    pipe = Connection(descriptor)
    with contextlib.ExitStack() as stack, contextlib.suppress(EOFError, OSError):
        ready: Any
        try:
            work, targets = pipe.recv().unpack(Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve())
            ready = (work, stack.enter_context(start_for(work.selection, targets, print)))
        except (InputError, Incomplete) as problem:
            ready = problem
        stack.callback(disk_cache.trim)
        while pipe.poll(_IDLE_SECONDS):
            request = pipe.recv()
            try:
                pipe.send(ready if isinstance(ready, Exception) else _answer(request, *ready))
            except InputError as mistake:
                pipe.send(mistake)
