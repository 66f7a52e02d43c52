"""A recorded call as the program would make it in another floating-point dtype."""

import dataclasses
import math
from typing import Any

from ... import dtypes
from ..records import RecordedCall, TensorSummary


def _is_largest(number: float, dtype: str) -> bool:
    return abs(number) == float(dtypes.format_of(dtype).max)


def _held(number: float, dtype: str) -> float:
    """A mask's lowest number becomes that of the dtype, and so does any finite number that it cannot hold."""
    largest = float(dtypes.format_of(dtype).max)
    is_a_mask = _is_largest(number, "float32") or _is_largest(number, "bfloat16")
    return math.copysign(largest, number) if is_a_mask or largest < abs(number) < math.inf else number


def tensor_in(tensor: TensorSummary, dtype: str) -> TensorSummary:
    if tensor.dtype not in dtypes.FLOATS or tensor.dtype == dtype:
        return tensor
    numbers = {name: getattr(tensor, name) for name in ("low", "high", "mean", "scale", "fill")}
    held: dict[str, Any] = {name: _held(number, dtype) for name, number in numbers.items() if number is not None}
    return dataclasses.replace(tensor, dtype=dtype, **held)


def argument_in(value: Any, dtype: str) -> Any:
    if isinstance(value, TensorSummary):
        return tensor_in(value, dtype)
    if isinstance(value, (tuple, list)):
        return type(value)(argument_in(item, dtype) for item in value)
    if isinstance(value, str) and value in dtypes.FLOATS:
        return dtype
    return _held(value, dtype) if isinstance(value, float) else value


def call_in(call: RecordedCall, dtype: str) -> RecordedCall:
    return dataclasses.replace(
        call,
        args=argument_in(call.args, dtype),
        kwargs={name: argument_in(value, dtype) for name, value in call.kwargs.items()},
        results=argument_in(call.results, dtype),
        autocast=None,
    )
