"""Running a script as its reader will, and telling its defect from any other way to fail."""

import contextlib
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from opconform_worker import standalone

from ..script.values import SHOWN
from ..script.writer import Ending, Script
from ..targets.connection import wall_seconds
from ..targets.envs import Environment
from ..targets.launch import own_packages
from ..targets.target import Target

FILE = "repro.py"
#: For importing a framework and compiling a graph, on a busy machine.
_START_SECONDS = 90
_FATAL = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGBUS, signal.SIGILL, signal.SIGTRAP)
_NO_MEMORY = re.compile(r"MemoryError|bad_alloc|alloc.* memory")
_NUMBER = r"\(?[-+\w.]+\)?"


@dataclass(frozen=True)
class Ended:
    code: int | None  # negative for a signal; None if it had to be stopped
    out: str
    err: str

    @property
    def exception(self) -> str:
        """The exception that ended it, from its name on."""
        traceback = self.err.rpartition("Traceback (most recent call last):\n")
        named = re.search(r"^\S.*", traceback[2], re.MULTILINE | re.DOTALL) if traceback[1] else None
        return named[0].strip() if named else ""

    @property
    def summary(self) -> str:
        if self.code is None:
            return "it did not end"
        with contextlib.suppress(ValueError):
            return f"it died of {signal.Signals(-self.code).name}"
        if self.exception:
            return f"it raised {' '.join(self.exception.split())[:200]}"
        return f"it exited with code {self.code}"

    @property
    def shown(self) -> str:
        """The numbers that it printed before it failed, or else how it ended."""
        return next((line for line in self.out.splitlines()[::-1] if SHOWN.match(line)), self.summary)


ScriptRunner = Callable[[str], Ended]


def interpreter(target: Target) -> tuple[str, dict[str, str]]:
    """The target's Python, and the variables under which it sees its own packages only."""
    environ = own_packages(target)
    # Under -O, assertions would not run.
    environ.pop("PYTHONOPTIMIZE", None)
    # The script runs in a folder of its own, from which it would not find the adapter.
    environ |= {standalone.VARIABLE: target.framework.file} if target.framework.file else {}
    python = Environment.of(target).python if target.managed else target.python
    return str(python or sys.executable), environ


def run_afresh(target: Target, timeout: float, text: str) -> Ended:
    python, environ = interpreter(target)
    with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
        folder = Path(scratch)
        (folder / FILE).write_text(text, encoding="utf-8")
        with (folder / "out").open("wb") as out, (folder / "err").open("wb") as err:
            process = subprocess.Popen(
                [python, FILE],
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                cwd=folder,
                env=environ,
                start_new_session=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)),
            )
        try:
            code = process.wait(_START_SECONDS + wall_seconds(timeout))
        except subprocess.TimeoutExpired:
            code = None
        finally:
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        return Ended(code, *((folder / name).read_text(errors="replace") for name in ("out", "err")))


def _letters(text: str) -> str:
    return re.sub(r"[^A-Za-z]", "", text)


def _gave_the_same(script: Script, ended: Ended) -> bool:
    """Whether the script's wrong numbers are the worker's, and not those of a mistake in the script."""
    if script.claim.seen is None:
        return True
    wrong, right = (np.ravel(each).astype(complex) for each in script.claim.seen)
    printed = SHOWN.findall(ended.out)
    words = re.findall(_NUMBER, printed[-1]) if printed else []
    got = np.array([complex({"True": "1", "False": "0"}.get(word, word)) for word in words])
    if got.shape != wrong.shape:
        return False
    with np.errstate(all="ignore"):
        errors = np.abs(wrong - right)
        # Threads may change the last digits.
        near = np.abs(got - wrong) <= errors[np.isfinite(errors)].max(initial=0) / 2
    return bool((near | (got == wrong) | (np.isnan(got) & np.isnan(wrong))).all())


def objection(script: Script, ended: Ended, steady: bool = True) -> str:
    """Empty if the script ended as its defect makes it. A defect that is not `steady` gives other numbers each time."""
    if ended.code == 0:
        return "it exited with code 0"
    if script.ending is Ending.ASSERTION:
        shown = ended.code == 1 and ended.exception.startswith("AssertionError")
        if shown and steady and not _gave_the_same(script, ended):
            return "its assertion failed on other numbers than the worker gave"
    elif script.ending is Ending.EXCEPTION:
        kind, _, words = script.exception.partition(":")
        # A compiler may wrap it in an exception of its own.
        raised = re.search(rf"^([\w.]+(?:\.|: ))?{re.escape(kind)}\b(.*)", ended.err, re.MULTILINE | re.DOTALL)
        shown = ended.code == 1 and bool(raised and _letters(words)[:30] in _letters(raised[2]))
    elif script.ending is Ending.TIMER:
        shown = ended.code in (-signal.SIGPROF, -signal.SIGALRM)
    else:
        exited = script.ending is Ending.EXIT and ended.code is not None and not ended.exception
        no_memory = script.ending is Ending.MEMORY and bool(_NO_MEMORY.search(ended.err))
        shown = exited or no_memory or -(ended.code or 0) in _FATAL
    return "" if shown else ended.summary
