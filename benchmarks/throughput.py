"""Checks per CPU second on small float32 elementwise cases: opconform's, and the usual loop's on the same inputs.

Ours counts the host and the workers, from reading the cache to storing the results. Only importing is left out.
"""

import os
import subprocess
import time
from pathlib import Path

import numpy as np

from opconform.judge.tolerances import load_table
from opconform.run.operator import Work, run_operator
from opconform.run.selection import Selection
from opconform.spec import suite
from opconform.store.database import Store
from opconform.targets.frameworks import TESTED
from opconform.targets.launch import started
from opconform.targets.target import choose

#: NumPy and torch both know these by this name.
OPS = (
    "abs",
    "add",
    "atan",
    "cos",
    "cosh",
    "exp",
    "expm1",
    "log1p",
    "maximum",
    "multiply",
    "sin",
    "sinh",
    "tan",
    "tanh",
)
SMALL = frozenset({"ordinary", "wide", "small", "large", "offset", "grid", "zero", "extreme", "nan", "inf", "points"})
SEEDS = range(10)
USUAL = """
import sys, time, numpy as np, torch
torch.set_num_threads(1)
np.seterr(all="ignore")
cases = {}
for key, values in np.load(sys.argv[1]).items():
    cases.setdefault(tuple(key.split()[:2]), []).append(values)
for _ in range(2):
    start = time.process_time()
    for (op, _), inputs in cases.items():
        actual = getattr(torch, op)(*map(torch.from_numpy, inputs))
        try:
            torch.testing.assert_close(actual, torch.as_tensor(getattr(np, op)(*inputs)), equal_nan=True)
        except AssertionError:
            pass
print(len(cases) / (time.process_time() - start))
"""


def _cpu_seconds() -> float:
    """Of this process, of its supervisors, and of the workers that they have seen end."""
    time.sleep(0.3)
    ticks = 0
    for child in Path(f"/proc/self/task/{os.getpid()}/children").read_text().split():
        ticks += sum(map(int, Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()[11:15]))
    return time.process_time() + ticks / os.sysconf("SC_CLK_TCK")


def measure(scratch: Path, python: Path) -> tuple[float, float]:
    catalogue = suite.load()
    table = load_table("default", catalogue.roots)
    narrow = {"dtypes": ("float32",), "modes": ("eager",), "forms": ("function",), "checks": ("output",)}
    selections = [Selection(**narrow, seed=seed) for seed in SEEDS]
    with started(choose(TESTED[:1], ()), ["eager"], print) as (lives, _):
        for _ in ("cold", "warm"):
            Store.create(scratch, {})
            before, checks = _cpu_seconds(), 0
            with Store.open(scratch, writing=True) as store:
                for selection in selections:
                    work = Work(selection, table, lives, strategies=dict.fromkeys(OPS, SMALL))
                    for batch in (batch for op in OPS for batch in run_operator(work, op)):
                        store.add(batch)
                        checks += len(batch.results)
            ours = checks / (_cpu_seconds() - before)
    inputs = {
        f"{op} {selection.seed}/{case.id} {name}": values
        for selection in selections
        for op in OPS
        for case in selection.generate(catalogue.specs[op], ("float32",))
        for name, values in case.arrays()
        if case.strategy in SMALL
    }
    np.savez(scratch / "inputs.npz", **inputs)
    usual = subprocess.run([python, "-c", USUAL, scratch / "inputs.npz"], capture_output=True, text=True, check=True)
    return ours, float(usual.stdout)
