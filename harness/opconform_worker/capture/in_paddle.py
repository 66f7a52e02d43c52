"""Recording Paddle, which has no hook for it: its functions and its tensors' methods are replaced by wrappers.

Only the outermost call is recorded, so a function of the public API hides the kernels that it calls. A kernel that
Paddle calls for itself, as its optimisers do, is recorded under its name in `_C_ops`.
"""

from __future__ import annotations

import functools
import sys
import threading
from collections.abc import Callable
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType
from typing import Any

import paddle

from .functions import Function, function_named
from .journal import CaptureSettings
from .paddle_inspector import PaddleInspector
from .recorder import Args, CallRecorder, Kwargs

#: In the order in which they name a function that several of them have.
_NAMESPACES = (
    "paddle.nn.functional",
    "paddle",
    "paddle.linalg",
    "paddle.fft",
    "paddle.signal",
    "paddle.special",
    "paddle.compat",
    "paddle.compat.nn.functional",
    "paddle.incubate",
    "paddle.incubate.nn.functional",
    "paddle.geometric",
    "paddle.vision.ops",
    "paddle.metric",
    "paddle.tensor",
)
_REEXPORTING = ("paddle.nn.functional", "paddle.tensor")
_KERNELS = ("paddle._C_ops", "paddle._legacy_C_ops")
#: Where operators are defined, as against functions that save, train or run the script's own code.
_OPERATOR_MODULES = (
    "paddle.tensor.",
    "paddle.nn.functional.",
    "paddle.fft",
    "paddle.signal",
    "paddle.compat.nn.functional",
    "paddle.incubate.nn.functional.",
    "paddle.incubate.operators.",
    "paddle.geometric.",
    "paddle.vision.ops",
    "paddle.metric.",
    "paddle.base.dygraph.generated_tensor_methods_patch",
    "paddle.base.dygraph.math_op_patch",
    "paddle.base.libpaddle.",
    "paddle.pir.generated_methods_patch",
)
_OPERATORS = "add sub mul div truediv floordiv mod pow matmul"
_OTHER_METHODS = {
    *(f"__{side}{word}__" for word in _OPERATORS.split() for side in ("", "r")),
    *("__gt__", "__ge__", "__lt__", "__le__", "__eq__", "__ne__", "__neg__", "__getitem__", "__setitem__"),
    *("astype", "clone", "contiguous", "to"),
}
#: These feed and run a graph, whose calls are recorded while it is built.
_RUNS_GRAPH = ("run_program", "pir_run_program", "data", "fetch", "parameter", "set_parameter", "shadow_output")


def _is_operator(member: Any) -> bool:
    module = getattr(member, "__module__", None) or ""
    is_function = isinstance(member, (FunctionType, BuiltinFunctionType))
    return is_function and (module.startswith(_OPERATOR_MODULES) or module == "paddle.compat")


def _public_name(namespace: str, word: str, member: Any) -> str:
    """The shortest name goes first, but for the functions that belong to `paddle.nn.functional`."""
    is_exported_kernel = isinstance(member, BuiltinFunctionType) and namespace not in _KERNELS
    is_borrowed = namespace in _REEXPORTING and not member.__module__.startswith("paddle.nn.")
    is_top_level = (is_exported_kernel or is_borrowed) and hasattr(paddle, word)
    return f"paddle.{word}" if is_top_level else f"{namespace}.{word}"


def _as_public_convolution(
    x: Any,
    weight: Any,
    bias: Any = None,
    stride: Any = 1,
    padding: Any = 0,
    padding_algorithm: str | None = None,
    dilation: Any = 1,
    groups: int = 1,
    data_format: str = "NCHW",
    *_: Any,
    **__: Any,
) -> tuple[str, Args, Kwargs]:
    padding = padding_algorithm if padding_algorithm in ("SAME", "VALID") else padding
    options = {"stride": stride, "padding": padding, "dilation": dilation, "groups": groups, "data_format": data_format}
    return f"paddle.nn.functional.conv{len(data_format) - 2}d", (x, weight, bias), options


class _Nesting(threading.local):
    inside_call = False


class _Wrappers:
    def __init__(self, recorder: CallRecorder) -> None:
        self.recorder, self.nesting = recorder, _Nesting()

    def call(self, function: Function | None, original: Callable[..., Any], args: Args, kwargs: Kwargs) -> Any:
        nesting = self.nesting
        if nesting.inside_call:
            return original(*args, **kwargs)
        nesting.inside_call = True
        try:
            return self.recorder.run(function, original, args, kwargs) if function else original(*args, **kwargs)
        finally:
            nesting.inside_call = False

    def wrap(self, name: str, original: Any) -> Callable[..., Any]:
        function, call = function_named(name), self.call

        @functools.wraps(original)
        def recorded(*args: Any, **kwargs: Any) -> Any:
            return call(function, original, args, kwargs)

        return recorded

    def replace_convolution(self) -> None:
        """Conv2D and Conv3D pass the public functions by."""
        module = paddle.nn.functional.conv
        convolve = module._conv_nd

        @functools.wraps(convolve)
        def recorded(*args: Any, **kwargs: Any) -> Any:
            name, tensors, options = _as_public_convolution(*args, **kwargs)
            return self.call(function_named(name), lambda *_, **__: convolve(*args, **kwargs), tensors, options)

        module._conv_nd = recorded

    def replace_methods(self, tensor_type: type) -> None:
        for word, member in list(vars(tensor_type).items()):
            is_listed = word in _OTHER_METHODS and isinstance(member, (FunctionType, MethodDescriptorType))
            if is_listed or (isinstance(member, FunctionType) and _is_operator(member) and word != "__reduce_ex__"):
                setattr(tensor_type, word, self.wrap(f"paddle.Tensor.{word}", member))

    def replace_functions(self) -> None:
        """Under every name that they have in Paddle, so that its own layers call the wrappers too."""
        wrappers: dict[int, Any] = {}
        for namespace in (*_NAMESPACES, *_KERNELS):
            members = vars(sys.modules[namespace]) if namespace in sys.modules else {}
            # A function's own name goes before an alias.
            operators = [(word, member) for word, member in members.items() if _is_operator(member)]
            for word, member in sorted(operators, key=lambda each: each[0] != each[1].__name__.lstrip("_")):
                if not word.startswith("_") and word not in _RUNS_GRAPH and id(member) not in wrappers:
                    wrappers[id(member)] = self.wrap(_public_name(namespace, word, member), member)
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] == "paddle" and not name.startswith("paddle.base.libpaddle"):
                members = getattr(module, "__dict__", {})
                members.update({word: wrappers[id(each)] for word, each in members.items() if id(each) in wrappers})


def start(settings: CaptureSettings) -> None:
    wrappers = _Wrappers(CallRecorder(PaddleInspector(), settings))
    for tensor_type in PaddleInspector.tensor_types:
        wrappers.replace_methods(tensor_type)
    wrappers.replace_functions()
    wrappers.replace_convolution()
