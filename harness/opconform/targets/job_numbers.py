"""A number for each process of this machine that uses a device. A target's jobs take turns at its cards by it.

Jobs, Dask's agents, pytest-xdist's workers and separate commands know nothing of each other, so they use lock files.
"""

import contextlib
import functools
import itertools
import os
import tempfile
from pathlib import Path

import filelock


@functools.cache
def _claim(pid: int) -> tuple[int, filelock.BaseFileLock]:
    """The cache keeps the lock until the process ends. A forked process claims its own."""
    folder = Path(tempfile.gettempdir(), f"opconform-jobs-{os.getuid()}")
    for number in itertools.count():
        lock = filelock.FileLock(folder / f"{number}.lock", thread_local=False)
        with contextlib.suppress(filelock.Timeout):
            lock.acquire(blocking=False)
            break
    return number, lock


def own() -> int:
    """The lowest that no other living process has."""
    return _claim(os.getpid())[0]
