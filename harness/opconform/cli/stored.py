"""opconform report, export, merge and accept: the commands that take stored runs."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..errors import Incomplete, harmless, one_of
from . import options
from .run import conclude
from .streams import say


def report(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Runs' folders. Several give versions and a trend.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new folder, or an earlier report to replace.")],
) -> None:
    """Write a static site from stored runs."""
    from ..report import writing
    from ..report.text.terminal import where_to_look

    for run in writing.write_runs(runs, out).runs:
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
) -> None:
    """Write a run's results to standard output."""
    from ..gate.baseline import read
    from ..gate.summary import Summary
    from ..report.text.export import jsonl, write_csv
    from ..report.text.junit import junit
    from ..report.text.markdown import run_summary
    from ..store.database import Store

    form = one_of("format", form, ["jsonl", "junit", "markdown", "csv"])
    known = read(baseline) if baseline else None
    with Store.open(run) as store:
        if form == "jsonl":
            sys.stdout.writelines(f"{line}\n" for line in jsonl(store))
        elif form == "csv":
            write_csv(store, sys.stdout)
        else:
            summary = Summary.of(store, known, strict)
            print(junit(store, summary) if form == "junit" else "\n".join(run_summary(summary, store.folder)))


def merge(
    runs: Annotated[
        list[Path], Argument(metavar="RUN...", help="Shards, or runs of other targets on the same selection.")
    ],
    out: Annotated[Path, Option(metavar="RUN", help="The merged run's folder.")],
    baseline: Annotated[Path | None, Option(metavar="FILE", help="Exit 1 for failures that it does not know.")] = None,
    strict: options.Strict = False,
    partial: Annotated[bool, Option("--partial", help="The runs need not have all of the baseline's targets.")] = False,
) -> None:
    """Join shards and targets into one run, and write its report. Exit 3 names those that are missing."""
    from ..gate.baseline import read
    from ..store import merging
    from ..store.database import Store
    from ..store.folders import FolderClaim

    known = read(baseline) if baseline else None
    with FolderClaim(out) as claim:
        merging.merge(runs, claim)
        with Store.open(out, writing=True) as store:
            info = store.info
            if known and not partial:
                store.update_info(missing_targets=known.targets_missing_from(info.targets.values()))
        code = conclude(out, known, strict, exit_zero=known is None)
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
