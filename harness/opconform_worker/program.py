"""A spec's call as a Python function."""

from __future__ import annotations

import importlib.util
import itertools
import math
import os
import re
import sys
from collections.abc import Sequence
from functools import cached_property
from types import ModuleType
from typing import Any, Callable

_serial = itertools.count()
_FRAME = re.compile(r'File "(?:<string>|[^"\n]*call_\d+_\d+\.py)", line (\d+), in call\b')


def statements_in(traceback: str) -> set[int]:
    """The positions in a program's body that a traceback, or several, goes through."""
    return {int(line) - 2 for line in _FRAME.findall(traceback)}


class Program:
    """`body` holds the statements of a function of the tensors named in `params`.

    If it is `dynamic`, its graph should hold for inputs of other sizes too. That of a joint graph has a statement for
    each call, and `output_counts` says how many of the outputs are each one's.
    """

    def __init__(
        self,
        params: list[str],
        body: list[str],
        namespace: dict[str, Any],
        dynamic: bool = False,
        output_counts: Sequence[int] = (),
    ) -> None:
        self.dynamic = dynamic
        self.output_counts = output_counts
        self.params = params
        self.body = body
        self._namespace = {"inf": math.inf, "nan": math.nan, **namespace}

    def bind(self, tensors: dict[str, Any]) -> Program:
        """The same program, with some parameters made constants."""
        if not tensors:
            return self
        return Program([name for name in self.params if name not in tensors], self.body, {**self._namespace, **tensors})

    def calls_missing_from(self, tracebacks: str) -> list[int]:
        """Of a joint graph, given where each of the compiler's nodes comes from."""
        return sorted(set(range(len(self.output_counts))) - statements_in(tracebacks))

    def calls_without_any(self, computed: Sequence[bool]) -> list[int]:
        """Of a joint graph, given whether the graph computes each output."""
        flags = iter(computed)
        return [call for call, count in enumerate(self.output_counts) if not sum(itertools.islice(flags, count))]

    @cached_property
    def source(self) -> str:
        return "\n    ".join([f"def call({', '.join(self.params)}):", *self.body]) + "\n"

    @cached_property
    def function(self) -> Callable[..., Any]:
        scope = dict(self._namespace)
        exec(self.source, scope)
        function: Callable[..., Any] = scope["call"]
        return function

    @cached_property
    def imported(self) -> Callable[..., Any]:
        """`function`, with its source on disk."""
        function: Callable[..., Any] = self.module(self.source).call
        return function

    def module(self, source: str) -> ModuleType:
        """Import `source` from a real file, which is where graph compilers look for it."""
        name = f"call_{os.getpid()}_{next(_serial)}"
        path = os.path.abspath(f"{name}.py")
        with open(path, "w", encoding="utf-8") as file:
            file.write(source)
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec and spec.loader
        sys.modules[name] = module = importlib.util.module_from_spec(spec)
        vars(module).update(self._namespace)
        spec.loader.exec_module(module)
        return module
