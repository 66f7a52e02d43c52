"""opconform run"""

import contextlib
import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from .. import option_values
from ..errors import InputError
from ..option_values import words
from ..terms import Severity
from . import options
from .streams import ProgressBar, say

if TYPE_CHECKING:
    from ..gate.baseline import Baseline


def conclude(
    folder: Path,
    baseline: "Baseline | None",
    strict: bool,
    exit_zero: bool,
    verbose: bool,
    severities: Sequence[Severity],
) -> int:
    """Write and show a finished run's report, and give the exit code."""
    from ..report import writing
    from ..report.text import model_text, terminal

    summary = writing.gate_and_write(folder, baseline, strict)
    terminal.show(model_text.report(summary, folder, verbose, severities))
    for gap in summary.gaps():
        say(f"incomplete: {gap}")
    return summary.exit_code(exit_zero)


def run(
    context: typer.Context,
    target: options.Targets = None,
    op: options.Ops = None,
    dtype: options.DTypes = None,
    mode: options.Modes = None,
    form: options.Forms = None,
    check: options.Checks = None,
    case: options.Cases = None,
    failed: Annotated[Path | None, Option(metavar="RUN", help="The cases that failed in that run.")] = None,
    workload: options.Workload = None,
    max_elements: options.MaxElements = None,
    profile: options.Profile = None,
    programs: options.Programs = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    shard: Annotated[str | None, Option(metavar="I/N", help="Do the I-th of N parts of the work.")] = None,
    scheduler: options.Scheduler = "",
    suite: options.Suites = None,
    adapter: options.Adapters = None,
    tolerances: options.Tolerances = None,
    shortcuts: options.Shortcuts = False,
    baseline: options.Baseline = None,
    strict: options.Strict = False,
    exit_zero: options.ExitZero = False,
    resume: Annotated[bool, Option("--resume", help="Finish the run at --out, or the latest.")] = False,
    out: options.Out = None,
    severity: options.Severities = None,
    verbose: options.Verbose = False,
) -> None:
    """Run cases on targets, store the results and write the report."""
    from ..gate.baseline import read
    from ..run import earlier, runs, shards, superseding
    from ..run.describing import now
    from ..selection import Selection
    from ..spec.suite import load
    from ..store.database import FILE, Store
    from ..store.folders import LATEST, FolderClaim
    from ..targets.target import choose

    severities = option_values.severities(severity)
    part = None if shard is None else shards.parse(shard)
    if resume:
        # A host that was killed before it stored anything left nothing to resume but the command.
        resume = not out or not target or (out / FILE).exists()
        out = out or LATEST.resolve()
    with FolderClaim(out) as claim:
        if part:
            # Whatever keeps a shard from starting, `merge` must not take the one that was here before.
            superseding.mark_superseded(claim, now())
        given, targets = option_values.selection(context.params), words(target)
        if failed and case:
            raise InputError("--failed and --case both choose the cases; give one of them")
        known = read(baseline) if baseline else None
        selection, adapters = Selection(**given), option_values.paths(adapter)
        plan = runs.Plan(jobs, scheduler, part, resume)
        with contextlib.ExitStack() as stack:
            store = None
            if folder := (out if resume else failed):
                store = stack.enter_context(Store.open(folder))
                strict = strict or store.info.strict
                selection = earlier.resumed(store, given) if resume else earlier.failed_cases(store, given, strict, say)
                targets = targets or earlier.target_texts(store)
            if store and not resume:
                plan = dataclasses.replace(plan, required=earlier.failed_checks(store, selection, strict))
            load(selection.suites).names(selection.ops)
            chosen = choose(targets, adapters, here=not scheduler)
            chosen = earlier.with_shortcuts(store, chosen) if store else chosen
        with contextlib.closing(ProgressBar("groups of programs" if selection.programs else "operators")) as progress:
            folder = runs.run(selection, chosen, claim, plan, progress)
        code = conclude(folder, known, strict, exit_zero, verbose, severities)
    raise typer.Exit(code)
