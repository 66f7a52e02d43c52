"""A function mode sees each call of torch's public API, before it is taken apart into ATen's."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Hashable, Iterator
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodWrapperType
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from .functions import Function, function_named
from .recorder import CallRecorder

#: In the order in which they name a function that several of them have.
_NAMESPACES = (
    ("torch.nn.functional", torch.nn.functional),
    ("torch.linalg", torch.linalg),
    ("torch.fft", torch.fft),
    ("torch.special", torch.special),
    ("torch", torch),
    ("torch.Tensor", torch._C._TensorBase),
    ("torch.Tensor", torch.Tensor),
)
#: The calls that these make are recorded in their place. A backward pass runs the script's own hooks and functions.
_COMPOSITES = (
    torch.nn.functional.multi_head_attention_forward,
    torch.nn.functional.triplet_margin_with_distance_loss,
    torch.Tensor.backward,
    torch.autograd.backward,
    torch.autograd.grad,
)
_NOT_OF_A_MODEL = ("torch.nn.init.", "torch.ops.profiler.", "torch.distributed.", "torch.ops.c10d", "torch.ops.prim.")
_FUNCTION_TYPES = (FunctionType, BuiltinFunctionType, MethodDescriptorType)
_MOST_FUNCTIONS = 10_000

is_compiling = getattr(getattr(torch, "compiler", None), "is_dynamo_compiling", lambda: False)
_is_tracing = torch._C._get_tracing_state
_set_compiler = torch._C._dynamo.eval_frame.set_eval_frame


@functools.cache
def _public_names() -> dict[int, str]:
    names: dict[int, str] = {}
    for prefix, namespace in _NAMESPACES:
        members = [(word, member) for word, member in vars(namespace).items() if isinstance(member, _FUNCTION_TYPES)]
        # A function's own name goes before an alias.
        for word, member in sorted(members, key=lambda each: each[0] != each[1].__name__):
            names.setdefault(id(member), f"{prefix}.{word}")
    return names


def _name_of(func: Any) -> str:
    if isinstance(func, (torch._ops.OpOverload, torch._ops.OpOverloadPacket)):
        return str(func) if str(func).startswith("aten.") else f"torch.ops.{func}"
    word, module = getattr(func, "__name__", type(func).__name__), getattr(func, "__module__", None)
    return _public_names().get(id(func)) or f"{module or 'torch.Tensor'}.{word}"


def _without_overrides(func: Any) -> Callable[..., Any]:
    """A copy that does not hand itself to the mode again."""
    checks = ("has_torch_function", "has_torch_function_unary", "has_torch_function_variadic")
    names = {**func.__globals__, **dict.fromkeys(checks, lambda *_: False)}
    copy = FunctionType(func.__code__, names, func.__name__, func.__defaults__, func.__closure__)
    copy.__kwdefaults__ = func.__kwdefaults__
    return copy


class RecordingMode(TorchFunctionMode):  # type: ignore[misc]
    def __init__(self, recorder: CallRecorder) -> None:
        self.recorder = recorder
        self.composites = {func: _without_overrides(func) for func in _COMPOSITES}
        self.functions: dict[Any, Function | None] = {}

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        # Most of what comes here only reads an attribute of a tensor.
        if type(func) is MethodWrapperType and not kwargs:
            return func(*args)
        kwargs = kwargs or {}
        if is_compiling():
            return func(*args, **kwargs)
        try:
            function = self.functions[func]
            is_known = True
        except (KeyError, TypeError):
            function, is_known = None, False
        if (is_known and function is None) or _is_tracing():
            return func(*args, **kwargs)
        # Between two graphs of a compiled function, torch.compile would go on to compile the recorder.
        compiler = _set_compiler(None)
        try:
            return (
                self.recorder.run(function, func, args, kwargs) if function else self._meet(func, types, args, kwargs)
            )
        finally:
            _set_compiler(compiler)

    def _meet(self, func: Any, types: Any, args: Any, kwargs: Any) -> Any:
        if func in _COMPOSITES:
            if any(kind is not torch.Tensor for kind in types):
                return func(*args, **kwargs)
            with self:
                return self.composites[func](*args, **kwargs)
        name = _name_of(func)
        function = None if name.startswith(_NOT_OF_A_MODEL) else function_named(name)
        if len(self.functions) < _MOST_FUNCTIONS and isinstance(func, Hashable):
            self.functions[func] = function
        return self.recorder.run(function, func, args, kwargs) if function else func(*args, **kwargs)

    @property
    def is_innermost(self) -> bool:
        return torch.overrides._get_current_function_mode() is self

    @contextlib.contextmanager
    def left(self) -> Iterator[None]:
        with torch.overrides._pop_mode_temporarily() if self.is_innermost else contextlib.nullcontext():
            yield
