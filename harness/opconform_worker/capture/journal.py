"""What a recorded process leaves for the host. This is the one definition of both ends.

Each process has a file of events, a line of JSON each, and a file of counts that it maps into its memory. Nothing is
buffered and nothing waits for the exit, so a process that crashes or is killed loses nothing.
"""

from __future__ import annotations

import contextlib
import json
import mmap
import os
import time
from collections.abc import Iterator
from typing import Any, TypedDict

SETTINGS_VARIABLE = "OPCONFORM_CAPTURE"
#: The most distinct calls of one process. They are numbered from 1.
MOST_DISTINCT = 10_000
#: Counts the calls that were made, but could not be recorded.
UNRECORDED = 0
_EVENTS, _COUNTS = ".events", ".counts"


class CaptureSettings(TypedDict):
    framework: str
    folder: str
    max_calls: int | None


class MeasuredValues(TypedDict, total=False):
    """A tensor's values at one moment. The keys are fields of the host's TensorSummary."""

    low: float
    high: float
    mean: float
    scale: float
    fill: float
    fill_share: float
    pattern: str


class Event(TypedDict, total=False):
    # Of the process:
    version: str
    device: str
    reached_limit: bool
    # Of one distinct call. A list that is said to be of tensors follows their order in `args` and then `kwargs`.
    number: int
    name: str
    args: list[Any]  # as a workload file spells them
    kwargs: dict[str, Any]
    autocast: str | None
    place: str
    measured: list[MeasuredValues]  # of tensors
    dtypes: list[str]  # of tensors, as autocast leaves them
    results: list[Any]
    backward: bool
    computes_nothing: bool


class Journal:
    def __init__(self, folder: str) -> None:
        stem = os.path.join(folder, f"{time.time_ns()}-{os.getpid()}")
        with open(stem + _COUNTS, "w+b") as file:
            file.write(bytes(8 * (MOST_DISTINCT + 1)))
            file.flush()
            self.counts = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")
        self.events = os.open(stem + _EVENTS, os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def write(self, event: Event) -> None:
        os.write(self.events, json.dumps(event).encode() + b"\n")


def journals_in(folder: str) -> Iterator[tuple[Iterator[Event], list[int]]]:
    """The events and the counts of each process, the oldest first."""
    for name in sorted(name for name in os.listdir(folder) if name.endswith(_EVENTS)):
        stem = os.path.join(folder, name.removesuffix(_EVENTS))
        with open(stem + _COUNTS, "rb") as file:
            counts = memoryview(file.read()).cast("q").tolist()
        yield _events(stem + _EVENTS), counts


def _events(path: str) -> Iterator[Event]:
    with open(path, "rb") as file:
        for line in file:
            # The last line of a killed process may be cut short.
            with contextlib.suppress(ValueError):
                yield json.loads(line)
