"""In each framework's graph mode, a call that was not compiled gives no result that could pass."""

import pytest

from commands import JAX, MINDSPORE, PADDLE, TORCH, exported, opconform, python_beside

pytestmark = [pytest.mark.framework, pytest.mark.slow]

START = """
import os, tempfile
import numpy as np
from opconform_worker.execute import Executor
from opconform_worker.protocol import Array, Status, Task
from opconform_worker.serve import Framework

os.chdir(tempfile.mkdtemp())
framework = Framework(dict(framework=NAME, adapter="", module="", beside="", modes=["graph"]))
namespace = framework.load()
globals().update(namespace)
framework.adapter.prepare("cpu", False)
framework.adapter.select("cpu")
executor = Executor(framework.adapter, namespace)

def reply(*calls, size=3, dynamic=False):
    x = Array("float32", np.ones(size, np.float32))
    task = Task("output", "graph", 5, calls[0], ("x",), (x,), ("",), dynamic=dynamic)
    if len(calls) > 1:
        statements = tuple(f"y{number} = {call}" for number, call in enumerate(calls))
        text = ", ".join(f"y{number}" for number in range(len(calls)))
        task = task._replace(statements=statements, text=text, output_counts=(1,) * len(calls))
    return executor.run(task)

def expect(status, *calls, suspects=(), **options):
    got = reply(*calls, **options)
    assert (got.status, got.suspects) == (status, suspects), (calls, got)

expect(Status.OK, "x + x")
expect(Status.MODE_NOT_USED, "x")
"""
OF_TORCH = """
expect(Status.MODE_NOT_USED, "x + x", "x", "x * x", suspects=(1,))
expect(Status.UNSUPPORTED, "(torch._dynamo.graph_break(), x + x)[1]")
expect(Status.UNSUPPORTED, "x + x", "(torch._dynamo.graph_break(), x + x)[1]", suspects=(1,))

# The compiler traces the backward pass at once, and so is the one to say that there is none.
x = Array("float32", np.ones(3, np.float32))
task = Task("grad", "graph", 5, "torch.heaviside(x, x)", ("x",), (x,), ("",), wrt=(0,), cotangents=(x,))
assert executor.run(task).status is Status.UNSUPPORTED

# Each size of this call needs a graph of its own, beyond the limit.
compiled, lookup = [], torch._dynamo.lookup_backend
torch._dynamo.lookup_backend = lambda name: lambda graph, examples: compiled.append(examples) or graph.forward
with torch._dynamo.config.patch(cache_size_limit=1):
    for size in (2, 3, 4):
        expect(Status.OK, "x + x", "x * len([0] * len(x))", size=size, dynamic=True)
assert len(compiled) == 3, compiled

# One graph with a symbol serves both sizes.
compiled.clear()
for size in (5, 6):
    expect(Status.OK, "x + x", "x * x", size=size, dynamic=True)
assert len(compiled) == 1 and any(isinstance(each, torch.SymInt) for each in compiled[0]), compiled

torch._dynamo.lookup_backend = lambda name: lambda graph, examples: 1 / 0
with torch._dynamo.config.patch(suppress_errors=True):
    expect(Status.RAISED, "x - x")
torch._dynamo.lookup_backend = lookup
os.environ["TORCHDYNAMO_DISABLE"] = "1"
expect(Status.MODE_NOT_USED, "x / x")
"""
OF_JAX = """
expect(Status.MODE_NOT_USED, "x + x", "x", "x * x", suspects=(1,))
expect(Status.UNSUPPORTED, "x + x", "x[x > 0]", suspects=(1,))
with jax.disable_jit():
    expect(Status.MODE_NOT_USED, "x - x")
"""
OF_MINDSPORE = """
assert reply("mindspore.Tensor(x.asnumpy() * 2)").status is not Status.OK
os.environ["MS_JIT"] = "0"
expect(Status.MODE_NOT_USED, "x - x")
"""
OF_PADDLE = """
assert reply("paddle.to_tensor(x.numpy() * 2)").status is not Status.OK
"""
CHECKS = {TORCH: OF_TORCH, JAX: OF_JAX, MINDSPORE: OF_MINDSPORE, PADDLE: OF_PADDLE}


@pytest.mark.parametrize("target", CHECKS)
def test_no_fallback_break_or_empty_graph_gives_a_result(target):
    done = python_beside(target, f"NAME = {target.partition('==')[0]!r}{START}{CHECKS[target]}")
    assert done.returncode == 0, done.stderr[-3000:]


def test_a_machine_without_a_compiler_is_no_defect_of_torch_and_no_pass(tmp_path):
    words = ("--case", "exp/float32/ordinary/67", "--mode", "compile", "--out", tmp_path)
    done = opconform("run", "--target", TORCH, *words, env={"CXX": tmp_path / "none"}, code=3)
    assert "inductor needs a C++ compiler" in done.stderr
    assert {row["verdict"] for row in exported(tmp_path)} == {"skipped"}
