"""Where a run goes, and who may write there."""

import contextlib
import os
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

import filelock

from ..errors import InputError
from .database import FILE, Store

RUNS = Path("reports/runs")
LATEST = RUNS / "latest"
_LOCK = ".opconform.lock"


def is_run(folder: Path) -> bool:
    """Raises InputError if it has a run's file that is not a run's."""
    if not (folder / FILE).exists():
        return False
    with Store.open(folder):
        return True


def _is_leftover(name: str) -> bool:
    return name in (_LOCK, f"{FILE}.new")


def check_replaceable(
    folder: Path,
    what: str = "a run",
    ours: Callable[[Path], bool] = is_run,
    ignored: Callable[[str], bool] = _is_leftover,
) -> None:
    """A new folder, one that is `what` already, or one with only `ignored` entries may be written."""
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder}: it is a file; --out names a folder")
        if folder.is_dir() and not ours(folder) and not all(ignored(entry.name) for entry in folder.iterdir()):
            raise InputError(
                f"{folder}: the folder is neither empty nor {what}, so it is left as it is; choose another --out"
            )
    except OSError as error:
        raise InputError(f"{folder}: cannot be read: {error.strerror}") from None


def _dated() -> Path:
    RUNS.mkdir(parents=True, exist_ok=True)
    stamp, number = datetime.now().strftime("%Y%m%d-%H%M%S"), 1
    while True:
        folder = RUNS / (stamp if number == 1 else f"{stamp}-{number}")
        try:
            folder.mkdir()
            break
        except FileExistsError:
            number += 1
    link = RUNS / f".latest-{os.getpid()}"
    with contextlib.suppress(OSError):
        link.symlink_to(folder.name)
        link.replace(LATEST)
    link.unlink(missing_ok=True)
    return folder


@contextlib.contextmanager
def claimed(folder: Path | None) -> Iterator[Path]:
    """The folder, or a new dated one, held against other writers."""
    try:
        folder = folder or _dated()
        folder.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / _LOCK)
        lock.acquire(timeout=3)
    except filelock.Timeout:
        raise InputError(f"{folder}: another opconform is writing this run") from None
    except OSError as error:
        raise InputError(f"{folder or RUNS}: cannot be written: {error.strerror}") from None
    try:
        yield folder
    finally:
        lock.release()
