"""Recording torch."""

from __future__ import annotations

import atexit
import functools
import threading
from collections.abc import Callable
from typing import Any

import torch

from .journal import CaptureSettings
from .recorder import CallRecorder
from .starting import after_import
from .torch_fast_paths import keep_fast_paths
from .torch_graphs import record_compiled_graphs
from .torch_inspector import TorchInspector
from .torch_mode import RecordingMode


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


def _count_torchscript(recorder: CallRecorder) -> None:
    """Its calls cannot be seen, and the workload must not seem whole without them."""

    def counted(run: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **kwargs: Any) -> Any:
            recorder.count_unrecorded()
            return run(*args, **kwargs)

        return call

    for kind in (torch._C.ScriptFunction, torch._C.ScriptMethod):
        kind.__call__ = counted(kind.__call__)


def _leave(mode: RecordingMode) -> None:
    if mode.is_innermost:
        mode.__exit__(None, None, None)


def start(settings: CaptureSettings) -> None:
    mode = RecordingMode(CallRecorder(TorchInspector(), settings))
    keep_fast_paths(mode)
    _count_torchscript(mode.recorder)
    after_import("torch._dynamo", lambda: record_compiled_graphs(mode))
    _enter_in_new_threads(mode)
    mode.__enter__()
    atexit.register(_leave, mode)
