"""Making and reading runs."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path

from .. import option_values
from ..errors import Incomplete
from ..gate.baseline import read
from ..gate.summary import Summary
from ..report import writing
from ..report.text.export import records
from ..run import runs
from ..store.database import Store
from ..store.folders import FolderClaim
from ..targets.target import choose
from . import arguments
from .arguments import Paths, Words, listed


@dataclass(frozen=True, kw_only=True)
class Result:
    """One case on one target, through one form, in one mode, under one check: a line of `opconform export`."""

    case: str
    op: str
    target: str
    framework: str
    version: str
    device: str
    mode: str
    form: str
    dtype: str
    check: str
    verdict: str
    ulps: float | None
    finding: str | None
    message: str


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A target's results that share `id`, which is op/check/dtype/symptom. `verdict` is the gravest of them."""

    id: str
    target: str
    verdict: str


class Run:
    """A stored run. `run` and `read_run` make one."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._id: str | None = None  # of the run that `run` made, which a later one may replace

    @contextlib.contextmanager
    def _store(self) -> Iterator[Store]:
        with Store.open(self.folder) as store:
            if self._id not in (None, store.info.id):
                raise Incomplete(f"{self.folder}: another run has replaced this one")
            yield store

    @cached_property
    def _summary(self) -> Summary:
        with self._store() as store:
            return Summary.of(store)

    @property
    def targets(self) -> list[str]:
        return list(self._summary.info.targets)

    @property
    def exit_code(self) -> int:
        """As `opconform run` or `sweep` gives it: 0, 1 for failures that the run's baseline does not know, or 3."""
        return self._summary.exit_code()

    @property
    def gaps(self) -> list[str]:
        """Why the run is incomplete; empty if it is not."""
        return self._summary.gaps()

    def findings(self) -> list[Finding]:
        """The gravest first."""
        return [
            Finding(id=name, target=found.example.target, verdict=found.verdicts[dtype].value)
            for found in self._summary.findings
            for name, dtype in zip(found.ids, found.dtypes, strict=True)
        ]

    def results(self) -> Iterator[Result]:
        names = [field.name for field in fields(Result)]
        with self._store() as store:
            yield from (Result(**{name: record[name] for name in names}) for record in records(store))


def read_run(folder: str | os.PathLike[str]) -> Run:
    with Store.open(Path(folder)) as store:
        return Run(store.folder.absolute())


class _Silence:
    def say(self, message: str) -> None:
        pass

    def advance(self, done: int, total: int, op: str, results: int) -> None:
        pass


def run(
    targets: Words,
    *,
    ops: Words = (),
    dtypes: Words = (),
    modes: Words = (),
    forms: Words = (),
    checks: Words = (),
    cases: Words = (),
    profile: str = "standard",
    programs: int | None = None,
    workload: str | os.PathLike[str] | None = None,
    max_elements: int | None = None,
    seed: int = 0,
    timeout: float | None = None,
    tolerances: str | os.PathLike[str] = "default",
    suites: Paths = (),
    adapters: Paths = (),
    baseline: str | os.PathLike[str] | None = None,
    strict: bool = False,
    jobs: int | None = None,
    out: str | os.PathLike[str] | None = None,
) -> Run:
    """`opconform run`, without its output. Raises InputError where that exits 2, and Incomplete if no target starts."""
    lists = {"op": ops, "dtype": dtypes, "mode": modes, "form": forms, "check": checks, "case": cases, "suite": suites}
    sources = {"programs": programs, "workload": workload and os.fspath(workload), "max_elements": max_elements}
    selection = arguments.selection(
        **lists, **sources, adapter=adapters, profile=profile, seed=seed, timeout=timeout, tolerances=tolerances
    )
    known = read(Path(baseline)) if baseline else None
    chosen = choose(option_values.words(listed(targets)), option_values.paths(listed(adapters)))
    with FolderClaim(Path(out) if out else None) as claim:
        folder = runs.run(selection, chosen, claim, runs.Plan(jobs), _Silence())
        summary = writing.gate_and_write(folder, known, strict)
    made = Run(folder.absolute())
    made._id, made._summary = summary.info.id, summary
    return made
