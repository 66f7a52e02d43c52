"""From what follows `--workload` to the calls that it stands for."""

import itertools
from contextlib import closing
from pathlib import Path

from .. import places
from ..errors import InputError, unknown
from . import operator_log, paddle_trace
from .log_text import numbered_lines
from .records import Workload
from .workload_file import read_workload

#: A log is told by one of its first lines, so that a broken one among them is named as such.
_LINES_TO_TELL = 20


def _bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted((places.bundled() / "workloads").glob("*.yaml"))}


def bundled_names() -> list[str]:
    return list(_bundled())


def _read(path: Path) -> Workload:
    if path.suffix.lower() in (".yaml", ".yml"):
        return read_workload(path)
    with closing(numbered_lines(path)) as lines:
        opening = [line for _, line in itertools.islice(lines, _LINES_TO_TELL)]
    if any(map(operator_log.ANY_LINE.match, opening)):
        return operator_log.read_operator_log(path)
    if any(map(paddle_trace.ANY_LINE.match, opening)):
        return paddle_trace.read_paddle_trace(path)
    return read_workload(path)


def open_workload(word: str) -> Workload:
    """A captured workload, an operator log or an API trace; or the name of a bundled workload, if no file has it."""
    path = Path(word).expanduser()
    if not path.is_file() and word.lower() in _bundled():
        path = _bundled()[word.lower()]
    elif not path.suffix and path.name == word and not path.exists():
        raise InputError(f"{word}: there is no such file; {unknown('bundled workload', word, _bundled())}")
    workload = _read(path)
    if not workload.calls:
        raise InputError(f"{word}: the file holds no call")
    return workload
