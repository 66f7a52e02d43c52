"""What all output for the terminal is made of."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ...errors import harmless
from ...gate.summary import Summary
from ...store.folders import INDEX
from ...store.results import StoredResult
from ...terms import SHOWN_VERDICTS

MOST_SHOWN = 40
_COLOURS = {"pass": "green", "imprecise": "yellow", "differs": "cyan", "skipped": "dim", "unsupported": "dim"}
_COLOURS |= {"fixed": "green", "changed": "cyan", "drifted": "yellow", "added": "green", "missing": "dim"}
_COLOURS |= {"different by design": "cyan", "not judged": "dim", "known": "yellow", "cut": "dim", "note": "dim"}


def show(lines: Iterable[str | Text]) -> None:
    console = Console(soft_wrap=True, highlight=False, markup=False, emoji=False)
    for line in lines:
        console.print(Text(harmless(line)) if isinstance(line, str) else line)


def headed(verdict: str, rest: str) -> Text:
    return Text.assemble((verdict.upper(), f"bold {_COLOURS.get(verdict, 'red')}"), "  ", harmless(rest))


def columns(rows: list[list[str]], numeric: bool = False) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.rjust(width) if numeric and place else cell.ljust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        yield "  ".join(cells).rstrip()


def distinct(results: Sequence[StoredResult], *fields: str) -> list[str]:
    """For each field, the values that the results have."""
    return [",".join(dict.fromkeys(getattr(result, field) for result in results)) for field in fields]


def where_to_look(folder: Path) -> str:
    return f"report: {(folder / INDEX).absolute()}"


def total_rows(summary: Summary) -> Iterator[list[str]]:
    for target in summary.info.targets:
        total = summary.total(target)
        yield [summary.title(target), *(f"{total[verdict]:,}" for verdict in SHOWN_VERDICTS)]


def varying_lines(summary: Summary) -> Iterator[str]:
    for target, ops in summary.varying.items():
        yield f"On {summary.title(target)} these give other bits on a repeat: {', '.join(ops)}."
