"""For inference, torch's transformer layers call fused kernels, but only while no function mode is on.

So that the script gets the same bits, such a layer runs outside the mode. Its separate calls are recorded from a run
of their own, whose result is dropped.
"""

from __future__ import annotations

import weakref
from typing import Any

import torch
from torch import nn

from .torch_mode import RecordingMode, is_compiling

_LAYERS = (nn.MultiheadAttention, nn.TransformerEncoderLayer, nn.TransformerEncoder)


def _is_torchs_own(function: Any) -> bool:
    return (getattr(function, "__module__", None) or "").startswith(("torch.nn.", "torch._C."))


def _can_run_twice(layer: Any) -> bool:
    """It draws nothing, and runs no code of the script's."""
    return _is_torchs_own(getattr(layer, "activation", layer.forward)) and all(
        not part.training
        and _is_torchs_own(part.forward)
        and (part is layer or not (part._forward_hooks or part._forward_pre_hooks))
        for part in layer.modules()
    )


def keep_fast_paths(mode: RecordingMode) -> None:
    recorder = mode.recorder

    def call(self: Any, *args: Any, **kwargs: Any) -> Any:
        if self.training or is_compiling() or not mode.is_innermost or recorder.is_in_parts():
            return nn.Module.__call__(self, *args, **kwargs)
        with mode.left():
            is_inference = not (torch.is_grad_enabled() and any(each.requires_grad for each in self.parameters()))
            is_run = isinstance(next(iter((*args, *kwargs.values())), None), torch.Tensor)
            if is_inference and is_run and not torch._C._get_tracing_state() and _can_run_twice(self):
                result = nn.Module.__call__(self, *args, **kwargs)
                recorder.record_parts(weakref.ref(self), (*args, *kwargs.items()), lambda: parts(self, args, kwargs))
                return result
        return nn.Module.__call__(self, *args, **kwargs)

    def parts(self: Any, args: Any, kwargs: Any) -> None:
        with mode, torch.no_grad():
            self.forward(*args, **kwargs)

    recorder.inspector.locator.module_calls.add(parts.__code__)
    for layer in _LAYERS:
        layer.__call__ = call
