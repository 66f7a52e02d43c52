"""A call's arguments as a workload file spells them: lists, plain values, and small mappings for the rest."""

import math
from typing import Any

from ..errors import unknown
from ..spec.reading import Key, Mistake
from .limits import checked_tensor
from .records import Argument, Opaque, Pattern, TensorSummary

_TENSOR_KEYS = ("dtype", "shape", "strides", "grad", "range", "mean", "scale", "fill", "fill_share", "pattern")
_OTHER_KEYS = ("slice", "ellipsis", "complex", "opaque")


def spell(value: Argument) -> Any:
    if isinstance(value, TensorSummary):
        return _spell_tensor(value)
    if isinstance(value, tuple):
        return [spell(item) for item in value]
    if isinstance(value, slice):
        return {"slice": spell((value.start, value.stop, value.step))}
    if isinstance(value, complex):
        return {"complex": [value.real, value.imag]}
    if isinstance(value, Opaque):
        return {"opaque": value.type_name}
    return {"ellipsis": True} if value is ... else value


def _spell_tensor(tensor: TensorSummary) -> dict[str, Any]:
    entries = {
        "dtype": tensor.dtype,
        "shape": spell(tensor.shape),
        "strides": spell(tensor.strides),
        "grad": tensor.requires_grad or None,
        "range": None if tensor.low is None and tensor.high is None else [tensor.low, tensor.high],
        "mean": tensor.mean,
        "scale": tensor.scale,
        "fill": tensor.fill,
        "fill_share": tensor.fill_share or None,
        "pattern": tensor.pattern and tensor.pattern.value,
    }
    return {key: value for key, value in entries.items() if value is not None}


def read_argument(value: Any, *path: Key) -> Argument:
    """Raises a `Mistake` at or below `path`."""
    if isinstance(value, list):
        return tuple(read_argument(item, *path, index) for index, item in enumerate(value))
    if not isinstance(value, dict):
        return value
    if len(value) != 1 or next(iter(value)) not in _OTHER_KEYS:
        return read_tensor(value, *path)
    [(key, inner)] = value.items()
    if key == "opaque":
        return Opaque(str(inner))
    if key == "ellipsis":
        return ...
    if key == "complex":
        if not _is_list(inner, int, float) or len(inner) != 2:
            raise Mistake("write a complex number as [real, imaginary]", *path)
        return complex(*inner)
    if not _is_list(inner, int, type(None), dict) or len(inner) != 3:
        raise Mistake("write a slice as [start, stop, step], each a whole number or null", *path)
    return slice(*(read_argument(item, *path, key) for item in inner))


def _is_list(value: Any, *types: type) -> bool:
    return isinstance(value, list) and all(type(item) in types for item in value)


def read_tensor(entries: Any, *path: Key) -> TensorSummary:
    if not isinstance(entries, dict):
        raise Mistake("expected a tensor, such as {dtype: float32, shape: [8, 64]}", *path)
    for key in entries:
        if key not in _TENSOR_KEYS:
            raise Mistake(unknown("key", key, (*_TENSOR_KEYS, *_OTHER_KEYS)), *path, key)
    try:
        return checked_tensor(_tensor(entries))
    except ValueError as mistake:
        raise Mistake(str(mistake), *path, *getattr(mistake, "path", ())) from None


def _tensor(entries: dict[str, Any]) -> TensorSummary:
    def given(key: str, valid: bool, expected: str) -> Any:
        if not valid:
            instead = f"not {str(entries[key])[:60]!r}" if entries.get(key) is not None else "but it has none"
            raise Mistake(f"a tensor's {key} must be {expected}, {instead}", key)
        return entries.get(key)

    def number(key: str, expected: str = "a finite number", low: float = -math.inf, high: float = math.inf) -> Any:
        value = entries.get(key)
        return given(key, value is None or (_is_finite(value) and low <= value <= high), expected)

    shape, strides, ends, pattern, fill = map(entries.get, ("shape", "strides", "range", "pattern", "fill"))
    if pattern is not None and pattern not in list(Pattern):
        raise Mistake(unknown("pattern", pattern, Pattern), "pattern")
    given("shape", _is_list(shape, int), "a list of whole numbers")
    given("strides", strides is None or _is_list(strides, int), "a list of whole numbers")
    low, high = given("range", ends is None or _is_range(ends), "[lowest, highest], in finite numbers") or (None, None)
    return TensorSummary(
        shape=tuple(entries["shape"]),
        dtype=given("dtype", isinstance(entries.get("dtype"), str), "a name, such as float32"),
        strides=None if strides is None else tuple(strides),
        low=low,
        high=high,
        mean=number("mean"),
        scale=number("scale", "a finite number, 0 or more", low=0),
        fill=given("fill", fill is None or _is_finite(fill) or fill in (-math.inf, math.inf), "a number"),
        fill_share=number("fill_share", "between 0 and 1", 0, 1) or 0.0,
        pattern=pattern and Pattern(pattern),
        requires_grad=bool(given("grad", isinstance(entries.get("grad", False), bool), "true or false")),
    )


def _is_finite(value: Any) -> bool:
    return abs(value) < 2**64 if type(value) is int else type(value) is float and math.isfinite(value)


def _is_range(ends: Any) -> bool:
    if not isinstance(ends, list) or len(ends) != 2:
        return False
    known = [end for end in ends if end is not None]
    return all(map(_is_finite, known)) and known == sorted(known)
