"""A call's text: checked against a whitelist, then written out for one case."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Literal

import numpy as np

from .. import dtypes
from .expressions import ATTRIBUTES, Expression, Shaped, expression, free_names, literal, parse, walk

HELPERS = ("tensor", "full", "cast")
OUT = "out"
#: The only private names that a call may use: an optimiser's step has no public function.
_OPTIMISER_KERNELS = re.compile(r"_fused_[a-z]+_|_C_ops")


@dataclass(frozen=True)
class Slot:
    """A tensor that the worker builds before the call."""

    name: str
    source: Literal["arg", "out", "tensor", "full"]
    arg: str = ""
    item: int | None = None
    value: Any = None
    dtype: str | None = None


@dataclass(frozen=True)
class Rendered:
    text: str
    api: str  # the dotted name to look up before calling; empty for an operator
    slots: tuple[Slot, ...]


def _dotted(node: ast.expr) -> list[str]:
    if isinstance(node, ast.Attribute):
        owner = _dotted(node.value)
        return [*owner, node.attr] if owner else []
    return [node.id] if isinstance(node, ast.Name) else []


def _callee(node: ast.expr) -> list[str]:
    """The name at the heart of `f(x)`, `F(a)(x)`, `f(x)[0]` or `x.real`."""
    while not (path := _dotted(node)) and isinstance(node, (ast.Call, ast.Subscript, ast.Attribute)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return path if len(path) > 1 else []


def _updated_place(node: ast.expr) -> ast.Subscript | None:
    """The `x.at[index]` of a functional update such as `x.at[index].add(values)`."""
    place = node.func.value if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) else None
    return place if isinstance(place, ast.Subscript) and _dotted(place.value)[1:] == ["at"] else None


def _is_key(node: ast.AST) -> bool:
    """Whether it is `key()`, which stands for fresh random state."""
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "key" and not node.args and not node.keywords


def _branches(node: ast.expr) -> Iterator[ast.expr]:
    if isinstance(node, ast.IfExp):
        yield from _branches(node.body)
        yield from _branches(node.orelse)
    else:
        yield node


@lru_cache(maxsize=1024)
def _expression(constant: ast.expr) -> Expression:
    return expression(constant.id if isinstance(constant, ast.Name) else ast.unparse(constant))


class CallTemplate:
    """Python call syntax in which tensors go, as they are, to one operator of the framework."""

    def __init__(self, text: str, framework: str, tensors: Collection[str], params: Collection[str]) -> None:
        self.text = " ".join(text.split())
        self.framework = framework
        self.tensors = frozenset(tensors)
        self._known = {*tensors, *params}
        self._tree = parse(text)
        self._not_constant = {*tensors, *({framework, OUT, *HELPERS} - {*params})}
        self.constant = cache(self._is_constant)
        self.names = free_names(self._tree)
        attributes = [node.attr for node in walk(self._tree) if isinstance(node, ast.Attribute)]
        for attribute in attributes:
            if attribute.startswith("_") and not _OPTIMISER_KERNELS.fullmatch(attribute):
                raise ValueError(f'a call may not use the private name "{attribute}"')
        self._check_top(self._tree)
        #: Whether its text can depend on a tensor's shape or dtype.
        self.inspects = any(attribute in ATTRIBUTES for attribute in attributes)
        self.apis = tuple(dict.fromkeys(filter(None, map(self._api, _branches(self._tree)))))

    def _api(self, node: ast.expr) -> str:
        path = _callee(node)
        return ".".join([self.framework, "Tensor", *path[1:]] if path and path[0] in self.tensors else path)

    @property
    def style(self) -> str:
        """The name of a form that the spec leaves unnamed."""
        if not self.apis:
            return "operator"
        if self.apis[0].endswith("_"):
            return "inplace"
        return "method" if self.receiver else "function"

    @property
    def receiver(self) -> str | None:
        path = _callee(next(_branches(self._tree)))
        return path[0] if path and path[0] in self.tensors else None

    def _is_constant(self, node: ast.AST) -> bool:
        """Whether the host can evaluate it: it uses tensors for their shapes at most."""
        if isinstance(node, ast.Name):
            return node.id not in self._not_constant
        if _is_key(node):
            return False
        if isinstance(node, ast.Attribute) and node.attr in ATTRIBUTES and self.framework not in free_names(node):
            return True
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Is, ast.IsNot)):
            return True
        return all(self.constant(child) for child in ast.iter_child_nodes(node))

    def _check_constant(self, node: ast.expr) -> None:
        _expression(node).check(self._known)

    def _check_top(self, node: ast.expr) -> None:
        if isinstance(node, ast.IfExp):
            self._check_constant(node.test)
            self._check_top(node.body)
            self._check_top(node.orelse)
        elif isinstance(node, (ast.BinOp, ast.UnaryOp, ast.Compare)):
            for child in ast.iter_child_nodes(node):
                if isinstance(child, ast.expr):
                    self._check_argument(child)
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
            self._check_argument(node.value)
            self._check_argument(node.slice)
        elif isinstance(node, ast.Subscript):
            self._check_constant(node.slice)
            self._check_call(node.value)
        else:
            self._check_call(node.value if isinstance(node, ast.Attribute) and not _dotted(node) else node)

    def _check_call(self, node: ast.expr) -> None:
        if isinstance(node, ast.Call):
            for argument in (*node.args, *(keyword.value for keyword in node.keywords)):
                self._check_argument(argument)
            if any(keyword.arg is None for keyword in node.keywords):
                raise ValueError("a call may not use **")
            # A layer or a primitive is made, then called; a distribution is made, then sampled.
            made = node.func.value if isinstance(node.func, ast.Attribute) else node.func
            if isinstance(made, ast.Call) and _dotted(made.func)[:1] == [self.framework]:
                return self._check_call(made)
            if place := _updated_place(node):
                self._check_argument(place.slice)
            node = place.value if place else node.func
        path = _dotted(node)
        if len(path) < 2 or not (path[0] == self.framework or (path[0] in self.tensors and len(path) == 2)):
            raise ValueError(
                f'a call starts with "{self.framework}." or is a method of a tensor; "{ast.unparse(node)}" is neither'
            )
        return None

    def _check_argument(self, node: ast.expr) -> None:
        if isinstance(node, ast.Starred):
            self._check_argument(node.value)
        elif isinstance(node, (ast.List, ast.Tuple)):
            for item in node.elts:
                self._check_argument(item)
        elif isinstance(node, ast.Slice):
            for part in filter(None, (node.lower, node.upper, node.step)):
                self._check_constant(part)
        elif self.constant(node):
            self._check_constant(node)
        elif isinstance(node, ast.IfExp):
            self._check_constant(node.test)
            self._check_argument(node.body)
            self._check_argument(node.orelse)
        elif isinstance(node, ast.Call) and (helper := getattr(node.func, "id", "")) in HELPERS:
            self._check_helper(helper, node)
        elif not isinstance(node, ast.Name) and _dotted(node)[:1] != [self.framework] and not _is_key(node):
            raise ValueError(
                f'"{ast.unparse(node)}" computes with a tensor; a call names one operator, not a composition'
            )

    def _check_helper(self, helper: str, node: ast.Call) -> None:
        if helper == "cast":
            well_formed = len(node.args) == 2 and not self.constant(node.args[0])
        else:
            well_formed = len(node.args) in (1, 2) and self.constant(node.args[0])
        if node.keywords or not well_formed:
            raise ValueError("write tensor(value), tensor(value, dtype), full(value) or cast(tensor, dtype)")
        if helper == "cast" and getattr(node.args[0], "id", "") not in self.tensors:
            raise ValueError("cast takes the name of a tensor")
        for argument in node.args[1:] if helper == "cast" else node.args:
            self._check_constant(argument)

    def render(
        self, scope: Mapping[str, Any], omitted: Collection[str], afterwards: Iterable[tuple[str, str]] = ()
    ) -> Rendered:
        """Raises ValueError if the call cannot be written with these values.

        `scope` has a `Shaped` for each tensor, a list of them for a list, and the values of everything else.
        `afterwards` has operators, each with the tensor that it combines the result with.
        """
        writer = _CallWriter(self, scope, frozenset(omitted))
        node = writer.chosen(self._tree)
        text = writer.write(node)
        if rest := "".join(f" {sign} {writer.tensor(name)}" for sign, name in afterwards if scope[name] is not None):
            text = f"{text}{rest}" if _callee(node) else f"({text}){rest}"
        return Rendered(text, ".".join(_callee(node)), tuple(writer.slots.values()))


def _is_dtype(value: Any) -> bool:
    try:
        return isinstance(value, str) and (value in dtypes.NAMES or np.dtype(value).kind in "biufc")
    except (TypeError, SyntaxError):
        return False


def _is_numbers(value: Any) -> bool:
    try:
        return np.asarray(value).dtype.kind in "biufc"
    except ValueError:
        return False


@dataclass
class _CallWriter:
    call: CallTemplate
    scope: Mapping[str, Any]
    omitted: frozenset[str]
    slots: dict[str, Slot] = field(default_factory=dict)

    def value(self, node: ast.expr) -> Any:
        return _expression(node)(self.scope)

    def chosen(self, node: ast.expr) -> ast.expr:
        while isinstance(node, ast.IfExp):
            node = node.body if self.value(node.test) else node.orelse
        return node

    def slot(self, slot: Slot) -> str:
        return self.slots.setdefault(slot.name, slot).name

    def tensor(self, name: str, dtype: str | None = None) -> str:
        given = self.scope[name]
        if isinstance(given, list):
            items = [self.slot(Slot(f"{name}{item}", "arg", name, item, dtype=dtype)) for item in range(len(given))]
            return f"[{', '.join(items)}]"
        return self.slot(Slot(name, "arg", name, dtype=dtype)) if isinstance(given, Shaped) else literal(given)

    def left_out(self, node: ast.expr) -> bool:
        """Whether an argument of the call only passes on arguments of the spec that the case leaves out."""
        if not self.omitted or isinstance(node, (ast.IfExp, ast.Call, ast.BoolOp)):
            return False
        names = free_names(node) & self.scope.keys()
        return bool(names) and names <= self.omitted

    def write(self, node: ast.expr) -> str:
        node = self.chosen(node)
        if isinstance(node, ast.Starred):
            if self.call.constant(node.value) and not isinstance(value := self.value(node.value), Iterable):
                raise ValueError(f"{ast.unparse(node)} needs a list, not {value!r}")
            return f"*{self.write(node.value)}"
        if isinstance(node, ast.Slice):
            return ":".join(self.write(part) if part else "" for part in (node.lower, node.upper, node.step))
        if isinstance(node, (ast.List, ast.Tuple)):
            items = ", ".join(map(self.write, node.elts))
            return f"[{items}]" if isinstance(node, ast.List) else f"({items}{',' if len(node.elts) == 1 else ''})"
        if isinstance(node, ast.Constant):
            return ast.unparse(node)
        if self.call.constant(node):
            return literal(self.value(node))
        if isinstance(node, ast.Name):
            if node.id in self.call.tensors:
                return self.tensor(node.id)
            return self.slot(Slot(OUT, "out")) if node.id == OUT else node.id
        if isinstance(node, ast.Attribute):
            return f"{self.write(node.value)}.{node.attr}"
        if isinstance(node, ast.Subscript):
            index = self.write(node.slice)
            return f"{self.write(node.value)}[{index[1:-1] if isinstance(node.slice, ast.Tuple) else index}]"
        return self.invocation(node) if isinstance(node, ast.Call) else self.operator(node)

    def helper(self, helper: str, node: ast.Call) -> str:
        """`tensor(value)`, `full(value)` or `cast(tensor, dtype)`."""
        given = node.args[0]
        dtype = self.value(node.args[1]) if len(node.args) > 1 else None
        if dtype is not None and not _is_dtype(dtype):
            raise ValueError(f"{ast.unparse(node)} needs a dtype, not {dtype!r}")
        if helper == "cast":
            return self.tensor(ast.unparse(given), dtype)
        value = self.value(given)
        if value is None:
            return "None"
        if not _is_numbers(value):
            raise ValueError(f"{ast.unparse(node)} needs a number, or numbers in rows of one length; not {value!r}")
        name = given.id if isinstance(given, ast.Name) else f"tensor{len(self.slots)}"
        return self.slot(Slot(name, "full" if helper == "full" else "tensor", value=value, dtype=dtype))

    def invocation(self, node: ast.Call) -> str:
        if _is_key(node):
            return "key()"
        if (helper := getattr(node.func, "id", "")) in HELPERS:
            return self.helper(helper, node)
        positional = list(node.args)
        while positional and self.left_out(positional[-1]):
            positional.pop()
        keywords = [f"{item.arg}={self.write(item.value)}" for item in node.keywords if not self.left_out(item.value)]
        return f"{self.write(node.func)}({', '.join([*map(self.write, positional), *keywords])})"

    def operator(self, node: ast.expr) -> str:
        def operand(child: ast.expr) -> ast.Name:
            text = self.write(child)
            return ast.Name(f"({text})" if text.startswith("-") else text)

        if isinstance(node, ast.BinOp):
            return ast.unparse(ast.BinOp(operand(node.left), node.op, operand(node.right)))
        if isinstance(node, ast.UnaryOp):
            return ast.unparse(ast.UnaryOp(node.op, operand(node.operand)))
        assert isinstance(node, ast.Compare)
        return ast.unparse(ast.Compare(operand(node.left), node.ops, [operand(side) for side in node.comparators]))
