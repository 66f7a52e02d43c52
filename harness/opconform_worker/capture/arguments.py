"""A call's arguments: a quick key that tells calls apart, and their spelling in a workload file."""

from __future__ import annotations

import enum
from collections.abc import Hashable, Iterator
from typing import Any

import numpy as np

from .inspector import Inspector, TensorLayout

#: A longer list of numbers is data, and is recorded as a tensor is.
_MOST_NUMBERS = 64
_NUMBERS = frozenset({int, float, complex})
_WORDS = frozenset({type(None), bool, str, type(...)})


def _is_data(items: Any) -> bool:
    return len(items) > _MOST_NUMBERS and type(items[0]) in _NUMBERS


class ArgumentReader:
    def __init__(self, inspector: Inspector) -> None:
        self.inspector = inspector
        self.tensor_types, self.tensor_key = inspector.tensor_types, inspector.tensor_key

    def key(self, values: Any, numbers: list[Any]) -> Hashable:
        """Numbers are left out of the key, and appended to the list."""
        parts: list[Any] = []
        for value in values:
            kind = type(value)
            if isinstance(value, self.tensor_types):
                parts.append(self.tensor_key(value))
            elif kind in _NUMBERS:
                parts.append(kind)
                numbers.append(value)
            elif kind in _WORDS:
                parts.append(value)
            elif isinstance(value, (tuple, list)):
                parts.append(len(value) + 0.5 if _is_data(value) else self.key(value, numbers))
            elif kind is slice:
                parts.append((slice, self.key((value.start, value.stop, value.step), numbers)))
            elif isinstance(value, np.ndarray):
                parts.append((value.shape, value.dtype))
            else:
                plain = self._plain(value)
                parts.append(kind if plain is None else self.key((plain,), numbers))
        return tuple(parts)

    def _plain(self, value: Any) -> Any:
        """The number or the word that another object stands for, or None."""
        if isinstance(value, np.generic):
            return value.item() if value.dtype.kind in "biufcU" and value.dtype.char not in "gG" else None
        if word := self.inspector.word_for(value):
            return word
        if isinstance(value, np.dtype) or (isinstance(value, type) and issubclass(value, np.generic)):
            return np.dtype(value).name
        if isinstance(value, enum.Enum):
            return value.value if type(value.value) in (int, str) else value.name
        return next((kind(value) for kind in (int, float, str) if isinstance(value, kind)), None)

    def tensors(self, values: Any) -> Iterator[Any]:
        """The framework's tensors and numpy's arrays, in the order in which `spell` meets them."""
        for value in values:
            if isinstance(value, (self.tensor_types, np.ndarray)):
                yield value
            elif isinstance(value, (tuple, list)):
                yield from [np.asarray(value)] if _is_data(value) else self.tensors(value)
            elif isinstance(value, slice):
                yield from self.tensors((value.start, value.stop, value.step))

    def layout(self, tensor: Any) -> TensorLayout:
        if isinstance(tensor, np.ndarray):
            return TensorLayout(tensor.dtype.name, tensor.shape, None, False, "")
        return self.inspector.layout(tensor)

    def spell(self, value: Any) -> Any:
        if value is ...:
            return {"ellipsis": True}
        if type(value) is complex:
            return {"complex": [value.real, value.imag]}
        if type(value) in _WORDS or type(value) in _NUMBERS:
            return value
        if isinstance(value, (tuple, list)):
            return self.spell(np.asarray(value)) if _is_data(value) else [self.spell(item) for item in value]
        if isinstance(value, slice):
            return {"slice": self.spell((value.start, value.stop, value.step))}
        if isinstance(value, (self.tensor_types, np.ndarray)):
            dtype, shape, strides, needs_grad, _ = self.layout(value)
            return {"dtype": dtype, "shape": shape, "strides": strides, "grad": needs_grad}
        plain = self._plain(value)
        return {"opaque": type(value).__name__} if plain is None else self.spell(plain)
