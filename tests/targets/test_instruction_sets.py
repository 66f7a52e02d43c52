"""A run says which vector instructions the framework used."""

import platform
from pathlib import Path

import pytest

from commands import JAX, MINDSPORE, PADDLE, TORCH, exported, opconform, write_suite
from opconform_worker.processor import widest_instruction_set

on_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="the sets named here are those of x86-64")
NEGATION = ("--case", "negative/float32/ordinary/67", "--check", "output", "--mode", "eager")
ADAPTER = """
import os
import numpy as np
from opconform_worker import Adapter, Array

class Vectors(Adapter):
    name = "vectors"
    views = False
    def load(self, modes): return {"vectors": np}
    def version(self): return "1"
    def tensor(self, array): return array.data.copy()
    def array(self, tensor): return Array(tensor.dtype.name, tensor)
    def instruction_set(self): return os.environ["SET"]
"""


def sets_of(run):
    return {(row["framework"], row["instruction_set"]) for row in exported(run)}


@on_x86
def test_the_widest_set_is_the_processors():
    flags = Path("/proc/cpuinfo").read_text().split()
    assert widest_instruction_set() == ("AVX512" if "avx512bw" in flags else "AVX2")
    assert widest_instruction_set("AVX") == "AVX"


@on_x86
@pytest.mark.framework
def test_each_framework_records_the_set_that_it_uses(tmp_path):
    narrower = {"ATEN_CPU_CAPABILITY": "default", "XLA_FLAGS": "--xla_cpu_max_isa=AVX"}
    targets = ",".join([TORCH, PADDLE, MINDSPORE, JAX])
    opconform("run", "--target", targets, *NEGATION, "--out", tmp_path, env=narrower, code=0)
    widest = widest_instruction_set()
    assert sets_of(tmp_path) == {("torch", "DEFAULT"), ("jax", "AVX"), ("paddle", widest), ("mindspore", widest)}


def test_shards_from_unlike_machines_name_both_sets(tmp_path):
    (tmp_path / "vectors.py").write_text(ADAPTER)
    calls = "framework: vectors\ncalls:\n  negative: vectors.negative(x)\n  abs: vectors.abs(x)\n"
    suite = write_suite(tmp_path / "suite", {"calls": calls})
    words = ("--adapter", tmp_path / "vectors.py", "--target", "vectors", "--suite", suite, "--op", "negative,abs")
    words += ("--dtype", "float32", "--check", "output", "--profile", "smoke")
    for shard, name in enumerate(["AVX512", "AVX2"], 1):
        opconform("run", *words, "--shard", f"{shard}/2", "--out", tmp_path / name, env={"SET": name}, code=0)
    opconform("merge", tmp_path / "AVX512", tmp_path / "AVX2", "--out", tmp_path / "both", code=0)
    assert sets_of(tmp_path / "both") == {("vectors", "AVX2+AVX512")}
    assert any("(AVX2+AVX512)" in page.read_text() for page in (tmp_path / "both").rglob("target-*.html"))
