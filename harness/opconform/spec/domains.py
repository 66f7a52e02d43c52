"""Where an argument is valid: comparisons such as `0 < x <= 1`, `x > (p - 1) / 2` and `x != 0`."""

import ast
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from ..dtypes import Values
from .expressions import Expression, expression, parse

_SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.NotEq: "!="}
_TESTS = {"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal, "!=": np.not_equal}


@cache
def bounds(name: str, text: str) -> tuple[tuple[str, Expression], ...]:
    """Each comparison of `text`, turned so that the argument `name` is on its left."""
    tree = parse(text)
    found = []
    if isinstance(tree, ast.Compare):
        sides = [ast.unparse(side) for side in (tree.left, *tree.comparators)]
        for left, op, right in zip(sides, tree.ops, sides[1:], strict=False):
            sign = _SIGNS.get(type(op))
            if sign and left == name:
                found.append((sign, expression(right)))
            elif sign and right == name:
                found.append((sign.translate(str.maketrans("<>", "><")), expression(left)))
        if len(found) == len(tree.ops):
            return tuple(found)
    raise ValueError(f'a domain compares "{name}" with bounds, as in "0 < {name} <= 1"; "{text}" does not')


def _number(bound: Expression, scope: Mapping[str, Any]) -> float:
    value = bound(scope)
    try:
        return float(value)
    except (TypeError, OverflowError):
        raise ValueError(f'the bound "{bound.text}" comes to {value!r}, which is not a real number') from None


@dataclass(frozen=True)
class Domain:
    tests: tuple[tuple[str, float], ...] = ()

    @staticmethod
    def of(name: str, texts: Sequence[str], scope: Mapping[str, Any]) -> "Domain":
        if not texts:
            return UNBOUNDED
        return Domain(tuple([(sign, _number(bound, scope)) for text in texts for sign, bound in bounds(name, text)]))

    @cached_property
    def low(self) -> float:
        return max((bound for sign, bound in self.tests if ">" in sign), default=-math.inf)

    @cached_property
    def high(self) -> float:
        return min((bound for sign, bound in self.tests if "<" in sign), default=math.inf)

    def admits(self, values: Values) -> Values:
        """A NaN is admitted: it is no number, so it breaks no bound. Complex numbers have no bounds."""
        inside = np.ones(values.shape, bool)
        if self.tests and values.dtype.kind != "c":
            with np.errstate(invalid="ignore"):
                # numpy would round a bound to the dtype of narrower floats.
                wide = values.astype(np.float64) if values.itemsize < 8 and values.dtype.kind not in "iub" else values
                for sign, bound in self.tests:
                    inside &= _TESTS[sign](wide, bound)
                inside |= wide != wide
        return inside


UNBOUNDED = Domain()
