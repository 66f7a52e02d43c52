"""A whole sweep: start the targets, take each subject through them, and store the records as they come."""

import contextlib
import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..errors import Incomplete, InputError
from ..expect import cache, disk_cache
from ..judge.tolerances import Table, load_table
from ..run import runs
from ..run.describing import describe, now
from ..selection import Selection
from ..spec import suite
from ..store import folders
from ..store.database import Store
from ..store.sweep_records import SweepRecord
from ..targets.launch import RunningTarget, started
from ..targets.target import Target
from ..terms import Symptom, Verdict
from .records import record
from .sample import Extent, Sample, sample
from .subject import SweptOperator
from .tally import PointOutcome
from .walk import Walk

CHUNK = 4096


def _chunks(points: Sample) -> Iterator[list[Values]]:
    """A framework may refuse input that is not finite or is outside the domain, so each gets calls of its own."""
    finite = np.isfinite(dtypes.widen(points.x))
    for among in (points.inside & finite, points.inside & ~finite, ~points.inside):
        places = np.flatnonzero(among)
        yield [places[start : start + CHUNK] for start in range(0, len(places), CHUNK)]


def _measure(
    subject: SweptOperator, points: Sample, running: Sequence[RunningTarget], table: Table, selection: Selection
) -> list[SweepRecord]:
    """Only one chunk's expected values are held at a time, and all targets share them."""
    with contextlib.ExitStack() as stack, np.errstate(all="ignore"):
        walks = [Walk(subject, points, target, table, selection.timeout) for target in running]
        able = [walk for walk in walks if stack.enter_context(contextlib.closing(walk)).begin(selection.forms)]
        for chunks in _chunks(points) if able else ():
            for chunk in chunks:
                (expectation,) = cache.expectations(subject.spec, [subject.case(points.x[chunk])], ["output"])
                for walk in able:
                    if expectation.problem:
                        walk.tally.mark(chunk, PointOutcome(Verdict.ERROR, Symptom.HARNESS, expectation.problem))
                    else:
                        walk.through(chunk, expectation)
            for walk in able:
                walk.restart()
        return [record(subject, walk.runner.target.name, walk.call, points, walk.tally) for walk in walks]


def _each(
    subjects: Sequence[SweptOperator],
    extent: Extent,
    running: Sequence[RunningTarget],
    table: Table,
    selection: Selection,
) -> Iterator[tuple[SweptOperator, list[SweepRecord] | Incomplete]]:
    for subject in subjects:
        if points := sample(subject, extent):
            try:
                yield subject, _measure(subject, points, running, table, selection)
            except Incomplete as problem:
                yield subject, problem


def sweep(
    subjects: Sequence[SweptOperator],
    extent: Extent,
    selection: Selection,
    targets: Sequence[Target],
    out: Path | None,
    progress: runs.Progress,
) -> Path:
    """Gives the run's folder. Nothing is written until there is a record, so a bad command costs no earlier run."""
    table = load_table(selection.tolerances, suite.load(selection.suites).roots)
    specs = list({subject.spec.op: subject.spec for subject in subjects}.values())
    if out:
        folders.check_replaceable(out, folders.Content.RUN)
    with started(targets, selection.modes, progress.say) as (running, failures):
        info = describe(selection, specs, table, running, failures)
        measured = _each(subjects, extent, running, table, selection)
        first = next(measured, None)
        if first is None:
            raise InputError("--range holds no number of the dtypes to be swept")
        sweeps, problems, points = dict[str, list[SweepRecord]](), dict[str, str](), 0
        with folders.claimed(out) as folder:
            within = extent.within and list(map(str, extent.within))
            Store.create(folder, info.but(sweeps={}, extent={**dataclasses.asdict(extent), "within": within}))
            with Store.open(folder, writing=True) as store:
                for subject, records in itertools.chain([first], measured):
                    op = subject.spec.op
                    if isinstance(records, Incomplete):
                        problems[op] = str(records)
                    else:
                        sweeps.setdefault(op, []).extend(records)
                        points += sum(each.points for each in records)
                    store.update_info(sweeps=sweeps, problems=problems)
                    progress.advance(subjects.index(subject) + 1, len(subjects), f"{op} {subject.dtype}", points)
                store.update_info(finished=now())
    disk_cache.trim()
    return folder
