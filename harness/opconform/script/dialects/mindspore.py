"""Scripts for MindSpore."""

from ...dtypes import Values
from .. import literals
from ..frame import commas, indented, packed, unpacking
from .dialect import Dialect

_TARGETS = {"cpu": "CPU", "cuda": "GPU", "gpu": "GPU", "ascend": "Ascend", "npu": "Ascend"}
_PULL_BACK = "pull_back = mindspore.ops.GradOperation(get_all=True, sens_param=True)"


class MindSpore(Dialect):
    module = "mindspore"

    def setup(self, pinned: bool) -> list[str]:
        kind, _, index = self.device.partition(":")
        lines = [f'mindspore.set_device("{_TARGETS.get(kind, kind)}"{f", {index}" if index else ""})']
        if self.subject.mode != "eager":
            lines.append("mindspore.set_context(mode=mindspore.GRAPH_MODE, jit_syntax_level=mindspore.STRICT)")
        # Otherwise an error surfaces in a later call, or in none.
        if pinned or self.subject.outcome.symptom in ("exception", "crash", "hang", "memory", "accepted"):
            lines.append("mindspore.runtime.launch_blocking()")
        if pinned and kind == "cpu":
            lines.append("mindspore.device_context.cpu.op_tuning.threads_num(1)")
        target = _TARGETS.get(kind, kind)
        if short := {"GPU": "tf32", "Ascend": "hf32"}.get(target):
            precision = f"mindspore.device_context.{target.lower()}.op_precision"
            lines += [f"{precision}.{kernels}_allow_{short}({self.shortcuts})" for kernels in ("conv", "matmul")]
        return lines

    def dtype(self, name: str) -> str:
        return f"mindspore.{'bool_' if name == 'bool' else name}"

    def tensor(self, values: Values) -> str:
        narrowed = ", mindspore.bfloat16" if values.dtype.name == "bfloat16" else ""
        return f"mindspore.Tensor({literals.array(values)}{narrowed})"

    def numpy(self, tensor: str, dtype: str) -> str:
        return f"{tensor}.asnumpy(){'.astype(np.float32)' if dtype == 'bfloat16' else ''}"

    def empty(self, like: Values) -> str:
        return f"mindspore.mint.empty({like.shape}, dtype={self.dtype(like.dtype.name)})"

    def clone(self, tensor: str) -> str:
        return f"{tensor}.copy()"

    def seed(self, seed: int) -> list[str]:
        return [f"mindspore.set_seed({seed})", f"mindspore.manual_seed({seed})"]

    def _first(self) -> str:
        return f"pull_back(call)({commas(self.frame.wrt)}, {packed([*self.frame.cotangents])})"

    def grad(self) -> list[str]:
        frame = self.frame
        return ["", *frame.function(frame.wrt), _PULL_BACK, f"{unpacking(frame.grads)} = {self._first()}"]

    def grad2(self) -> list[str]:
        frame, inputs = self.frame, commas(self.frame.wrt)
        return [
            "",
            *frame.function(frame.wrt),
            f"def gradients({inputs}):",
            f"    return {self._first()}{'[0]' * (len(frame.wrt) == 1)}",
            "",
            _PULL_BACK,
            f"{unpacking(frame.grads)} = pull_back(gradients)({inputs}, {packed([*frame.tangents])})",
        ]

    def jvp(self) -> list[str]:
        frame = self.frame
        pushed = f"mindspore.jvp(call, {packed(frame.wrt)}, {packed([*frame.tangents])})[1]"
        return ["", *frame.function(frame.wrt), f"{commas(frame.jvps)} = {pushed}"]

    def staged(self, mode: str) -> list[str]:
        frame, inputs = self.frame, [*self.frame.inputs]
        net = ["", "class Net(mindspore.nn.Cell):", *indented(frame.function(["self", *inputs], "construct"))]
        if not frame.wrt:
            return [*net, f"result = Net()({commas(inputs)})"]
        grads = unpacking([f"grad_{name}" if name in frame.wrt else "_" for name in inputs])
        return [*net, _PULL_BACK, f"{grads} = pull_back(Net())({commas(inputs)}, {packed([*frame.cotangents])})"]
