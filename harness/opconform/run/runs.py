"""A whole run: start the targets, work through the operators, store each batch as it comes."""

import contextlib
import dataclasses
import itertools
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Protocol

from ..errors import InputError
from ..expect import disk_cache
from ..grouping import group_by
from ..judge.tolerances import load_table
from ..selection import NOTHING, Selection, matching_ids
from ..spec import suite
from ..store.database import Store
from ..store.folders import FolderClaim
from ..store.info import RunInfo
from ..store.results import Batch
from ..targets.target import Target
from ..terms import Reason
from . import sources
from .cluster import Cluster, joined
from .describing import describe, now
from .jobs import Event, LocalJobs, default_jobs
from .operator import Work, start_for
from .superseding import superseding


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
    required: frozenset[tuple[str, str]] = frozenset()  # for --failed: each case and check that must be made again


@contextlib.contextmanager
def _pool(targets: Sequence[Target], work: Work, plan: Plan, progress: Progress) -> Iterator[LocalJobs | Cluster]:
    if plan.scheduler:
        with joined(plan.scheduler, targets, work) as cluster:
            for notice in filter(None, (each.target.framework.notice(each.info.build) for each in cluster.targets)):
                progress.say(notice)
            yield cluster
    else:
        with start_for(work.selection, targets, progress.say) as (running, failures):
            yield LocalJobs(dataclasses.replace(work, targets=running), failures, plan.jobs or default_jobs())


def run(selection: Selection, targets: Sequence[Target], claim: FolderClaim, plan: Plan, progress: Progress) -> Path:
    """Gives the run's folder. No earlier run is replaced until there is a result, so a bad command costs none."""
    catalogue = suite.load(selection.suites)
    table = load_table(selection.tolerances, catalogue.roots)
    specs, lacking = sources.specs_of(selection, catalogue), selection.lacking(catalogue)
    disk_cache.limit_bytes()
    work, shard, resumed = Work(selection, table), plan.shard, None
    if plan.resume and claim.folder:
        with Store.open(claim.folder) as store:
            shard, lacking = _resumed_shard(store, shard), store.info.lacking
            if store.info.but(superseded="").unfinished_work():
                work, resumed = dataclasses.replace(work, done=frozenset(store.batches())), store.info
            else:
                # Its verdicts may be those of an earlier kernel.
                progress.say(f"{claim.folder} is finished, so it is run again from the start")
    share = sources.share_of(selection, catalogue, shard or (1, 1))
    work = dataclasses.replace(work, strategies=share.strategies)
    with superseding(claim), _pool(targets, work, plan, progress) as pool:
        info = describe(selection, specs, table, pool.targets, pool.failures)
        operators = {op: each for op, each in info.operators.items() if op in share.operators}
        info = info.but(shard=shard, operators=operators, lacking=lacking)
        if resumed:
            _check_resumable(resumed, info, claim.take())
        with contextlib.closing(pool.run_all(share.units)) as events:
            # A shard may rightly have nothing to do.
            first = [] if resumed or shard else _until_a_result(events)
            folder = claim.take()
            if not resumed:
                Store.create(folder, info)
            with Store.open(folder, writing=True) as store:
                before = store.info.targets
                every_target = before | {
                    name: target.with_instruction_sets_of([before.get(name, target)])
                    for name, target in info.targets.items()
                }
                store.update_info(targets=every_target, failures=info.failures, finished=None, superseded="")
                problems = _store_all(store, itertools.chain(first, events), len(share.units), progress)
                problems = (_not_made(store, plan.required) if not shard else {}) | problems
                store.update_info(problems=problems, finished=now())
    disk_cache.trim()
    return folder


def _not_made(store: Store, required: Collection[tuple[str, str]]) -> dict[str, str]:
    """For each operator, the cases and checks that were asked for by name and that the profile does not have."""
    selection, missing = store.info.selection, []
    for op, words in group_by(selection.cases, lambda word: word.partition("/")[0]).items():
        if op in store.info.operators:
            ids = store.digests(op)
            missing += [word for word in words if selection.has_dtype_of(word) and not matching_ids([word], ids)]
    for case, check in required:
        results = store.of_case(case)
        if store.digest(case) and not any(
            each.check == check or each.reason in (Reason.NO_CALL, Reason.LACKING) for each in results
        ):
            missing.append(f"{case} under {check}")
    return {
        op: f"the {selection.profile} profile has no {', '.join(own[:3])}{f' and {len(own) - 3} more' * (len(own) > 3)}"
        for op, own in group_by(sorted(missing), lambda word: word.partition("/")[0]).items()
    }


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
        if before and before.own_code not in ("", target.own_code):
            raise InputError(f"{folder}: cannot resume: the code of {name} has changed; run it again without --resume")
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
