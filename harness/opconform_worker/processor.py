"""The vector instructions that the processor offers, under the names that PyTorch gives them."""

from __future__ import annotations

import importlib

import numpy as np

#: From the widest down: a name, and the features that it needs, as numpy detects them.
INSTRUCTION_SETS = {
    "AVX512": ("AVX512F", "AVX512BW", "AVX512DQ", "AVX512VL"),
    "AVX2": ("AVX2", "FMA3"),
    "AVX": ("AVX",),
    "SSE4_2": ("SSE42",),
    "SVE": ("SVE",),
    "NEON": ("ASIMD",),
    "VSX": ("VSX",),
}


def widest_instruction_set(limit: str = "") -> str:
    """No wider than `limit`, if that is one of the names. Empty if the processor has none of them."""
    core = "core" if np.__version__.startswith("1.") else "_core"
    offered = getattr(importlib.import_module(f"numpy.{core}._multiarray_umath"), "__cpu_features__", {})
    names = list(INSTRUCTION_SETS)
    allowed = names[names.index(limit) :] if limit in names else names
    return next((name for name in allowed if all(map(offered.get, INSTRUCTION_SETS[name]))), "")
