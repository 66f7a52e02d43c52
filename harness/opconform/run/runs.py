"""A whole run: start the targets, work through the operators, store each batch as it comes."""

import contextlib
import dataclasses
import hashlib
import itertools
import platform
import re
from collections.abc import Callable, Generator, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Protocol

from .. import __version__
from ..errors import Incomplete, InputError
from ..expect import disk_cache
from ..judge.tolerances import Table, load_table
from ..spec import description, suite
from ..spec.spec import Spec
from ..store import folders
from ..store.database import Store
from ..store.results import Batch
from ..targets.launch import Known, started
from ..targets.target import Target
from ..terms import Verdict
from . import shards
from .jobs import Event, default_jobs, run_all
from .operator import Work
from .selection import NOTHING, Selection


class Progress(Protocol):
    def say(self, message: str) -> None: ...
    def advance(self, done: int, total: int, op: str, results: int) -> None: ...


def processor() -> str:
    try:
        named = re.search(r"^model name\s*:\s*(.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    except OSError:
        named = None
    return named[1] if named else platform.processor() or platform.machine()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _target_facts(live: Known) -> dict[str, Any]:
    target = live.target
    # Only a target that names no file may be started again on a run's word.
    return {
        **live.facts,
        "again": "" if target.python or (target.framework.file and not target.framework.module) else target.text,
    }


def _check_resumable(stored: dict[str, Any], meta: dict[str, Any], folder: Path) -> None:
    for key, what in (
        ("opconform", "another version of opconform"),
        ("specs", "other specs or references"),
        ("table", "other tolerances"),
    ):
        if stored[key] != meta[key]:
            raise InputError(f"{folder}: cannot resume: the run was begun with {what}")
    for name, facts in meta["targets"].items():
        before = stored["targets"].get(name)
        if (before is None and not stored["failures"]) or (
            before and any(before.get(key, False) != facts[key] for key in ("build", "shortcuts"))
        ):
            raise InputError(
                f"{folder}: cannot resume with {name}: the run's targets are {', '.join(stored['targets'])}"
            )


def describe(
    selection: Selection, specs: Sequence[Spec], table: Table, lives: Sequence[Known], failures: dict[str, str]
) -> dict[str, Any]:
    """What a run records about itself as it begins."""
    return {
        "opconform": __version__,
        "started": now(),
        "finished": None,
        "machine": {"processor": processor(), "system": platform.platform()},
        "selection": dataclasses.asdict(selection) | {"ops": [spec.op for spec in specs]},
        "specs": suite.digest(specs),
        "table": hashlib.sha256(repr(table.files).encode()).hexdigest(),
        "operators": {spec.op: description.describe(spec) for spec in specs},
        "targets": {live.name: _target_facts(live) for live in lives},
        "failures": failures,
        "problems": {},
    }


@dataclasses.dataclass(frozen=True)
class Plan:
    """Where a run's work is done, and which part of it."""

    jobs: int | None = None
    scheduler: str = ""
    shard: tuple[int, int] | None = None
    resume: bool = False


_Runner = Callable[[Work, Sequence[str]], Generator[Event, None, None]]


@contextlib.contextmanager
def _crew(
    targets: Sequence[Target], work: Work, plan: Plan, progress: Progress
) -> Iterator[tuple[Sequence[Known], dict[str, str], _Runner]]:
    if plan.scheduler:
        from .cluster import joined

        with joined(plan.scheduler, targets, work) as cluster:
            yield cluster.lives, cluster.failures, cluster.run_all
        return
    with started(targets, work.selection.all_modes, progress.say) as (lives, failures):
        yield (
            lives,
            failures,
            lambda work, ops: run_all(dataclasses.replace(work, lives=lives), ops, plan.jobs or default_jobs()),
        )


def run(selection: Selection, targets: Sequence[Target], out: Path | None, plan: Plan, progress: Progress) -> Path:
    """Gives the run's folder. Nothing is written until there is a result, so a bad command costs no earlier run."""
    catalogue = suite.load(selection.suites)
    table = load_table(selection.tolerances, catalogue.roots)
    specs = selection.specs(catalogue)
    disk_cache.limit_bytes()
    if out:
        folders.check_replaceable(out)
    if plan.resume and out:
        plan = dataclasses.replace(plan, shard=_resumed_shard(out, plan.shard))
    ours = shards.share(selection, specs, plan.shard or (1, 1))
    work = Work(selection, table, (), strategies=ours)
    with _crew(targets, work, plan, progress) as (lives, failures, runner):
        if not lives:
            raise Incomplete("\n".join(f"{text} did not start: {why}" for text, why in failures.items()))
        meta = describe(selection, specs, table, lives, failures)
        meta["shard"] = plan.shard
        meta["operators"] = {op: facts for op, facts in meta["operators"].items() if op in ours}
        if plan.resume:
            assert out
            work = _continued(work, meta, out)
        with contextlib.closing(runner(work, list(meta["operators"]))) as events:
            # A shard may rightly have nothing to do.
            first = [] if plan.resume or plan.shard else _until_a_result(events)
            with folders.claimed(out) as folder:
                if not plan.resume:
                    Store.create(folder, meta)
                    (folder / "index.html").unlink(missing_ok=True)
                with Store.open(folder, writing=True) as store:
                    store.record(**{key: meta[key] for key in ("targets", "failures", "finished")})
                    problems = _fill(store, itertools.chain(first, events), len(ours), progress)
                    store.record(problems=problems, finished=now())
    disk_cache.trim()
    return folder


def _resumed_shard(folder: Path, asked: tuple[int, int] | None) -> tuple[int, int] | None:
    with Store.open(folder) as store:
        meta = store.meta()
    if "merged" in meta:
        raise InputError(f"{folder}: cannot resume a merged run; resume its shards, and merge them again")
    shard = tuple(meta.get("shard") or ()) or None
    if asked and asked != shard:
        raise InputError(
            f"{folder}: cannot resume as another shard: the run is {'/'.join(map(str, shard or ['whole']))}"
        )
    return shard


def _continued(work: Work, meta: dict[str, Any], folder: Path) -> Work:
    """The work that a stored run has left. `meta` gets that run's other targets."""
    with Store.open(folder) as store:
        stored, done = store.meta(), store.batches()
        hung = [result for result in store.with_symptoms() if result.verdict == Verdict.TIMEOUT]
    _check_resumable(stored, meta, folder)
    if len(meta["targets"]) + len(meta["failures"]) < len(stored["targets"]) + len(stored["failures"]):
        wanted = ", ".join([*stored["targets"], *stored["failures"]])
        raise InputError(f"{folder}: cannot resume without all of the run's targets: {wanted}")
    meta["targets"] = {**stored["targets"], **meta["targets"]}
    slow = {(result.op, re.split(r"[.+]", result.case.split("/")[2])[0], result.target) for result in hung}
    return dataclasses.replace(work, done=frozenset(done), slow=frozenset(slow))


def _until_a_result(events: Iterator[Event]) -> list[Event]:
    seen = []
    for event in events:
        seen.append(event)
        if event.results if isinstance(event, Batch) else event.problem:
            return seen
    raise InputError(f"{NOTHING}: no chosen case has those checks, modes and forms on these targets")


def _fill(store: Store, events: Iterator[Event], total: int, progress: Progress) -> dict[str, str]:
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
