"""A reference's function, copied into a script with all that it uses, since a script cannot import the suite."""

import ast
import base64
import inspect
import math
import sys
import zlib
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from .. import ref
from . import literals

#: What a script imports if it uses them.
_GIVEN = {"np": np, "inf": math.inf, "nan": math.nan, "base64": base64, "zlib": zlib}
#: What these come to on plain arrays. numpy 1, which some frameworks need, has no `array_utils`.
_STAND_INS = (
    (ref.Equal, "lambda name, actual, expected, size=None: (name, np.broadcast_arrays(actual, expected))"),
    (ref.Holds, "lambda name, truth: (name, [truth])"),
    (ref.plain, "lambda x: x"),
    (ref.in_blocks, "lambda function, *tensors, axes, to=0, growth=1: function(*tensors)"),
    (ref.kink, "lambda x, where: x"),
    (ref.normwise, "lambda x, axis=None: x"),
    (normalize_axis_tuple, "lambda axes, ndim: tuple(int(axis) % ndim for axis in np.atleast_1d(axes))"),
)


class NotCopied(Exception):
    """The function needs more than numpy and the standard library."""


def _check_import(module: str) -> None:
    if module.partition(".")[0] not in {"numpy", *sys.stdlib_module_names}:
        raise NotCopied(module)


def _definition(code: CodeType) -> ast.FunctionDef | ast.Lambda:
    try:
        module = ast.parse("".join(inspect.findsource(code)[0]))
    except OSError:
        raise NotCopied(code.co_name) from None
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            if (node.decorator_list[0] if node.decorator_list else node).lineno == code.co_firstlineno:
                return node
        elif isinstance(node, ast.Lambda):
            body = node.body  # a line may have several lambdas
            if (body.lineno, body.end_lineno, body.col_offset, body.end_col_offset) in code.co_positions():
                return node
    raise NotCopied(code.co_name)


def literal(value: object) -> str:
    """Data as a reference sees it, as near as float64 comes."""
    if isinstance(value, np.ndarray):
        return literals.widened(literals.array(value), literals.plain(value).dtype.name)
    if isinstance(value, np.generic):
        return literal(literals.plain(np.asarray(value)).item())
    if isinstance(value, (list, tuple)):
        items = [literal(item) for item in value]
        return f"[{literals.commas(items)}]" if isinstance(value, list) else literals.tupled(items)
    if isinstance(value, str):
        # A dtype's name is a string with a `repr` of its own.
        return ascii(str(value))
    if value is None or isinstance(value, (int, float, complex)):
        return literals.number(value)
    raise NotCopied(type(value).__name__)


class ReferenceSource:
    """`lines` define all that has been added."""

    def __init__(self, is_taken: Callable[[str], bool]) -> None:
        self.lines: list[str] = []
        self._is_taken = is_taken
        self._names = {(name, id(value)): name for name, value in _GIVEN.items()}

    def add(self, name: str, value: Any) -> str:
        """Gives the name that the value has in the script."""
        if (name, id(value)) not in self._names:
            free = name
            while self._is_taken(free) or free in self._names.values():
                free = f"_{free}"
            self._names[name, id(value)] = free
            self.lines += self._defining(free, value)
        return self._names[name, id(value)]

    def evaluate(self, expression: str, **names: object) -> Any:
        """As the script will, so that a copy that does not work is never printed."""
        scope = {**_GIVEN, **names}
        try:
            exec("\n".join(self.lines), scope)
            return eval(expression, scope)
        except Exception as error:
            raise NotCopied(repr(error)) from None

    def _defining(self, name: str, value: Any) -> list[str]:
        for original, source in _STAND_INS:
            if value is original:
                return [f"{name} = {source}"]
        if isinstance(value, FunctionType):
            return self._function(name, value)
        if isinstance(value, ModuleType):
            module, start = value.__name__, "import"
        elif callable(value) and hasattr(value, "__module__") and hasattr(value, "__name__"):
            module, start = value.__module__, f"from {value.__module__} import"
        else:
            return [f"{name} = {literal(value)}"]
        _check_import(module)
        return [f"{start} {name}" if name == value.__name__ else f"{start} {value.__name__} as {name}"]

    def _function(self, name: str, function: FunctionType) -> list[str]:
        code = function.__code__
        definition = _definition(code)
        for node in ast.walk(definition):
            # A script lacks the names in annotations and decorators.
            if isinstance(node, ast.FunctionDef):
                node.decorator_list, node.returns = [], None
            elif isinstance(node, ast.arg):
                node.annotation = None
            elif isinstance(node, ast.AnnAssign):
                node.annotation = ast.Name("object")
            elif isinstance(node, ast.ImportFrom):
                _check_import("." * node.level + (node.module or ""))
            elif isinstance(node, ast.Import):
                for alias in node.names:
                    _check_import(alias.name)
        outer = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
        for node in ast.walk(definition):
            if isinstance(node, ast.Name) and node.id in outer and node.id not in code.co_varnames + code.co_cellvars:
                node.id = self.add(node.id, outer[node.id])
        if isinstance(definition, ast.Lambda):
            return [f"{name} = {ast.unparse(definition)}"]
        definition.name = name
        return ["", ast.unparse(definition), ""]
