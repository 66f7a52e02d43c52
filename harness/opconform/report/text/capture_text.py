"""What a capture says when the script has ended."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from packaging.specifiers import SpecifierSet

from ...capture.capturing import Capture
from ...capture.gathering import Recording
from ...targets.target import Target


def capture_lines(capture: Capture, target: Target, out: Path) -> Iterator[str]:
    recording, framework = capture.recording, target.framework.speaks
    if not recording.calls:
        ended = f"ended by {capture.early_end}, and " if capture.early_end else ""
        yield f"The script {ended}made no call of {framework} that could be recorded, so {out} was not written."
        yield from _unrecorded(recording)
        if capture.early_end and not target.python:
            yield f"To run it where your own packages are installed: --target {framework}@/path/to/python"
        return
    total, backward = sum(call.count for call in recording.calls), sum(call.backward for call in recording.calls)
    yield (
        f"{out}: {len(recording.calls):,} distinct calls of {total:,}, {backward:,} of them with a gradient, "
        f"from {framework} {recording.version}{' on ' * bool(recording.devices)}{' and '.join(recording.devices)}"
    )
    if target.version and not SpecifierSet(f"=={target.version}").contains(recording.version, prereleases=True):
        yield f"The interpreter has {framework} {recording.version}, not {target.version}."
    if capture.early_end:
        yield f"The script was ended by {capture.early_end}. The file has the calls that it made until then."
    yield from _unrecorded(recording)
    yield f"To judge them: opconform run --workload {shlex.quote(str(out))} --target {_replaying(target, recording)}"


def _unrecorded(recording: Recording) -> Iterator[str]:
    if recording.unrecorded:
        yield (
            f"Calls that could not be recorded: {recording.unrecorded:,}, so the capture is incomplete. "
            "The usual causes are TorchScript, a graph with sizes left open, and shapes that never repeat."
        )


def _replaying(target: Target, recording: Recording) -> str:
    """The target, on the device that the script chose."""
    release, at, python = target.text.partition("@")
    devices = [device for device in recording.devices if device != "cpu"]
    return shlex.quote(f"{release}:{devices[0]}{at}{python}" if devices and ":" not in release else target.text)
