"""A reference's function, copied into a script with all that it uses, since a script cannot import the suite."""

import ast
import base64
import inspect
import math
import sys
import zlib
from collections.abc import Callable
from types import FunctionType, ModuleType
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
    (ref.kink, "lambda x, where: x"),
    (ref.normwise, "lambda x, axis=None: x"),
    (normalize_axis_tuple, "lambda axes, ndim: tuple(int(axis) % ndim for axis in np.atleast_1d(axes))"),
)


class NotCopied(Exception):
    """The function needs more than numpy and the standard library."""


def _importable(module: str) -> str:
    if module.partition(".")[0] not in {"numpy", *sys.stdlib_module_names}:
        raise NotCopied(module)
    return module


class _Bare(ast.NodeTransformer):
    """Drops annotations and decorators, whose names a script lacks."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.decorator_list, node.returns = [], None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.copy_location(ast.Assign([node.target], node.value), node) if node.value else ast.Pass()

    def visit_Import(self, node: ast.Import) -> ast.AST:
        return ast.Import([ast.alias(_importable(alias.name), alias.asname) for alias in node.names])

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        _importable("." * node.level + (node.module or ""))
        return node


def _definition(function: FunctionType) -> ast.FunctionDef | ast.Lambda:
    code = function.__code__
    try:
        module = ast.parse("".join(inspect.findsource(code)[0]))
    except OSError:
        raise NotCopied(code.co_name) from None
    spans = set(code.co_positions())
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            if min([node.lineno, *(each.lineno for each in node.decorator_list)]) == code.co_firstlineno:
                return node
        elif isinstance(node, ast.Lambda) and (node.lineno, "<lambda>") == (code.co_firstlineno, code.co_name):
            # A line may have several.
            body = node.body
            if (body.lineno, body.end_lineno, body.col_offset, body.end_col_offset) in spans:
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
                free = f"{free}_" if not free.endswith("_") else f"copied_{free}"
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
        if source := next((source for original, source in _STAND_INS if value is original), ""):
            return [f"{name} = {source}"]
        if isinstance(value, ModuleType):
            return [ast.unparse(ast.Import([_alias(_importable(value.__name__), name)]))]
        if isinstance(value, FunctionType):
            return self._function(name, value)
        if callable(value) and hasattr(value, "__module__") and hasattr(value, "__name__"):
            return [ast.unparse(ast.ImportFrom(_importable(value.__module__), [_alias(value.__name__, name)], 0))]
        return [f"{name} = {literal(value)}"]

    def _function(self, name: str, function: FunctionType) -> list[str]:
        node, code = _Bare().visit(_definition(function)), function.__code__
        outer = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
        for use in ast.walk(node):
            if isinstance(use, ast.Name) and use.id in outer and use.id not in code.co_varnames + code.co_cellvars:
                use.id = self.add(use.id, outer[use.id])
        if isinstance(node, ast.Lambda):
            return [f"{name} = {ast.unparse(node)}"]
        node.name = name
        return ["", ast.unparse(node), ""]


def _alias(original: str, name: str) -> ast.alias:
    return ast.alias(original, None if name == original else name)
