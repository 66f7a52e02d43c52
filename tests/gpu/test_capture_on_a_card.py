import subprocess
from pathlib import Path

import pytest

from commands import command, exported, opconform, verdicts
from opconform.capture.process import interpreter
from opconform.targets.target import choose
from opconform.workloads.workload_file import read_workload

SCRIPT = Path(__file__).with_name("mixed_precision_training.py")


@pytest.mark.parametrize("words", [["cuda"], ["cuda", "compile"]], ids=["eager", "compiled"])
def test_a_training_script_is_captured_unchanged_and_replayed(torch_target, tmp_path, words):
    out, python = tmp_path / "model.yaml", interpreter(choose([torch_target], [])[0], print)
    captured, plain = (
        subprocess.run([*start, SCRIPT, *words], stdout=subprocess.PIPE, text=True, check=True)
        for start in (command("capture", "--target", torch_target, "--out", out, "--"), [python])
    )
    assert captured.stdout == plain.stdout
    workload = read_workload(out)
    last = {call.name.rpartition(".")[2]: call for call in workload.calls}
    assert workload.complete and "cuda" in workload.origin["device"]
    assert last["linear"].backward and {tensor.dtype for tensor in last["linear"].args} == {"bfloat16"}
    assert last["linear"].args[0].low < 0 < last["linear"].args[0].high
    assert {call.args[0].dtype for call in workload.calls if call.name.endswith(".layer_norm")} == {"float32"}
    assert "_foreach_addcdiv_" in last and last["expm1"].args[0].low is None
    if "compile" not in words:
        print(opconform("run", "--workload", out, "--target", torch_target, "--out", tmp_path / "run").stdout)
        assert verdicts(exported(tmp_path / "run"), op="linear") == {"pass"}
