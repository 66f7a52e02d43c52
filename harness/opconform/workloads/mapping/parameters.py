"""A framework's value for a parameter, as the spec writes such values."""

import ast
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ... import dtypes
from ...cases.settings import settings
from ...spec.expressions import formula, parse, walk
from ...spec.spec import Spec
from ..records import Obstacle, TensorSummary
from .functions import PerAxis, is_list, known_value
from .refusal import Refusal

_NUMBERS = (int, float, complex)


@dataclass(frozen=True)
class _Sorts:
    """What the values that a spec tries for a parameter are like. Its calls and its reference take no others."""

    types: frozenset[type]
    words: frozenset[str]

    @property
    def sequence(self) -> type | None:
        return list if list in self.types else tuple if tuple in self.types else None

    @property
    def has_numbers(self) -> bool:
        return not self.types.isdisjoint(_NUMBERS)

    def has_text(self, text: str) -> bool:
        """An equation, for one, is text but no word."""
        return text in self.words or any(not word.replace("-", "_").isidentifier() for word in self.words)


def _words_in(value: Any) -> list[str]:
    if computed := formula(value):
        constants = (node.value for node in walk(parse(computed.text)) if isinstance(node, ast.Constant))
        return [constant for constant in constants if isinstance(constant, str)]
    return [value] if isinstance(value, str) else []


@lru_cache(maxsize=1024)
def _sorts(spec: Spec, name: str) -> _Sorts:
    arg = spec.args[name]
    listed = [*(arg.values or ([0] if arg.axis else [])), *([arg.default] if arg.has_default else [])]
    values = [value for value in listed if not formula(value)]
    if len(values) < len(listed):
        tried = [dtype for dtype in ("float32", "int64") if dtype in spec.dtypes] or spec.dtypes[:1]
        found = (setting.params for dtype in tried for setting in settings(spec, (dtype,), 0))
        values += [params[name] for params in found if name in params]
    return _Sorts(frozenset(map(type, values)), frozenset(word for value in listed for word in _words_in(value)))


def takes_none(spec: Spec, name: str) -> bool:
    return type(None) in _sorts(spec, name).types


def _numbers(value: Any, sequence: type) -> Any:
    """Raises ValueError unless it is a number, or lists of them."""
    if is_list(value):
        return sequence(_numbers(item, sequence) for item in value)
    number = known_value(value) if isinstance(value, TensorSummary) else value
    if not isinstance(number, _NUMBERS):
        raise ValueError
    return number


def in_own_sequence(spec: Spec, name: str, value: Any) -> Any:
    """A list as the spec has it, which JSON does not keep. MindSpore takes only tuples for many parameters."""
    return _numbers(value, _sorts(spec, name).sequence or tuple) if is_list(value) else value


def _as_tried(value: Any, sorts: _Sorts) -> Any:
    if isinstance(value, str):
        word = value if sorts.has_text(value) else value.lower()
        if str not in sorts.types or not sorts.has_text(word):
            raise ValueError
        return word
    if isinstance(value, PerAxis):
        return _numbers(value, sorts.sequence or tuple)
    if is_list(value) and sorts.sequence:
        return _numbers(value, sorts.sequence)
    if is_list(value) and (not value or any(item != value[0] for item in value)):
        raise ValueError
    number = _numbers(value[0] if is_list(value) else value, list)
    if bool in sorts.types and not sorts.has_numbers and number in (0, 1):
        return bool(number)
    if sorts.has_numbers:
        return float(number) if type(number) is int and int not in sorts.types else number
    if not sorts.sequence:
        raise ValueError
    return sorts.sequence([number])


def _as_axis(value: Any, sorts: _Sorts, rank: int) -> Any:
    if is_list(value) and not value and type(None) in sorts.types:
        return None
    value = _as_tried(value[0] if is_list(value) and len(value) == 1 else value, sorts)
    if not all(type(axis) is int and -rank <= axis < rank for axis in (value if is_list(value) else [value])):
        raise ValueError
    return value


def parameter(spec: Spec, name: str, value: Any, tensors: dict[str, Any]) -> Any:
    """Raises Refusal for a value of a sort that the spec does not have."""
    arg = spec.args[name]
    if arg.type == "dtype":
        if value not in (spec.dtypes if arg.is_case_dtype else dtypes.NAMES):
            raise Refusal(str(value), spec.op, Obstacle.DTYPE)
        return str(value)
    try:
        if not arg.axis:
            return _as_tried(value, _sorts(spec, name))
        x = tensors[arg.axis]
        return _as_axis(value, _sorts(spec, name), max((x[0] if is_list(x) else x).ndim + arg.extra, 1))
    except (ValueError, OverflowError):
        raise Refusal(name, spec.op) from None
