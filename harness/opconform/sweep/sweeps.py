"""A whole sweep: start the targets, take each subject through them, and store the records as they come."""

import dataclasses
import itertools
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from .. import dtypes
from ..errors import Incomplete, InputError
from ..expect import cache, disk_cache
from ..judge.tolerances import Table, load_table
from ..run import runs
from ..run.describing import describe, now
from ..run.superseding import superseding
from ..selection import Selection
from ..spec import suite
from ..store.database import Store
from ..store.folders import FolderClaim
from ..store.sweep_records import SweepRecord
from ..targets.launch import RunningTarget, started
from ..targets.target import Target
from ..terms import Symptom, Verdict
from .records import record
from .sample import Extent, Sample, sample
from .subject import SweptOperator
from .tally import PointOutcome
from .walk import Chunk, Walk

CHUNK = 4096


def _walk_through(subject: SweptOperator, points: Sample, walks: Sequence[Walk]) -> None:
    """Only one chunk's expected values are held at a time, and all targets share them."""
    finite = np.isfinite(dtypes.widen(points.x))
    # A framework may refuse input that is not finite or is outside the domain, so each gets calls of its own.
    for among in (points.inside & finite, points.inside & ~finite, ~points.inside):
        places = np.flatnonzero(among)
        for start in range(0, len(places), CHUNK):
            chunk = places[start : start + CHUNK]
            case = subject.case(points.x[chunk])
            (expectation,) = cache.expectations(subject.spec, [case], ["output"], precise=True)
            for walk in walks:
                if expectation.problem:
                    walk.tally.mark(chunk, PointOutcome(Verdict.ERROR, Symptom.HARNESS, expectation.problem))
                else:
                    walk.through(Chunk(chunk, expectation))
        for walk in walks:
            walk.restart()


def _measure(
    subject: SweptOperator, points: Sample, running: Sequence[RunningTarget], table: Table, selection: Selection
) -> list[SweepRecord] | Incomplete:
    walks = []
    try:
        with np.errstate(all="ignore"):
            walks = [Walk(subject, points, target, table, selection.timeout) for target in running]
            if able := [walk for walk in walks if walk.begin(selection.forms)]:
                _walk_through(subject, points, able)
            return [record(subject, walk.runner.target.name, walk.call, points, walk.tally) for walk in walks]
    except Incomplete as problem:
        return problem
    finally:
        for walk in walks:
            walk.runner.worker.close()


def sweep(
    subjects: Sequence[SweptOperator],
    extent: Extent,
    selection: Selection,
    targets: Sequence[Target],
    claim: FolderClaim,
    progress: runs.Progress,
) -> Path:
    """Gives the run's folder. Nothing is written until there is a record, so a bad command costs no earlier run."""
    table = load_table(selection.tolerances, suite.load(selection.suites).roots)
    specs = list({subject.spec.op: subject.spec for subject in subjects}.values())
    with superseding(claim), started(targets, selection.modes, progress.say) as (running, failures):
        info = describe(selection, specs, table, running, failures)
        samples = ((subject, sample(subject, extent)) for subject in subjects)
        measured = ((subject, _measure(subject, each, running, table, selection)) for subject, each in samples if each)
        first = next(measured, None)
        if first is None:
            raise InputError("--range holds no number of the dtypes to be swept")
        sweeps, problems, points = dict[str, list[SweepRecord]](), dict[str, str](), 0
        folder = claim.take()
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
