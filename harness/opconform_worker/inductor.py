"""Makes inductor's builds for the CPU cheaper. The C++ that it writes, and its optimisation flags, stay as they are.

Each run of the compiler first spends about a second on torch's headers and on linking, however small the kernel.
"""

from __future__ import annotations

import functools
import importlib
import shutil
import sys
from collections.abc import Sequence
from typing import Any, Callable

Kernel = Callable[..., None]


class KernelGroup:
    """Kernels that are built as one file, when the first of them is called."""

    def __init__(self, bindings: Any) -> None:
        self.bindings = bindings
        self.sources: list[tuple[Sequence[str], str]] = []
        self.is_closed = False
        self._kernels: dict[int, Kernel] = {}

    def add(self, argtypes: Sequence[str], source: str) -> Kernel:
        number = len(self.sources)
        self.sources.append((argtypes, source))
        return lambda *arguments: self._kernel(number)(*arguments)

    def _kernel(self, number: int) -> Kernel:
        if not self.is_closed:
            self.is_closed = True
            if len(self.sources) > 1:
                self._build_together()
        if number not in self._kernels:
            self._kernels[number] = self.bindings.load_pybinding(*self.sources[number])
        return self._kernels[number]

    def _build_together(self) -> None:
        definitions, cases = [], []
        for number, (argtypes, source) in enumerate(self.sources):
            definitions.append(f"#define kernel kernel_{number}\n{source}\n#undef kernel\n")
            parsed = (f"parse_arg<{kind.replace('const ', '')}>(given, {at})" for at, kind in enumerate(argtypes))
            cases.append(f"case {number}: kernel_{number}({', '.join(parsed)}); break;")
        # Inductor passes this through `str.format`.
        dispatch = (
            "PyObject* given = PyTuple_GET_ITEM(args, 1); "
            f"switch (parse_arg<int64_t>(args, 0)) {{{{ {' '.join(cases)} }}}} Py_RETURN_NONE;"
        )
        bindings: Any = type("JointBindings", (self.bindings,), {"call_entry_function": dispatch})
        try:
            entry = bindings.load_pybinding(["int64_t", "PyObject*"], "".join(definitions))
        except Exception:
            # Each is then built as inductor would, and an error names the kernel that has it.
            return
        for number in range(len(self.sources)):
            self._kernels[number] = lambda *arguments, number=number: entry(number, arguments)


class Builds:
    """Takes over inductor's builds in this process. What a release of torch lacks is left alone."""

    def __init__(self) -> None:
        self._group: KernelGroup | None = None
        self._bindings = getattr(_module("codecache"), "CppPythonBindingsCodeCache", None)
        compiler = getattr(_module("async_compile"), "AsyncCompile", None)
        if compiler and hasattr(compiler, "cpp_pybinding") and hasattr(self._bindings, "call_entry_function"):
            compiler.cpp_pybinding = self._add_kernel
        builder = _module("cpp_builder")
        if sys.platform == "linux" and (run := getattr(builder, "run_compile_cmd", None)):
            builder.run_compile_cmd = lambda command, cwd: run(_quicker(command), cwd)
        if _module("sizevars"):
            _spare_simplifying(importlib.import_module("sympy"))

    def begin_graph(self) -> None:
        """Kernels that an earlier graph never called are not built with this one's."""
        self._group = None

    def _add_kernel(self, argtypes: Sequence[str], source_code: str) -> Kernel:
        if self._group is None or self._group.is_closed:
            self._group = KernelGroup(self._bindings)
        return self._group.add(argtypes, source_code)


def _module(name: str) -> Any:
    try:
        return importlib.import_module(f"torch._inductor.{name}")
    except ImportError:
        return None


def _spare_simplifying(sympy: Any) -> None:
    """A fifth of inductor's own time goes to `simplify`, on linear indices that it gives back as they are.

    For a pool it is most of the time, since `simplify` calls itself on the same bounds of a window again and again.
    """
    own_module: Any = importlib.import_module("sympy.simplify.simplify")
    simplify = own_module.simplify
    remembered = functools.lru_cache(maxsize=1 << 14, typed=True)(simplify)

    def is_linear(index: Any) -> bool:
        terms = (term.as_coeff_Mul() for term in sympy.Add.make_args(index))
        return all(factor.is_Integer and (rest.is_Symbol or rest is sympy.S.One) for factor, rest in terms)

    def unless_linear(index: Any, *args: Any, **options: Any) -> Any:
        if not isinstance(index, sympy.Expr):
            return simplify(index, *args, **options)
        return index if is_linear(index) else remembered(index, *args, **options)

    sympy.simplify = own_module.simplify = unless_linear


def _quicker(command: str) -> str:
    """Without warnings and line tables, which nobody reads, and with a linker that reads libtorch's symbols faster."""
    if " -shared " not in command or " -o " not in command or " -E " in command or "c++-header" in command:
        return command
    return f"{command} -w -g0" + (" -fuse-ld=gold" if shutil.which("ld.gold") else "")
