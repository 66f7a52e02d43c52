"""The lengths of axes within one choice, which is a length, a list of them, or a tuple of shapes."""

import ast
import math
from collections.abc import Iterable, Iterator
from typing import Any

from ..spec.expressions import parse, walk


def flat(choice: Any) -> list[Any]:
    return [size for item in choice for size in flat(item)] if isinstance(choice, (list, tuple)) else [choice]


def _rebuilt(choice: Any, sizes: Iterator[int]) -> Any:
    if isinstance(choice, (list, tuple)):
        return type(choice)(_rebuilt(item, sizes) for item in choice)
    return next(sizes)


def like(choice: Any, sizes: Iterable[int]) -> Any:
    """A choice of the same form, with these lengths."""
    return _rebuilt(choice, iter(sizes))


def replaced(choice: Any, position: int, size: int) -> Any:
    return like(choice, [size if at == position else old for at, old in enumerate(flat(choice))])


def split(size: int, axes: int) -> list[int]:
    """Lengths of that many axes, with about `size` elements in all. A size that is aligned gives aligned lengths."""
    if axes < 2:
        return [size] * axes
    root = size ** (1 / axes)
    first = 1 << round(math.log2(root)) if size % 16 == 0 else int(root) | 1
    rest = -(-size // first)
    return [first, *split(rest if size % 16 == 0 else rest | 1, axes - 1)]


def named_in(conditions: Iterable[str]) -> list[int]:
    """The sizes at which conditions such as `K % 64 == 0` and `K > 512` may hold."""
    nodes = [node for text in conditions for node in walk(parse(text))]
    numbers = {node.value for node in nodes if isinstance(node, ast.Constant) and type(node.value) is int}
    return sorted({size for number in numbers if number > 2 for size in (number, 2 * number)})
