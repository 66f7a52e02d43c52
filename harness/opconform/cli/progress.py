"""Progress on standard error: a bar in a terminal, and a few plain lines in a log."""

import sys

from ..errors import harmless


def say(message: str) -> None:
    print(harmless(message), file=sys.stderr, flush=True)


class ProgressBar:
    def __init__(self, steps: str = "operators", items: str = "results") -> None:
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

        self.steps, self.items = steps, items
        columns = (
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
        )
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
