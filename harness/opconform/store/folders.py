"""Where runs, comparisons and reports go, and who may write there."""

import contextlib
import itertools
import os
import re
from datetime import datetime
from enum import Enum
from pathlib import Path

import filelock

from ..errors import InputError
from .database import APPLICATION_ID, COMPARISON, FILE
from .migrations import VERSION

RUNS = Path("reports/runs")
LATEST = RUNS / "latest"
INDEX = "index.html"
_LOCK = ".opconform.lock"
_SIGNATURE = re.compile(rb"(?:<!doctype html><!--|/\*) opconform report: (\S+) ")


class Content(Enum):
    RUN = "a run"
    COMPARISON = "a comparison"
    REPORT = "a report"


def is_report_file(path: Path) -> bool:
    """Each names itself in its first line, so a copy under another name is the user's."""
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        signature = _SIGNATURE.match(file.read(400))
    return bool(signature and signature[1].decode(errors="replace") == path.name)


def _has_run(folder: Path) -> bool:
    """Told by the file's header, which a damaged run still has."""
    if not (folder / FILE).exists():
        return False
    with (folder / FILE).open("rb") as file:
        header = file.read(72)
    if header[68:] != APPLICATION_ID or int.from_bytes(header[60:64]) > VERSION:
        raise InputError(
            f"{folder}: its {FILE} is not a run that this opconform can read, so it is left as it is; "
            "delete that file, or choose another --out"
        )
    return True


def _holds(folder: Path, content: Content) -> bool:
    if content is Content.COMPARISON:
        return (folder / COMPARISON).exists()
    return _has_run(folder) or (content is Content.REPORT and is_report_file(folder / INDEX))


def _is_ignored(name: str, content: Content) -> bool:
    return name.startswith(".") if content is Content.REPORT else name in (_LOCK, f"{FILE}.new")


def check_replaceable(folder: Path, content: Content) -> None:
    """The one rule for `--out`: the folder is new, or empty, or has such content already.

    A run has a report. A report may also stand beside hidden entries, such as .git.
    """
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder}: it is a file; --out names a folder")
        occupied = folder.is_dir() and any(not _is_ignored(entry.name, content) for entry in folder.iterdir())
        if occupied and not _holds(folder, content):
            cause = f"the folder is neither empty nor {content.value}"
            raise InputError(f"{folder}: {cause}, so it is left as it is; choose another --out")
    except OSError as error:
        raise InputError(f"{folder}: cannot be read: {error.strerror}") from None


def _dated() -> Path:
    RUNS.mkdir(parents=True, exist_ok=True)
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    for number in itertools.count(1):
        folder = RUNS / (stamp if number == 1 else f"{stamp}-{number}")
        with contextlib.suppress(FileExistsError):
            folder.mkdir()
            break
    link = RUNS / f".latest-{os.getpid()}"
    with contextlib.suppress(OSError):
        link.symlink_to(folder.name)
        link.replace(LATEST)
    link.unlink(missing_ok=True)
    return folder


class FolderClaim(contextlib.ExitStack):
    """A command's hold on its `--out`, until it has reported what it stored there.

    A folder that exists is held from the start. Another is made when there is something to store.
    """

    def __init__(self, folder: Path | None, content: Content = Content.RUN) -> None:
        super().__init__()
        self.folder, self._is_held = folder, False
        if folder:
            check_replaceable(folder, content)
            if folder.exists():
                self.take()

    @property
    def has_run(self) -> bool:
        return self._is_held and bool(self.folder and (self.folder / FILE).exists())

    def take(self) -> Path:
        """The folder, or a new dated one."""
        try:
            folder = self.folder = self.folder or _dated()
            if not self._is_held:
                folder.mkdir(parents=True, exist_ok=True)
                self.enter_context(filelock.FileLock(folder / _LOCK, timeout=3))
        except filelock.Timeout:
            raise InputError(f"{self.folder}: another opconform is writing this run; choose another --out") from None
        except OSError as error:
            raise InputError(f"{self.folder or RUNS}: cannot be written: {error.strerror}") from None
        self._is_held = True
        return folder
