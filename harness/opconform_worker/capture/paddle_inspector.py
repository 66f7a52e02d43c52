"""What the recorder needs to know of Paddle."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import paddle
from paddle.base import core, framework

from .inspector import Inspector, TensorLayout
from .locating import Locator
from .measuring import MOST_FLOATS, MOST_INTEGERS, ValueSample, spread_positions

#: What initialises parameters, loads data, tries a call out for its shape, or builds a graph's backward pass.
_IGNORED = (
    "nn/initializer/",
    "io/",
    "jit/sot/infer_meta.py",
    "autograd/ir_backward.py",
    "jit/dy2static/pir_partial_program.py",
)
_CASTABLE = ("float32", "float16", "bfloat16")
_CONVERSIONS = ("astype", "cast", "to", "type_as", "float", "half", *_CASTABLE)
#: auto_cast leaves the weights and statistics of these in float32.
_NORMS = ("batch_norm", "layer_norm", "group_norm", "instance_norm", "sync_batch_norm")
_OLD_DTYPE_NAMES = {"fp16": "float16", "bf16": "bfloat16", "fp32": "float32", "fp64": "float64"}


def _dtype_name(dtype: Any) -> str:
    name = str(dtype).rpartition(".")[2].lower()
    return _OLD_DTYPE_NAMES.get(name, name)


def _is_in_graph(tensor: Any) -> bool:
    return not isinstance(tensor, paddle.Tensor)


class PaddleInspector(Inspector):
    version = str(paddle.__version__)
    tensor_types = (paddle.Tensor, paddle.pir.Value, framework.Variable)

    def __init__(self) -> None:
        layer = paddle.nn.Layer
        folder = os.path.dirname(paddle.__file__)
        self.locator = Locator(folder, _IGNORED, layer, [layer.__call__.__code__], layer.named_sublayers)

    def tensor_key(self, tensor: Any) -> Hashable:
        if _is_in_graph(tensor):
            return tuple(tensor.shape), tensor.dtype, tensor.stop_gradient
        return tuple(tensor.shape), tuple(tensor.strides), tensor.dtype, tensor.stop_gradient

    def state_key(self) -> Hashable:
        return paddle.is_grad_enabled(), self.autocast_dtype("")

    def layout(self, tensor: Any) -> TensorLayout:
        dtype, strides, device = _dtype_name(tensor.dtype), None, ""
        needs_grad = not tensor.stop_gradient and paddle.is_grad_enabled()
        if not _is_in_graph(tensor):
            device = str(tensor.place).partition("(")[2].strip(")").partition(":")[0].removeprefix("undefined")
            if not tensor.is_dense():
                # No spec has such a dtype, so the call is not mistaken for one on dense tensors.
                dtype = f"sparse {dtype}"
            elif tensor._is_initialized() and not tensor.is_contiguous():
                strides = list(tensor.strides)
        return TensorLayout(dtype, list(tensor.shape), strides, needs_grad, device)

    def word_for(self, value: Any) -> str | None:
        if isinstance(value, (core.DataType, core.VarDesc.VarType)):
            return _dtype_name(value)
        is_place = isinstance(value, (core.Place, core.CPUPlace, core.CUDAPlace))
        return str(value).partition("(")[2].strip(")") if is_place else None

    def is_real(self, tensor: Any) -> bool:
        return True

    def sample(self, tensor: Any) -> ValueSample | None:
        if _is_in_graph(tensor) or not (tensor.is_dense() and tensor._is_initialized()):
            return None
        # A kernel of Paddle may make its input contiguous in place, which the script could see. Copying out cannot.
        values, dtype = tensor.numpy(), _dtype_name(tensor.dtype)
        if dtype == "bfloat16":
            values = (values.astype("uint32") << 16).view("float32")
        elif dtype.startswith("float8"):
            return None
        if values.dtype.kind == "c" or values.size <= (MOST_FLOATS if values.dtype.kind == "f" else MOST_INTEGERS):
            return ValueSample(values)
        extremes = values.min().item(), values.max().item()
        return ValueSample(
            values.flat[spread_positions(values.size)], extremes, lambda: values[(-1,) * (values.ndim - 2)]
        )

    def shares_memory(self, first: Any, second: Any) -> bool:
        if first is second or _is_in_graph(first) or _is_in_graph(second):
            return first is second
        return bool(first.is_dense() and second.is_dense() and first._is_shared_buffer_with(second))

    def autocast_dtype(self, device: str) -> str | None:
        tracer = framework._dygraph_tracer()
        return str(tracer._amp_dtype) if tracer and int(tracer._amp_level) else None

    def dtypes_under_autocast(self, name: str, tensors: Sequence[TensorLayout], result: TensorLayout) -> list[str]:
        """auto_cast gives all floating-point tensors of a call one dtype, which is then that of the result."""
        word = name.rpartition(".")[2].strip("_")
        acts = result.dtype in _CASTABLE and word not in _CONVERSIONS and not word.endswith("_like")
        reach = (1 if word in _NORMS else len(tensors)) if acts else 0
        cast = [index < reach and each.dtype in _CASTABLE for index, each in enumerate(tensors)]
        return [result.dtype if cast[index] else each.dtype for index, each in enumerate(tensors)]

    def on_gradient(self, tensor: Any, action: Callable[[], None]) -> None:
        if tensor.stop_gradient:
            return
        if _is_in_graph(tensor):
            # A graph cannot be watched, so its gradients are taken to be computed.
            action()
        elif not tensor.is_leaf:
            tensor.register_hook(lambda _: action())
