"""opconform compare and opconform bisect"""

import contextlib
import json
import tempfile
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import option_values
from ..errors import InputError
from ..terms import SCHEMA
from . import options
from .streams import ProgressBar, say


def compare(
    context: typer.Context,
    old: Annotated[str, Argument(metavar="OLD", help="A target, or a run's folder.")],
    new: Annotated[str, Argument(metavar="NEW", help="The same.")],
    target: Annotated[
        options.Words, Option(metavar="T", help="Of a stored run's targets: once for both sides, or once for each.")
    ] = None,
    op: options.Ops = None,
    dtype: options.DTypes = None,
    mode: options.Modes = None,
    form: options.Forms = None,
    check: options.Checks = None,
    case: options.Cases = None,
    workload: options.Workload = None,
    max_elements: options.MaxElements = None,
    profile: options.Profile = None,
    programs: options.Programs = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    scheduler: options.Scheduler = "",
    suite: options.Suites = None,
    adapter: options.Adapters = None,
    tolerances: options.Tolerances = None,
    shortcuts: options.Shortcuts = False,
    strict: options.Strict = False,
    exit_zero: options.ExitZero = False,
    as_json: options.Json = False,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown, for a pull request.")] = False,
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="For the HTML, Markdown, JSON and run.  [default: reports/runs/compare-<time>]"),
    ] = None,
) -> None:
    """Say what changed from OLD to NEW, and which of them the reference agrees with. Exit 1 means a regression."""
    from ..compare.comparing import Question, answer
    from ..report import writing
    from ..report.text import differences, terminal
    from ..run.runs import Plan
    from ..store.folders import RUNS

    if as_json and markdown:
        raise InputError("--json and --markdown both go to standard output; --out writes both as files")
    texts, given = {"old": old, "new": new}, option_values.selection(context.params)
    question = Question(texts, given, option_values.paths(adapter), option_values.words(target), strict)
    if question.live and not out:
        out = RUNS / datetime.now().strftime("compare-%Y%m%d-%H%M%S-%f")[:-3]
    with contextlib.closing(ProgressBar()) as progress:
        comparison, complete = answer(question, out, Plan(jobs, scheduler), progress)
    if out:
        writing.write_comparison(comparison, out)
    if as_json:
        print(json.dumps(differences.as_json(comparison), allow_nan=False))
    elif markdown:
        print("\n".join(differences.as_markdown(comparison)))
    else:
        terminal.show(differences.for_terminal(comparison))
    if out:
        (say if as_json or markdown else print)(terminal.where_to_look(out))
    raise typer.Exit(3 if not complete else int(comparison.regressed and not exit_zero))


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
    workload: options.Workload = None,
    max_elements: options.MaxElements = None,
    profile: options.Profile = None,
    programs: options.Programs = None,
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
    from ..compare.changes import REGRESSIONS
    from ..report.text import differences, terminal
    from ..run.runs import Plan
    from ..run.sources import specs_of
    from ..selection import Selection
    from ..spec.suite import load
    from ..targets import envs
    from ..targets.frameworks import frameworks
    from ..targets.target import Target, parse

    known, selection = frameworks(option_values.paths(adapter)), Selection(**option_values.selection(context.params))
    plain = parse(framework, known)
    if plain.version or plain.python or plain.label:
        raise InputError(f'bisect builds each release itself, so it takes FRAMEWORK[:DEVICE]; not "{framework}"')

    def target(version: str) -> Target:
        return parse(f"{plain.framework.name}=={version}{'' if plain.device == 'cpu' else f':{plain.device}'}", known)

    first, last, *given = (Version(target(version).version) for version in (good, bad, *option_values.words(release)))
    if first == last:
        raise InputError("--good and --bad are the same release")
    specs_of(selection, load(selection.suites))
    low, high = sorted((first, last))
    between = {version for version in given or envs.releases(plain.framework, low, high) if low < version < high}
    releases = [str(version) for version in (first, *sorted(between, reverse=first > last), last)]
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
            words = [*differences.scope(group), f"({differences.verdicts(group[0])})"]
            terminal.show([terminal.headed(group[0].kind, "  ".join([*words, *group[0].places[:1]]))])
        print()
    regressing = [step for step in steps if any(change.kind in REGRESSIONS for change in step.changes)]
    for what, found in (("changed", steps), ("regressed", regressing)):
        if found:
            print(f"The first release that {what} is {plain.framework.name} {found[0].release}.")
    if not steps:
        print(f"Nothing changed from {first} to {last}, so there is nothing to bisect.")
