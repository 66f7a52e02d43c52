"""A decoder block's training step in bfloat16, on torch with faults planted at single layers."""

import pytest

from commands import ROOT, TORCH, exported, opconform

pytestmark = pytest.mark.framework

BLOCK = """
schema: 1
framework: torch
calls:
- call: torch.nn.functional.embedding
  where: [embed]
  backward: true
  args:
  - {dtype: int64, shape: [2, 48], range: [3, 490]}
  - {dtype: bfloat16, shape: [500, 64], grad: true, range: [-1, 1], mean: 0, scale: 0.1}
- call: torch.nn.functional.linear
  where: [block.mlp.up]
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 48, 64], grad: true, range: [-30, 9], mean: 0, scale: 1}
  - {dtype: bfloat16, shape: [192, 64], grad: true, range: [-1, 1], mean: 0, scale: 0.2}
- call: torch.nn.functional.silu
  where: [block.mlp.activation]
  backward: true
  args: [{dtype: bfloat16, shape: [2, 48, 192], strides: [18432, 384, 1], grad: true, range: [-20, 20], scale: 2}]
- call: torch.nn.functional.linear
  where: [block.mlp.down]
  backward: true
  args:
  - {dtype: bfloat16, shape: [2, 48, 192], grad: true, range: [-9, 9], mean: 0, scale: 1}
  - {dtype: bfloat16, shape: [64, 192], grad: true, range: [-1, 1], mean: 0, scale: 0.2}
- call: torch.nn.functional.scaled_dot_product_attention
  where: [block.attention]
  backward: true
  args:
  - &heads {dtype: bfloat16, shape: [2, 4, 48, 16], strides: [3072, 16, 64, 1], grad: true, range: [-5, 5], scale: 1}
  - *heads
  - *heads
  kwargs: {is_causal: true}
- call: torch.nn.functional.scaled_dot_product_attention
  where: [block.other_attention]
  backward: true
  args:
  - &pair {dtype: bfloat16, shape: [2, 2, 48, 32], strides: [3072, 32, 64, 1], grad: true, range: [-5, 5], scale: 1}
  - *pair
  - *pair
  kwargs: {is_causal: true}
- call: torch.nn.functional.cross_entropy
  where: [loss]
  backward: true
  args:
  - {dtype: float32, shape: [96, 500], grad: true, range: [-20, 30], mean: 5, scale: 4}
  - {dtype: int64, shape: [96], range: [3, 490], fill: -100, fill_share: 0.1}
"""


def test_faults_at_single_layers_are_named_and_the_others_are_right(tmp_path):
    (tmp_path / "block.yaml").write_text(BLOCK)
    words = ("--adapter", ROOT / "tests/adapters/one_layer.py", "--target", TORCH)
    text = opconform("run", *words, "--workload", tmp_path / "block.yaml", "--out", tmp_path / "run", code=1).stdout
    rows = exported(tmp_path / "run")
    failing = {(*row["places"], row["check"]) for row in rows if row["verdict"] == "fail"}
    planted = {("block.mlp.down", "grad"), ("block.attention", "output"), ("block.attention", "grad")}
    assert failing == planted
    assert "WRONG  linear  block.mlp.down\n" in text and "KNOWN  " in text
    assert text.splitlines()[-1].endswith("2 of its 7 calls are wrong.")
