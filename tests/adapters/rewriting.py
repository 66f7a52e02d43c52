"""NumPy with a compiler, the mode `fused`, which rewrites a program's text. REWRITES names its wrong rules.

REMOVED names functions that this release does not have.
"""

import os
import re

import numpy as np

from opconform_worker import DTYPES, Adapter, Array, Unsupported
from opconform_worker.adapter import NotRun, listed

REWRITES, VERSION = os.environ.get("REWRITES", "").split(), os.environ.get("VERSION", "1.0")

#: Each is a pattern in the text, and what replaces it. A line of a joint graph is one program.
RULES = {
    "negative_before_sum": (r"\b(\w+) = numpy\.negative(\((?=(?:.|\n)*numpy\.sum\(\1\b))", r"\1 = numpy.positive\2"),
    "copy_left_out": (r"numpy\.copy\(", "numpy.asarray("),
    "constant_keeps_dtype": (r"((\w+) = numpy\.(?:ones|full)(?:.|\n)*numpy\.cumsum\(\2, -?\d), dtype=\w+", r"\1"),
    "square_in_place": (r"numpy\.square\((\w+)\)", r"numpy.square(\1, out=\1)"),
    "flat_maximum": (r"(numpy\.max\(\w+, axis=\d), keepdims=True", r"\1"),
    "flip_then_roll": (r"((\w+) = numpy\.flip(?:.|\n)*)numpy\.roll\(\2\b", r"\1numpy.unsupported_fusion(\2"),
    "sine_beside_cosine": (r"numpy\.sin\((?=(?:.|\n)*numpy\.cos\()", "numpy.cos("),
    "nan_lost": (r"numpy\.maximum\(", "numpy.fmax("),
}
_STEP = 2.0**-20


def differences(function, inputs, cotangents):
    """A gradient that owes nothing to the reference's own. It is for small inputs in float64."""
    if any(each.dtype != np.float64 for each in inputs):
        raise Unsupported("gradients need float64")

    def total(position, index, step):
        moved = [each.copy() for each in inputs]
        moved[position][index] += step
        return sum((y * weight).sum() for y, weight in zip(listed(function(*moved)), cotangents, strict=True))

    gradients = [np.zeros_like(each) for each in inputs]
    for position, gradient in enumerate(gradients):
        for index in np.ndindex(gradient.shape):
            gradient[index] = (total(position, index, _STEP) - total(position, index, -_STEP)) / (2 * _STEP)
    # The tests' gradients are multiples of this.
    return [np.round(each * 1024) / 1024 for each in gradients]


class Rewriting(Adapter):
    name = "rewriting"
    speaks = "numpy"
    modes = ("eager", "fused")
    joint_modes = ("fused",)
    forks = True

    def load(self, modes):
        np.seterr(all="ignore")
        for name in os.environ.get("REMOVED", "").split():
            delattr(np, name)
        self.names = {"numpy": np, **{name: np.dtype(name) for name in DTYPES if name != "bfloat16"}}
        return self.names

    def version(self):
        return VERSION

    def tensor(self, array):
        if array.dtype == "bfloat16":
            raise Unsupported("NumPy has no bfloat16")
        return np.array(array.data, order="C")

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape)

    def grad(self, function, inputs, cotangents):
        if "gradients" not in REWRITES:
            raise Unsupported("no gradients")
        return differences(function, inputs, cotangents)

    def stage(self, mode, program, inputs, wrt):
        if "gives_up" in REWRITES:
            raise NotRun("it fell back on eager mode")
        source, scope = program.source, {"inf": np.inf, "nan": np.nan, **self.names}
        for pattern, replacement in (RULES[name] for name in REWRITES if name in RULES):
            source = re.sub(pattern, replacement, source)
        if wrt:
            source = source.replace("numpy.square(", "numpy.positive(")
        exec(source, scope)

        def run(tensors, cotangents):
            gradients = differences(scope["call"], tensors, cotangents) if wrt else ()
            return [gradients[position] for position in wrt] or listed(scope["call"](*tensors))

        return run
