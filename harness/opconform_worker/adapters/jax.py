"""JAX, with 64-bit types on. `graph` is jax.jit."""

from __future__ import annotations

import importlib.util
import os
import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..adapter import (
    CARRIERS,
    DTYPES,
    Adapter,
    Function,
    NotRun,
    Staged,
    Tensor,
    Unsupported,
    from_numpy,
    listed,
    optional_dtypes,
)
from ..processor import widest_instruction_set
from ..program import Program
from ..protocol import Array


class JaxAdapter(Adapter):
    name = "jax"
    tested = "0.10.2"
    releases = ">=0.4.38,<0.13"
    device_variables = ("XLA_PYTHON_CLIENT_PREALLOCATE=false",)
    modes = ("eager", "graph")
    joint_modes = ("graph",)
    gpu_build = "jax[cuda12]=={version}"
    forks = forks_for_devices = True
    views = False
    # The eager gradient of a scan compiles hundreds of primitives, one by one.
    allowance = 55
    compiles = ("output", "grad", "grad2", "jvp", "raises")
    missing = (
        r"does not accept dtype",
        r"(does not|doesn't) support .{0,30}(complex|bool|integ)",
        r"(not supported|not implemented|unsupported) (for|on|with) .{0,30}(complex|bool|integ|dtype)",
        r"Unsupported (input )?dtype",
        r"(Differentiation|Transpose) rule .*not implemented",
        r"[Ff]orward-mode autodiff \(jvp\) to a custom_vjp",
        r"Reverse-mode differentiation does not work for",
        r"(JVP|VJP) not implemented|gradients are only implemented",
        r"MLIR translation rule .* not found",
    )

    def load(self, modes: Sequence[str]) -> dict[str, Any]:
        import jax
        import jax.scipy.special

        self.jax = jax
        dtypes = {name: getattr(jax.numpy, "bool_" if name == "bool" else name) for name in DTYPES}
        return {"jax": jax, **dtypes, **optional_dtypes(jax.numpy)}

    def warm(self, modes: Sequence[str]) -> None:
        # Releases that bring scipy import it for the first factorisation. Starting XLA would not survive the fork.
        if importlib.util.find_spec("scipy"):
            importlib.import_module("scipy.linalg")

    def prepare(self, device: str, shortcuts: bool) -> dict[str, Any]:
        config = self.jax.config
        config.update("jax_enable_x64", True)
        if device.startswith("cpu"):
            config.update("jax_platforms", "cpu")
            config.update("jax_cpu_enable_async_dispatch", False)
        else:
            config.update("jax_default_matmul_precision", None if shortcuts else "highest")
        self.select(device)
        config.update("jax_default_device", self.device)
        return {} if device.startswith("cpu") else {"tf32": shortcuts, "runtime": self.device.client.platform_version}

    def cards(self, kind: str) -> int:
        try:
            return len(self.jax.devices(kind))
        except RuntimeError:
            return 0

    def version(self) -> str:
        return str(self.jax.__version__)

    def select(self, device: str) -> str:
        jax = self.jax
        kind, _, index = device.partition(":")
        try:
            self.device = jax.devices(kind)[int(index or 0)]
        except (RuntimeError, IndexError) as error:
            raise Unsupported(f"jax {self.version()} has no device {device}: {error}") from None
        self.seed(0)
        return "" if kind == "cpu" else str(self.device.device_kind)

    def instruction_set(self) -> str:
        limits = re.findall(r"--xla_cpu_max_isa=(\w+)", os.environ.get("XLA_FLAGS", ""))
        return widest_instruction_set(limits[-1].upper() if limits else "")

    def tensor(self, array: Array) -> Tensor:
        if array.dtype in ("float64", "complex128") and not self.jax.config.jax_enable_x64:
            raise Unsupported(f"JAX has no {array.dtype} unless jax_enable_x64 is set")
        data = np.array(array.data, order="C")
        return self.jax.device_put(
            data.view(getattr(self.jax.numpy, array.dtype)) if array.dtype in CARRIERS else data, self.device
        )

    def array(self, tensor: Tensor) -> Array:
        return from_numpy(np.array(tensor))

    def synchronise(self) -> None:
        # JAX cannot wait for a device, only for an array; this one fails if the context is broken.
        self.jax.device_put(np.zeros(1, np.float32), self.device).block_until_ready()

    def on_device(self, tensor: Tensor) -> bool:
        return bool(tensor.devices() == {self.device})

    def clone(self, tensor: Tensor) -> Tensor:
        return tensor

    def seed(self, seed: int) -> None:
        self.keys = np.random.RandomState(seed)

    def key(self) -> Any:
        return self.jax.random.key(int(self.keys.randint(2**31)))

    def _conjugates(self, tensors: Sequence[Tensor]) -> list[Tensor]:
        """JAX's complex gradient is the conjugate of PyTorch's, for the conjugate cotangent."""
        return [tensor.conj() if tensor.dtype.kind == "c" else tensor for tensor in tensors]

    def grad(self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
        pull_back = self.jax.vjp(lambda *xs: listed(function(*xs)), *inputs)[1]
        return self._conjugates(pull_back(self._conjugates(cotangents)))

    def grad2(
        self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor], tangents: Sequence[Tensor]
    ) -> Sequence[Tensor]:
        return self.grad(lambda *xs: self.grad(function, xs, cotangents), inputs, tangents)

    def jvp(self, program: Program, inputs: Sequence[Tensor], tangents: Sequence[Tensor]) -> Sequence[Tensor]:
        return listed(self.jax.jvp(program.function, tuple(inputs), tuple(tangents))[1])

    def _traced(self, program: Program, arguments: Sequence[Tensor]) -> list[Tensor]:
        """Its outputs under jit. One that is an argument, or has a value already, is not computed by the graph."""
        outputs, tracer = listed(program.function(*arguments)), self.jax.core.Tracer
        computed = [isinstance(y, tracer) and all(y is not x for x in arguments) for y in outputs]
        idle = program.calls_without_any(computed)
        if self.jax.config.jax_disable_jit or idle or not any(computed):
            raise NotRun("jax.jit traced no operation", idle)
        return outputs

    def stage(self, mode: str, program: Program, inputs: Sequence[Array], wrt: Sequence[int]) -> Staged:
        def whole(tensors: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
            def partial(*chosen: Tensor) -> Any:
                given = dict(zip(wrt, chosen))
                arguments = [given.get(position, x) for position, x in enumerate(tensors)]
                return self._traced(program, arguments)

            return self.grad(partial, [tensors[position] for position in wrt], cotangents) if wrt else listed(partial())

        compiled, errors = self.jax.jit(whole), self.jax.errors

        def run(tensors: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
            try:
                return listed(compiled(list(tensors), list(cotangents)))
            except (errors.JAXTypeError, errors.JAXIndexError) as error:
                raise Unsupported(f"the result's shape depends on values: {str(error).splitlines()[0]}") from error

        return run

    def explain(self, error: BaseException) -> str:
        return str(error).partition("\n--------------------")[0]
