"""A numpy framework whose eager calls compile too. Its graphs are wrong in float64, and do not take float16."""

from compiling import Compiling

from opconform_worker.adapter import Unsupported


class AlwaysCompiling(Compiling):
    name = "always_compiling"
    speaks = "toy"
    modes = ("eager", "graph")
    compiles = ("output",)
    joint_modes = ("graph",)

    def stage(self, mode, program, inputs, wrt):
        if any(array.dtype == "float16" for array in inputs):
            raise Unsupported("no float16 in a graph")
        return super().stage("wrong", program, inputs, wrt)
