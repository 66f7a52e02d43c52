"""The script runs as Python would run it, however it ends."""

import json
import os
import signal
import subprocess
import sys

import pytest

from commands import TORCH, command, opconform
from opconform.capture.process import run_script
from opconform.errors import Incomplete
from opconform.workloads.workload_file import read_workload

SURROUNDINGS = """
import json, os, sys
import sitecustomize
loaded = [name for name in ("numpy", "opconform") if name in sys.modules]
variables = [os.environ.get(name) for name in ("OPENBLAS_NUM_THREADS", "PYTHONHASHSEED")]
print(json.dumps([__name__, sys.argv, sys.path, os.getcwd(), input(), loaded, variables, sitecustomize.WORD]))
sys.exit(7)
"""
CALLING = "import os, time, torch\nx = torch.ones(3)\nfor _ in range(5):\n    x.sin()\n"


def capture(folder, target, *words, options=()):
    return command("capture", "--target", target, "--out", folder / "model.yaml", *options, "--", *words)


def counts(folder):
    workload = read_workload(folder / "model.yaml")
    assert not workload.complete
    return {call.name: call.count for call in workload.calls}, workload.origin["stopped_by"]


@pytest.mark.parametrize("start", [["train.py"], ["-m", "train"]])
def test_the_script_sees_what_it_would_see_alone(tmp_path, start):
    (tmp_path / "train.py").write_text(SURROUNDINGS)
    (tmp_path / "site").mkdir()
    (tmp_path / "site/sitecustomize.py").write_text("WORD = 'its own'")
    (tmp_path / "model.yaml").write_text("earlier")
    words = [*start, "--out", "a b", "--", "-h"]
    environ = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), os.environ.get("PYTHONPATH", "")])}
    environ.pop("OPENBLAS_NUM_THREADS", None)
    plain, captured = (
        subprocess.run(each, cwd=tmp_path, env=environ, input="typed\n", capture_output=True, text=True, check=False)
        for each in ([sys.executable, *words], capture(tmp_path, f"torch@{sys.executable}", *words))
    )
    assert json.loads(captured.stdout) == json.loads(plain.stdout)
    assert captured.returncode == plain.returncode == 7
    assert "made no call of torch" in captured.stderr
    assert (tmp_path / "model.yaml").read_text() == "earlier"


def test_a_script_that_ends_well_without_a_call_is_no_success(tmp_path):
    (tmp_path / "idle.py").write_text("")
    assert "was not written" in opconform("capture", "--target", "paddle", "-m", "idle", cwd=tmp_path, code=3).stderr


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--target", "torch"], "name the script after --"),
        (["--target", "torch", "--", "gone.py"], "there is no script gone.py"),
        (["--target", "torch", "--", "python3", "train.py"], "leave out python3"),
        (["--target", "jax", "--", "train.py"], "capture records torch and paddle, not jax"),
        (["--target", "torch", "--out", ".", "--", "train.py"], "is not a file"),
        (["--target", "torch", "--out", "train.py", "--", "train.py"], "would be overwritten"),
        (["--target", "torch", "--out", "train.py/model.yaml", "--", "train.py"], "cannot be written"),
    ],
)
def test_a_mistake_is_told_before_the_script_runs(tmp_path, words, said):
    (tmp_path / "train.py").write_text("print('ran')")
    done = opconform("capture", *words, cwd=tmp_path, code=2)
    assert said in done.stderr
    assert not done.stdout


@pytest.mark.framework
def test_a_script_that_is_killed_loses_nothing(tmp_path):
    (tmp_path / "train.py").write_text(f"{CALLING}os.kill(os.getpid(), 9)")
    assert subprocess.run(capture(tmp_path, TORCH, tmp_path / "train.py"), check=False).returncode == 137
    assert counts(tmp_path) == ({"torch.ones": 1, "torch.Tensor.sin": 5}, "SIGKILL")


@pytest.mark.framework
def test_a_signal_reaches_the_script_and_its_calls_are_kept(tmp_path):
    (tmp_path / "train.py").write_text(f"{CALLING}print(flush=True)\ntime.sleep(60)")
    with subprocess.Popen(capture(tmp_path, TORCH, tmp_path / "train.py"), stdout=subprocess.PIPE) as running:
        running.stdout.readline()
        running.send_signal(signal.SIGTERM)
    assert running.returncode == 143
    assert counts(tmp_path) == ({"torch.ones": 1, "torch.Tensor.sin": 5}, "SIGTERM")


@pytest.mark.framework
def test_the_limit_ends_even_a_script_that_catches_everything(tmp_path):
    loop = "while True:\n    try:\n        x.cos()\n    except BaseException as end:\n        print(repr(end))\n"
    (tmp_path / "train.py").write_text(CALLING + loop)
    words = capture(tmp_path, TORCH, tmp_path / "train.py", options=["--max-calls", 10])
    assert subprocess.run(words, capture_output=True, text=True, check=True).stdout == "SystemExit(0)\n"
    assert counts(tmp_path) == ({"torch.ones": 1, "torch.Tensor.sin": 5, "torch.Tensor.cos": 4}, "--max-calls")


def test_a_system_that_cannot_pass_signals_on_is_refused(monkeypatch):
    """As macOS is."""
    monkeypatch.delattr(signal, "sigwaitinfo")
    with pytest.raises(Incomplete, match="capture needs Linux"):
        run_script(sys.executable, ["-c", ""], {}, {})
