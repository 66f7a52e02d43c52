from types import SimpleNamespace

import pytest

from commands import ROOT, opconform, write_suite

CALLS = """
framework: layered
calls:
  linear: layered.linear(x, weight)
  softmax: layered.softmax(x, axis)
  relu: {function: layered.relu(x), other: layered.rectify(x)}
"""
MODEL = """
schema: 1
framework: torch
calls:
- call: torch.nn.functional.linear
  count: 12
  where: [blocks.0.up]
  args:
  - {dtype: float32, shape: [4, 16, 32], range: [-4, 4], mean: 0, scale: 1}
  - {dtype: float32, shape: [96, 32], range: [-0.5, 0.5]}
- call: torch.nn.functional.linear
  count: 12
  where: [blocks.0.down <b>&amp;, blocks.1.down]
  args:
  - {dtype: float32, shape: [4, 16, 96], strides: [96, 384, 1], range: [-4, 4], mean: 0, scale: 1}
  - {dtype: float32, shape: [32, 96], range: [-0.5, 0.5]}
- call: torch.nn.functional.relu
  where: [blocks.0.activation]
  args: [{dtype: float32, shape: [4, 16, 96], range: [-2, 2]}]
- call: torch.softmax
  where: [head]
  args: [{dtype: float32, shape: [4, 300], range: [-9, 9]}, -1]
- call: torch.Tensor.view
  args: [{dtype: float32, shape: [4, 300]}, -1]
- call: torch.no_such_operator
  where: [head.custom]
  args: [{dtype: float32, shape: [4]}]
"""


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    """A workload of five calls that compute, and the options that give the framework `layered` its calls."""
    folder = tmp_path_factory.mktemp("model")
    (folder / "tiny.yaml").write_text(MODEL)
    adapter, suite = ROOT / "tests/adapters/layered.py", write_suite(folder / "suite", {"layered": CALLS})
    known = ("--adapter", adapter, "--suite", suite)

    def run(out, *words, code, fault="", file=folder / "tiny.yaml"):
        words = ("--target", "layered", "--workload", file, "--out", out, "--jobs", 1, *words)
        return opconform("run", *known, *words, code=code, env={"FAULT": fault})

    return SimpleNamespace(file=folder / "tiny.yaml", adapter=adapter, suite=suite, known=known, run=run)


@pytest.fixture(scope="session")
def faulty(model, tmp_path_factory):
    """A run with the fault, whose workload's file is gone."""
    folder = tmp_path_factory.mktemp("faulty")
    (folder / "tiny.yaml").write_text(MODEL)
    text = model.run(folder / "run", code=1, fault="1", file=folder / "tiny.yaml").stdout
    (folder / "tiny.yaml").unlink()
    return SimpleNamespace(folder=folder / "run", text=text)


@pytest.fixture(scope="session")
def mended(model, faulty, tmp_path_factory):
    """The failing case of `faulty`, without the fault."""
    folder = tmp_path_factory.mktemp("mended")
    done = opconform("run", "--failed", faulty.folder, *model.known, "--target", "layered", "--out", folder, code=0)
    return SimpleNamespace(folder=folder, text=done.stdout)
