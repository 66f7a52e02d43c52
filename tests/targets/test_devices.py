"""What the harness does for a device, on a pretended one. tests/gpu/ has the tests that need a real one."""

import pytest

from commands import (
    JAX,
    ROOT,
    SHIFTING,
    TORCH,
    doubling,
    exported,
    having,
    opconform,
    verdicts,
    write_suite,
    write_wheel,
)
from opconform.store.database import Store
from opconform.targets import devices

KERNELS = ("right", "late", "poison", "jitter", "racy", "shortcut", "strayed")
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("devices")]


@pytest.fixture(scope="module")
def on_card(tmp_path_factory):
    home = tmp_path_factory.mktemp("card")
    suite = write_suite(home / "suite", {k: doubling(f"c_{k}", f"card.{k}(x)", "card", "[float32]") for k in KERNELS})

    def run(name, *words, target="card:cuda"):
        words = (
            "--adapter",
            ROOT / "tests/adapters/card.py",
            "--target",
            target,
            "--suite",
            suite,
            "--op",
            "c_*",
            *words,
        )
        done = opconform(
            "run", *words, "--check", "output", "-j", "2", "--out", home / name, env={"USED": home / f"{name}.txt"}
        )
        with Store.open(home / name) as store:
            (facts,) = store.info.targets.values()
        return exported(home / name), facts, done.stdout, set((home / f"{name}.txt").read_text().split())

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
    assert (facts.hardware, used) == ("Pretended Card", {"cuda:0", "cuda:1"})
    rows, facts, _, used = on_card("short", "--shortcuts", target="card:cuda:1")
    assert "fail" in verdicts(rows, op="c_shortcut")
    assert (facts.settings, used) == ({"tf32": True, "override": None}, {"cuda:1"})


@pytest.mark.framework
def test_jax_runs_on_the_device_that_is_named(tmp_path):
    words = ("run", "--case", "sin/float32/ordinary/67", "--out", tmp_path)
    env = {"XLA_FLAGS": "--xla_force_host_platform_device_count=2"}
    opconform(*words, "--target", f"{JAX}:cpu:1", env=env, code=0)
    assert verdicts(exported(tmp_path), device="cpu:1") == {"pass"}


def test_a_gpu_target_gets_the_gpu_build_or_advice(tmp_path):
    adapter = tmp_path / "adapter.py"
    adapter.write_text(
        SHIFTING[1].read_text().replace("    forks =", '    gpu_build = "opconform-test-gpu=={version}"\n    forks =')
    )
    write_wheel(tmp_path, "opconform_test_gpu", "1.0", {"shifting_release.py": "VERSION = '1.0+cuda'\nFAULTS = {}"})
    (tmp_path / "nvidia-smi").write_text("#!/bin/sh\necho 580.1\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    env = {"OPCONFORM_CACHE": tmp_path / "cache", "PIP_FIND_LINKS": tmp_path, "PATH": f"{tmp_path}:/usr/bin:/bin"}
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
