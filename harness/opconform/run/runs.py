"""A whole run: start the targets, work through the operators, store each batch as it comes."""

import contextlib
import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol

from ..errors import InputError
from ..expect import disk_cache
from ..judge.tolerances import load_table
from ..selection import NOTHING, Selection
from ..spec import suite
from ..store import folders
from ..store.database import Store
from ..store.info import RunInfo
from ..store.results import Batch
from ..targets.target import Target
from . import shards
from .cluster import Cluster, joined
from .describing import describe, now
from .jobs import Event, LocalJobs, default_jobs
from .operator import Work, start_for


class Progress(Protocol):
    def say(self, message: str) -> None: ...
    def advance(self, done: int, total: int, op: str, results: int) -> None: ...


@dataclasses.dataclass(frozen=True)
class Plan:
    """Where a run's work is done, and which part of it."""

    jobs: int | None = None
    scheduler: str = ""
    shard: tuple[int, int] | None = None
    resume: bool = False


@contextlib.contextmanager
def _pool(targets: Sequence[Target], work: Work, plan: Plan, progress: Progress) -> Iterator[LocalJobs | Cluster]:
    if plan.scheduler:
        with joined(plan.scheduler, targets, work) as cluster:
            yield cluster
    else:
        with start_for(work.selection, targets, progress.say) as (running, failures):
            yield LocalJobs(dataclasses.replace(work, targets=running), failures, plan.jobs or default_jobs())


def run(selection: Selection, targets: Sequence[Target], out: Path | None, plan: Plan, progress: Progress) -> Path:
    """Gives the run's folder. Nothing is written until there is a result, so a bad command costs no earlier run."""
    catalogue = suite.load(selection.suites)
    table = load_table(selection.tolerances, catalogue.roots)
    specs = selection.specs(catalogue)
    disk_cache.limit_bytes()
    if out:
        folders.check_replaceable(out, folders.Content.RUN)
    work, shard = Work(selection, table), plan.shard
    if plan.resume and out:
        with Store.open(out) as store:
            stored, shard = store.info, _resumed_shard(store, shard)
            work = dataclasses.replace(work, done=frozenset(store.batches()))
    share = shards.share(selection, specs, shard or (1, 1))
    work = dataclasses.replace(work, strategies=share)
    with _pool(targets, work, plan, progress) as pool:
        info = describe(selection, specs, table, pool.targets, pool.failures)
        info = info.but(shard=shard, operators={op: each for op, each in info.operators.items() if op in share})
        if plan.resume and out:
            _check_resumable(stored, info, out)
        with contextlib.closing(pool.run_all(list(info.operators))) as events:
            # A shard may rightly have nothing to do.
            first = [] if plan.resume or shard else _until_a_result(events)
            with folders.claimed(out) as folder:
                if not plan.resume:
                    Store.create(folder, info)
                with Store.open(folder, writing=True) as store:
                    store.update_info(targets=store.info.targets | info.targets, failures=info.failures, finished=None)
                    problems = _store_all(store, itertools.chain(first, events), len(share), progress)
                    store.update_info(problems=problems, finished=now())
    disk_cache.trim()
    return folder


def _resumed_shard(store: Store, asked: tuple[int, int] | None) -> tuple[int, int] | None:
    info, folder = store.info, store.folder
    if info.merged:
        raise InputError(f"{folder}: cannot resume a merged run; resume its shards, and merge them again")
    if asked and asked != info.shard:
        shard = "/".join(map(str, info.shard or ["whole"]))
        raise InputError(f"{folder}: cannot resume as another shard: the run is {shard}")
    return info.shard


def _check_resumable(stored: RunInfo, info: RunInfo, folder: Path) -> None:
    if difference := stored.made_otherwise(info):
        raise InputError(f"{folder}: cannot resume: the run was begun with {difference}")
    for name, target in info.targets.items():
        before = stored.targets.get(name)
        # A target that did not start is known only by its text, which need not be its name.
        fits = (before.build, before.shortcuts) == (target.build, target.shortcuts) if before else stored.failures
        if not fits:
            raise InputError(f"{folder}: cannot resume with {name}: the run's targets are {', '.join(stored.targets)}")
    wanted = [*stored.targets, *stored.failures]
    if len(info.targets) + len(info.failures) < len(wanted):
        raise InputError(f"{folder}: cannot resume without all of the run's targets: {', '.join(wanted)}")


def _until_a_result(events: Iterator[Event]) -> list[Event]:
    seen = []
    for event in events:
        seen.append(event)
        if event.results if isinstance(event, Batch) else event.problem:
            return seen
    raise InputError(f"{NOTHING}: no chosen case has those checks, modes and forms on these targets")


def _store_all(store: Store, events: Iterator[Event], total: int, progress: Progress) -> dict[str, str]:
    """Gives the problem of each operator that was not finished."""
    problems = {}
    done = results = 0
    for event in events:
        if isinstance(event, Batch):
            store.add(event)
            results += len(event.results)
            continue
        done += 1
        progress.advance(done, total, event.op, results)
        if event.problem:
            problems[event.op] = event.problem
    return problems
