"""opconform sweep"""

import contextlib
import json
from typing import Annotated

import typer
from typer import Argument, Option

from .. import option_values
from ..errors import InputError
from ..option_values import Words, words
from ..terms import SCHEMA
from . import options
from .streams import ProgressBar, say


def _within(text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    with contextlib.suppress(ValueError):
        low, high = map(float, text.split(":"))
        if low < high:
            return low, high
    raise InputError(f'--range is two numbers, the lower first, such as -1:1e6 or 0:inf; not "{text}"')


def sweep(
    ops: Annotated[
        list[str], Argument(metavar="OP... [NAME=VALUE]...", help="Operators as for run's --op, and their parameters.")
    ],
    target: options.Targets = None,
    dtype: Annotated[Words, Option(metavar="D", help="A dtype, floats or complex.  [default: both groups]")] = None,
    form: options.Forms = None,
    samples: Annotated[
        int, Option(metavar="N", min=100, max=1 << 20, help="About how many points a dtype of 32 bits or more gets.")
    ] = 1 << 15,
    within: Annotated[str | None, Option("--range", metavar="LOW:HIGH", help="Only the inputs between these.")] = None,
    seed: Annotated[int, Option(metavar="N", help="The seed of the samples.")] = 0,
    timeout: options.Timeout = None,
    suite: options.Suites = None,
    adapter: options.Adapters = None,
    tolerances: options.Tolerances = None,
    strict: Annotated[bool, Option("--strict", help="Let imprecise and differs fail the sweep too.")] = False,
    exit_zero: options.ExitZero = False,
    out: options.Out = None,
    as_json: options.Json = False,
) -> None:
    """Measure the accuracy of unary operators over whole dtypes."""
    from ..report import writing
    from ..report.text import sweep_text, terminal
    from ..report.text.export import strict as strict_numbers
    from ..selection import Selection
    from ..spec.suite import load
    from ..store.folders import FolderClaim
    from ..sweep import sweeps
    from ..sweep.sample import Extent
    from ..sweep.subject import subjects
    from ..targets.target import choose

    catalogue, extent = load(option_values.paths(suite)), Extent(samples, seed, _within(within))
    chosen = subjects(catalogue, ops, option_values.dtype_names(dtype))
    selection = Selection(
        tuple(dict.fromkeys(subject.spec.op for subject in chosen)),
        tuple(dict.fromkeys(subject.dtype for subject in chosen)),
        modes=("eager",),
        forms=words(form),
        checks=("output",),
        seed=seed,
        timeout=option_values.seconds(timeout) or Selection.timeout,
        tolerances=option_values.table(tolerances) or Selection.tolerances,
        suites=option_values.paths(suite),
    )
    selection.specs(catalogue)
    targets = choose(words(target), option_values.paths(adapter))
    with FolderClaim(out) as claim:
        with contextlib.closing(ProgressBar("sweeps", "points")) as progress:
            folder = sweeps.sweep(chosen, extent, selection, targets, claim, progress)
        summary = writing.gate_and_write(folder, None, strict)
    if as_json:
        shown = [record.model_dump(exclude={"plot"}) for record in summary.info.sweep_records]
        facts = {"run": str(folder.absolute()), "range": strict_numbers(extent.within), "sweeps": shown}
        print(json.dumps({"schema": SCHEMA, **facts}, allow_nan=False))
    else:
        terminal.show(sweep_text.report(summary.info, folder, strict))
    for gap in summary.gaps():
        say(f"incomplete: {gap}")
    raise typer.Exit(summary.exit_code(exit_zero))
