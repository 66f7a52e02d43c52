"""run --scheduler, against a real Dask scheduler and two workers on the loopback interface."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from distributed import Client

from commands import SHIFTING, TORCH, command, exported, opconform

pytestmark = pytest.mark.framework
FAULTS = json.dumps({"a": "off", "c": "lacking", "e": "held"})


def wait_for(path):
    deadline = time.monotonic() + 120
    while not (path.exists() and path.read_text()):
        assert time.monotonic() < deadline, f"{path} did not appear"
        time.sleep(0.05)
    return path.read_text()


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, a function that adds a worker, and the processes by name."""
    env = {**os.environ, "FAULTS": FAULTS, "GATE": str(tmp_path / "gate"), "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
    processes = {}

    def start(name, role, *words):
        words = (*words, "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        with (tmp_path / f"{name}.log").open("w") as log:
            processes[name] = subprocess.Popen(
                [sys.executable, "-m", f"distributed.cli.dask_{role}", *map(str, words)],
                env={**env, "WORKER": name},
                cwd=tmp_path,
                stderr=log,
            )

    try:
        start("scheduler", "scheduler", "--port", "0", "--scheduler-file", tmp_path / "scheduler.json")
        address = json.loads(wait_for(tmp_path / "scheduler.json"))["address"]

        def join(name, *words):
            start(name, "worker", address, "--nthreads", "1", "--no-nanny", *words)
            with Client(address) as client:
                client.wait_for_workers(len(processes) - 1, timeout=120)

        yield address, join, processes
    finally:
        for process in processes.values():
            process.kill()
            process.wait()


def test_results_equal_the_local_ones_also_when_a_worker_is_killed(cluster, shifting_suite, tmp_path):
    address, join, processes = cluster
    join("first")
    real = ("run", "--target", TORCH, "--op", "erf,cumulative_sum", "--profile", "smoke", "--mode", "eager")
    local = opconform(*real, "--out", tmp_path / "local")
    opconform(*real, "--scheduler", address, "--out", tmp_path / "remote", code=local.returncode)
    assert exported(tmp_path / "remote") == exported(tmp_path / "local")

    (tmp_path / "log.txt").write_text("Operator: aten.relu.default\ncnt: 1, ((T([64, 64], f32),), {})\n")
    replay = ("run", "--target", TORCH, "--workload", tmp_path / "log.txt", "--max-elements", 128)
    assert "its one call is right" in opconform(*replay, "--scheduler", address, "--out", tmp_path / "model").stdout

    suite = shutil.copytree(shifting_suite, tmp_path / "suite")
    words = ("run", *SHIFTING, "--suite", suite, "--op", "s_*", "--check", "output", "--timeout", "60")
    opconform(*words, "--target", "shifting", "--out", tmp_path / "local", env={"FAULTS": FAULTS}, code=1)
    on_gpu = (*words, "--target", "shifting:cuda", "--scheduler", address, "--out", tmp_path / "gpu")
    assert "no worker of the cluster has the resource GPU" in opconform(*on_gpu, code=3).stderr
    join("second", "--resources", "GPU=1")
    opconform(*on_gpu, code=1)
    assert {row["device"] for row in exported(tmp_path / "gpu")} == {"cuda"}

    (tmp_path / "gate").touch()
    with subprocess.Popen(
        command(*words, "--target", "shifting", "--scheduler", address, "--out", tmp_path / "remote")
    ) as host:
        try:
            victim = wait_for(tmp_path / "gate.reached")
            # The workers have their own copies, as they would on other machines.
            shutil.rmtree(suite)
            processes[victim].send_signal(signal.SIGKILL)
            processes[victim].wait()
        finally:
            (tmp_path / "gate").unlink()
        assert host.wait(120) == 1
    assert exported(tmp_path / "remote") == exported(tmp_path / "local")


def test_an_address_that_is_none(tmp_path):
    done = opconform(
        "run", "--target", TORCH, "--op", "erf", "--scheduler", "carrier://127.0.0.1:1", cwd=tmp_path, code=2
    )
    assert "not an address" in done.stderr
