"""opconform report, export, merge and accept: the commands that take stored runs."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import option_values
from ..errors import Incomplete, InputError, harmless, one_of
from ..terms import Severity
from . import options
from .run import conclude
from .streams import say


def _print_runs(runs: list[Path], verbose: bool, severities: Sequence[Severity]) -> None:
    from ..gate.summary import Summary
    from ..report.text import model_text, sweep_text, terminal
    from ..store.database import Store

    for run in runs:
        with Store.open(run) as store:
            summary = Summary.of(store)
        if summary.info.is_sweep:
            terminal.show(sweep_text.report(summary.info, store.folder, summary.strict))
        else:
            terminal.show(model_text.report(summary, store.folder, verbose, severities))
        for gap in summary.gaps():
            say(f"{store.folder} is incomplete: {gap}")


def report(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Runs' folders. Several give versions and a trend.")],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="For a site: a new folder, or an earlier report to replace.")
    ] = None,
    severity: options.Severities = None,
    verbose: options.Verbose = False,
) -> None:
    """Print what stored runs found, or write a static site from them."""
    from ..report import writing
    from ..report.text.terminal import where_to_look

    severities = option_values.severities(severity)
    if out is None or verbose:
        _print_runs(runs, verbose, severities)
    if out is None:
        return
    for run in writing.write_runs(runs, out, severities).runs:
        for gap in run.summary.gaps():
            say(f"{run.store.folder} is incomplete: {gap}")
    print(harmless(where_to_look(out)))


def export(
    run: options.RunFolder,
    form: Annotated[str, Option("--format", metavar="F", help="jsonl, junit, markdown or csv.")] = "jsonl",
    baseline: Annotated[
        Path | None, Option(metavar="FILE", help="For junit and markdown.  [default: the one that the run was given]")
    ] = None,
    strict: options.Strict = False,
    severity: options.Severities = None,
) -> None:
    """Write a run's results to standard output."""
    from ..gate.baseline import read
    from ..gate.summary import Summary
    from ..report.model_answer import model_answer
    from ..report.text.export import jsonl, write_csv
    from ..report.text.junit import junit
    from ..report.text.markdown import run_summary
    from ..store.database import Store

    form = one_of("format", form, ["jsonl", "junit", "markdown", "csv"])
    known, severities = read(baseline) if baseline else None, option_values.severities(severity)
    if severities and form == "junit":
        raise InputError("CI gates on a JUnit file, so --severity cannot leave failures out of one")
    with Store.open(run) as store:
        if form == "jsonl":
            sys.stdout.writelines(f"{line}\n" for line in jsonl(store, severities))
        elif form == "csv":
            write_csv(store, sys.stdout, severities)
        else:
            summary = Summary.of(store, known, strict)
            if form == "junit":
                print(junit(store, summary))
            else:
                print("\n".join(run_summary(summary, store.folder, severities, model_answer(store))))


def merge(
    runs: Annotated[
        list[Path], Argument(metavar="RUN...", help="Shards, or runs of other targets on the same selection.")
    ],
    out: Annotated[Path, Option(metavar="RUN", help="The merged run's folder.")],
    baseline: Annotated[Path | None, Option(metavar="FILE", help="Exit 1 for failures that it does not know.")] = None,
    strict: options.Strict = False,
    partial: Annotated[bool, Option("--partial", help="The runs need not have all of the baseline's targets.")] = False,
    severity: options.Severities = None,
    verbose: options.Verbose = False,
) -> None:
    """Join shards and targets into one run, and write its report. Exit 3 names those that are missing."""
    from ..gate.baseline import read
    from ..store import merging
    from ..store.database import Store
    from ..store.folders import FolderClaim

    known, severities = read(baseline) if baseline else None, option_values.severities(severity)
    with FolderClaim(out) as claim:
        merging.merge(runs, claim)
        with Store.open(out, writing=True) as store:
            info = store.info
            if known and not partial:
                store.update_info(missing_targets=known.targets_missing_from(info.targets.values()))
        code = conclude(out, known, strict, exit_zero=known is None, verbose=verbose, severities=severities)
    raise typer.Exit(code)


def accept(
    run: options.RunFolder,
    baseline: Annotated[Path, Option(metavar="FILE", help="The baseline to write or update.")],
    strict: Annotated[bool, Option("--strict", help="List imprecise and differing findings too.")] = False,
    prune: Annotated[bool, Option("--prune", help="Forget other versions and seeds than the run's.")] = False,
) -> None:
    """Record every result of a run as expected, and list its failures as known."""
    from ..gate import accepting, baseline_file, baseline_writer
    from ..gate.baseline import Baseline, read_results, results_path, results_text, with_results
    from ..gate.summary import Summary
    from ..report.text.terminal import show
    from ..store.database import Store

    before, comments, beside = Baseline(), {}, results_path(baseline)
    if baseline.exists() and baseline.stat().st_size:
        document = baseline_file.read_document(baseline)
        before = with_results(baseline, baseline_file.validate(document))
        comments = baseline_writer.comments_of(baseline, document, before.file)
    if beside.exists() and before.source != str(beside):
        read_results(beside)  # It raises for a file of that name that is not ours to replace.
    with Store.open(run) as store:
        summary = Summary.of(store)
        if gaps := summary.own_gaps():
            raise Incomplete(f"{run} is incomplete, so nothing was accepted: {gaps[0]}")
        after = accepting.accept(before, store, beside.name, strict or summary.strict, prune)
    baseline_writer.write(baseline, after.file, comments, results_text(after.results))
    old, new = before.file.findings(), after.file.findings()
    counts = f"{len(new):,} known findings, {len(new - old):,} added and {len(old - new):,} dropped"
    show([f"{baseline}: {counts}", f"{baseline.with_name(beside.name)} has the accepted results; commit both files"])
