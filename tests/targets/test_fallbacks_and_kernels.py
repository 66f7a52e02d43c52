"""The frameworks' settings for devices, as far as their CPU builds show them."""

import pytest

from commands import (
    MINDSPORE,
    PADDLE,
    TORCH,
    doubling,
    exported,
    having,
    opconform,
    python_beside,
    verdicts,
    write_suite,
)

pytestmark = pytest.mark.framework

FALLING_BACK = """
import warnings
from types import SimpleNamespace
from opconform_worker.adapters.torch import TorchAdapter

class FallingBack(TorchAdapter):
    name = "falling"

    def load(self, modes):
        def double(x):
            warnings.warn("The operator 'aten::add' on the XPU backend is falling back to run on the CPU.")
            return x + x

        return super().load(modes) | {"falling": SimpleNamespace(double=double)}
"""


def test_a_call_that_torch_hands_to_the_cpu_is_unsupported(tmp_path):
    (tmp_path / "adapter.py").write_text(FALLING_BACK)
    suite = write_suite(tmp_path, {"double": doubling("double", "falling.double(x)", "falling", "[float32]")})
    python = python_beside(TORCH, "import sys; print(sys.executable)").stdout.strip()
    words = ("--adapter", tmp_path / "adapter.py", "--suite", suite, "--case", "double/float32/ordinary/67")
    # With an index, the CPU is treated as any other device.
    opconform("run", "--target", f"falling:cpu:0@{python}", *words, "--out", tmp_path / "run")
    rows = exported(tmp_path / "run")
    assert verdicts(rows) == {"unsupported"}
    assert "falling back" in rows[0]["message"]


def test_paddle_may_not_take_the_cpus_kernel_on_a_device():
    program = """
from opconform_worker.adapters.paddle import PaddleAdapter
adapter = PaddleAdapter()
paddle = adapter.load([])["paddle"]
for device in ("cpu", "npu"):
    adapter.prepare(device, False)
    print(*paddle.get_flags("FLAGS_enable_api_kernel_fallback").values())
"""
    assert python_beside(PADDLE, program).stdout.split() == ["True", "False"]


def test_mindspore_says_what_it_needs_on_a_gpu():
    python = python_beside(MINDSPORE, "import sys; print(sys.executable)").stdout.strip()
    said = opconform("doctor", "--target", f"mindspore:cuda@{python}", code=3).stdout
    assert "CUDA 11.1 or 11.6 and cuDNN 8" in " ".join(said.split())


def test_attention_meets_each_backend_of_the_cpu_and_says_which_ran(tmp_path):
    words = ("--case", "scaled_dot_product_attention/float32/ordinary/aligned", "--mode", "eager", "--check", "output")
    opconform("run", "--target", TORCH, *words, "--out", tmp_path, code=0)
    rows = having(exported(tmp_path), verdict="pass")
    said = {form: {row["message"] for row in having(rows, form=form)} for form in {row["form"] for row in rows}}
    assert said.keys() == {"aligned.function", "aligned.flash", "aligned.math"}
    assert said["aligned.flash"] == {"the flash kernel ran"} <= said["aligned.function"]
    assert said["aligned.math"] == {"the math kernel ran"}
