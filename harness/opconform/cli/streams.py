"""Standard output and error, and what commands say there while they work."""

import io
import sys
from typing import Any, TextIO

from ..errors import harmless


class _Discarding(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


def outlasting_its_reader(stream: TextIO) -> TextIO:
    """A reader that leaves early, as `head` does, must not change the exit code."""
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    buffer = io.BufferedWriter(_Discarding(stream.fileno(), "w", closefd=False))
    by_line = stream.line_buffering or stream.write_through
    return io.TextIOWrapper(buffer, stream.encoding, "backslashreplace", line_buffering=by_line)


def say(message: str) -> None:
    print(harmless(message), file=sys.stderr, flush=True)


class ProgressBar:
    """A bar in a terminal, and a few plain lines in a log."""

    def __init__(self, steps: str = "operators", items: str = "results") -> None:
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

        self.steps, self.items = steps, items
        columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
        # No refresh thread: jobs are forked from this process.
        self.bar = Progress(
            *columns, console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False
        )
        self.task = self.bar.add_task("")
        self.say = say

    def advance(self, done: int, total: int, op: str, results: int) -> None:
        if sys.stderr.isatty():
            self.bar.update(self.task, completed=done, total=total, description=f"{results:,} {self.items}  {op}")
            self.bar.start()
            self.bar.refresh()
        elif done * 10 // total > (done - 1) * 10 // total:
            say(f"{done}/{total} {self.steps}, {results:,} {self.items}")

    def close(self) -> None:
        if sys.stderr.isatty():
            self.bar.stop()
