"""What torch.compile has compiled makes no calls that could be seen.

The script runs the compiled code, as it would. The calls are recorded from a plain run of the same graph, on copies of
its inputs and with the random generators put back afterwards.
"""

from __future__ import annotations

import copy
import os
import re
from collections.abc import Callable
from typing import Any

import torch

from .locating import CallSite
from .torch_mode import RecordingMode

_TORCH_FOLDER = os.path.dirname(torch.__file__) + os.sep


def _site(node: Any) -> CallSite:
    """A node has its module as the compiler reached it, such as L['self']._modules['layers'][0].norm."""
    paths = [path for path, _ in node.meta.get("nn_module_stack", {}).values()]
    words = re.findall(r"\w+", paths[-1])[1:] if paths else []
    owner = ".".join(word for word in words if word not in ("self", "fn", "_modules", "_orig_mod"))
    frames = re.findall(r'File "(.*?)", line (\d+)', node.meta.get("stack_trace") or "")
    own = (_TORCH_FOLDER, os.path.dirname(__file__))
    lines = [f"{os.path.basename(file)}:{line}" for file, line in frames if not file.startswith(own)]
    return CallSite(owner, lines[-1] if lines else "", ())


def _can_run_twice(module: Any) -> bool:
    """Not if it speaks to other processes, or keeps state outside its inputs."""
    nodes = [node for part in module.modules() if hasattr(part, "graph") for node in part.graph.nodes]
    return not any(node.op == "call_module" or "c10d" in str(node.target) for node in nodes)


def _copied(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        with torch.enable_grad():
            return value.detach().requires_grad_(value.requires_grad).clone()
    return [_copied(item) for item in value] if isinstance(value, list) else value


def _run_plainly(mode: RecordingMode, module: Any, graph: Any, inputs: Any) -> Any:
    locator = mode.recorder.inspector.locator

    class LocatingInterpreter(torch.fx.Interpreter):  # type: ignore[misc]
        def run_node(self, node: Any) -> Any:
            if node.op == "call_function" and str(node.target) == "tag_activation_checkpoint":
                inner, *values = self.fetch_args_kwargs_from_env(node)[0]
                return _run_plainly(mode, inner, inner.graph, values)
            with locator.told(_site(node)):
                return super().run_node(node)

    return LocatingInterpreter(module, graph=graph).run(*inputs)


def _recording(mode: RecordingMode, module: Any, graph: Any, compiled: Callable[..., Any]) -> Callable[..., Any]:
    recorder = mode.recorder

    def make_calls(inputs: Any) -> None:
        gpus = {each.device.index for each in inputs if isinstance(each, torch.Tensor) and each.is_cuda}
        copies = [_copied(each) for each in inputs]
        # No backward pass follows, so nothing is saved for one, nor shown to a checkpoint's hooks.
        unsaved = torch.autograd.graph.saved_tensors_hooks(lambda _: None, lambda _: None)
        with torch.random.fork_rng(sorted(gpus)), torch.set_grad_enabled(torch.is_grad_enabled()), unsaved, mode:
            _run_plainly(mode, module, graph, copies)

    def run(*inputs: Any) -> Any:
        with mode.left():
            if graph is None:
                recorder.count_unrecorded()
                return compiled(*inputs)
            parts = recorder.record_parts(run, inputs, lambda: make_calls(inputs))
            results = compiled(*inputs)
            recorder.watch_gradients(parts, results)
            return results

    return run


def record_compiled_graphs(mode: RecordingMode) -> None:
    torch._dynamo.eval_frame.skip_code(RecordingMode.__torch_function__.__code__)
    output_graph = torch._dynamo.output_graph.OutputGraph
    call_compiler = output_graph.call_user_compiler

    def call_user_compiler(self: Any, module: Any, *args: Any, **kwargs: Any) -> Any:
        # The compiler may rewrite the graph.
        graph = copy.deepcopy(module.graph) if _can_run_twice(module) else None
        compiled = call_compiler(self, module, *args, **kwargs)
        return compiled if self.export else _recording(mode, module, graph, compiled)

    output_graph.call_user_compiler = call_user_compiler
