"""opconform report"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import harmless
from .progress import say


def report(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Runs' folders. Several give versions and a trend.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new folder, or an earlier report to replace.")],
) -> None:
    """Write a static site from stored runs."""
    from ..report.site import html

    for run in html.write_runs(runs, out).runs:
        for gap in run.summary.gaps():
            say(f"{run.store.folder} is incomplete: {gap}")
    print(harmless(f"report: {(out / 'index.html').absolute()}"))
