"""What the harness does for a device, on a pretended one. tests/gpu/ has the tests that need a real one."""

import contextlib
import os
import subprocess
import sys

import pytest

from commands import (
    JAX,
    ROOT,
    SHIFTING,
    TORCH,
    doubling,
    doubling_with_bad_input,
    exported,
    having,
    opconform,
    verdicts,
    write_suite,
    write_wheel,
)
from opconform.store.database import Store
from opconform.targets import devices

KERNELS = ("right", "late", "poison", "jitter", "racy", "shortcut", "strayed", "hungry")
REFUSING = ("asserts", "traps", "dies", "strays")
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def on_card(tmp_path_factory):
    home = tmp_path_factory.mktemp("card")
    specs = {k: doubling(f"c_{k}", f"card.{k}(x)", "card", "[float32]") for k in KERNELS}
    specs |= {
        k: doubling(f"d_{k}", f"card.{k}(x)", "card", "[float32]") for k in ("corrupting", "victim", "slow", "hanging")
    }
    specs |= {k: doubling_with_bad_input(f"r_{k}", f"card.{k}(x)", "card") for k in REFUSING}
    suite = write_suite(home / "suite", specs)

    def run(name, *words, target="card:cuda", ops="c_*,r_*", jobs=2, **variables):
        words = (
            "--adapter",
            ROOT / "tests/adapters/card.py",
            "--target",
            target,
            "--suite",
            suite,
            "--op",
            ops,
            *words,
        )
        env = {"USED": home / f"{name}.txt", "TMPDIR": home, **variables}
        done = opconform("run", *words, "--check", "output,raises", "-j", jobs, "--out", home / name, env=env)
        with Store.open(home / name) as store:
            (facts,) = store.info.targets.values()
        return exported(home / name), facts, done.stdout, (home / f"{name}.txt").read_text().split()

    return run


@pytest.fixture(scope="module")
def usual(on_card):
    return on_card("usual")


def test_a_late_fault_lands_on_its_own_case_and_a_broken_context_is_replaced(usual):
    for op, verdict in (("c_late", "fail"), ("c_poison", "crash")):
        wrong = [row for row in having(usual[0], op=op) if row["verdict"] != "pass"]
        assert {(row["verdict"], row["case"].split("/")[2][:3]) for row in wrong} == {(verdict, "nan")}
        assert all("illegal memory access" in row["message"] for row in wrong)


def test_a_result_must_lie_on_the_device(usual):
    assert {row["finding"] for row in having(usual[0], op="c_strayed")} == {"c_strayed/output/float32/device"}


def test_other_bits_on_a_repeat_are_reported_and_held_to_the_same_budget(usual):
    rows, _, said, _ = usual
    assert all(row["repeats"] for row in having(rows, op="c_right"))
    assert verdicts(rows, op="c_jitter", repeats=False) == {"pass"}
    assert verdicts(rows, op="c_racy", case="ordinary/67") == {"fail"}
    assert "other bits on a repeat: c_jitter, c_racy." in said


def test_shortcuts_are_off_unless_asked_for_and_jobs_share_the_cards(usual, on_card):
    rows, facts, _, used = usual
    assert (verdicts(rows, op="c_shortcut"), facts.settings) == ({"pass"}, {"tf32": False, "override": "0"})
    assert (facts.hardware, set(used)) == ("Pretended Card", {"cuda:0", "cuda:1"})
    rows, facts, _, used = on_card("short", "--shortcuts", ops="c_shortcut", target="card:cuda:1")
    assert "fail" in verdicts(rows, op="c_shortcut")
    assert (facts.settings, set(used)) == ({"tf32": True, "override": None}, {"cuda:1"})


@pytest.mark.parametrize(
    ("kernel", "on_invalid", "outside_the_domain"),
    [
        ("asserts", "pass", "skipped"),
        ("traps", "pass", "skipped"),
        ("dies", "crash", "crash"),
        ("strays", "crash", "crash"),
    ],
)
def test_an_assertion_refuses_bad_input_and_a_fault_does_not(usual, kernel, on_invalid, outside_the_domain):
    rows = having(usual[0], op=f"r_{kernel}")
    assert verdicts(rows, check="raises") == {on_invalid}
    assert outside_the_domain in verdicts(rows, check="output", case="/outside/")
    assert verdicts(rows, case="/ordinary/") == {"pass"}


def test_a_full_card_is_no_failure_and_is_not_passed_over(usual, on_card):
    rows, _, said, _ = usual
    assert verdicts(rows, op="c_hungry", case="ordinary/67") == {"skipped"}
    assert "calls of c_hungry found the device's memory full" in said
    rows, _, said, _ = on_card("hoards", "--case", "c_hungry/float32/ordinary", ops="c_hungry", HOARDS=1)
    assert verdicts(rows) == {"pass"}
    assert "memory full" not in said


def test_a_job_keeps_one_worker_and_a_failure_does_not_depend_on_the_operators_before(on_card):
    rows, _, _, started = on_card("kept", ops="c_right,c_shortcut,d_corrupting", jobs=1)
    # The first only says what the target is.
    assert (verdicts(rows), len(started)) == ({"pass"}, 2)
    rows, _, _, started = on_card("harmed", ops="d_corrupting,d_victim", jobs=1)
    assert (verdicts(rows), len(started)) == ({"pass"}, 3)


def test_loading_a_kernel_is_no_timeout(on_card):
    rows, *_ = on_card("slow", "--timeout", "0.2", ops="d_slow")
    assert verdicts(rows) == {"pass"}


def test_a_hang_in_a_new_worker_gets_no_time_for_loading(on_card):
    cases = "d_hanging/float32/ordinary/67,d_hanging/float32/nan,d_hanging/float32/inf"
    rows, *_ = on_card("hanging", "--timeout", "0.2", "--case", cases, ops="d_hanging")
    hung = having(rows, verdict="timeout")
    assert {row["case"].split("/")[2] for row in hung} == {"nan", "inf"}
    assert {row["message"] for row in hung} == {"no result in 0.2 s of CPU time"}


def test_processes_that_know_nothing_of_each_other_take_different_cards(tmp_path):
    """As Dask's agents and the workers of pytest-xdist do."""
    program = "from opconform.targets import job_numbers; print(job_numbers.own(), flush=True); input()"
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"TMPDIR": str(tmp_path)}}
    with contextlib.ExitStack() as stack:
        jobs = [stack.enter_context(subprocess.Popen([sys.executable, "-c", program], **options)) for _ in range(2)]
        assert {int(job.stdout.readline()) for job in jobs} == {0, 1}
        for job in jobs:
            job.communicate(b"\n")


def test_a_script_has_the_variables_of_its_run_and_tells_a_fault_from_a_refusal(usual, tmp_path_factory):
    (run,) = tmp_path_factory.getbasetemp().glob("card[0-9]/usual")
    words = ("--adapter", ROOT / "tests/adapters/card.py", "--suite", run.parent / "suite")
    done = opconform("repro", run, "r_strays/raises", *words, env={"NVIDIA_TF32_OVERRIDE": 1}, code=0)
    assert "confirmed" in done.stderr
    assert "os.environ['NVIDIA_TF32_OVERRIDE'] = '0'" in done.stdout


@pytest.mark.parametrize(
    ("version", "remark"),
    [("470.82", ", and a build for CUDA 12 needs 525 or later, CUDA 13 needs 580 or later"), ("580.1", "")],
)
def test_a_driver_that_is_too_old_is_named(monkeypatch, version, remark):
    monkeypatch.setattr(devices, "driver", lambda: f"NVIDIA driver {version}")
    assert devices.driver_limit() == f"this machine has NVIDIA driver {version}{remark}"


@pytest.mark.framework
def test_jax_runs_on_the_device_that_is_named(tmp_path):
    words = ("run", "--case", "sin/float32/ordinary/67", "--out", tmp_path)
    env = {"XLA_FLAGS": "--xla_force_host_platform_device_count=2"}
    opconform(*words, "--target", f"{JAX}:cpu:1", env=env, code=0)
    assert verdicts(exported(tmp_path), device="cpu:1") == {"pass"}


def test_a_gpu_target_gets_the_gpu_build_or_advice(own_cache, tmp_path):
    adapter = tmp_path / "adapter.py"
    adapter.write_text(
        SHIFTING[1].read_text().replace("    forks =", '    gpu_build = "opconform-test-gpu=={version}"\n    forks =')
    )
    write_wheel(tmp_path, "opconform_test_gpu", "1.0", {"shifting_release.py": "VERSION = '1.0+cuda'\nFAULTS = {}"})
    (tmp_path / "nvidia-smi").write_text("#!/bin/sh\necho 580.1\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    env = own_cache | {"PATH": f"{tmp_path}:/usr/bin:/bin"}
    said = opconform("doctor", "--adapter", adapter, "--target", "shifting==1.0:cuda", env=env, code=0).stdout
    assert "1.0+cuda" in said
    assert " driver " in said
    said = opconform(
        "doctor", "--adapter", adapter, "--target", "shifting==2.0:gpu", env=env | {"PIP_NO_INDEX": "1"}, code=3
    ).stdout
    assert "opconform-test-gpu==2.0 cannot be installed" in said
    assert "shifting:gpu@/path/to/python" in said


@pytest.mark.framework
@pytest.mark.skipif(devices.has_gpu(), reason="this machine has a GPU")
def test_no_gpu_build_is_fetched_for_a_machine_without_one(tmp_path):
    said = opconform("doctor", "--target", f"{TORCH}:cuda", env={"OPCONFORM_CACHE": tmp_path}, code=3).stdout
    assert "has no GPU's driver" in said
    assert not list(tmp_path.glob("envs/torch*"))


def test_a_form_is_absent_or_left_out_only_on_the_devices_that_lack_it(tmp_path):
    forms = """
    right: card.right(x)
    only: {call: card.right(x), devices: gpu}
    late: {call: card.late(x), devices: gpu, absent: It has no kernel for other devices.}"""
    suite = write_suite(tmp_path, {"twice": doubling("twice", forms, "card", "[float32]")})
    words = ("--adapter", ROOT / "tests/adapters/card.py", "--suite", suite, "--op", "twice", "--check", "output")
    opconform("run", *words, "--target", "card:cuda,card:npu", "--form", "only,late", "--out", tmp_path / "run")
    rows = exported(tmp_path / "run")
    assert {row["device"] for row in having(rows, form="only")} == {"cuda"}
    assert verdicts(rows, form="late", device="cuda") == {"pass", "fail"}
    assert verdicts(rows, form="late", device="npu") == {"pass", "unsupported"}
