"""Shrinking and scripts for each symptom, on a framework of numpy arrays whose faults can be switched off."""

import contextlib
import faulthandler
import json
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import textwrap
import traceback

import numpy.testing  # noqa: F401 (for the scripts that run in a fork)
import pytest

from commands import doubling, opconform, write_suite
from opconform.errors import InputError
from opconform.execute.runner import CaseRunner
from opconform.execute.schedule import Schedule
from opconform.expect.readings import PreparedCase
from opconform.repro import choosing
from opconform.repro.confirm import Ended, objection
from opconform.repro.reproduction import Reproducer
from opconform.run import earlier, small_examples
from opconform.run.recording import run_and_record
from opconform.spec.suite import load
from opconform.store.database import Store
from opconform.store.example_order import example_order
from opconform.store.results import StoredResult
from opconform.targets.info import TargetInfo
from opconform.targets.launch import started
from opconform.targets.target import choose
from opconform.terms import Symptom, Verdict

pytestmark = pytest.mark.slow

ADAPTER = """
import ctypes, os, types
import numpy as np
from opconform_worker import Adapter, Array

calls, rng = [], np.random.RandomState()

def spin():
    while True:
        pass

def worn(x):
    calls.append(x)
    return os.abort() if len(calls) == 5 else x + x

def overwriting(x):
    y = x + x
    if x.flags.writeable:
        x[...] = 0
    return y

def refuse():
    raise ValueError("coding: utf-7\\n\\x1b[2J ``` @someone <b>no</b>")

def on_nan(action):
    return lambda x: action() if np.isnan(x).any() else x + x

def halves(x):
    return np.resize(rng.rand(x.size // 2 + 1), x.shape).astype(x.dtype)

DOUBLING = dict(
    tail=lambda x: np.where(np.arange(x.size).reshape(x.shape) >= 66, 3 * x, x + x),
    strides=lambda x: x + x if x.flags.c_contiguous or 0 in x.strides else 3 * x,
    rough=lambda x: (x + x) * x.dtype.type(1.00001),
    wide=lambda x: (x + x).astype(float),
    flat=lambda x: (x + x).ravel(),
    unsigned=lambda x: x + x + 0,
    overwriting=overwriting,
    worn=worn,
    segfault=on_nan(lambda: ctypes.string_at(0)),
    spin=on_nan(spin),
    leave=on_nan(lambda: os._exit(0)),
    refuse=on_nan(refuse),
)
UNIFORM = dict(
    biased=lambda x: (rng.rand(*x.shape) ** 1.1).astype(x.dtype),
    periodic=halves,
    unseeded=lambda x: np.asarray(np.random.default_rng().random(x.shape), x.dtype),
)

def order(x, axis):
    if not -x.ndim <= axis < x.ndim and not os.environ.get("MENDED"):
        return np.zeros(x.shape, int)
    found = np.argsort(x, axis)
    return found if os.environ.get("MENDED") or x.shape[axis] < 3 else np.roll(found, 1, axis)

class Faulty(Adapter):
    name = "faulty"
    forks = True

    def load(self, modes):
        kernels = {**DOUBLING, **UNIFORM}
        if os.environ.get("MENDED"):
            kernels = dict.fromkeys(DOUBLING, lambda x: x + x)
            kernels.update(dict.fromkeys(UNIFORM, lambda x: rng.rand(*x.shape).astype(x.dtype)))
        return {"faulty": types.SimpleNamespace(order=order, top=lambda x: x.max(-1), **kernels)}

    def version(self):
        return "1.0"

    def tensor(self, array):
        return np.array(array.data, order="C")

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape)

    def seed(self, seed):
        rng.seed(seed)

    def grad(self, function, inputs, cotangents):
        if cotangents[0].shape != inputs[0].shape:
            tied = inputs[0] == inputs[0].max(-1, keepdims=True)
            shares = tied / tied.sum(-1, keepdims=True) if os.environ.get("MENDED") else tied
            return [(cotangents[0][..., None] * shares).astype(np.float32)]
        return [cotangents[0] * (2 if os.environ.get("MENDED") else 2.5)]
"""
UNIFORM = """
op: {0}
summary: Uniform draws.
kind: sampler
args:
  x: {{dtypes: [float32], overwritten: true}}
  low: {{values: [0.0]}}
  high: {{values: [1.0]}}
reference: samplers.uniform
calls: {{faulty: faulty.{0}(x)}}
skip: {{grad: It has none.}}
"""
ORDER = """
op: order
summary: The order that sorts.
kind: movement
args:
  x: {dtypes: [float32]}
  axis: {axis: x}
  descending: {values: [false]}
  stable: {values: [false]}
output: {dtype: index, unique: false}
reference: sorting.argsort
judge: sorting.is_order
calls: {faulty: "faulty.order(x, axis)"}
"""
TOP = """
op: top
summary: The largest of each row.
kind: reduction
args:
  x: {dtypes: [float32]}
  axis: {values: [-1]}
  keepdims: {values: [false]}
where: [x.size > 0, x.ndim > 0]
reference: reductions.largest
accuracy: exact
calls: {faulty: "faulty.top(x)"}
"""
#: Each finding, and something that its script must hold.
FINDINGS = {
    "tail/output/float32/value": "np.full((67,), 1.0, np.float32)",
    "strides/output/float32/value": "# not contiguous",
    "rough/output/float32/precision": "assert_allclose",
    "rough/grad/float32/value": "np.array([1.0], np.float32)",
    "wide/output/float32/dtype": "dtype in ('float32',)",
    "flat/output/float32/shape": ".shape == (",
    "unsigned/output/float32/zero-sign": "np.array([-0.0], np.float32)",
    "overwriting/output/float32/mutation": "before",
    "worn/output/float32/crash": "needs this earlier call",
    "segfault/output/float32/crash": "np.array([nan], np.float32)",
    "spin/output/float32/hang": "setitimer",
    "leave/output/float32/crash": "os.fork()",
    "refuse/output/float32/exception": "np.array([nan], np.float32)",
    "biased/distribution/float32/law": "np.count_nonzero(draws <=",
    "periodic/distribution/float32/dependence": "marks[50001:]",
    "unseeded/distribution/float32/seed": "the seed is ignored",
    "top/grad/float32/ties": ".sum()",
    "order/output/float32/property": "np.take_along_axis(x, indices, axis)",
    "order/raises/float32/accepted": "except Exception",
}
OPS = list(dict.fromkeys(finding.partition("/")[0] for finding in FINDINGS))


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    (folder / "faulty.py").write_text(textwrap.dedent(ADAPTER))
    specs = {op: doubling(op, f"faulty.{op}(x)", "faulty", "[float32]", "signed_zeros: true") for op in OPS}
    specs |= {op: UNIFORM.format(op) for op in ("biased", "periodic", "unseeded")} | {"order": ORDER, "top": TOP}
    write_suite(folder / "suite", specs)
    chosen = ["--target", "faulty", "--op", ",".join(OPS), "--profile", "smoke", "--timeout", 0.3, "--jobs", 1]
    opconform("run", *own(folder), *chosen, "--out", folder / "run", code=1)
    return folder


def own(home):
    return "--adapter", home / "faulty.py", "--suite", home / "suite"


@pytest.fixture(scope="module")
def bench(home):
    (target,) = choose(["faulty"], [str(home / "faulty.py")])
    with Store.open(home / "run") as store, started([target], ["eager"], print) as ((live,), _):
        selection = earlier.completed(store, {"suites": (str(home / "suite"),)}, earlier.SETTINGS)
        yield store, live, selection, earlier.table_of(store, selection, pytest.fail)


def forked(text):
    """Run a script in a child of this process, which has numpy imported already."""
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        if not (child := os.fork()):
            faulthandler.disable()
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            sys.stdout, sys.stderr, code = out, err, 0
            try:
                exec(text, {})
            except SystemExit as leaving:
                code = int(leaving.code)
            except BaseException:
                code = 1
                traceback.print_exc()
            out.flush(), err.flush()
            os._exit(code)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        out.seek(0), err.seek(0)
        return Ended(code, out.read(), err.read())


REPRODUCED = {}


def reproduced(bench, finding):
    if finding not in REPRODUCED:
        REPRODUCED[finding] = reproduce(bench, finding)
    return REPRODUCED[finding]


def reproduce(bench, finding):
    store, live, selection, table = bench
    results = choosing.results(store, finding)
    runner = CaseRunner(load(selection.suites).specs[results[0].op], live, table, selection.timeout, live.spare_worker)
    return Reproducer(runner, selection, store.digests(results[0].op), pytest.fail).reproduce(results, forked)


@pytest.mark.parametrize("finding", FINDINGS)
def test_a_script_fails_until_its_defect_is_mended(bench, finding, monkeypatch):
    found = reproduced(bench, finding)
    assert not found.objection
    assert found.ended.code != 0
    assert FINDINGS[finding] in found.script.text
    monkeypatch.setenv("MENDED", "1")
    assert forked(found.script.text).code == 0


@pytest.mark.parametrize(
    ("finding", "right", "typo"),
    [
        ("rough/output/float32/precision", "faulty.rough(x)", "faulty.rogh(x)"),
        ("rough/output/float32/precision", "faulty.rough(x)", "faulty.rough(x + x)"),
        ("refuse/output/float32/exception", "faulty.refuse(x)", "faulty.refuse(x, x)"),
        ("refuse/output/float32/exception", "faulty.refuse(x)", "int('x')"),
        ("segfault/output/float32/crash", "faulty.segfault(x)", "faulty.segfault("),
    ],
)
def test_a_script_that_fails_for_another_reason_does_not_count(bench, finding, right, typo):
    script = reproduced(bench, finding).script
    assert right in script.text
    ended = forked(script.text.replace(right, typo))
    assert ended.code == 1
    assert objection(script, ended)


def test_a_report_on_a_call_that_did_not_return_says_what_was_due(home):
    report = opconform("repro", home / "run", "segfault/output", *own(home), "--markdown", code=0).stdout
    assert "The input is valid, and the call should return a result." in report


def test_a_script_that_does_not_fail_is_printed_and_called_so(home):
    done = opconform(
        "repro", home / "run", "rough/grad/float32/value", *own(home), "--markdown", env={"MENDED": 1}, code=3
    )
    assert "does not reproduce the failure on faulty==1.0: it exited with code 0" in done.stderr
    assert "did not show the failure" in done.stdout
    assert "assert_allclose" in done.stdout


def test_the_script_alone_goes_to_standard_output(home):
    done = opconform("repro", home / "run", "tail/output/float32/value", *own(home), code=0)
    assert "confirmed" in done.stderr
    (home / "bug.py").write_text(done.stdout)
    ended = subprocess.run([sys.executable, home / "bug.py"], capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stdout) == (1, "expected 2.0, got 3.0\n")


def test_a_frameworks_words_stay_text_in_a_report(home):
    report = opconform("repro", home / "run", "refuse/output", *own(home), "--markdown", code=0).stdout
    assert "\x1b" not in report
    assert "| faulty | 1.0 |" in report
    prose, script = report.split("````python\n")[0], report.split("````python\n")[1].split("\n````")[0]
    assert "````text\nValueError" in prose
    compile(script.encode(), "bug.py", "exec")


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("tail/output/float32/valeu", 'did you mean "tail/output/float32/value"'),
        ("tial/output/float32/value", 'did you mean "tail/output/float32/value"'),
        ("rough", "rough/grad/float32/value"),
        ("segfault/float32/inf/67", "has no finding: its verdicts are .*pass"),
    ],
)
def test_a_word_that_names_no_one_finding_gets_help(bench, word, said):
    with pytest.raises(InputError, match=said):
        choosing.results(bench[0], word)


@pytest.mark.parametrize("word", ["segfault/float32/nan/67", "segfault/float32/nan", "segfault/output/*/crash"])
def test_a_case_a_prefix_or_a_glob_will_do(bench, word):
    assert choosing.results(bench[0], word)[0].finding == "segfault/output/float32/crash"


def test_of_several_targets_the_first_with_the_gravest_verdict_is_taken(bench):
    names = {"old": "old=paddle==3.0.0", "torch==2.13.0": "torch==2.13.0", "new": "new=paddle==3.3.1"}
    stored = {name: TargetInfo(framework=text.split("=")[-3], version="0", again=text) for name, text in names.items()}
    info = bench[0].info.but(targets=stored)
    verdicts = zip(names, (Verdict.IMPRECISE, Verdict.FAIL, Verdict.FAIL), strict=True)
    found = [StoredResult("a/float32/b/c", n, "", "eager", "output", v, Symptom.VALUE) for n, v in verdicts]
    found.sort(key=example_order)
    for given, taken in {None: "torch==2.13.0", "old": names["old"], "paddle": names["new"]}.items():
        assert choosing.target(info, found, given, ()).text == taken
    with pytest.raises(InputError, match="no target of jax"):
        choosing.on_target(info, found, "jax==0.10.2", "jax")


def altered(home, tmp_path, *statements):
    shutil.copytree(home / "run", tmp_path / "run")
    with contextlib.closing(sqlite3.connect(tmp_path / "run" / "run.sqlite")) as db, db:
        for statement in statements:
            db.execute(*statement)
    return tmp_path / "run"


def test_a_run_starts_nothing_on_its_own_word(home, bench, tmp_path):
    finding = "wide/output/float32/dtype"
    assert "--suite" in opconform("repro", home / "run", finding, code=2).stderr
    trap = tmp_path / "trap"
    trap.write_text(f"#!/bin/sh\ntouch {tmp_path}/sprung\n")
    trap.chmod(0o755)
    targets = {name: facts.but(again=f"torch@{trap}").model_dump() for name, facts in bench[0].info.targets.items()}
    call = json.dumps({"call": f"open('{tmp_path}/sprung', 'w')"})
    run = altered(
        home,
        tmp_path,
        ("UPDATE meta SET value = ? WHERE key = 'targets'", [json.dumps(targets)]),
        ("UPDATE results SET evidence = ?", [call]),
        ("UPDATE cases SET digest = 'other'",),
    )
    assert "--adapter" in opconform("repro", run, finding, "--suite", home / "suite", code=2).stderr
    done = opconform("repro", run, finding, *own(home), code=0)
    assert "the specs now give other inputs" in done.stderr
    assert "sprung" not in done.stdout
    assert not (tmp_path / "sprung").exists()


def with_examples(bench, op, times=1):
    _, live, selection, table = bench
    spec = load(selection.suites).specs[op]
    cases = [PreparedCase.of(spec, case, selection.all_checks) for case in selection.generate(spec, ("float32",))]
    with contextlib.closing(Schedule(spec, live, table, selection)) as schedule:
        maker = small_examples.ExampleMaker(schedule)
        for _ in range(times):
            recorded = run_and_record(schedule, cases, cases[0].case)
            yield [each.result for each in recorded], maker.add_to(recorded)


def test_each_failing_finding_gets_one_example(bench):
    (before, after), (_, again) = with_examples(bench, "order", times=2)
    assert [result[:-1] for result in after] == [result[:-1] for result in before]
    shown = {result.symptom: result.evidence for result in after if result.evidence.script}
    assert sum(old != new for old, new in zip(before, after, strict=True)) == len(shown) == 2
    assert "of 3 elements" in shown[Symptom.PROPERTY].smallest.message
    for evidence in shown.values():
        json.dumps(evidence.model_dump(), allow_nan=False)
        assert forked(evidence.script).exception.startswith("AssertionError")
    assert not any(result.evidence.smallest for result in again)


def test_an_example_tries_no_hang_again_and_never_stops_a_run(bench, monkeypatch):
    monkeypatch.delenv("OPCONFORM_DEBUG", raising=False)
    monkeypatch.setattr(small_examples, "shrink", lambda *_: 1 / 0)
    ((before, after),) = with_examples(bench, "wide")
    assert [result[:-1] for result in after] == [result[:-1] for result in before]
    assert any("ZeroDivisionError" in result.evidence.script_error for result in after)
    ((_, after),) = with_examples(bench, "spin")
    assert any("setitimer" in result.evidence.script for result in after if result.symptom is Symptom.HANG)
