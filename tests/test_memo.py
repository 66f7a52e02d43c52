"""Verdicts are reused only when the framework has just given the same bits again."""

import contextlib
import io

import pytest

from driving import doubling, write_suite
from opconform.expect import disk_cache
from opconform.judge.tolerances import load_table
from opconform.run import operator
from opconform.run.selection import Selection
from opconform.spec import suite
from opconform.targets.launch import started
from opconform.targets.target import choose
from opconform_worker import wire

ADAPTER = '''
import os
from pathlib import Path
from types import SimpleNamespace
import numpy as np
from opconform_worker import Adapter, Array

HERE = Path(__file__).parent

def twice(x):
    """Logs each call. On the call whose number is in `fault`, it is wrong or dies."""
    with open(HERE / "calls", "a") as log:
        log.write(f"{os.getpid()} {x.dtype} {x.tobytes().hex()[:40]}\\n")
    how, number = (HERE / "fault").read_text().split()
    if len((HERE / "calls").read_text().splitlines()) != int(number):
        return x + x
    return os.abort() if how == "dies" else x + x + x.dtype.type(how)

class Logged(Adapter):
    name = "logged"
    forks = True
    def load(self, modes): return {"logged": SimpleNamespace(twice=twice)}
    def version(self): return "1"
    def tensor(self, array): return np.array(array.data)
    def array(self, tensor): return Array(tensor.dtype.name, np.array(tensor))
    def expand(self, tensor, shape): return np.broadcast_to(tensor, shape)
'''


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Gives the results, the kernel's calls with their workers numbered, and whether anything was judged."""
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(operator.witness, "attach", lambda results, pairing: results)
    (tmp_path / "adapter.py").write_text(ADAPTER)
    suites = (str(write_suite(tmp_path / "suite", {"twice": doubling("twice", "logged.twice(x)", "logged")})),)
    judged = []
    judge = operator.CaseJudge
    monkeypatch.setattr(operator, "CaseJudge", lambda *args: judged.append(1) or judge(*args))

    def run(fault="0 0", table="default", **chosen):
        judged.clear()
        (tmp_path / "fault").write_text(fault)
        (tmp_path / "calls").write_text("")
        selection = Selection(**{"checks": ("output",), "profile": "smoke", "suites": suites, **chosen})
        work = operator.Work(selection, load_table(table, suite.load(suites).roots), lives)
        results = [result for batch in operator.run_operator(work, "twice") for result in batch.results]
        lines = [line.split(" ", 1) for line in (tmp_path / "calls").read_text().splitlines()]
        workers = list(dict.fromkeys(pid for pid, _ in lines))
        calls = [(workers.index(pid), call) for pid, call in lines]
        return sorted(result[:10] for result in results), calls, bool(judged)

    with started(choose(["logged"], [str(tmp_path / "adapter.py")]), ["eager"], print) as (lives, _):
        yield run


def not_passed(results):
    return [result[5] for result in results if result[5] != "pass"]


def test_a_second_run_makes_every_call_and_judges_nothing(run):
    results, calls, judged = run()
    assert judged and len(calls) >= len(results) > 20
    assert run() == (results, calls, False)


@pytest.mark.parametrize("fault", ["0.5 1", "0.5 30", "dies 1", "dies 30"])
def test_a_fault_that_shows_once_is_reported_as_if_there_were_no_earlier_run(run, fault):
    cold = run(fault)
    assert not_passed(cold[0]) == ["crash" if "dies" in fault else "fail"]
    mended = run()
    assert mended[2] and not not_passed(mended[0])
    assert run(fault) == cold


def test_another_table_or_seed_is_judged(run, tmp_path):
    assert not_passed(run("0.0000008 1")[0]) == ["imprecise"]
    (tmp_path / "loose.yaml").write_text("k: {arithmetic: 100000, elementary: 100000}\n")
    results, _, judged = run("0.0000008 1", table=str(tmp_path / "loose.yaml"))
    assert judged and not not_passed(results)
    assert run("0.0000008 1", seed=1)[2]


def test_the_cache_holds_no_call_text(run):
    run()
    contents = [entry.read_bytes()[32:] for entry in disk_cache.folder().iterdir()]
    messages = []
    for content in contents:
        with contextlib.suppress(EOFError):
            messages.append(wire.read(io.BytesIO(content)))
    assert any("turns" in message for message in messages)
    assert not any(b"logged.twice" in content for content in contents)
