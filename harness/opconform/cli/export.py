"""opconform export"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import one_of


def export(
    run: Annotated[Path, Argument(metavar="RUN", help="A run's folder.")],
    form: Annotated[str, Option("--format", metavar="F", help="jsonl: a line for each result.")] = "jsonl",
) -> None:
    """Write a run's results to standard output."""
    from ..report.export import jsonl
    from ..store.database import Store

    one_of("format", form, ["jsonl"])
    with Store.open(run) as store:
        sys.stdout.writelines(f"{line}\n" for line in jsonl(store))
