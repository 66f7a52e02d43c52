"""opconform repro"""

import dataclasses
import functools
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..errors import Incomplete, InputError, unknown
from . import options

if TYPE_CHECKING:
    from ..repro.reproduction import Reproduction
    from ..store.database import Store


def _say(message: str) -> None:
    from ..report.text.terminal import harmless

    print(harmless(message), file=sys.stderr)


def _markdown(found: "Reproduction", store: "Store") -> str:
    from ..report import notes
    from ..report.text.bug_report import report
    from ..report.text.terminal import harmless

    result, facts = found.result, found.subject.facts
    alike = [r for r in store.of_case(result.case) if (r.check, r.mode) == (result.check, result.mode)]
    others = {r.target: r.verdict for r in reversed(alike) if r.target != result.target}
    return harmless(report(found, notes.cause(facts, result.finding or ""), others))


def _conclude(found: "Reproduction", name: str) -> None:
    before, after = found.elements
    shrunk = f", shrunk from {before:,} input elements to {after:,}" if after < before else ""
    _say(f"{found.result.finding} on {name}: the case {found.result.case}{shrunk}")
    if found.script.claim.weak:
        _say("the script only recognises the wrong result, since the test that it fails needs more than numpy")
    if not found.objection:
        _say(f"confirmed: the script fails in the target's interpreter: {found.ended.shown}")
        return
    cause = "The failure may depend on the state of the process."
    if now := found.instead:
        cause = f"By itself the case is now judged {now.verdict}{f' ({now.message})' if now.message else ''}: "
        cause += "the defect is mended, the spec has changed, or it needs the calls before it."
    raise Incomplete(f"the script does not reproduce the failure on {name}: {found.objection}. {cause}")


def repro(
    run: Annotated[Path, Argument(metavar="RUN", help="A run's folder.")],
    finding: Annotated[str, Argument(metavar="FINDING|CASE", help="op/check/dtype/symptom, or a case's id.")],
    target: Annotated[
        str | None, Option(metavar="T", help="One of the run's targets, or another release to try the failure on.")
    ] = None,
    markdown: Annotated[bool, Option("--markdown", help="Print a bug report, with versions and hardware.")] = False,
    suite: options.Suites = None,
    adapter: options.Adapters = None,
    tolerances: options.Tolerances = None,
) -> None:
    """Shrink a failure, and print a script that shows it."""
    from ..repro import choosing
    from ..repro.confirm import run_afresh
    from ..repro.reproduction import Reproducer
    from ..repro.settings import inherited
    from ..spec.suite import load
    from ..store.database import Store
    from ..targets.launch import started

    with Store.open(run) as store:
        meta, results = store.meta(), choosing.results(store, finding)
        selection, table = inherited(meta, options.paths(suite), tolerances, _say)
        specs = load(selection.suites).specs
        if results[0].op not in specs:
            raise InputError(unknown("operator", results[0].op, specs))
        chosen = choosing.target(meta, results, target, options.paths(adapter))
        stored = choosing.on_target(meta, results, chosen.label or chosen.text, chosen.framework.name)[0].target
        chosen = dataclasses.replace(chosen, shortcuts=bool(meta["targets"][stored].get("shortcuts")))
        # Preparing a mode can cost a framework seconds, and a worker can do so itself.
        with started([chosen], ["eager"], _say) as (lives, failures):
            if not lives:
                raise Incomplete(f"{chosen.text} did not start: {failures[chosen.text]}")
            (live,) = lives
            own = choosing.on_target(meta, results, live.name, chosen.framework.name)
            if others := [
                name for name in meta["targets"] if name != own[0].target and name in {r.target for r in results}
            ]:
                _say(f"it is also a finding of {', '.join(others)}; choose with --target")
            if own[0].target != live.name:
                _say(f"the run has it on {own[0].target}; trying that on {live.name}")
            own = [result for result in own if (result.check, result.symptom) == (own[0].check, own[0].symptom)]
            reproducer = Reproducer(store, specs[own[0].op], selection, table, live, _say)
            found = reproducer.reproduce(own, functools.partial(run_afresh, chosen, selection.timeout))
        print(_markdown(found, store) if markdown else found.script.text, end="", flush=True)
    _conclude(found, live.name)
