"""Recording torch: a function mode sees each call of the public API, before it is taken apart into ATen's."""

from __future__ import annotations

import atexit
import functools
import threading
from collections.abc import Callable, Hashable
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from .functions import Function, function_named
from .journal import CaptureSettings
from .recorder import CallRecorder
from .torch_inspector import TorchInspector

#: In the order in which they name a function that several of them have.
_NAMESPACES = {
    "torch.nn.functional": torch.nn.functional,
    "torch.linalg": torch.linalg,
    "torch.fft": torch.fft,
    "torch.special": torch.special,
    "torch": torch,
    "torch.Tensor": torch._C._TensorBase,
}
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


@functools.cache
def _public_names() -> dict[int, str]:
    names: dict[int, str] = {}
    for prefix, namespace in (*_NAMESPACES.items(), ("torch.Tensor", torch.Tensor)):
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
        kwargs = kwargs or {}
        if _is_compiling():
            return func(*args, **kwargs)
        try:
            function = self.functions[func]
        except (KeyError, TypeError):
            return self._meet(func, types, args, kwargs)
        if function is None or _is_tracing():
            return func(*args, **kwargs)
        return self.recorder.run(function, func, args, kwargs)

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


_is_compiling = getattr(getattr(torch, "compiler", None), "is_dynamo_compiling", lambda: False)
_is_tracing = torch._C._get_tracing_state


def _enter_in_new_threads(mode: RecordingMode) -> None:
    """A mode holds only in the thread that entered it."""
    start_thread = threading.Thread.start

    @functools.wraps(start_thread)
    def start_in_mode(thread: threading.Thread) -> None:
        run = thread.run

        def run_in_mode() -> None:
            del thread.run
            with mode:
                run()

        thread.run = run_in_mode  # type: ignore[method-assign]
        start_thread(thread)

    threading.Thread.start = start_in_mode  # type: ignore[method-assign, assignment]


def _leave(mode: RecordingMode) -> None:
    if torch.overrides._get_current_function_mode() is mode:
        mode.__exit__(None, None, None)


def start(settings: CaptureSettings) -> None:
    mode = RecordingMode(CallRecorder(TorchInspector(), settings))
    _enter_in_new_threads(mode)
    mode.__enter__()
    atexit.register(_leave, mode)
