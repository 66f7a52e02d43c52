"""Scripts for PyTorch."""

from collections.abc import Sequence

from ...dtypes import Values
from .. import literals
from ..frame import commas, indented, packed, unpacking
from .dialect import Dialect

_BACKENDS = {"graph": "aot_eager", "compile": "inductor"}


class Torch(Dialect):
    module = "torch"

    def setup(self, pinned: bool) -> list[str]:
        lines = ["torch.set_num_threads(1)"] if pinned else []
        if self.device != "cpu":
            lines.append(f'torch.set_default_device("{self.device.replace("gpu", "cuda")}")')
        if self.device.startswith(("cuda", "gpu")):
            switches = [f"cuda.matmul.allow_{half}_reduced_precision_reduction" for half in ("fp16", "bf16")]
            switches += ["cuda.matmul.allow_tf32", "cudnn.allow_tf32"]
            lines += [f"torch.backends.{switch} = {self.shortcuts}" for switch in switches]
        return lines

    def tensor(self, values: Values) -> str:
        data = literals.nested(values) if literals.is_listed(values) else literals.array(values)
        return f"torch.tensor({data}, dtype=torch.{values.dtype.name})"

    def numpy(self, tensor: str, dtype: str) -> str:
        widened = {"bfloat16": ".float()"}.get(dtype, "")
        return f"{tensor}{widened}.numpy(force=True)"

    def conjugated(self, values: Values) -> str:
        return f"{self.tensor(values.conj())}.conj()"

    def permute(self, tensor: str, axes: Sequence[int]) -> str:
        return f"{tensor}.permute{tuple(axes)}"

    def seed(self, seed: int) -> list[str]:
        return [f"torch.manual_seed({seed})"]

    def _leaves(self) -> list[str]:
        return [f"{name}.requires_grad_()" for name in self.frame.wrt]

    def _pull_back(self, outputs: str, weights: str, more: str = "") -> str:
        unused = ", allow_unused=True" if self.unreached() else ""
        return f"torch.autograd.grad({outputs}, [{commas(self.frame.wrt)}], {weights}{more}{unused})"

    def grad(self) -> list[str]:
        frame = self.frame
        pulled = self._pull_back(packed(frame.picked), packed([*frame.cotangents]))
        return [*self._leaves(), *frame.compute, f"{unpacking(frame.grads)} = {pulled}"]

    def grad2(self) -> list[str]:
        frame, tangents = self.frame, [*self.frame.tangents]
        first = self._pull_back(packed(frame.picked), packed([*frame.cotangents]), ", create_graph=True")
        lines = [*self._leaves(), *frame.compute, f"first = {first}"]
        if len(tangents) == 1 and not self.other_terms("torch"):
            return [*lines, f"{unpacking(frame.grads)} = {self._pull_back('first', tangents[0])}"]
        return [
            *lines,
            f"pairs = [(g, t) for g, t in zip(first, [{commas(tangents)}]) if g is not None and g.requires_grad]",
            *self.other_terms("torch"),
            f"{unpacking(frame.grads)} = {self._pull_back('[g for g, _ in pairs]', '[t for _, t in pairs]')}",
        ]

    def jvp(self) -> list[str]:
        frame, task = self.frame, self.subject.task
        # A dual tensor needs memory of its own for every element, which an expanded view lacks.
        dense = [".contiguous()" * (task.layouts[position] == "expanded") for position in task.wrt]
        duals = zip(frame.wrt, dense, frame.tangents, strict=True)
        body = [
            *(f"{name} = fwad.make_dual({name}{copy}, {tangent})" for name, copy, tangent in duals),
            *frame.compute,
            *(f"{name} = fwad.unpack_dual({y}).tangent" for name, y in zip(frame.jvps, frame.picked, strict=True)),
        ]
        return ["fwad = torch.autograd.forward_ad", "with fwad.dual_level():", *indented(body)]

    def staged(self, mode: str) -> list[str]:
        frame = self.frame
        lines = [
            "",
            f'@torch.compile(backend="{_BACKENDS[mode]}", fullgraph=True, dynamic=False)',
            *frame.function([*frame.inputs]),
            *self._leaves(),
            f"result = call({commas([*frame.inputs])})",
        ]
        if frame.wrt:
            lines.append(f"{unpacking(frame.grads)} = {self._pull_back('result', packed([*frame.cotangents]))}")
        return lines
