"""A numpy framework with nothing but `stage`. Each mode is a compiler with one flaw, and notes its graphs in GRAPHS."""

import os
from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array
from opconform_worker.adapter import NotRun, listed


class Compiling(Adapter):
    name = "compiling"
    speaks = "toy"
    modes = ("eager", "sound", "wrong", "raising", "crashing", "leaking", "clashing", "choosy", "single")
    forks = True
    views = False

    def load(self, modes):
        return {"toy": SimpleNamespace(twice=lambda x: x + x)}

    def version(self):
        return "1.0"

    def tensor(self, array):
        return np.array(array.data)

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def stage(self, mode, program, inputs, wrt):
        dtypes = [array.dtype for array in inputs]
        with open(os.environ.get("GRAPHS", os.devnull), "a") as graphs:
            print(mode, len(wrt), *dtypes, file=graphs)
        meet = {"float16", "float64"} <= set(dtypes)
        if (mode == "raising" and "float64" in dtypes) or (mode == "clashing" and meet):
            raise RuntimeError("C++ compile error: no match for 'operator+' on Vectorized<double>")
        if mode == "choosy" and not ("twice" in program.source and "float32" in dtypes):
            raise NotRun("nothing to fuse")

        def run(tensors, cotangents):
            if mode == "crashing" and any(x.dtype == "float64" and np.isnan(x).any() for x in tensors):
                os.abort()
            # Every call is linear, so the same program gives its gradient.
            outputs = listed(program.function(*(cotangents or tensors)))
            if mode == "wrong" or (mode == "leaking" and meet):
                return [y + 1 if y.dtype == "float64" else y for y in outputs]
            return outputs[:1] if mode == "single" else outputs

        return run
