"""opconform run"""

import contextlib
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from ..errors import InputError
from ..terms import GATING, STRICT
from . import options
from .options import words

#: What a run's file may settle for a later command. Suites are code, so they are always named again.
_INHERITED = ("ops", "dtypes", "modes", "forms", "checks", "cases", "profile", "seed", "timeout", "tolerances")


def _earlier(
    folder: Path, given: dict[str, Any], targets: tuple[str, ...], resume: bool, strict: bool
) -> tuple[str, ...]:
    """Complete `given` from a stored run, and give the targets to use."""
    from ..spec import suite
    from ..store.database import Store

    with Store.open(folder) as store:
        meta, failed = store.meta(), [r for r in store.with_symptoms() if r.verdict in (STRICT if strict else GATING)]
    if "sweeps" in meta:
        raise InputError(f"{folder}: it is a sweep, which has no cases to run again")
    stored = {key: tuple(value) if isinstance(value, list) else value for key, value in meta["selection"].items()}
    if stored["suites"] and not given.get("suites"):
        raise InputError(f"{folder}: the run used other suites; name them again with --suite")
    if resume:
        for key in (key for key in _INHERITED if key in given and given[key] != stored[key]):
            # The stored operators are those that were left after the other filters.
            if key != "ops" or not {*stored[key]} <= {
                s.op for s in suite.load(given.get("suites", ())).select(given[key])
            }:
                raise InputError(
                    f"{folder}: cannot resume with other {key}: the run has {stored[key] or 'the default'}"
                )
        given.update({key: stored[key] for key in _INHERITED})
    else:
        if not failed:
            raise InputError(f"{folder}: the selection matches nothing: no case failed in that run")
        given.update({key: stored[key] for key in ("profile", "seed", "modes", "forms") if key not in given})
        given["cases"] = tuple(sorted({result.case for result in failed}))
    again = tuple(facts["again"] for facts in meta["targets"].values()) + tuple(meta["failures"])
    if not targets and not all(text and "@" not in text for text in again):
        raise InputError(
            f"{folder}: the run used an adapter or an interpreter of yours, which no file may start; "
            "name its targets again with --target"
        )
    return targets or again


def conclude(folder: Path, baseline: Any, strict: bool, exit_zero: bool, again: Any = None) -> int:
    """Hold a finished run against the baseline, write and show its report, and give the exit code."""
    from ..gate.summary import Summary, record_gate
    from ..report.site import html
    from ..report.text import terminal
    from ..report.text.commands import UserArguments
    from ..store.database import Store
    from .progress import say

    with Store.open(folder, writing=True) as store:
        record_gate(store, baseline, strict)
        summary = Summary.of(store, baseline)
    html.write(summary, folder)
    terminal.show(terminal.run_report(summary, folder, again or UserArguments()))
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
    profile: options.Profile = None,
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
    out: Annotated[Path | None, Option(metavar="RUN", help="The run's folder.  [default: reports/runs/<time>]")] = None,
) -> None:
    """Run cases on targets, store the results and write the report."""
    from ..gate.baseline_file import read
    from ..report.text.commands import UserArguments
    from ..run import runs, shards
    from ..run.selection import Selection
    from ..spec.suite import load
    from ..store.database import FILE
    from ..store.folders import LATEST
    from ..targets.target import choose
    from .progress import Meter

    given, targets = options.selection(context.params), words(target)
    if failed and case:
        raise InputError("--failed and --case both choose the cases; give one of them")
    part = None if shard is None else shards.parse(shard)
    known = read(baseline) if baseline else None
    if resume:
        # A host that was killed before it stored anything left nothing to resume but the command.
        resume = not out or not targets or (out / FILE).exists()
        out = out or LATEST.resolve()
    if earlier := (out if resume else failed):
        targets = _earlier(earlier, given, targets, resume, strict)
    selection = Selection(**given)
    load(selection.suites).names(selection.ops)
    chosen = choose(targets, options.paths(adapter), here=not scheduler)
    with contextlib.closing(Meter()) as meter:
        folder = runs.run(selection, chosen, out, runs.Plan(jobs, scheduler, part, resume), meter)
    again = UserArguments(selection.suites, options.paths(adapter), chosen)
    raise typer.Exit(conclude(folder, known, strict, exit_zero, again))
