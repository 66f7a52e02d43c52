"""Choosing among the backends of torch's scaled_dot_product_attention, and telling which one a call takes."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

from .adapter import Unsupported


def _short_name(backend: str) -> str:
    """As a form's `kernel` has it: flash, efficient, cudnn or math."""
    return backend.removesuffix("_ATTENTION").lower()


def _watching(torch: Any, backends: dict[str, Any], used: list[str]) -> Any:
    """A mode that asks torch's own dispatch rule, which leaves the call as it is."""
    names = {int(backend): name for name, backend in backends.items()}

    class BackendWatcher(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
        def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
            result = function(*args, **(kwargs or {}))
            if function is torch.nn.functional.scaled_dot_product_attention and result.numel():
                # Not every device has the rule, and its errors are not the call's.
                with contextlib.suppress(RuntimeError):
                    used.append(names[torch._fused_sdp_choice(*args, **(kwargs or {}))])
            return result

    return BackendWatcher()


@contextlib.contextmanager
def using_backend(torch: Any, name: str) -> Iterator[list[str]]:
    from torch.nn.attention import SDPBackend, sdpa_kernel

    backends = {_short_name(member): backend for member, backend in SDPBackend.__members__.items()}
    if name and name not in backends:
        raise Unsupported(f"torch's attention has no backend {name}")
    used: list[str] = []
    with sdpa_kernel(backends[name]) if name else contextlib.nullcontext(), _watching(torch, backends, used):
        yield used
