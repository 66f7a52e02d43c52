"""opconform repro"""

import dataclasses
import functools
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from .. import option_values
from ..errors import Incomplete, InputError, unknown
from ..terms import PROGRAM
from . import options
from .streams import say

if TYPE_CHECKING:
    from ..repro.reproduction import Reproduction


def _conclude(found: "Reproduction", name: str) -> None:
    from ..judge.messages import message

    before, after = found.elements
    shrunk = f", shrunk from {before:,} input elements to {after:,}" if after < before else ""
    say(f"{found.result.finding} on {name}: the case {found.result.case}{shrunk}")
    if found.script.claim.weak:
        say("the script only recognises the wrong result, since the test that it fails needs more than numpy")
    if not found.objection:
        say(f"confirmed: the script fails in the target's interpreter: {found.ended.shown}")
        return
    cause = "The failure may depend on the state of the process."
    if now := found.instead:
        cause = f"By itself the case is now judged {now.verdict}{f' ({message(now)})' if message(now) else ''}: "
        cause += "the defect is mended, the spec has changed, or it needs the calls before it."
    raise Incomplete(f"the script does not reproduce the failure on {name}: {found.objection}. {cause}")


def repro(
    run: options.RunFolder,
    finding: Annotated[str, Argument(metavar="FINDING|CASE", help="op/check/dtype/symptom, or a case's id.")],
    target: Annotated[
        str | None, Option(metavar="T", help="One of the run's targets, or another release to try the failure on.")
    ] = None,
    check: Annotated[str | None, Option(metavar="C", help="Only the results of this check.")] = None,
    mode: Annotated[str | None, Option(metavar="M", help="Only the results in this mode.")] = None,
    markdown: Annotated[bool, Option("--markdown", help="Print a bug report, with versions and hardware.")] = False,
    suite: options.Suites = None,
    adapter: options.Adapters = None,
    tolerances: options.Tolerances = None,
) -> None:
    """Shrink a failure, and print a script that shows it."""
    from ..execute.runner import CaseRunner
    from ..programs.judging import ProgramJudge
    from ..programs.runner import ProgramRunner
    from ..report.text import bug_report
    from ..repro import choosing
    from ..repro.confirm import run_afresh
    from ..repro.program import reproduce_program
    from ..repro.reproduction import Reproducer
    from ..run import earlier
    from ..spec.suite import load
    from ..store.database import Store
    from ..targets.launch import started

    with Store.open(run) as store:
        info, results = store.info, choosing.narrowed(choosing.results(store, finding), check, mode)
        given = option_values.selection({"suite": suite, "tolerances": tolerances})
        earlier.require_suites(store, given)
        selection = earlier.completed(store, given, earlier.SETTINGS)
        if selection.workload:
            # Its cases are large, so only these are made.
            selection = dataclasses.replace(selection, cases=tuple(result.case for result in results))
        table = earlier.table_of(store, selection, say)
        specs = load(selection.suites).specs
        is_program = results[0].op == PROGRAM
        if not is_program and results[0].op not in specs:
            raise InputError(unknown("operator", results[0].op, specs))
        chosen = choosing.target(info, results, target, option_values.paths(adapter))
        stored = choosing.on_target(info, results, chosen.label or chosen.text, chosen.framework.name)[0].target
        chosen = dataclasses.replace(chosen, shortcuts=info.targets[stored].shortcuts)
        # Preparing a mode can cost a framework seconds, which only the many graphs of a program repay.
        with started([chosen], [results[0].mode if is_program else "eager"], say) as (running, failures):
            if not running:
                raise Incomplete(f"{chosen.text} did not start: {failures[chosen.text]}")
            (started_target,) = running
            own = choosing.on_target(info, results, started_target.name, chosen.framework.name)
            having = {result.target for result in results} - {own[0].target}
            if others := [name for name in info.targets if name in having]:
                say(f"it is also a finding of {', '.join(others)}; choose with --target")
            if own[0].target != started_target.name:
                say(f"the run has it on {own[0].target}; trying that on {started_target.name}")
            own = [result for result in own if (result.check, result.symptom) == (own[0].check, own[0].symptom)]
            worker, run_script = started_target.spare_worker, functools.partial(run_afresh, chosen, selection.timeout)
            if is_program:
                judge = ProgramJudge(table, started_target.speaks)
                found = reproduce_program(
                    ProgramRunner(specs, started_target, judge, selection.timeout, worker), own, run_script
                )
            else:
                runner = CaseRunner(specs[own[0].op], started_target, table, selection.timeout, worker)
                found = Reproducer(runner, selection, store.digests(own[0].op), say).reproduce(own, run_script)
        print(bug_report.report(found, store) if markdown else found.script.text, end="", flush=True)
    _conclude(found, started_target.name)
