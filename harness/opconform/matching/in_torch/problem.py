"""A kernel and a definition that are written for PyTorch."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any

import numpy as np
import torch
import torch._dynamo
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils import _pytree as pytree

from opconform_worker.adapters.torch import TorchAdapter

from ...errors import InputError
from ..arithmetic import Arithmetic, ArrayOps
from ..formats import is_continuous
from ..problem import (
    ArrayName,
    ArrayRole,
    CallResults,
    Function,
    Gradients,
    Input,
    Layout,
    MatchTrial,
    Returned,
    Signature,
)
from ..structure import argument_names, named_outputs
from . import modules
from .arrays import Tensor, TorchOps, name_of, to_numpy
from .copies import GuardedCopy
from .evaluation import ReadsOfMemory, WideEvaluation


def _is_tensor(value: Any) -> bool:
    return isinstance(value, torch.Tensor)


def _returned(tensor: Tensor, values: Tensor | None = None) -> Returned:
    """`values` stand for the tensor's own. A Python number counts as an array without axes."""
    if not _is_tensor(tensor):
        return Returned(np.asarray(tensor), np.asarray(tensor).dtype.name)
    values = tensor if values is None else values
    # Memory that is a buffer's, or the kernel's workspace, changes later.
    return Returned(to_numpy(values).copy(), name_of(tensor.dtype), str(tensor.device))


def _differentiable(outputs: Mapping[str, Any]) -> list[str]:
    tensors = {path: each for path, each in outputs.items() if _is_tensor(each)}
    return [path for path, each in tensors.items() if each.requires_grad and is_continuous(name_of(each.dtype))]


def _without_compiling() -> AbstractContextManager[Any]:
    """Makes compiled functions run their Python source. `set_stance` is new in torch 2.6."""
    if hasattr(torch.compiler, "set_stance"):
        return torch.compiler.set_stance("force_eager")  # type: ignore[no-any-return]
    return torch._dynamo.config.patch(disable=True)  # type: ignore[no-any-return]


class TorchProblem:
    has_strides = True

    def __init__(self, kernel: Function, definition: Function, arguments: Sequence[Any]) -> None:
        self.ops: ArrayOps = TorchOps()
        self.kernel, self.definition, self._arguments = kernel, definition, tuple(arguments)
        signed = definition.forward if isinstance(definition, torch.nn.Module) else definition
        self._names: dict[int, str] = {}
        self._examples: dict[str, Tensor] = {}
        for name, argument in zip(argument_names(signed, len(arguments)), arguments, strict=True):
            for path, leaf in pytree.tree_flatten_with_path(argument)[0]:
                # A tensor that is passed twice stays one tensor.
                if _is_tensor(leaf) and id(leaf) not in self._names:
                    self._names[id(leaf)] = name + pytree.keystr(path)
                    self._examples[self._names[id(leaf)]] = leaf
        for name, example in self._examples.items():
            if example.layout != torch.strided or example.is_nested or example.is_quantized or example.is_meta:
                raise InputError(f"{name} is not a plain dense tensor")
        self.inputs: Sequence[Input] = [
            Input(name, to_numpy(example).copy(), example.requires_grad) for name, example in self._examples.items()
        ]
        self._own_kernel_state = modules.state_of(kernel)
        self._state = modules.state_of(definition) or self._own_kernel_state
        self._kernel_state = modules.paired(self._state, self._own_kernel_state)
        self.parameters: Mapping[str, str] = {
            name: name_of(tensor.dtype) for name, tensor in self._state.items() if tensor.requires_grad
        }

    @contextmanager
    def _isolated(self, with_gradients: bool) -> Iterator[None]:
        devices = {tensor.device for tensor in (*self._examples.values(), *self._state.values())} - {
            torch.device("cpu")
        }
        kind = next((device.type for device in devices), "cuda")
        random_state = torch.random.fork_rng([device for device in devices if device.type == kind], device_type=kind)
        with random_state, torch.inference_mode(False), torch.set_grad_enabled(with_gradients):
            yield

    def _copies(self, trial: MatchTrial, layout: str = "given") -> dict[str, GuardedCopy]:
        return {name: GuardedCopy(trial.values[name], example, layout) for name, example in self._examples.items()}

    def _forward(
        self, function: Function, copies: Mapping[str, GuardedCopy], wrt: Sequence[str], written: Sequence[str]
    ) -> tuple[dict[str, Any], dict[str, Tensor]]:
        """Its outputs, and the leaves for the inputs' gradients."""
        leaves = {}
        for name in (name for name in wrt if name in copies):
            tensor = copies[name].tensor
            leaves[name] = (tensor.clone() if name in written else tensor).requires_grad_()
            if name in written:
                # Autograd forbids writing to a leaf.
                tensor.copy_(leaves[name])
        arguments = pytree.tree_map_only(torch.Tensor, lambda x: copies[self._names[id(x)]].tensor, self._arguments)
        return named_outputs(function(*arguments), _is_tensor), leaves

    def _cotangents(
        self, outputs: Mapping[str, Any], trial: MatchTrial, of: Sequence[str], layout: str
    ) -> list[Tensor]:
        values = (trial.cotangent(path, outputs[path].shape, name_of(outputs[path].dtype)) for path in of)
        return [GuardedCopy(each, outputs[path], layout).tensor for path, each in zip(of, values, strict=True)]

    def _backward(
        self, outputs: Sequence[Tensor], leaves: Mapping[str, Tensor], cotangents: Sequence[Tensor]
    ) -> dict[ArrayName, Tensor]:
        """A leaf that the outputs do not depend on is left out."""
        leaves = {name: leaf for name, leaf in leaves.items() if leaf.requires_grad}
        if not outputs or not leaves:
            return {}
        found = torch.autograd.grad(outputs, list(leaves.values()), cotangents, allow_unused=True)
        pairs = zip(leaves, found, strict=True)
        return {ArrayName(ArrayRole.GRADIENT, name): each.to_dense() for name, each in pairs if each is not None}

    def call(
        self, function: Function, trial: MatchTrial, written: Sequence[str], gradients: Gradients | None, layout: Layout
    ) -> CallResults:
        state = self._state if function is self.definition else self._kernel_state
        with (
            self._isolated(gradients is not None),
            TorchAdapter().without_fallback(),
            modules.restored(self._own_kernel_state),
            modules.restored(state) as before,
        ):
            copies, results = self._copies(trial, layout.inputs), CallResults()
            outputs, leaves = self._forward(function, copies, gradients.wrt if gradients else (), written)
            results.arrays = {ArrayName(ArrayRole.OUTPUT, path): _returned(each) for path, each in outputs.items()}
            held = state | {name: copy.tensor for name, copy in copies.items()}
            results.arrays |= {ArrayName(ArrayRole.WRITTEN_INPUT, name): _returned(held[name]) for name in written}
            if gradients:
                of = [path for path in gradients.of if path in _differentiable(outputs)]
                results.without_gradient = [path for path in gradients.of if path not in of]
                leaves |= {name: state[name] for name in gradients.wrt if name in state}
                cotangents = self._cotangents(outputs, trial, of, layout.cotangents)
                found = self._backward([outputs[path] for path in of], leaves, cotangents)
                results.arrays |= {name: _returned(each) for name, each in found.items()}
            changed = [name for name, copy in copies.items() if not copy.is_untouched()]
            results.written_outside = [name for name in changed if copies[name].is_written_outside()]
            changed += [name for name in state if not modules.is_same(state[name], before[name])]
            results.overwritten = [name for name in changed if name not in (*written, *results.written_outside)]
            return results

    @contextmanager
    def _in_float64(self, evaluation: WideEvaluation) -> Iterator[None]:
        """Attention is taken by its formula, and a compiled part of the definition by its source."""
        with ExitStack() as stack:
            stack.enter_context(sdpa_kernel(SDPBackend.MATH))
            stack.enter_context(_without_compiling())
            stack.enter_context(evaluation)
            yield

    def _wide_forward(
        self, evaluation: WideEvaluation, copies: Mapping[str, GuardedCopy], wrt: Sequence[str], written: Sequence[str]
    ) -> tuple[dict[str, Any], dict[str, Tensor]]:
        def definition(*arguments: Any) -> Any:
            with self._in_float64(evaluation), ReadsOfMemory(evaluation.shadows):
                return self.definition(*arguments)

        return self._forward(definition, copies, wrt, written)

    def signature(self, trial: MatchTrial, wrt: Sequence[str] = ()) -> Signature:
        evaluation = WideEvaluation(Arithmetic())
        try:
            with self._isolated(bool(wrt)):
                copies = self._copies(trial)
                outputs, _ = self._wide_forward(evaluation, copies, wrt, written=wrt)
                held = self._state | {name: copy.tensor for name, copy in copies.items()}
                written = [name for name, tensor in held.items() if evaluation.shadows.is_written(tensor)]
                dtypes = {path: name_of(each.dtype) for path, each in outputs.items() if _is_tensor(each)}
                differentiable = _differentiable(outputs)
                del outputs
                return Signature(dtypes, differentiable, written)
        finally:
            evaluation.shadows.close()

    def evaluate(
        self, trial: MatchTrial, written: Sequence[str], gradients: Gradients | None, arithmetic: Arithmetic
    ) -> CallResults:
        evaluation = WideEvaluation(arithmetic)
        try:
            with self._isolated(gradients is not None):
                return CallResults(self._evaluated(evaluation, trial, written, gradients))
        finally:
            evaluation.shadows.close()

    def _evaluated(
        self, evaluation: WideEvaluation, trial: MatchTrial, written: Sequence[str], gradients: Gradients | None
    ) -> dict[ArrayName, Returned]:
        def read(each: Any) -> Returned:
            return _returned(each, evaluation.shadows.wide(each) if _is_tensor(each) else None)

        copies = self._copies(trial)
        outputs, leaves = self._wide_forward(evaluation, copies, gradients.wrt if gradients else (), written)
        held = self._state | {name: copy.tensor for name, copy in copies.items()}
        arrays = {ArrayName(ArrayRole.OUTPUT, path): read(each) for path, each in outputs.items()}
        arrays |= {ArrayName(ArrayRole.WRITTEN_INPUT, name): read(held[name]) for name in written}
        if gradients:
            of = [path for path in gradients.of if path in _differentiable(outputs)]
            leaves |= {name: self._state[name] for name in gradients.wrt if name in self._state}
            cotangents = self._cotangents(outputs, trial, of, "contiguous")
            evaluation.begin_backward()
            with self._in_float64(evaluation):
                found = self._backward([outputs[path] for path in of], leaves, cotangents)
            arrays |= {name: read(each) for name, each in found.items()}
        return arrays
