"""What the recorder needs to know of torch."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import torch

from .inspector import Inspector, TensorLayout
from .locating import Locator
from .measuring import MOST_FLOATS, MOST_INTEGERS, ValueSample, spread_positions

#: What initialises parameters, loads data, or runs compiled code, whose calls are recorded from its graph.
_IGNORED = (
    "nn/init.py",
    "utils/data/",
    "_functorch/_aot_autograd/",
    "_inductor/",
    "_dynamo/output_graph.py",
    "_subclasses/",
)
_CASTABLE = ("float32", "float16", "bfloat16")
#: ATen's names for the functions that autocast knows under another.
_ATEN_NAMES = {
    "cross_entropy": "cross_entropy_loss",
    "nll_loss": "nll_loss_nd",
    "grid_sample": "grid_sampler",
    "rmatmul": "matmul",
    "concat": "cat",
    "concatenate": "cat",
}
_CONVERSIONS = ("to", "type", "type_as", "float", "double", "half", "bfloat16", "_to_copy")
_ORDINARY_TYPES = (torch.Tensor, torch.nn.Parameter)


def _bare(value: Any) -> str:
    return str(value).removeprefix("torch.")


def _array(tensor: Any) -> Any:
    tensor = tensor.cpu().resolve_conj().resolve_neg()
    return (tensor.float() if tensor.is_floating_point() and tensor.element_size() < 4 else tensor).numpy()


class TorchInspector(Inspector):
    version = str(torch.__version__)
    tensor_types = (torch.Tensor,)

    def __init__(self) -> None:
        module = torch.nn.Module
        folder = os.path.dirname(torch.__file__)
        self.locator = Locator(folder, _IGNORED, module, [module._call_impl.__code__], module.named_modules)

    def tensor_key(self, tensor: Any) -> Hashable:
        try:
            return tensor.shape, tensor.stride(), tensor.dtype, tensor.requires_grad, tensor.device
        except RuntimeError:
            return tuple(self._shape(tensor)), tensor.layout, tensor.dtype, tensor.requires_grad

    def state_key(self) -> Hashable:
        if torch._C._is_any_autocast_enabled():
            return torch.is_grad_enabled(), tuple(map(self.autocast_dtype, ("cpu", "cuda", "xpu")))
        return bool(torch.is_grad_enabled())

    def _shape(self, tensor: Any) -> list[int]:
        """A nested tensor has none: it is given its number of elements."""
        return [tensor.numel()] if tensor.is_nested else [int(size) for size in tensor.shape]

    def layout(self, tensor: Any) -> TensorLayout:
        dtype, strides = _bare(tensor.dtype), None
        if tensor.is_nested or tensor.layout != torch.strided:
            # No spec has such a dtype, so the call is not mistaken for one on dense tensors.
            dtype = f"{'nested' if tensor.is_nested else _bare(tensor.layout)} {dtype}"
        elif not tensor.is_contiguous():
            strides = list(tensor.stride())
        needs_grad = tensor.requires_grad and torch.is_grad_enabled()
        return TensorLayout(dtype, self._shape(tensor), strides, needs_grad, tensor.device.type)

    def word_for(self, value: Any) -> str | None:
        named = (torch.dtype, torch.device, torch.memory_format, torch.layout)
        return _bare(value) if isinstance(value, named) else None

    def is_real(self, tensor: Any) -> bool:
        return not (tensor.is_meta or type(tensor).__name__ in ("FakeTensor", "FunctionalTensor"))

    def sample(self, tensor: Any) -> ValueSample | None:
        if type(tensor) not in _ORDINARY_TYPES and type(tensor).__torch_dispatch__ != torch.Tensor.__torch_dispatch__:
            return None
        # Reading waits for the device, which a CUDA graph that is being captured forbids.
        if tensor.is_cuda and torch.cuda.is_current_stream_capturing():
            return None
        with torch._C.DisableTorchFunction(), torch._C._DisableTorchDispatch(), torch._C._DisableAutocast():
            tensor = tensor.detach()
            is_inexact = tensor.is_floating_point() or tensor.is_complex()
            if tensor.numel() <= (MOST_FLOATS if is_inexact else MOST_INTEGERS):
                return ValueSample(_array(tensor))
            if tensor.is_complex():
                tensor = torch.view_as_real(tensor.resolve_conj())
            positions = torch.from_numpy(spread_positions(tensor.numel())).to(tensor.device)
            extremes = tensor.amin().item(), tensor.amax().item()
            last = tensor[(-1,) * (tensor.ndim - 2)]
            return ValueSample(_array(tensor.take(positions)), extremes, lambda: _array(last))

    def shares_memory(self, first: Any, second: Any) -> bool:
        return first is second or bool(torch._C._is_alias_of(first, second))

    def autocast_dtype(self, device: str) -> str | None:
        if hasattr(torch, "get_autocast_dtype"):
            is_on = torch.amp.is_autocast_available(device) and torch.is_autocast_enabled(device)
            return _bare(torch.get_autocast_dtype(device)) if is_on else None
        if device == "cpu":
            return _bare(torch.get_autocast_cpu_dtype()) if torch.is_autocast_cpu_enabled() else None
        return _bare(torch.get_autocast_gpu_dtype()) if device == "cuda" and torch.is_autocast_enabled() else None

    def dtypes_under_autocast(self, name: str, tensors: Sequence[TensorLayout], result: TensorLayout) -> list[str]:
        """Where autocast acts, it casts every floating-point tensor of its device to the dtype of the result."""
        word = (name.split(".")[1] if name.startswith("aten.") else name.rpartition(".")[2]).strip("_")
        is_castable = [each.dtype in _CASTABLE and each.device == result.device for each in tensors]
        given = {each.dtype for index, each in enumerate(tensors) if is_castable[index]}
        acts = result.dtype in _CASTABLE and word not in _CONVERSIONS and not word.endswith("_like")
        acts = acts and (result.dtype not in given or self._has_autocast(_ATEN_NAMES.get(word, word), result.device))
        return [result.dtype if acts and is_castable[index] else each.dtype for index, each in enumerate(tensors)]

    def _has_autocast(self, word: str, device: str) -> bool:
        packet = getattr(torch.ops.aten, word, None)
        overloads = [getattr(packet, name) for name in packet.overloads()] if packet else []
        names = [each.name() for each in overloads if torch._C._dispatch_has_kernel(each.name())]
        key = f"Autocast{torch._C._dispatch_key_for_device(device)}"
        return any(torch._C._dispatch_has_kernel_for_dispatch_key(name, key) for name in names)

    def on_gradient(self, tensor: Any, action: Callable[[], None]) -> None:
        if tensor.grad_fn is not None:
            tensor.grad_fn.register_prehook(lambda _: action())
