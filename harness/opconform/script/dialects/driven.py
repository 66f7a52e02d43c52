"""Scripts for a framework that is known only by its adapter. They drive that adapter's file."""

from collections.abc import Sequence

import numpy as np

from ...dtypes import Values
from ...targets.frameworks import WORKER
from .. import literals
from ..frame import commas, unpacking
from .dialect import Dialect


class Driven(Dialect):
    key = "adapter.key()"

    def imports(self) -> list[str]:
        return []

    def setup(self, pinned: bool) -> list[str]:
        framework, mode = self.subject.target.target.framework, self.subject.mode
        setup = framework.adapter_setup([mode])
        return [
            "# The adapter needs opconform's worker package, which this interpreter need not have installed.",
            f'package = importlib.util.spec_from_file_location("opconform_worker", {str(WORKER / "__init__.py")!a})',
            "sys.modules[package.name] = importlib.util.module_from_spec(package)",
            "package.loader.exec_module(sys.modules[package.name])",
            "from opconform_worker import Array",
            "from opconform_worker.program import Program",
            "from opconform_worker.serve import Framework",
            "",
            f"framework = Framework({setup!a})",
            "adapter = framework.adapter",
            "globals().update(framework.load())",
            f"adapter.prepare({self.device!a}, {self.shortcuts})",
            f"adapter.select({self.device!a})",
        ]

    def dtype(self, name: str) -> str:
        return name

    def is_dtype(self, tensor: str, names: Sequence[str]) -> str:
        return f"{self.dtype_of(tensor)} in {tuple(names)}"

    def dtype_of(self, tensor: str) -> str:
        return f"adapter.array({tensor}).dtype"

    def shape_of(self, tensor: str) -> str:
        return f"adapter.array({tensor}).data.shape"

    @staticmethod
    def _wired(values: Values) -> str:
        name = values.dtype.name
        return f'Array("{name}", {literals.array(values.view(np.uint16) if name == "bfloat16" else values)})'

    def tensor(self, values: Values) -> str:
        return f"adapter.tensor({self._wired(values)})"

    def numpy(self, tensor: str, dtype: str) -> str:
        data = f"adapter.array({tensor}).data"
        return (
            f"np.asarray({data}.astype(np.uint32) << np.uint32(16)).view(np.float32)" if dtype == "bfloat16" else data
        )

    def empty(self, like: Values) -> str:
        return f"adapter.empty({self._wired(like)})"

    def conjugated(self, values: Values) -> str:
        return f"adapter.conjugated({self._wired(values)})"

    def permute(self, tensor: str, axes: Sequence[int]) -> str:
        return f"adapter.permute({tensor}, {list(axes)})"

    def expand(self, tensor: str, shape: Sequence[int]) -> str:
        return f"adapter.expand({tensor}, {tuple(shape)})"

    def clone(self, tensor: str) -> str:
        return f"adapter.clone({tensor})"

    def same(self, first: str, second: str) -> str:
        return f"adapter.same({first}, {second})"

    def on_device(self, tensor: str) -> str:
        return f"adapter.on_device({tensor})"

    def seed(self, seed: int) -> list[str]:
        return [f"adapter.seed({seed})"]

    def litter(self) -> list[str]:
        return []

    def _derived(self, method: str, *groups: Sequence[str]) -> list[str]:
        frame = self.frame
        lists = commas([f"[{commas(group)}]" for group in (frame.wrt, *groups)])
        return ["", *frame.function(frame.wrt), f"{unpacking(frame.grads)} = adapter.{method}(call, {lists})"]

    def grad(self) -> list[str]:
        return self._derived("grad", [*self.frame.cotangents])

    def grad2(self) -> list[str]:
        return self._derived("grad2", [*self.frame.cotangents], [*self.frame.tangents])

    def _program(self, params: Sequence[str]) -> str:
        body = [line.strip() for line in self.frame.function(params)[1:-1]]
        constants = commas([f"{name}={name}" for name in self.frame.inputs if name not in params])
        return f"program = Program({list(params)}, {body!a}, dict(framework.load(), adapter=adapter, {constants}))"

    def jvp(self) -> list[str]:
        frame = self.frame
        pushed = f"adapter.jvp(program, [{commas(frame.wrt)}], [{commas([*frame.tangents])}])"
        return [self._program(frame.wrt), f"{unpacking(frame.jvps)} = {pushed}"]

    def staged(self, mode: str) -> list[str]:
        frame, inputs = self.frame, commas([*self.frame.inputs])
        names = unpacking(frame.grads) if frame.wrt else "result" if len(frame.results) > 1 else "(result,)"
        wrt = list(self.subject.task.wrt)
        return [
            self._program([*frame.inputs]),
            f'graph = adapter.stage("{mode}", program, [adapter.array(t) for t in [{inputs}]], {wrt})',
            f"{names} = graph([{inputs}], [{commas([*frame.cotangents])}])",
        ]
