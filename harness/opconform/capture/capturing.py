"""A whole capture: from a script to a workload file."""

import os
import signal
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform_worker.capture.journal import CaptureSettings

from ..errors import Incomplete, InputError, harmless
from ..targets.target import Target
from ..workloads.records import Workload
from ..workloads.workload_file import workload_text
from .gathering import Recording, gather
from .process import interpreter, run_script

FRAMEWORKS = ("torch", "paddle")


@dataclass(frozen=True)
class Capture:
    recording: Recording
    returncode: int  # the script's; minus the signal that ended it

    @property
    def exit_code(self) -> int:
        if self.recording.reached_limit:
            return 0
        return self.returncode if self.returncode >= 0 else 128 - self.returncode

    @property
    def early_end(self) -> str:
        """What ended the script before its time; empty if nothing did."""
        if self.recording.reached_limit:
            return "--max-calls"
        if self.returncode < 0:
            names = {number.value: number.name for number in signal.Signals}
            return names.get(-self.returncode, f"signal {-self.returncode}")
        return f"exit code {self.returncode}" if self.returncode else ""

    def workload(self, name: str, program: str) -> Workload:
        recording = self.recording
        origin = {
            "program": program,
            "version": recording.version,
            "device": ", ".join(recording.devices),
            "stopped_by": self.early_end,
            "unrecorded_calls": str(recording.unrecorded or ""),
        }
        is_complete = not (self.early_end or recording.unrecorded)
        return Workload(name, recording.calls, {key: value for key, value in origin.items() if value}, is_complete)


def _check_out(out: Path) -> None:
    """Before the script runs, which may take long."""
    if out.exists() and not out.is_file():
        raise InputError(f"{out} is not a file; --out names the workload's file, such as model.yaml")
    if out.suffix == ".py":
        raise InputError(f"{out} would be overwritten; --out names the workload's file, such as model.yaml")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise InputError(f"{out}: cannot be written: {error.strerror}") from None


def _write(out: Path, text: str) -> None:
    real = out.resolve()
    fresh = real.with_name(f".{real.name}.{os.getpid()}")
    try:
        fresh.write_text(text, encoding="utf-8")
        fresh.replace(real)
    except OSError as error:
        fresh.unlink(missing_ok=True)
        raise Incomplete(f"{out}: cannot be written: {error.strerror}") from None


def capture(
    target: Target,
    words: Sequence[str],
    variables: Mapping[str, str],
    out: Path,
    max_calls: int | None,
    say: Callable[[str], None],
) -> Capture:
    """`words` are Python's: a script, or `-m` and a module, and then its arguments. Without a call, `out` is kept."""
    framework = target.framework.speaks
    if framework not in FRAMEWORKS:
        raise InputError(f"capture records {' and '.join(FRAMEWORKS)}, not {target.framework.name}")
    program = words[1] if words[0] == "-m" else words[0]
    if words[0] != "-m" and not os.path.exists(program):
        raise InputError(f"there is no script {program}")
    _check_out(out)
    python = interpreter(target, say)
    with tempfile.TemporaryDirectory(prefix="opconform-", ignore_cleanup_errors=True) as folder:
        settings = CaptureSettings(framework=framework, folder=folder, max_calls=max_calls)
        returncode = run_script(python, words, variables, settings)
        done = Capture(gather(folder, framework), returncode)
    if done.recording.calls:
        # Its folder and its arguments are left out: the file is for sharing.
        _write(out, workload_text(done.workload(out.stem, harmless(os.path.basename(program)))))
    return done
