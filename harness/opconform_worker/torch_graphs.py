"""A program under torch.compile, with the proof that it was compiled."""

from __future__ import annotations

import contextlib
import importlib
import re
from collections.abc import Sequence
from typing import Any

from .adapter import NotRun, Tensor, Unsupported, listed
from .inductor import Builds
from .program import Program

#: By default, torch.compile runs a function eagerly once it has compiled it eight times.
ALWAYS_COMPILE = {
    "cache_size_limit": 1 << 20,
    "accumulated_cache_size_limit": 1 << 20,
    "fail_on_recompile_limit_hit": True,
    "suppress_errors": False,
}
#: Inductor's messages for a tool that the machine lacks, each with that tool. None of these is a defect of torch.
_TOOLS = {
    r"No working C\+\+ compiler|Compiler: \S+ is not found": "a C++ compiler",
    r"Failed to find C compiler": "a C compiler",
    r"Python\.h'?(: No such file| file not found)": "Python's headers",
    r"No module named 'setuptools'": "setuptools",
    r"Cannot find a working triton": "Triton",
    r"too old to be supported by the triton": "a card that Triton supports",
}


def patched(config: str, settings: dict[str, Any]) -> contextlib.AbstractContextManager[Any]:
    """With those of the settings that this release has."""
    module = importlib.import_module(config)
    return module.patch({name: value for name, value in settings.items() if hasattr(module, name)})  # type: ignore[no-any-return]


class CompiledProgram:
    """Calling it gives the program's outputs from compiled code, or raises."""

    def __init__(self, torch: Any, backend: str, program: Program, builds: Builds | None) -> None:
        self._dynamo, self._backend, self._program, self._builds = torch._dynamo, backend, program, builds
        self._has_graph = False
        self._idle_calls: list[int] = []
        # A module of its own for each graph keeps clear of the limit on recompilations of one function.
        function = program.module(program.source).call
        self._compiled = torch.compile(
            function, backend=self._backend_function(), fullgraph=True, dynamic=program.dynamic
        )

    def _backend_function(self) -> Any:
        def backend(graph: Any, examples: Any) -> Any:
            traces = (node.stack_trace or "" for node in graph.graph.nodes if node.op.startswith("call_"))
            self._idle_calls = self._program.calls_missing_from("\n".join(traces))
            if self._idle_calls:
                return graph.forward
            if self._builds:
                self._builds.begin_graph()
            # The backward pass is then written at once, and built with the forward one.
            with patched("torch._functorch.config", {"force_non_lazy_backward_lowering": True}):
                compiled = self._dynamo.lookup_backend(self._backend)(graph, examples)
            self._has_graph = any(node.op.startswith("call_") for node in graph.graph.nodes)
            return compiled

        return backend

    def __call__(self, tensors: Sequence[Tensor]) -> list[Tensor]:
        errors = self._dynamo.exc
        try:
            with patched("torch._dynamo.config", ALWAYS_COMPILE):
                outputs = listed(self._compiled(*tensors))
        except (errors.Unsupported, errors.UserError) as error:
            raise Unsupported(f"not captured as one graph: {str(error).splitlines()[0]}") from error
        except Exception as error:
            for words, tool in _TOOLS.items():
                if re.search(words, str(error)):
                    raise NotRun(f"inductor needs {tool}, which it does not find here") from error
            raise
        if self._idle_calls or not self._has_graph:
            raise NotRun("torch.compile captured no graph", self._idle_calls)
        return outputs


def warm_inductor(adapter: Any) -> None:
    """Inductor imports modules and traces its rewrite patterns on first use, which a cached graph is not."""
    torch = adapter.torch
    program = Program(["x"], ["return torch.softmax(x @ x.T, -1) * 2"], {"torch": torch}, dynamic=True)
    x = torch.ones(19, 19)
    with contextlib.suppress(Exception), contextlib.ExitStack() as stack:
        stack.enter_context(patched("torch._inductor.config", {"fx_graph_cache": False}))
        stack.enter_context(patched("torch._functorch.config", {"enable_autograd_cache": False}))
        adapter.stage("compile", program, [], [0])([x], [x])
