"""The small expressions of a spec: sizes, constraints, domains and the constant parts of calls."""

import ast
import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from .. import dtypes
from ..errors import unknown

MAX_LENGTH = 1000
ATTRIBUTES = ("shape", "ndim", "size", "dtype")
_MAX_ITEMS = 10_000
_NODES = (
    *(ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Subscript, ast.Slice),
    *(ast.Tuple, ast.List, ast.Starred, ast.Attribute, ast.Call, ast.ListComp, ast.GeneratorExp, ast.comprehension),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow),
    *(ast.unaryop, ast.boolop, ast.cmpop, ast.expr_context),
)


class DType(str):
    """A dtype's name, which a call spells as the framework's dtype and not as a string."""

    def __repr__(self) -> str:
        return str(self)


@dataclass(frozen=True)
class Shaped:
    """What an expression can know of a tensor. Its repr is part of a case's digest, so its names must stay."""

    shape: tuple[int, ...]
    dtype: DType

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)


def _limit_items(count: float) -> None:
    if count > _MAX_ITEMS:
        raise ValueError("the result is too large")


def _range(*args: int) -> list[int]:
    _limit_items(len(range(*args)))
    return list(range(*args))


def _times(a: Any, b: Any) -> Any:
    for items, count in ((a, b), (b, a)):
        if isinstance(items, (list, tuple, str)):
            _limit_items(len(items) * count)
    return a * b


def _power(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int):
        _limit_items(a.bit_length() * b)
    return a**b


def _remainder(a: Any, b: Any) -> Any:
    if isinstance(a, str):
        raise ValueError("% is for numbers")
    return a % b


def _each(value: Any, count: int = 1) -> list[Any]:
    """A parameter that is one number or one for each axis, as a list."""
    return list(value) if isinstance(value, (list, tuple)) else _times([value], count)


def _is_size(value: Any) -> bool:
    return type(value) is int and value >= 0


def _sides(padding: Any, count: int) -> Any:
    """Padding as a (before, after) pair for each of so many axes. A word such as "same" is given in lower case."""
    if isinstance(padding, str):
        return padding.lower()
    widths = _each(padding, count)
    if len(widths) == 2 * count:
        return list(zip(widths[::2], widths[1::2], strict=True))
    return [tuple(_each(width, 2)) for width in widths]


def _flat(value: Any) -> Any:
    """A list of pairs as one list of their items. A word or a number stays as it is."""
    return [item for each in value for item in _each(each)] if isinstance(value, (list, tuple)) else value


_GUARDED = {ast.Mult: _times, ast.Pow: _power, ast.Mod: _remainder}
BUILTINS: dict[str, Any] = {
    **{f.__name__: f for f in (len, min, max, abs, sum, int, float, list, tuple, all, any, sorted, reversed, zip)},
    **{"prod": math.prod, "sqrt": math.sqrt, "range": _range, "each": _each},
    **{"is_size": _is_size, "sides": _sides, "flat": _flat},
    **{"inf": math.inf, "nan": math.nan, "pi": math.pi},
    **{name: DType(name) for name in dtypes.NAMES},
    **{group: tuple(map(DType, names)) for group, names in dtypes.GROUPS.items()},
}
_FUNCTIONS = [name for name, value in BUILTINS.items() if callable(value)]
_BUILTINS_AND_GUARDS = BUILTINS | {guard.__name__: guard for guard in _GUARDED.values()}


class _GuardOperators(ast.NodeTransformer):
    """Replaces the operators that can make a huge value by functions that refuse to."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        guard = _GUARDED.get(type(node.op))
        return ast.Call(ast.Name(guard.__name__, ast.Load()), [node.left, node.right], []) if guard else node


def parse(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"an expression may have at most {MAX_LENGTH} characters")
    try:
        return ast.parse(" ".join(text.strip().splitlines()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise ValueError(f'cannot read "{text}": {getattr(error, "msg", error)}') from None


def walk(tree: ast.AST) -> list[ast.AST]:
    """As `ast.walk`, whose generators cost several times as much."""
    nodes = [tree]
    for node in nodes:
        for name in node._fields:
            child = getattr(node, name, None)
            if isinstance(child, ast.AST):
                nodes.append(child)
            elif isinstance(child, list):
                nodes += [item for item in child if isinstance(item, ast.AST)]
    return nodes


def free_names(tree: ast.AST) -> frozenset[str]:
    names = [node for node in walk(tree) if isinstance(node, ast.Name)]
    return frozenset({node.id for node in names} - {node.id for node in names if isinstance(node.ctx, ast.Store)})


class Expression:
    def __init__(self, text: str, functions: Collection[str] = ()) -> None:
        """`functions` names further ones that it may call, which its scope must then hold."""
        self.text = text
        tree = parse(text)
        nodes = walk(tree)
        for node in nodes:
            if not isinstance(node, _NODES):
                raise ValueError(f'{type(node).__name__} is not allowed in "{text}"')
            if isinstance(node, ast.Attribute) and node.attr not in ATTRIBUTES:
                raise ValueError(unknown("attribute", node.attr, ATTRIBUTES))
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") not in (known := [*_FUNCTIONS, *functions]):
                raise ValueError(unknown("function", ast.unparse(node.func), known))
        if sum(isinstance(node, ast.comprehension) for node in nodes) > 1:
            raise ValueError(f'"{text}" has more than one loop')
        self.names = free_names(tree)
        self.reads_dtype = any(isinstance(node, ast.Attribute) and node.attr == "dtype" for node in nodes)
        guarded = ast.fix_missing_locations(ast.Expression(_GuardOperators().visit(tree)))
        self._code = compile(guarded, "<spec>", "eval")

    def check(self, known: Collection[str]) -> None:
        for name in sorted(self.names):
            if name not in known and name not in BUILTINS:
                raise ValueError(unknown("name", name, known))

    def __call__(self, scope: Mapping[str, Any]) -> Any:
        """Raises ValueError for whatever goes wrong in it."""
        names = {name: scope[name] for name in self.names if name in scope}
        try:
            return eval(self._code, names | {"__builtins__": _BUILTINS_AND_GUARDS})
        except Exception as error:
            raise ValueError(f'cannot evaluate "{self.text}": {error}') from None


expression = cache(Expression)


def formula(value: Any) -> Expression | None:
    """Among literal values, a string that starts with `=` is an expression."""
    return expression(value[1:]) if isinstance(value, str) and value.startswith("=") else None


def resolve(value: Any, scope: Mapping[str, Any]) -> Any:
    computed = formula(value)
    return computed(scope) if computed else value


def literal(value: Any) -> str:
    """Python source for a value. The names `inf` and `nan` and those of the dtypes are defined where it runs."""
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, complex):
        return f"complex({value.real!r}, {value.imag!r})"
    if value is None or isinstance(value, (bool, int, float, str, slice)):
        return repr(value)
    raise ValueError(f"a {type(value).__name__} cannot be passed to a call")
