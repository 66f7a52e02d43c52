"""MindSpore. `graph` is an nn.Cell in GRAPH_MODE."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..adapter import DTYPES, Adapter, Function, NotRun, Staged, Tensor, Unsupported, from_numpy, listed
from ..program import Program
from ..protocol import Array

SHORTCUTS = {"GPU": "tf32", "Ascend": "hf32"}
GPU_NEEDS = "on a GPU it needs CUDA 11.1 or 11.6 and cuDNN 8, which its wheel does not bring. It says: "
TARGETS = {"cpu": "CPU", "cuda": "GPU", "gpu": "GPU", "ascend": "Ascend", "npu": "Ascend"}


class MindSporeAdapter(Adapter):
    name = "mindspore"
    tested = "2.10.0"
    releases = ">=2.7,<2.11"
    requires = ("numpy<2", "ml_dtypes", "setuptools")
    modes = ("eager", "graph")
    # Its time for a graph is that of its calls together.
    joint_modes = ()
    # By default, the CPU's kernel stands in for one that the device lacks.
    device_variables = ("MS_DISABLE_KERNEL_BACKOFF=1",)
    forks = True
    compiles = ("jvp",)
    target = ""
    missing = (
        r"Select \w+ operator\[.*\] fail",
        r"must be a type of \{",
        r"The kernel \w+ unregistered",
        r"Create kernelmod for op \w+ failed",
        r"KernelMod Init Failed",
        r"does not support this kernel data type",
        r"the input dtype must be",
        r"bprop not defined",
        r"sense must not be dynamic shape",
        r"gradient,? not support",
        r"is not supported for gradient",
        r"\w+ does not support on CPU",
        r"Unsupported op \[\w+\] on",
        r"Not found op \w+ on device",
        r"\w+ only supports Ascend",
    )

    def load(self, modes: Sequence[str]) -> dict[str, Any]:
        if int(np.__version__.split(".")[0]) >= 2:
            raise Unsupported(
                f"MindSpore is built for numpy 1.x and misbehaves on numpy {np.__version__}. Run "
                "`pip install 'numpy<2'` in its environment, or use a managed one: --target mindspore==2.10.0"
            )
        import mindspore

        self.ms = mindspore
        # It names the float8 types too, but cannot hand such a tensor to numpy, nor convert one on the CPU.
        self.dtypes = {name: getattr(mindspore, "bool_" if name == "bool" else name) for name in DTYPES}
        return {"mindspore": mindspore, **self.dtypes}

    def warm(self, modes: Sequence[str]) -> None:
        """Starts the runtime and runs one graph. Until a graph has run, an idle thread of the runtime spins."""
        try:
            from mindspore.multiprocessing import fork_utils as hooks
        except ImportError:
            return
        # As `mindspore.multiprocessing.Process` does, so that a child starts the runtime's threads again.
        os.register_at_fork(
            before=hooks.prepare_before_fork, after_in_parent=hooks.parent_at_fork, after_in_child=hooks.child_at_fork
        )
        self.prepare("cpu", shortcuts=False)
        # Zeros, as in a fresh memory pool: some kernels read what they have not written.
        x = self.tensor(Array("float32", np.zeros(1, np.float32)))
        sample = Program(["x"], ["return mindspore.ops.sin(x) * x - x"], {"mindspore": self.ms})
        with contextlib.suppress(Exception):
            self.array(self.grad(sample.function, [x], [x])[0])
            self.array(self.jvp(sample, [x], [x])[0])

    def version(self) -> str:
        return str(self.ms.__version__)

    def prepare(self, device: str, shortcuts: bool) -> dict[str, Any]:
        if self.target == "CPU":
            # The settings came with the fork, and a runtime that has started refuses them.
            return {}
        ms = self.ms
        kind, _, index = device.partition(":")
        self.target = TARGETS.get(kind.lower(), kind)
        with self._present(device):
            ms.set_device(self.target, int(index) if index else None)
        ms.set_context(mode=ms.PYNATIVE_MODE)
        # Otherwise an error surfaces in a later call.
        ms.runtime.launch_blocking()
        if self.target == "CPU":
            # With more threads, whether subnormals are flushed depends on the calls that came before.
            ms.device_context.cpu.op_tuning.threads_num(1)
            return {}
        short = SHORTCUTS.get(self.target)
        if short is None:
            return {}
        precision = getattr(ms.device_context, self.target.lower()).op_precision
        for kernels in ("conv", "matmul"):
            getattr(precision, f"{kernels}_allow_{short}")(shortcuts)
        return {short: shortcuts}

    def cards(self, kind: str) -> int:
        with self._present(kind):
            context = getattr(self.ms.device_context, TARGETS.get(kind.lower(), kind).lower(), None)
            return int(context.device_count()) if context else 1

    @contextlib.contextmanager
    def _present(self, device: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            needs = GPU_NEEDS if device.lower().startswith(("cuda", "gpu")) else ""
            said = " ".join(self.explain(error).split())
            raise Unsupported(f"mindspore has no device {device}: {needs}{said}") from None

    def select(self, device: str) -> str:
        with self._present(device):
            self.ms.ops.abs(self.ms.Tensor(np.ones(1, np.float32))).asnumpy()
        return "" if self.target == "CPU" else device

    def synchronise(self) -> None:
        if self.target != "CPU":
            self.ms.runtime.synchronize()

    def on_device(self, tensor: Tensor) -> bool:
        # Where a kernel is missing, MindSpore runs the CPU's. Older releases do not say where a tensor lies.
        return self.target == "CPU" or str(getattr(tensor, "device", self.target)).startswith(self.target)

    def tensor(self, array: Array) -> Tensor:
        data = np.array(array.data, order="C")
        if array.dtype == "bfloat16":
            widened = np.asarray(data.astype(np.uint32) << np.uint32(16)).view(np.float32)
            tensor = self.ms.Tensor(widened, self.ms.bfloat16)
        else:
            tensor = self.ms.Tensor(data)
        return tensor if self.target == "CPU" else tensor.move_to(self.target)

    def array(self, tensor: Tensor) -> Array:
        return from_numpy(np.array(tensor.asnumpy()))

    def empty(self, like: Array) -> Tensor:
        # Unless told otherwise, 2.7 allocates on Ascend.
        where = {"device": "CPU"} if self.target == "CPU" else {}
        return self.ms.mint.empty(like.data.shape, dtype=self.dtypes[like.dtype], **where)

    def clone(self, tensor: Tensor) -> Tensor:
        return tensor.copy()

    def seed(self, seed: int) -> None:
        self.ms.set_seed(seed)
        self.ms.manual_seed(seed)

    def _pull_back(self, function: Any, inputs: Sequence[Tensor], cotangents: Sequence[Tensor]) -> list[Tensor]:
        weights = cotangents[0] if len(cotangents) == 1 else tuple(cotangents)
        return listed(self.ms.ops.GradOperation(get_all=True, sens_param=True)(function)(*inputs, weights))

    @staticmethod
    def _packed(function: Function) -> Function:
        """`function` with its outputs nested as `_pull_back` nests their cotangents."""

        def packed(*inputs: Tensor) -> Any:
            outputs = listed(function(*inputs))
            return outputs[0] if len(outputs) == 1 else tuple(outputs)

        return packed

    def grad(self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
        return self._pull_back(self._packed(function), inputs, cotangents)

    def grad2(
        self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor], tangents: Sequence[Tensor]
    ) -> Sequence[Tensor]:
        return self.grad(lambda *xs: self.grad(function, xs, cotangents), inputs, tangents)

    def jvp(self, program: Program, inputs: Sequence[Tensor], tangents: Sequence[Tensor]) -> Sequence[Tensor]:
        primals, directions = (items[0] if len(items) == 1 else tuple(items) for items in (inputs, tangents))
        # It compiles the function, so it needs the source.
        return listed(self.ms.jvp(program.imported, primals, directions)[1])

    @contextlib.contextmanager
    def _graph_mode(self) -> Iterator[None]:
        # STRICT refuses what would otherwise fall back on the interpreter, unnoticed.
        self.ms.set_context(mode=self.ms.GRAPH_MODE, jit_syntax_level=self.ms.STRICT)
        try:
            yield
        finally:
            self.ms.set_context(mode=self.ms.PYNATIVE_MODE, jit_syntax_level=self.ms.LAX)

    def stage(self, mode: str, program: Program, inputs: Sequence[Array], wrt: Sequence[int]) -> Staged:
        header = f"class Net(mindspore.nn.Cell):\n    def construct({', '.join(['self', *program.params])}):"
        with self._graph_mode():
            cell = program.module("\n        ".join([header, *program.body]) + "\n").Net()
            pull_back = self.ms.ops.GradOperation(get_all=True, sens_param=True)(cell) if wrt else None

        def run(tensors: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
            if os.environ.get("MS_JIT") == "0":
                raise NotRun("MS_JIT=0 makes MindSpore run graphs eagerly")
            with self._graph_mode():
                if pull_back is None:
                    outputs = listed(cell(*tensors))
                    # A graph without operators hands back the very tensors that it was given.
                    if outputs and all(any(y is x for x in tensors) for y in outputs):
                        raise NotRun("the graph only returns its input")
                    return outputs
                gradients = listed(pull_back(*tensors, cotangents[0] if len(cotangents) == 1 else tuple(cotangents)))
            return [gradients[position] for position in wrt]

        return run

    def explain(self, error: BaseException) -> str:
        said = re.split(r"\n-{20,}\n- (?:C\+\+ Call Stack|The Traceback|Framework Unexpected)", str(error))[0]
        # Some errors have no words at all, only the place that raised them.
        return re.sub(r"-{20,}(\n- )?", "", said).strip() or str(error).strip().rpartition("\n")[2]
