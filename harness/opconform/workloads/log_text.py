"""What the frameworks' logs have in common: lines of text that look like Python, and are only ever parsed."""

import ast
import math
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import InputError
from .limits import MAX_CALLS, MAX_DEPTH, MAX_LINE
from .records import Argument

_WORDS: dict[str, Argument] = {"inf": math.inf, "nan": math.nan, "math.inf": math.inf, "math.nan": math.nan}
_WORDS["Ellipsis"] = ...


def numbered_lines(path: Path) -> Generator[tuple[int, str], None, None]:
    """Without blank lines and comments. A line keeps its indentation."""
    number = 0
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            while line := file.readline(MAX_LINE + 1):
                number += 1
                if len(line) > MAX_LINE:
                    raise InputError(f"{path}:{number}: the line is longer than the limit of {MAX_LINE:,} characters")
                if "\0" in line:
                    raise InputError(f"{path}:{number}: not readable as text; save the file as UTF-8")
                if line.strip() and not line.lstrip().startswith("#"):
                    yield number, line.rstrip()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


@contextmanager
def at_line(path: Path, number: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(f"{path}:{number}: {error}") from None


def check_room(calls: int) -> None:
    if calls >= MAX_CALLS:
        raise ValueError(f"more than {MAX_CALLS:,} distinct calls")


def excerpt(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def parsed(text: str) -> ast.expr:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text, mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"cannot read the call: {error.msg}") from None
    except (RecursionError, MemoryError):
        raise ValueError(f"nested more than {MAX_DEPTH} levels deep") from None


def dotted_name(node: ast.expr) -> str:
    """Empty unless the node is a name such as `torch.strided`."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return ".".join([node.id, *reversed(parts)]) if isinstance(node, ast.Name) else ""


class ValueReader:
    """Reads numbers, text and lists. Each log says what its other names and its constructors mean."""

    def __init__(self, word: Callable[[str], Argument], constructors: dict[str, Callable[..., Argument]]) -> None:
        self.word, self.constructors = word, constructors

    def value(self, node: ast.expr, depth: int = 0) -> Argument:
        if depth > MAX_DEPTH:
            raise ValueError(f"nested more than {MAX_DEPTH} levels deep")
        match node:
            case ast.Constant(value=int() as whole) if abs(whole) > 1 << 64:
                raise ValueError("an integer has more than 64 bits")
            case ast.Constant(value=constant) if not isinstance(constant, bytes):
                return constant
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return tuple(self.value(item, depth + 1) for item in items)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -self._number(operand, depth)
            case ast.BinOp(op=ast.Add() | ast.Sub() as sign, right=ast.Constant(value=complex() as imaginary)):
                return self._number(node.left, depth) + (imaginary if isinstance(sign, ast.Add) else -imaginary)
            case ast.Call(func=function) if dotted_name(function) in self.constructors:
                return self._constructed(node, depth)
        if name := dotted_name(node):
            return _WORDS[name] if name in _WORDS else self.word(name)
        raise ValueError("an argument is not a tensor, a number, a word or a list; nothing in a log is evaluated")

    def keywords(self, node: ast.Call, depth: int = 0) -> dict[str, Argument]:
        if any(keyword.arg is None for keyword in node.keywords):
            raise ValueError("a call may not use **")
        return {str(keyword.arg): self.value(keyword.value, depth) for keyword in node.keywords}

    def _number(self, node: ast.expr, depth: int) -> complex:
        number = self.value(node, depth + 1)
        if not isinstance(number, (int, float, complex)):
            raise ValueError("only a number can have a sign")
        return number

    def _constructed(self, node: ast.Call, depth: int) -> Argument:
        name = dotted_name(node.func)
        args = [self.value(item, depth + 1) for item in node.args]
        try:
            return self.constructors[name](*args, **self.keywords(node, depth + 1))
        except TypeError:
            raise ValueError(f"{name}(...) has the wrong arguments") from None
