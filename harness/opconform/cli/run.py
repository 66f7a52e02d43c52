"""opconform run"""

import contextlib
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from ..errors import InputError, one_of
from ..terms import CHECKS, GATING, MODES, PROFILES, STRICT
from . import options
from .options import Words, words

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
            f"{folder}: a run's own word never starts an interpreter or an adapter; name the targets with --target"
        )
    return targets or again


def run(
    target: options.Targets = None,
    op: options.Ops = None,
    dtype: Annotated[Words, Option(metavar="D", help="A dtype, or a group such as floats.")] = None,
    mode: options.Modes = None,
    form: options.Forms = None,
    check: options.Checks = None,
    case: Annotated[Words, Option(metavar="ID", help="A case's id, or a prefix of ids.")] = None,
    failed: Annotated[Path | None, Option(metavar="RUN", help="The cases that failed in that run.")] = None,
    profile: Annotated[str | None, Option(metavar="P", help="smoke, standard or deep.  [default: standard]")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="The seed of all inputs.  [default: 0]")] = None,
    jobs: Annotated[
        int | None, Option("--jobs", "-j", metavar="N", min=1, help="Operators at once.  [default: the cores, up to 8]")
    ] = None,
    timeout: options.Timeout = None,
    suite: options.Suites = None,
    adapter: options.Adapters = None,
    tolerances: options.Tolerances = None,
    strict: Annotated[bool, Option("--strict", help="Let imprecise and differs fail the run too.")] = False,
    exit_zero: Annotated[bool, Option("--exit-zero", help="Exit 0 in place of 1.")] = False,
    resume: Annotated[bool, Option("--resume", help="Finish the run at --out, or the latest.")] = False,
    out: Annotated[Path | None, Option(metavar="RUN", help="The run's folder.  [default: reports/runs/<time>]")] = None,
) -> None:
    """Run cases on targets, store the results and write the report."""
    from ..report import html, terminal
    from ..report.summary import Summary
    from ..run import runs
    from ..run.jobs import default_jobs
    from ..run.selection import Selection
    from ..spec.suite import load
    from ..store.database import FILE, Store
    from ..store.folders import LATEST
    from ..targets.target import choose
    from .progress import Meter

    given: dict[str, Any] = {
        "ops": words(op),
        "dtypes": options.dtype_names(dtype),
        "modes": options.choices("mode", mode, MODES),
        "forms": words(form),
        "checks": options.choices("check", check, CHECKS),
        "cases": words(case),
        "profile": None if profile is None else one_of("profile", profile, PROFILES),
        "seed": seed,
        "timeout": options.seconds(timeout),
        "tolerances": tolerances,
        "suites": options.paths(suite),
    }
    given = {key: value for key, value in given.items() if value not in (None, ())}
    targets = words(target)
    if failed and case:
        raise InputError("--failed and --case both choose the cases; give one of them")
    if resume:
        # A host that was killed before it stored anything left nothing to resume but the command.
        resume = not out or not targets or (out / FILE).exists()
        out = out or LATEST.resolve()
    if earlier := (out if resume else failed):
        targets = _earlier(earlier, given, targets, resume, strict)
    selection = Selection(**given)
    load(selection.suites).names(selection.ops)
    chosen = choose(targets, options.paths(adapter))
    with contextlib.closing(Meter()) as meter:
        folder = runs.run(selection, chosen, out, runs.Plan(jobs or default_jobs(), resume=resume), meter)
    with Store.open(folder) as store:
        summary = Summary.of(store)
    html.write(summary, folder)
    terminal.show(terminal.run_report(summary, folder, strict))
    for gap in summary.gaps():
        meter.say(f"incomplete: {gap}")
    raise typer.Exit(summary.exit_code(strict, exit_zero))
