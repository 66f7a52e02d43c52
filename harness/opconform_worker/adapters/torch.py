"""PyTorch. `graph` is torch.compile with aot_eager; `compile` is inductor."""

from __future__ import annotations

import contextlib
import importlib
import operator
import os
import re
import sys
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..adapter import (
    DTYPES,
    OPTIONAL_DTYPES,
    Adapter,
    Function,
    Staged,
    Tensor,
    Unsupported,
    listed,
    optional_dtypes,
)
from ..inductor import Builds
from ..program import Program
from ..protocol import Array
from ..torch_attention import using_backend
from ..torch_graphs import ALWAYS_COMPILE, CompiledProgram, patched, warm_inductor

BACKENDS = {"graph": "aot_eager", "compile": "inductor"}
_NO_DERIVATIVE = r"derivative for .* is not implemented"
_COMPILER_ERRORS = ("BackendCompilerFailed", "InductorError", "CppCompileError")
SHORTCUTS = (
    "cuda.matmul.allow_fp16_reduced_precision_reduction",
    "cuda.matmul.allow_bf16_reduced_precision_reduction",
    "cuda.matmul.allow_tf32",
    "cudnn.allow_tf32",
)
#: XPU, MPS and devices' plugins run some operators on the CPU whatever they are told, and warn in these words.
CPU_FALLBACK = r"fall(ing)? back to run on the CPU|fallback from \w+ to CPU"


class TorchAdapter(Adapter):
    name = "torch"
    tested = "2.13.0"
    releases = ">=2.4,<2.17"
    # Inductor imports setuptools, which torch 2.4 does not ask for.
    requires = ("numpy", "setuptools")
    modes = ("eager", "graph", "compile")
    dynamic_modes = joint_modes = ("graph", "compile")
    builds: Builds | None = None
    # `===` leaves out local versions such as 2.13.0+cpu.
    gpu_build = "torch==={version}"
    forks = forks_for_devices = True
    device_variables = ("PYTORCH_ENABLE_MPS_FALLBACK=0", "PYTORCH_ENABLE_XPU_FALLBACK=0")
    chooses_kernels = ("torch.nn.functional.scaled_dot_product_attention",)
    missing = (
        CPU_FALLBACK,
        r"is not currently implemented for the \w+ device",
        r"No available kernel|No viable backend for scaled_dot_product_attention",
        r"not implemented for",
        r"(not supported|unsupported) (for|on|with) .{0,30}(complex|bool|integ|half|Half|BFloat16)",
        r"(does not|doesn't|do not) (yet )?support .{0,40}(complex|bool|integ|automatic differentiation)",
        r"Low precision dtypes not supported",
        r"Unsupported dtype",
        r"may not be a boolean",
        _NO_DERIVATIVE,
        r"forward AD with .* that does not support it",
        r"Could not run '.*' with arguments from the",
    )

    def load(self, modes: Sequence[str]) -> dict[str, Any]:
        if "compile" in modes:
            # A pool of compiler processes would not survive the fork.
            os.environ["TORCHINDUCTOR_COMPILE_THREADS"] = "1"
        import torch

        self.torch = torch
        if "compile" in modes:
            self.builds = Builds()
        self.device = self.cpu = torch.device("cpu")
        dtypes = {**{name: getattr(torch, name) for name in DTYPES}, **optional_dtypes(torch)}
        self.names = {dtype: name for name, dtype in dtypes.items()}
        return {"torch": torch, **dtypes}

    def warm(self, modes: Sequence[str]) -> None:
        torch = self.torch
        torch.set_num_threads(1)
        # The first derivative and the first graph each import for a second or more.
        x = torch.ones(2)
        self.grad(torch.sin, [x], [x])
        sine = Program(["x"], ["return torch.sin(x)"], {"torch": torch})
        self.jvp(sine, [x], [x])
        for mode in modes:
            if mode in BACKENDS:
                # For a line in its log, each compilation flushes the CPU's caches and times its guards.
                vars(importlib.import_module("torch._dynamo.guards"))["profile_guard_manager"] = lambda *_: 0.0
                with contextlib.suppress(Exception):
                    for wrt in ([], [0]):
                        self.stage(mode, sine, [], wrt)([x], [x])
        if "compile" in modes:
            warm_inductor(self)

    def prepare(self, device: str, shortcuts: bool) -> dict[str, Any]:
        torch = self.torch
        torch.set_num_threads(1)
        if device == "cpu":
            return {}
        self.select(device)
        torch.set_default_device(self.device)
        torch.set_warn_always(True)
        warnings.filterwarnings("error", f"(?s).*({CPU_FALLBACK})")
        if self.device.type != "cuda":
            return {}
        torch.cuda.set_device(self.device)
        for owner, _, name in (switch.rpartition(".") for switch in SHORTCUTS):
            setattr(operator.attrgetter(owner)(torch.backends), name, shortcuts)
        runtime = {"runtime": torch.version.cuda or torch.version.hip, "cudnn": torch.backends.cudnn.version()}
        return {"tf32": shortcuts, "half-precision accumulation": shortcuts, **runtime}

    def cards(self, kind: str) -> int:
        module = getattr(self.torch, kind.replace("gpu", "cuda"), None)
        return int(module.device_count()) if module and hasattr(module, "device_count") else 1

    def version(self) -> str:
        return str(self.torch.__version__)

    def _why_no_gpu(self) -> str:
        """`is_available` is false for a driver that is too old as well; starting CUDA tells which it is."""
        torch = self.torch
        if not (torch.version.cuda or torch.version.hip):
            return "it is a CPU-only build"
        build = f"it is built for CUDA {torch.version.cuda}" if torch.version.cuda else "it is built for ROCm"
        try:
            torch.cuda.init()
        except Exception as error:
            return f"{build}, and says: {str(error).partition('. ')[0].strip()}"
        return f"{build}, and finds no GPU"

    def select(self, device: str) -> str:
        torch = self.torch
        if device == "cpu":
            return ""
        device = device.replace("gpu", "cuda")
        if device.startswith("cuda") and not torch.cuda.is_available():
            raise Unsupported(f"torch {self.version()} has no device {device}: {self._why_no_gpu()}")
        try:
            self.device = torch.zeros(1, device=device).device
        except Exception as error:
            raise Unsupported(f"torch has no device {device}: {str(error).splitlines()[0]}") from None
        return str(torch.cuda.get_device_name(self.device) if self.device.type == "cuda" else self.device)

    def instruction_set(self) -> str:
        return str(self.torch.backends.cpu.get_cpu_capability())

    def synchronise(self) -> None:
        module = getattr(self.torch, self.device.type, None)
        if module and hasattr(module, "synchronize"):
            module.synchronize(*([self.device] if self.device.type == "cuda" else []))

    def tensor(self, array: Array) -> Tensor:
        if array.dtype == "bfloat16":
            tensor = self.torch.from_numpy(array.data.copy().view(np.int16)).view(self.torch.bfloat16)
        elif array.dtype in OPTIONAL_DTYPES:
            tensor = self.torch.from_numpy(array.data.copy()).view(getattr(self.torch, array.dtype))
        else:
            tensor = self.torch.from_numpy(array.data.copy())
        return tensor if self.device is self.cpu else tensor.to(self.device)

    def array(self, tensor: Tensor) -> Array:
        dtype = self.names.get(tensor.dtype) or str(tensor.dtype).removeprefix("torch.")
        if dtype == "bfloat16":
            return Array(dtype, tensor.detach().view(self.torch.int16).numpy(force=True).view(np.uint16).copy())
        if dtype in OPTIONAL_DTYPES:
            tensor = tensor.detach().view(self.torch.uint8)
        if dtype == "complex32":
            tensor = tensor.to(self.torch.complex64)
        return Array(dtype, tensor.numpy(force=True).copy())

    def on_device(self, tensor: Tensor) -> bool:
        return bool(tensor.device == self.device)

    def empty(self, like: Array) -> Tensor:
        return self.torch.empty(like.data.shape, dtype=getattr(self.torch, like.dtype))

    def conjugated(self, array: Array) -> Tensor:
        return self.tensor(Array(array.dtype, array.data.conj())).conj()

    def permute(self, tensor: Tensor, axes: Sequence[int]) -> Tensor:
        return tensor.permute(*axes)

    def seed(self, seed: int) -> None:
        self.torch.manual_seed(seed)

    def _pull_back(
        self, outputs: Sequence[Tensor], leaves: Sequence[Tensor], cotangents: Sequence[Tensor], keep: bool = False
    ) -> Sequence[Tensor]:
        pairs = [(y, c) for y, c in zip(outputs, cotangents) if y is not None and y.requires_grad]
        if not pairs:
            return [None] * len(leaves)
        reached, weights = zip(*pairs)
        return list(self.torch.autograd.grad(reached, leaves, weights, create_graph=keep, allow_unused=True))

    def grad(self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
        leaves = [x.detach().requires_grad_() for x in inputs]
        return self._pull_back(listed(function(*leaves)), leaves, cotangents)

    def grad2(
        self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor], tangents: Sequence[Tensor]
    ) -> Sequence[Tensor]:
        leaves = [x.detach().requires_grad_() for x in inputs]
        first = self._pull_back(listed(function(*leaves)), leaves, cotangents, keep=True)
        return self._pull_back(first, leaves, tangents)

    def jvp(self, program: Program, inputs: Sequence[Tensor], tangents: Sequence[Tensor]) -> Sequence[Tensor]:
        forward = self.torch.autograd.forward_ad
        with forward.dual_level():
            # A dual tensor needs memory of its own for every element, which an expanded view lacks.
            duals = [forward.make_dual(x.contiguous() if 0 in x.stride() else x, t) for x, t in zip(inputs, tangents)]
            return [forward.unpack_dual(y).tangent for y in listed(program.function(*duals))]

    def using_kernel(self, name: str) -> contextlib.AbstractContextManager[list[str]]:
        return using_backend(self.torch, name)

    def is_missing(self, error: BaseException) -> bool:
        """A compiler that has taken a graph owes its result, whatever it says is not implemented, but no derivative."""
        if re.search(_NO_DERIVATIVE, str(error)):
            return True
        return type(error).__name__ not in _COMPILER_ERRORS and super().is_missing(error)

    def explain(self, error: BaseException) -> str:
        """A failed build's message begins with its whole command, and only then says what is wrong."""
        said = re.search(r"C\+\+ compile error.*?: (error: [^\n]*)", str(error), re.DOTALL)
        return re.sub("[\u2018\u2019]", "'", said[1]) if said else str(error)

    def without_fallback(self) -> contextlib.AbstractContextManager[Any]:
        dynamo = sys.modules.get("torch._dynamo")
        if dynamo is None:
            return contextlib.nullcontext()
        # A function that has once reached the limit runs eagerly on all new shapes, whatever the limit is later.
        if any(re.search("recompile.limit|cache.size.limit", why) for why in dynamo.utils.counters["unimplemented"]):
            dynamo.reset()
            dynamo.utils.counters["unimplemented"].clear()
        return patched("torch._dynamo.config", ALWAYS_COMPILE)

    def stage(self, mode: str, program: Program, inputs: Sequence[Array], wrt: Sequence[int]) -> Staged:
        compiled = CompiledProgram(self.torch, BACKENDS[mode], program, self.builds)

        def run(tensors: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
            tensors = [x.detach().requires_grad_(position in wrt) for position, x in enumerate(tensors)]
            outputs = compiled(tensors)
            return self._pull_back(outputs, [tensors[position] for position in wrt], cotangents) if wrt else outputs

        return run
