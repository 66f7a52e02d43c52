"""The parameters and buffers of a kernel or a definition that is an nn.Module."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import torch

from ..problem import Function
from .arrays import Tensor, as_bytes


def state_of(function: Function) -> dict[str, Tensor]:
    """Also of a module's method, and of what torch.compile made of either."""
    function = getattr(function, "_torchdynamo_orig_callable", function)
    module = function if isinstance(function, torch.nn.Module) else getattr(function, "__self__", None)
    if not isinstance(module, torch.nn.Module):
        return {}
    named = (*module.named_parameters(), *module.named_buffers())
    return {f"self.{name.replace('_orig_mod.', '')}": tensor for name, tensor in named}


def is_same(first: Tensor, second: Tensor) -> bool:
    alike = (first.shape, first.dtype, first.device) == (second.shape, second.dtype, second.device)
    return alike and bool(torch.equal(as_bytes(first), as_bytes(second)))


def paired(definition: Mapping[str, Tensor], kernel: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """The kernel's tensor for each of the definition's: by name, else by value. A function may use the same ones."""
    unnamed, pairs = [tensor for name, tensor in kernel.items() if name not in definition], {}
    for name, tensor in definition.items():
        equal = (at for at, other in enumerate(unnamed) if is_same(tensor, other))
        at = None if name in kernel else next(equal, None)
        pairs[name] = kernel.get(name, tensor) if at is None else unnamed.pop(at)
    return pairs


@contextmanager
def restored(state: Mapping[str, Tensor]) -> Iterator[dict[str, Tensor]]:
    """Gives the values from before, and puts them back afterwards."""
    before = {name: tensor.detach().clone() for name, tensor in state.items()}
    try:
        yield before
    finally:
        for name, tensor in state.items():
            if not is_same(tensor, before[name]):
                tensor.data.copy_(before[name])
