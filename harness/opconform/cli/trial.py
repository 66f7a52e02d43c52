"""opconform try"""

import json
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ..errors import InputError, one_of
from ..terms import CHECKS, GATING, JUDGED, MODES, SCHEMA
from . import options


def trial(
    op: Annotated[str, Argument(metavar="OP", help="An operator, or a framework's name for it.")],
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
    import dataclasses

    from .. import dtypes
    from ..cases.arguments import attempt, read_case
    from ..cases.case import Validity
    from ..expect.compute import expect
    from ..judge import wording
    from ..judge.checks import CaseJudge
    from ..judge.tolerances import load_table
    from ..report.text import terminal
    from ..report.text.export import strict
    from ..run.selection import Selection
    from ..spec.suite import load
    from ..targets.launch import started
    from ..targets.target import choose
    from .progress import say

    catalogue, check = load(options.paths(suite)), one_of("check", check, CHECKS)
    spec, chosen = catalogue.one(op), options.dtype_names([dtype] if dtype else None)
    if len(chosen) > 1:
        raise InputError("try takes one dtype")
    case = read_case(spec, args or [], chosen[0] if chosen else None)
    case = dataclasses.replace(case, validity=Validity.INVALID) if check == "raises" else case
    expectation = expect(spec, case, [check])
    if expectation.problem:
        hint = f"`opconform show {spec.op}` lists the values that its parameters take"
        raise InputError(f"{spec.op} cannot take these arguments: {expectation.problem}; {hint}")
    law = expectation.law if check in ("output", "distribution") else None
    if case.validity in ("valid", "refusable") and not law and check not in expectation.checks:
        raise InputError(f"{spec.op} has no {check} check for these arguments")
    judge = CaseJudge(spec, case, expectation, load_table(tolerances or "default", catalogue.roots))
    modes = options.choices("mode", mode, MODES) or ("eager",)
    selection = Selection(
        (spec.op,),
        modes=modes,
        forms=options.words(form),
        checks=(check,),
        timeout=options.seconds(timeout) or Selection.timeout,
    )
    selection.specs(catalogue)
    targets = choose(options.words(target), options.paths(adapter)) if target else []
    with started(targets, modes, say) as (lives, failures):
        results = [pair for live in lives for pair in attempt(judge, live, selection)]

    def shown(arrays: list[Any]) -> Any:
        """One array, or a list of several: as JSON values, or as text."""
        each: list[Any] = [
            None
            if a is None
            else (a.astype(float) if a.dtype.name == "bfloat16" else a).tolist()
            if as_json
            else wording.array(a, a.dtype.name, 200)
            for a in arrays
        ]
        return (each[0] if len(each) == 1 else each or None) if as_json else "  ".join(map(str, each))

    wanted = expectation.checks.get(check, [])
    expected = shown([dtypes.cast(each.value, each.dtype) for each in wanted])
    undecided = sum(int(each.undecided.sum()) for each in wanted if each.undecided is not None)
    if law:
        moments = {
            "law": law.distribution.dist.name,
            "mean": float(law.distribution.mean()),
            "variance": float(law.distribution.var()),
        }
        expected = moments if as_json else ", ".join(f"{key} {value}" for key, value in moments.items())
    if as_json:
        fields = ("target", "form", "mode", "check", "verdict", "ulps", "message")
        lines = [
            {**{key: getattr(result, key) for key in fields}, "actual": shown(actual)} for result, actual, _ in results
        ]
        facts = {
            "schema": SCHEMA,
            "op": spec.op,
            "dtype": case.dtype,
            "check": check,
            "expected": expected,
            "undecided": undecided,
        }
        print(json.dumps(strict({**facts, "results": lines}), allow_nan=False))
    else:
        nothing = "an exception" if check == "raises" else "nothing: the input is outside the domain"
        note = f"  ({undecided} elements are undecided)" if undecided else ""
        named = f"  ({', '.join(each.name for each in wanted)})" if len(wanted) > 1 else ""
        terminal.show([f"{spec.op}  {case.dtype}  {check}{named}", f"expected  {expected or nothing}{note}"])
        for result, actual, call in results:
            ulps = f"  ({result.ulps:,.3g} ULP)" if result.ulps else ""
            terminal.show([terminal.headed(result.verdict, f"{result.target}  {result.form}  {result.mode}{ulps}")])
            terminal.show(f"  {line}" for line in (call, shown(actual), result.message) if line)
    for text, why in failures.items():
        say(f"{text} did not start: {why}")
    if lives and not results:
        say(f"no call fits these arguments for the {check} check; a law is tested on 1,000 elements or more")
    verdicts = {result.verdict for result, *_ in results}
    raise typer.Exit(
        3 if failures or "error" in verdicts or (targets and not verdicts & JUDGED) else 1 if verdicts & GATING else 0
    )
