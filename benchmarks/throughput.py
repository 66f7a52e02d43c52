"""Checks per CPU second on small float32 elementwise cases: opconform's, and the usual loop's on the same inputs.

Ours counts the host, its job, the supervisor and the workers, up to storing the results; every answer is judged afresh.
The cases are the catalogue's under many seeds. Start-up is left out by subtracting a run of the same operators under
one seed. The usual loop is given its inputs, so ours is measured with and without cached cases and expected values.
"""

import dataclasses
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import psutil

from opconform.cases.case import Case
from opconform.expect import disk_cache
from opconform.judge.tolerances import load_table
from opconform.run.describing import describe
from opconform.run.jobs import LocalJobs
from opconform.run.operator import Work
from opconform.selection import Selection
from opconform.spec import suite
from opconform.spec.spec import Spec
from opconform.store.database import Store
from opconform.store.results import Batch
from opconform.targets.frameworks import pinned_targets
from opconform.targets.launch import RunningTarget, started
from opconform.targets.target import choose

#: NumPy and torch both know these by this name.
OPS = ("abs", "exp", "log1p", "multiply", "sin", "tanh")
MOST_ELEMENTS = 256
SEEDS, ROUNDS = 100, 5
USUAL = """
import sys, time, numpy as np, torch
torch.set_num_threads(1)
np.seterr(all="ignore")
cases = {}
for key, values in np.load(sys.argv[1]).items():
    cases.setdefault(tuple(key.split()[:2]), []).append(values)
for _ in sys.stdin:
    start = time.process_time()
    for (op, _), inputs in cases.items():
        actual = getattr(torch, op)(*map(torch.from_numpy, inputs))
        try:
            torch.testing.assert_close(actual, torch.as_tensor(getattr(np, op)(*inputs)), equal_nan=True)
        except AssertionError:
            pass
    print(len(cases) / (time.process_time() - start), flush=True)
"""


@dataclasses.dataclass(frozen=True)
class Seeds(Selection):
    """The small, plain cases of several seeds in one run."""

    seeds: int = 1

    def generate(self, spec: Spec, mix: tuple[str, ...]) -> list[Case]:
        return disk_cache.cached(["throughput", spec.op, self.seeds], lambda: list(self._small_cases(spec, mix)))

    def _small_cases(self, spec: Spec, mix: tuple[str, ...]) -> Iterator[Case]:
        for seed in range(self.seeds):
            for case in Selection(seed=seed).generate(spec, mix):
                plain = case.validity == "valid" and case.expect is None and not (case.layouts or case.scalars)
                if plain and all(0 < values.size <= MOST_ELEMENTS for _, values in case.arrays()):
                    yield dataclasses.replace(case, id=f"{case.id}/seed={seed}", central=case.central and not seed)


def _selection(seeds: int) -> Seeds:
    return Seeds(dtypes=("float32",), modes=("eager",), forms=("function",), checks=("output",), seeds=seeds)


def _cpu_seconds() -> float:
    """Of this process and of all that it has started, ended or not."""
    time.sleep(0.2)
    this = psutil.Process()
    return sum(sum(process.cpu_times()[:4]) for process in (this, *this.children(recursive=True)))


def _run(scratch: Path, target: RunningTarget, seeds: int) -> tuple[int, float]:
    """Checks, and CPU seconds."""
    work = Work(_selection(seeds), load_table("default", suite.load().roots), [target])
    Store.create(scratch, describe(Selection(), [], work.table, [target], {}))
    before, checks = _cpu_seconds(), 0
    with Store.open(scratch, writing=True) as store:
        for event in LocalJobs(work, {}, 1).run_all(OPS):
            if isinstance(event, Batch):
                store.add(event)
                checks += len(event.results)
            else:
                assert not event.problem, event
    return checks, _cpu_seconds() - before


def _rate(scratch: Path, target: RunningTarget) -> float:
    (many, long), (few, short) = (_run(scratch, target, seeds) for seeds in (SEEDS, 1))
    return (many - few) / (long - short)


def measure(scratch: Path, python: Path) -> dict[str, float]:
    """The usual loop's checks per CPU second, and ours: with cached cases and expected values, and with none."""
    specs = suite.load().specs
    inputs = {
        f"{op} {case.id} {name}": values
        for op in OPS
        for case in _selection(SEEDS).generate(specs[op], ("float32",))
        for name, values in case.arrays()
    }
    np.savez(scratch / "inputs.npz", **inputs)
    command = [python, "-c", USUAL, scratch / "inputs.npz"]
    with (
        started(choose([pinned_targets()["torch"]], ()), ["eager"], print) as ((target,), _),
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as loop,
    ):

        def usual() -> float:
            assert loop.stdin and loop.stdout
            loop.stdin.write(b"\n")
            return float(loop.stdout.readline())

        ways: dict[str, Callable[[], float]] = {"usual": usual, "cached": lambda: _rate(scratch, target)}
        # In turns, so that both meet the machine in the same state. The first round fills the caches.
        rounds = [{name: way() for name, way in ways.items()} for _ in range(ROUNDS + 1)][1:]
        rates = {name: statistics.median(each[name] for each in rounds) for name in ways}
        disk_cache.trim(0)
        return {**rates, "cold": _rate(scratch, target)}
