"""A numpy framework whose eager calls compile too, and are noted in EAGER_CALLS. It has no float16 at all."""

import os
from types import SimpleNamespace

from compiling import Compiling

from opconform_worker.adapter import Unsupported


class CostlyEager(Compiling):
    name = "costly_eager"
    speaks = "toy"
    modes = ("eager", "graph")
    compiles = ("output",)
    joint_modes = ("graph",)
    in_a_graph = False

    def load(self, modes):
        return {"toy": SimpleNamespace(twice=self.twice)}

    def twice(self, x):
        if not self.in_a_graph:
            with open(os.environ["EAGER_CALLS"], "a") as calls:
                print(x.dtype, file=calls)
        if x.dtype == "float16":
            raise RuntimeError("lowering failed") if self.in_a_graph else Unsupported("no float16")
        return x + x

    def stage(self, mode, program, inputs, wrt):
        staged = super().stage("wrong", program, inputs, wrt)

        def run(tensors, cotangents):
            self.in_a_graph = True
            try:
                return staged(tensors, cotangents)
            finally:
                self.in_a_graph = False

        return run
