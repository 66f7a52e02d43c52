"""Kernels that crash or hang, hosts that are killed, and folders that must be left alone."""

import os
import shutil
import signal
import subprocess
import time
from collections import Counter
from pathlib import Path

import pytest

from commands import TOY, command, doubling, exported, having, opconform, verdicts, write_suite
from tunable_runs import TunableRuns

pytestmark = pytest.mark.slow

KERNELS = (
    "segfault",
    "spin",
    "sleep",
    "hoard",
    "leave",
    "shout",
    "gate",
    "twice",
    "worn",
    "spoilt",
    "rough",
    "unwritten",
)


@pytest.fixture
def toy(tmp_path):
    """The words that run toy operators."""
    suite = write_suite(tmp_path / "suite", {name: doubling(f"toy_{name}", f"toy.{name}(x)") for name in KERNELS})
    return ("run", *TOY, "--suite", suite, "--profile", "smoke", "--check", "output", "--out", tmp_path / "run")


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True, check=False).stdout
    return bool(state.strip()) and not state.startswith("Z")


@pytest.mark.parametrize(
    ("kernel", "verdict", "said"),
    [
        ("segfault", "crash", "SIGSEGV"),
        ("leave", "crash", "exited with code 0"),
        ("hoard", "crash", "memory limit"),
        ("spin", "timeout", "of CPU time"),
        ("sleep", "timeout", "no answer"),
    ],
)
def test_a_fault_costs_its_case_only(toy, tmp_path, kernel, verdict, said):
    limits = ("--timeout", "0.2" if verdict == "timeout" else "20")
    opconform(*toy, "--op", f"toy_{kernel}", *limits, env={"OPCONFORM_WORKER_MB": 300}, code=1)
    rows = exported(tmp_path / "run")
    (first,) = having(rows, case="float32/nan")
    assert first["verdict"] == verdict
    assert said in first["message"]
    assert verdicts(rows, case="float64/nan") == {verdict}
    assert {row["verdict"] for row in rows if "/nan/" not in row["case"]} == {"pass"}


def test_a_crash_that_needs_earlier_calls_says_so(toy, tmp_path):
    opconform(*toy, "--op", "toy_worn", code=1)
    assert "needs the calls before it" in having(exported(tmp_path / "run"), verdict="crash")[0]["message"]


def test_an_exception_that_breaks_the_framework_blames_no_other_case(toy, tmp_path):
    opconform(*toy, "--op", "toy_spoilt", code=1)
    failing = having(exported(tmp_path / "run"), verdict="fail")
    assert [row["case"] for row in failing] == ["toy_spoilt/float32/nan/67", "toy_spoilt/float64/nan/67"]
    assert any("repeated in a new one" in row["message"] for row in having(exported(tmp_path / "run"), verdict="pass"))


def test_a_kernel_that_always_hangs_costs_a_few_timeouts_in_each_dtype(tmp_path):
    runs = TunableRuns(tmp_path)
    runs.run([{"hang": 1}], "--timeout", "0.05", "--form", "function", code=1)
    hung = having(exported(tmp_path / "run"), verdict="timeout")
    assert Counter(row["dtype"] for row in hung) == {"float32": 6, "float64": 6}


def test_a_killed_host_leaves_no_worker_and_resumes(toy, tmp_path):
    gate, reached = tmp_path / "gate", tmp_path / "gate.reached"
    ops = ("--op", "toy_rough,toy_gate,toy_twice", "--timeout", "500", "--exit-zero")
    opconform(*toy, *ops, env={"GATE": gate}, code=0)
    whole = exported(tmp_path / "run")
    shutil.rmtree(tmp_path / "run")
    gate.touch()
    with subprocess.Popen(command(*toy, *ops, "--jobs", "2"), env={**os.environ, "GATE": str(gate)}) as host:
        until(lambda: reached.exists() and reached.read_text().endswith("\n"))
        until((tmp_path / "run/run.sqlite").exists)
        until(lambda: any(row["op"] == "toy_rough" for row in exported(tmp_path / "run")))
        host.send_signal(signal.SIGKILL)
    worker, supervisor, scratch = reached.read_text().split()
    until(lambda: not alive(worker) and not alive(supervisor) and not Path(scratch).exists())
    kept = exported(tmp_path / "run")
    assert 0 < len(kept) < len(whole)
    assert all(row in whole for row in kept)
    gate.unlink()
    assert "other seed" in opconform(*toy, "--resume", "--seed", "1", code=2).stderr
    opconform(*toy, *ops, "--resume", env={"GATE": gate}, code=0)
    assert exported(tmp_path / "run") == whole


def test_a_run_never_starts_an_adapter_or_a_suite_on_its_own_word(toy, tmp_path):
    opconform(*toy, "--op", "toy_twice", code=0)
    resume = ("run", "--resume", "--out", tmp_path / "run")
    assert "--suite" in opconform(*resume, code=2).stderr
    assert "--target" in opconform(*resume, "--suite", tmp_path / "suite", code=2).stderr


def test_failed_runs_only_what_failed(toy, tmp_path):
    opconform(*toy, "--op", "toy_segfault,toy_twice", code=1)
    opconform(*toy[:-1], tmp_path / "again", "--failed", tmp_path / "run", code=1)
    assert exported(tmp_path / "again") == having(exported(tmp_path / "run"), verdict="crash")


def test_runs_share_a_cache_that_heals(toy, tmp_path):
    env = {**os.environ, "OPCONFORM_CACHE": str(tmp_path / "cache")}
    words = (*toy[:-2], "--op", "toy_rough,toy_twice", "--exit-zero", "--out")
    both = [subprocess.Popen(command(*words, tmp_path / name, "--jobs", name), env=env) for name in "12"]
    assert [process.wait() for process in both] == [0, 0]
    entries = sorted((tmp_path / "cache/expected").iterdir())
    sound = [entry.read_bytes() for entry in entries]
    for place, (entry, content) in enumerate(zip(entries, sound, strict=True)):
        flipped = content[:-40] + bytes([content[-40] ^ 1]) + content[-39:]
        entry.write_bytes([content[:100], flipped, sound[place - 1]][place % 3])
    opconform(*words, tmp_path / "3", env=env, code=0)
    assert exported(tmp_path / "1") == exported(tmp_path / "2") == exported(tmp_path / "3")
    assert [entry.stat().st_size for entry in entries] == list(map(len, sound))


def test_an_edited_reference_is_not_served_from_the_cache(toy, tmp_path):
    opconform(*toy, "--op", "toy_twice", code=0)
    reference = tmp_path / "suite/reference/own.py"
    reference.write_text(reference.read_text().replace("2 * x", "30 * x"))
    opconform(*toy, "--op", "toy_twice", code=1)


def test_out_leaves_a_folder_of_hidden_files_alone(toy, tmp_path):
    (tmp_path / "run/.git").mkdir(parents=True)
    assert "neither empty nor a run" in opconform(*toy, "--op", "toy_twice", code=2).stderr


def test_out_leaves_other_folders_alone(toy, tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/index.html").write_text("mine")
    assert "neither empty nor a run" in opconform(*toy, "--op", "toy_twice", code=2).stderr
    (tmp_path / "run/run.sqlite").write_text("also mine")
    opconform(*toy, "--op", "toy_twice", code=2)
    assert sorted(path.read_text() for path in (tmp_path / "run").iterdir()) == ["also mine", "mine"]


@pytest.mark.parametrize("words", [("--op", "toy_twise"), ("--op", "toy_twice", "--mode", "graph", "--check", "jvp")])
def test_a_bad_command_leaves_the_earlier_run(toy, tmp_path, words):
    opconform(*toy, "--op", "toy_twice", code=0)
    before = exported(tmp_path / "run")
    opconform(*(word for word in toy if word not in ("--check", "output")), *words, code=2)
    assert exported(tmp_path / "run") == before


def test_exit_codes(toy):
    opconform(*toy, "--op", "toy_rough", "--dtype", "fp32", code=0)
    opconform(*toy, "--op", "toy_rough", "--dtype", "fp32", "--strict", code=1)
    opconform(*toy, "--op", "toy_rough", "--dtype", "fp32", "--tolerances", "tight", code=1)
    opconform(*toy, "--op", "toy_segfault", "--exit-zero", code=0)
    assert "nothing was judged" in opconform(*toy, "--op", "angle", "--exit-zero", code=3).stderr
    assert "did not start" in opconform(*toy, "--op", "toy_segfault", "--target", "toy:cuda", code=3).stderr


def test_a_reference_that_raises_is_an_error_and_no_failure(tmp_path):
    spec = doubling("broken", "toy.twice(x)").replace("own.twice", "own.broken")
    suite = write_suite(tmp_path / "suite", {"broken": spec}, "@array\ndef broken(x):\n    return np.cbrt(x)\n")
    opconform("run", *TOY, "--suite", suite, "--op", "broken", "--out", tmp_path / "run", code=3)
    rows = exported(tmp_path / "run")
    assert verdicts(rows, case="/ordinary/") == {"error"} and verdicts(rows) == {"error", "skipped"}
    assert "own.py:9: TypeError: numpy's cbrt has no derivative rule" in rows[0]["message"]


def test_text_stays_text(toy, tmp_path):
    spec = tmp_path / "suite/specs/shout.yaml"
    spec.write_text(spec.read_text().replace("Twice x.", '"<img src=x onerror=alert(2)> \\" \\e[31m"'))
    done = opconform(*toy, "--op", "toy_shout", code=1)
    assert r"<script>alert(1)</script> \x1b[2J [bold red]loud[/] {{ 7 * 7 }}" in done.stdout
    page = (tmp_path / "run/index.html").read_text()
    assert "&lt;script&gt;alert(1)&lt;/script&gt;" in page
    assert "&lt;img src=x onerror=alert(2)&gt; &#34;" in page
    assert not any(text in page for text in ("<script", "<img", "\x1b"))
    assert "\x1b" not in done.stdout + opconform("list", "--suite", tmp_path / "suite", code=0).stdout


def test_the_default_folder_is_dated_and_latest_follows_it(toy, tmp_path):
    for op in ("toy_twice", "toy_rough"):
        opconform(*toy[:-2], "--op", op, "--dtype", "float32", cwd=tmp_path, code=0)
    assert len(list((tmp_path / "reports/runs").iterdir())) == 3
    assert {row["op"] for row in exported(tmp_path / "reports/runs/latest")} == {"toy_rough"}


def test_memory_that_was_never_written_shows_alike_on_every_run(toy, tmp_path):
    opconform(*toy, "--op", "toy_unwritten", "--dtype", "float32", code=1)
    (row,) = having(exported(tmp_path / "run"), verdict="fail")
    assert "got 1.5365222e+16" in row["message"]
