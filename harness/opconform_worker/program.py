"""A spec's call as a Python function."""

from __future__ import annotations

import importlib.util
import itertools
import math
import os
import sys
from functools import cached_property
from types import ModuleType
from typing import Any, Callable

_serial = itertools.count()


class Program:
    """`body` holds the statements of a function of the tensors named in `params`."""

    def __init__(self, params: list[str], body: list[str], namespace: dict[str, Any]) -> None:
        self.params = params
        self.body = body
        self._namespace = {"inf": math.inf, "nan": math.nan, **namespace}

    def bind(self, tensors: dict[str, Any]) -> Program:
        """The same program, with some parameters made constants."""
        if not tensors:
            return self
        return Program([name for name in self.params if name not in tensors], self.body, {**self._namespace, **tensors})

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
