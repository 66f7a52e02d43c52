"""opconform try"""

import dataclasses
import json
from typing import Annotated

import typer
from typer import Argument, Option

from .. import option_values, progress
from ..errors import Incomplete, InputError, one_of
from ..terms import CHECKS, GATING, JUDGED, Verdict
from . import options
from .streams import say


def trial(
    context: typer.Context,
    op: options.Operator,
    args: Annotated[options.Words, Argument(metavar="[ARG]... [NAME=VALUE]...", help="Literals or .npy files.")] = None,
    dtype: Annotated[
        str | None, Option(metavar="D", help="[default: a .npy file's, or else float32 where it fits]")
    ] = None,
    target: options.Targets = None,
    mode: options.Modes = None,
    form: options.Forms = None,
    check: Annotated[
        str, Option(metavar="C", help=f"{', '.join(CHECKS)}. Derivatives are weighted by ones.")
    ] = "output",
    timeout: options.Timeout = None,
    suite: options.Suites = None,
    adapter: options.Adapters = None,
    tolerances: options.Tolerances = None,
    shortcuts: options.Shortcuts = False,
    as_json: options.Json = False,
) -> None:
    """Run one call on the reference, and on each --target."""
    from ..cases.case import Validity
    from ..cases.literals import read_case
    from ..expect.readings import PreparedCase
    from ..judge.tolerances import load_table
    from ..report.text import terminal, tried
    from ..run.single_case import try_case
    from ..selection import Selection
    from ..spec.suite import load
    from ..targets.launch import started
    from ..targets.target import choose

    catalogue, check = load(option_values.paths(suite)), one_of("check", check, CHECKS)
    spec, chosen = catalogue.one(op), option_values.dtype_names([dtype] if dtype else None)
    if len(chosen) > 1:
        raise InputError("try takes one dtype")
    spec, case = read_case(spec, args or [], chosen[0] if chosen else None, say)
    if check == "raises":
        case = dataclasses.replace(case, validity=Validity.INVALID)
    context.with_resource(progress.reported_to(say))
    prepared = PreparedCase.of(spec, case, [check])
    if prepared.expectation.lacks_memory:
        raise Incomplete(f"this {spec.op} is too large: {prepared.expectation.problem}")
    if problem := prepared.expectation.problem:
        hint = f"`opconform show {spec.op}` lists the values that its parameters take"
        raise InputError(f"{spec.op} cannot take these arguments: {problem}; {hint}")
    has_check = tried.law_of(prepared, check) or check in prepared.expectation.checks
    if prepared.case.validity in (Validity.VALID, Validity.REFUSABLE) and not has_check:
        raise InputError(f"{spec.op} has no {check} check for these arguments")
    table = load_table(tolerances or "default", catalogue.roots)
    selection = Selection(
        (spec.op,),
        modes=option_values.modes(mode, adapter) or ("eager",),
        forms=option_values.words(form),
        checks=(check,),
        timeout=option_values.seconds(timeout) or Selection.timeout,
    )
    selection.specs(catalogue)
    targets = choose(option_values.words(target), option_values.paths(adapter)) if target else []
    with started(targets, selection.modes, say) as (running, failures):
        results = [result for each in running for result in try_case(prepared, each, table, selection)]
    if as_json:
        print(json.dumps(tried.as_json(prepared, check, results), allow_nan=False))
    else:
        terminal.show(tried.for_terminal(prepared, check, results))
    for text, why in failures.items():
        say(f"{text} did not start: {why}")
    if running and not results:
        say(f"no call fits these arguments for the {check} check; a law is tested on 1,000 elements or more")
    verdicts = {each.result.verdict for each in results}
    incomplete = failures or Verdict.ERROR in verdicts or (targets and not verdicts & JUDGED)
    raise typer.Exit(3 if incomplete else int(bool(verdicts & GATING)))
