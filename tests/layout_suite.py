"""A suite for tests/adapters/channels_last.py, whose operator has the channels first."""

from commands import ROOT, exported, opconform, write_suite

ADAPTER = ROOT / "tests/adapters/channels_last.py"
SPEC = """\
op: mix
summary: A convolution with a kernel of one.
kind: product
leading: float64
modes: [graph]
dims: {N: [2, 1], I: [3, 1], O: [5, 3], L: [4, 3]}
args:
  x: {dtypes: [float64, complex128], shape: [N, I, L]}
  weight: {shape: [O, I]}
  bias: {shape: [O], optional: true}
reference: own.mix
skip: {real_size: Not needed., grad2: Not needed.}
invalid: [{weight: [5, 7]}, {bias: [1, 1, 1, 1]}]
calls:
  last:
    call: last.mix(x, weight)
    layout: {x: N I L -> N L I, weight: O I -> I O, out: N O L -> N L O}
    plus: bias
"""
REFERENCE = """
@array
def mix(x, weight, bias):
    return weight @ x if bias is None else weight @ x + bias[:, None]
"""


def write(folder):
    return write_suite(folder, {"mix": SPEC}, REFERENCE)


def options(suite, adapter=ADAPTER):
    return ("--adapter", adapter, "--target", "last", "--suite", suite)


def results(suite, out, *words, code=None, adapter=ADAPTER, **env):
    opconform("run", *options(suite, adapter), "--op", "mix", "--out", out, "-j", 1, *words, code=code, env=env)
    return exported(out)
