"""opconform bisect"""

import contextlib
import json
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import option_values
from ..errors import InputError
from ..terms import SCHEMA
from . import options


def bisect(
    context: typer.Context,
    framework: Annotated[str, Argument(metavar="FRAMEWORK", help="Such as paddle, or torch:cuda.")],
    good: Annotated[str, Option(metavar="V", help="The release to start from.")],
    bad: Annotated[str, Option(metavar="V", help="A release that behaves otherwise; it may be the older one.")],
    release: Annotated[options.Words, Option(metavar="V", help="The releases between.  [default: the index's]")] = None,
    op: options.Ops = None,
    dtype: options.DTypes = None,
    mode: options.Modes = None,
    form: options.Forms = None,
    check: options.Checks = None,
    case: options.Cases = None,
    profile: options.Profile = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    suite: options.Suites = None,
    adapter: options.Adapters = None,
    tolerances: options.Tolerances = None,
    strict: options.Strict = False,
    as_json: options.Json = False,
) -> None:
    """Name the first release that has each change from --good to --bad. Each release tried gets an environment."""
    from packaging.version import Version

    from ..compare.bisecting import Bisection
    from ..report.text import differences, terminal
    from ..run.runs import Plan
    from ..selection import Selection
    from ..spec.suite import load
    from ..targets import envs
    from ..targets.frameworks import frameworks
    from ..targets.target import Target, parse
    from .progress import ProgressBar

    known, selection = frameworks(option_values.paths(adapter)), Selection(**option_values.selection(context.params))
    plain = parse(framework, known)
    if plain.version or plain.python or plain.label:
        raise InputError(f'bisect builds each release itself, so it takes FRAMEWORK[:DEVICE]; not "{framework}"')

    def target(version: str) -> Target:
        return parse(f"{plain.framework.name}=={version}{'' if plain.device == 'cpu' else f':{plain.device}'}", known)

    first, last, *given = (Version(target(version).version) for version in (good, bad, *option_values.words(release)))
    if first == last:
        raise InputError("--good and --bad are the same release")
    selection.specs(load(selection.suites))
    low, high = sorted((first, last))
    between = sorted(
        {v for v in given or envs.releases(plain.framework, low, high) if low < v < high}, reverse=first > last
    )
    releases = [str(version) for version in (first, *between, last)]
    with tempfile.TemporaryDirectory() as scratch, contextlib.closing(ProgressBar()) as progress:
        bisection = Bisection(releases, target, selection, Path(scratch), Plan(jobs), progress, strict)
        steps = bisection.steps()
    if as_json:
        listed = [{**vars(step), "changes": list(map(differences.record, step.changes))} for step in steps]
        facts = {"framework": plain.framework.name, "releases": releases, "skipped": bisection.skipped}
        print(json.dumps({"schema": SCHEMA, **facts, "first": steps[0].release if steps else None, "steps": listed}))
        return
    for step in steps:
        others = f"; or {', '.join(step.untried)}, which cannot be run" if step.untried else ""
        terminal.show([f"{plain.framework.name} {step.release} (after {step.after}{others})"])
        for group in differences.folded(step.changes):
            words = [*differences.scope(group), f"({group[0].old} -> {group[0].new})"]
            terminal.show([terminal.headed(group[0].change, "  ".join(words))])
        print()
    regressing = [step for step in steps if any(change.change in ("regressed", "removed") for change in step.changes)]
    for what, found in (("changed", steps), ("regressed", regressing)):
        if found:
            print(f"The first release that {what} is {plain.framework.name} {found[0].release}.")
    if not steps:
        print(f"Nothing changed from {first} to {last}, so there is nothing to bisect.")
