"""PaddlePaddle. `graph` is a static program; `prim` is that program decomposed into primitive operators."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..adapter import (
    DTYPES,
    OPTIONAL_DTYPES,
    Adapter,
    Function,
    NotRun,
    Staged,
    Tensor,
    Unsupported,
    listed,
    optional_dtypes,
)
from ..program import Program
from ..protocol import Array

SHORTCUTS = ("set_cublas_switch", "set_cudnn_switch")


class PaddleAdapter(Adapter):
    name = "paddle"
    tested = "3.3.1"
    device_variables = ("FLAGS_allocator_strategy=auto_growth", "FLAGS_enable_api_kernel_fallback=0")
    releases = ">=2.6.2,<3.4"
    # Its pull requests "Add 0-size Tensor support" went on from December 2024 until July 2025.
    empty_tensors = ">=3.2"
    distribution = "paddlepaddle"
    requires = ("numpy", "setuptools")
    gpu_build = "paddlepaddle-gpu=={version}"
    modes = ("eager", "graph", "prim")
    # Its graphs are cheap, and it does not say which of several calls it has decomposed.
    joint_modes = ()
    forks = True
    missing = (
        r"\(NotFound\).*kernel.* is not registered",
        r"\(NotFound\).*(There are no kernels|does not have kernel|has no kernel)",
        r"kernel output args \(0\) defs",  # the same, in a static graph
        r"Check data type error",
        r"The data type of .* must be",
        r"Type promotion only support",
        r"\(Unimplemented\)",
        r"doesn't have any grad ?op",
        r"has no grad op",
        r"is not supported in static graph mode",
        r"double_grad only support",
        r"Null autograd_meta",
        r"grad grad only supports",
        r"CANNOT be used in train program",
    )

    def load(self, modes: Sequence[str]) -> dict[str, Any]:
        import paddle

        self.paddle = paddle
        self.float8 = optional_dtypes(paddle)
        return {"paddle": paddle, **{name: getattr(paddle, name) for name in DTYPES}, **self.float8}

    def prepare(self, device: str, shortcuts: bool) -> dict[str, Any]:
        paddle = self.paddle
        # Its handler allocates memory, so after heap corruption it deadlocks and a crash looks like a hang.
        paddle.disable_signal_handler()
        if device != "cpu":
            # By default, the CPU's kernel stands in for one that the device lacks, and its result is copied over.
            paddle.set_flags({"FLAGS_enable_api_kernel_fallback": False})
        if not device.startswith(("cuda", "gpu")) or not paddle.is_compiled_with_cuda():
            return {}
        for switch in SHORTCUTS:
            getattr(paddle.base.core, switch)(shortcuts)
        return {"tf32": shortcuts, "runtime": paddle.version.cuda(), "cudnn": paddle.version.cudnn()}

    def cards(self, kind: str) -> int:
        if kind in ("cuda", "gpu"):
            return int(self.paddle.device.cuda.device_count())
        return sum(name.startswith(f"{kind}:") for name in self.paddle.device.get_available_device())

    def synchronise(self) -> None:
        if self.place_name != "Place(cpu)":
            self.paddle.device.synchronize(self.place)

    def version(self) -> str:
        return str(self.paddle.__version__)

    def select(self, device: str) -> str:
        paddle = self.paddle
        device = device.replace("cuda", "gpu")
        if device.startswith("gpu") and not paddle.is_compiled_with_cuda():
            raise Unsupported(f"paddle {self.version()} has no device {device}: it is a CPU-only build")
        try:
            self.place = paddle.set_device(device)
            self.place_name = str(paddle.zeros([1]).place)
        except Exception as error:
            raise Unsupported(f"paddle has no device {device}: {self.explain(error)}") from None
        if device == "cpu":
            return ""
        if "cpu" in self.place_name:
            raise Unsupported(f"paddle has no device {device}: it fell back on the CPU")
        return str(paddle.device.cuda.get_device_name(self.place)) if device.startswith("gpu") else device

    def tensor(self, array: Array) -> Tensor:
        # Paddle reads uint16 as bfloat16, and writes it so.
        tensor = self.paddle.to_tensor(np.array(array.data, order="C"), place=self.place)
        return tensor.view(array.dtype) if array.dtype in OPTIONAL_DTYPES else tensor

    def array(self, tensor: Tensor) -> Array:
        data = np.array(tensor.numpy())
        # It writes float8 as int8.
        for name, dtype in self.float8.items() if data.dtype == np.int8 else ():
            if tensor.dtype == dtype:
                return Array(name, data.view(np.uint8))
        return Array("bfloat16" if data.dtype == np.uint16 else data.dtype.name, data)

    def on_device(self, tensor: Tensor) -> bool:
        return self.place_name == "Place(cpu)" or str(tensor.place) == self.place_name

    def empty(self, like: Array) -> Tensor:
        return self.paddle.empty(list(like.data.shape), dtype=like.dtype)

    def permute(self, tensor: Tensor, axes: Sequence[int]) -> Tensor:
        return self.paddle.transpose(tensor, list(axes))

    def expand(self, tensor: Tensor, shape: Sequence[int]) -> Tensor:
        return self.paddle.expand(tensor, list(shape))

    def seed(self, seed: int) -> None:
        self.paddle.seed(seed)

    @staticmethod
    def _leaves(inputs: Sequence[Tensor]) -> list[Tensor]:
        leaves = [x.detach() for x in inputs]
        for leaf in leaves:
            leaf.stop_gradient = False
        return leaves

    def _pull_back(
        self, outputs: Sequence[Tensor], leaves: Sequence[Tensor], cotangents: Sequence[Tensor], keep: bool = False
    ) -> Sequence[Tensor]:
        pairs = [(y, c) for y, c in zip(outputs, cotangents) if y is not None and not y.stop_gradient]
        if not pairs:
            return [None] * len(leaves)
        reached, weights = (list(column) for column in zip(*pairs))
        return list(self.paddle.grad(reached, leaves, weights, create_graph=keep, allow_unused=True))

    def grad(self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
        leaves = self._leaves(inputs)
        return self._pull_back(listed(function(*leaves)), leaves, cotangents)

    def grad2(
        self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor], tangents: Sequence[Tensor]
    ) -> Sequence[Tensor]:
        leaves = self._leaves(inputs)
        first = self._pull_back(listed(function(*leaves)), leaves, cotangents, keep=True)
        return self._pull_back(first, leaves, tangents)

    def jvp(self, program: Program, inputs: Sequence[Tensor], tangents: Sequence[Tensor]) -> Sequence[Tensor]:
        jvp = self.paddle.incubate.autograd.jvp
        return listed(jvp(lambda *xs: listed(program.function(*xs)), self._leaves(inputs), list(tangents))[1])

    @contextlib.contextmanager
    def _static(self, prim: bool) -> Iterator[None]:
        self.paddle.enable_static()
        self.paddle.base.core._set_prim_all_enabled(prim)
        try:
            yield
        finally:
            self.paddle.base.core._set_prim_all_enabled(False)
            self.paddle.disable_static(self.place)

    def _trace(self, program: Program, inputs: Sequence[Array], wrt: Sequence[int], prim: bool) -> tuple[Any, Any]:
        """The static program, and the values to fetch from it."""
        static = self.paddle.static
        main = static.Program()
        with self._static(prim), static.program_guard(main, static.Program()):
            values = [static.data(f"input{i}", list(a.data.shape), a.dtype) for i, a in enumerate(inputs)]
            for position, value in enumerate(values):
                value.stop_gradient = position not in wrt
            before = len(main.global_block().ops)
            outputs = listed(program.function(*values))
            if len(main.global_block().ops) == before:
                raise NotRun("the call adds no operator to a static program")
            if prim:
                outputs = listed(self.paddle.decomposition.decompose(main, outputs))
            if not wrt:
                return main, outputs
            weights = [static.data(f"cotangent{i}", list(y.shape), y.dtype) for i, y in enumerate(outputs)]
            return main, listed(static.gradients(outputs, [values[position] for position in wrt], weights))

    def stage(self, mode: str, program: Program, inputs: Sequence[Array], wrt: Sequence[int]) -> Staged:
        main, fetched = self._trace(program, inputs, wrt, prim=False)
        if mode == "prim":
            if not hasattr(main.global_block().ops[0], "name"):
                raise Unsupported("decomposition needs the PIR programs of Paddle 3")
            before = [op.name() for op in main.global_block().ops]
            main, fetched = self._trace(program, inputs, wrt, prim=True)
            if [op.name() for op in main.global_block().ops] == before:
                raise NotRun("Paddle has no decomposition rule for this call")
        executor = self.paddle.static.Executor(self.place)
        present = [value for value in fetched if value is not None]

        def run(tensors: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
            feed = {f"input{i}": x.numpy() for i, x in enumerate(tensors)}
            feed.update({f"cotangent{i}": c.numpy() for i, c in enumerate(cotangents)})
            with self._static(prim=False):
                results = iter(executor.run(main, feed=feed, fetch_list=present) if present else ())
            # A gradient that the graph declares, but never computes, is fetched as None.
            arrays = [None if value is None else next(results) for value in fetched]
            return [None if array is None else self.tensor(Array("", array)) for array in arrays]

        return run

    def explain(self, error: BaseException) -> str:
        message = str(error).rpartition("Error Message Summary:")[2].strip("-\n ")
        # A static program's error begins with the stack of the Python code that built it.
        message = re.sub(r"^In user code:.*\n\s*(?=\w+Error: )", "", message, flags=re.DOTALL)
        return re.sub(r"\s*\(at [^()]*:\d+\)", "", message)
