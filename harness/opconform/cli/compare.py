"""opconform compare"""

import contextlib
import json
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import option_values
from ..errors import InputError
from . import options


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
    profile: options.Profile = None,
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
    from ..report import comparison_files
    from ..report.text import differences, terminal
    from ..run.runs import Plan
    from ..store.folders import RUNS
    from .progress import ProgressBar, say

    if as_json and markdown:
        raise InputError("--json and --markdown both go to standard output; --out writes both as files")
    texts, given = {"old": old, "new": new}, option_values.selection(context.params)
    question = Question(texts, given, option_values.paths(adapter), option_values.words(target), strict)
    if question.live and not out:
        out = RUNS / datetime.now().strftime("compare-%Y%m%d-%H%M%S-%f")[:-3]
    with contextlib.closing(ProgressBar()) as progress:
        comparison, complete = answer(question, out, Plan(jobs, scheduler), progress)
    if out:
        comparison_files.write(comparison, out)
    if as_json:
        print(json.dumps(differences.as_json(comparison), allow_nan=False))
    elif markdown:
        print("\n".join(differences.as_markdown(comparison)))
    else:
        terminal.show(differences.for_terminal(comparison))
    if out:
        (say if as_json or markdown else print)(f"report: {(out / 'index.html').absolute()}")
    raise typer.Exit(3 if not complete else int(comparison.regressed and not exit_zero))
