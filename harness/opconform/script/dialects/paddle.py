"""Scripts for PaddlePaddle."""

from collections.abc import Sequence

from ...dtypes import Values
from .. import literals
from ..frame import commas, indented, unpacking
from .dialect import Dialect


class Paddle(Dialect):
    module = "paddle"

    def setup(self, pinned: bool) -> list[str]:
        lines = []
        if self.subject.outcome.symptom == "crash":
            lines.append("paddle.disable_signal_handler()  # which can deadlock once the heap is corrupt")
        if self.device.startswith(("cuda", "gpu")):
            lines += [f"paddle.base.core.set_{name}_switch({self.shortcuts})  # TF32" for name in ("cublas", "cudnn")]
        # A build for GPUs takes one unless it is told otherwise.
        return [*lines, f'paddle.set_device("{self.device.replace("cuda", "gpu")}")']

    def tensor(self, values: Values) -> str:
        narrowed = '.astype("bfloat16")' if values.dtype.name == "bfloat16" else ""
        return f"paddle.to_tensor({literals.array(values)}){narrowed}"

    def numpy(self, tensor: str, dtype: str) -> str:
        return f'{tensor}.astype("float32").numpy()' if dtype == "bfloat16" else f"{tensor}.numpy()"

    def permute(self, tensor: str, axes: Sequence[int]) -> str:
        return f"{tensor}.transpose({list(axes)})"

    def expand(self, tensor: str, shape: Sequence[int]) -> str:
        return f"{tensor}.expand({list(shape)})"

    def on_device(self, tensor: str) -> str:
        return f"str({tensor}.place) == str(paddle.zeros([1]).place)"

    def seed(self, seed: int) -> list[str]:
        return [f"paddle.seed({seed})"]

    def _leaves(self) -> list[str]:
        return [f"{name}.stop_gradient = False" for name in self.frame.wrt]

    def _pull_back(self, outputs: str, weights: str, more: str = "") -> str:
        unused = ", allow_unused=True" if self.unreached() else ""
        return f"paddle.grad({outputs}, [{commas(self.frame.wrt)}], {weights}{more}{unused})"

    def _first(self, more: str = "") -> str:
        return self._pull_back(f"[{commas(self.frame.picked)}]", f"[{commas([*self.frame.cotangents])}]", more)

    def grad(self) -> list[str]:
        return [*self._leaves(), *self.frame.compute, f"{unpacking(self.frame.grads)} = {self._first()}"]

    def grad2(self) -> list[str]:
        frame, tangents = self.frame, f"[{commas([*self.frame.tangents])}]"
        lines = [*self._leaves(), *frame.compute, f"first = {self._first(', create_graph=True')}"]
        if len(frame.wrt) == 1 and not self.other_terms("paddle"):
            return [*lines, f"{unpacking(frame.grads)} = {self._pull_back('first', tangents)}"]
        return [
            *lines,
            f"pairs = [(g, t) for g, t in zip(first, {tangents}) if g is not None and not g.stop_gradient]",
            *self.other_terms("paddle"),
            f"{unpacking(frame.grads)} = {self._pull_back('[g for g, _ in pairs]', '[t for _, t in pairs]')}",
        ]

    def jvp(self) -> list[str]:
        frame = self.frame
        pushed = f"paddle.incubate.autograd.jvp(call, [{commas(frame.wrt)}], [{commas([*frame.tangents])}])[1]"
        return ["", *frame.function(frame.wrt), *self._leaves(), f"{commas(frame.jvps)} = {pushed}"]

    def staged(self, mode: str) -> list[str]:
        frame, prim = self.frame, mode == "prim"
        fed = {**frame.inputs, **frame.cotangents}
        declared = [
            f'{name} = paddle.static.data("{name}", {list(values.shape)}, "{values.dtype.name}")'
            for name, values in frame.inputs.items()
        ]
        body = [
            *declared,
            *self._leaves(),
            *frame.compute,
            f"result = [{commas(frame.picked or frame.results)}]",
            *(["result = paddle.decomposition.decompose(program, result)"] if prim else []),
            # The program may know an output's shape only in part, and its cotangent must be declared alike.
            *(
                f'{name} = paddle.static.data("{name}", result[{place}].shape, result[{place}].dtype)'
                for place, name in enumerate(frame.cotangents)
            ),
        ]
        names = frame.grads or frame.results
        if frame.wrt:
            body.append(
                f"result = paddle.static.gradients(result, [{commas(frame.wrt)}], [{commas([*frame.cotangents])}])"
            )
        # An input that the output does not reach has no gradient to fetch.
        if self.unreached():
            body.append("result = [value for value in result if value is not None]")
            if self.subject.arrays:
                names = [name for name, got in zip(names, self.subject.arrays, strict=False) if got is not None]
        listed = "[paddle.to_tensor(array) for array in fetched]"
        return [
            "feed = {" + commas([f'"{name}": {name}.numpy()' for name in fed]) + "}",
            "",
            "paddle.enable_static()",
            *(["paddle.base.core._set_prim_all_enabled(True)"] if prim else []),
            "program = paddle.static.Program()",
            "with paddle.static.program_guard(program, paddle.static.Program()):",
            *indented(body),
            *(["paddle.base.core._set_prim_all_enabled(False)"] if prim else []),
            "fetched = paddle.static.Executor().run(program, feed=feed, fetch_list=result)",
            "paddle.disable_static()",
            f"{names[0]} = paddle.to_tensor(fetched[0])"
            if len(names) == 1
            else f"{commas(names) if frame.wrt else 'result'} = {listed}",
        ]
