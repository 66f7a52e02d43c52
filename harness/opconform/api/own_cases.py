"""The `shapes` and `inputs` of `assert_conforms`, as cases."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from opconform_worker import Adapter

from .. import dtypes
from ..cases import own
from ..cases.case import Case, Validity
from ..errors import InputError
from ..expect.compute import probe
from ..spec.spec import Spec

#: Each entry has something for each tensor, in the spec's order or by name. One entry may stand alone.
Entries = Mapping[str, Any] | Sequence[Any]


def _not_empty(word: str, entries: Any) -> Any:
    if not entries:
        raise InputError(f"{word} is empty, so nothing would be judged")
    return entries


def _by_name(spec: Spec, entry: Any) -> dict[str, Any]:
    if isinstance(entry, Mapping):
        return dict(entry)
    if len(entry) > len(spec.tensors):
        raise ValueError(f"{spec.op} takes only the tensors {', '.join(spec.tensors)}")
    return dict(zip(spec.tensors, entry, strict=False))


def _is_shape(value: Any) -> bool:
    return isinstance(value, Sequence) and all(isinstance(size, (int, np.integer)) for size in value)


def _shape_entries(spec: Spec, shapes: Entries) -> list[Any]:
    """A bare shape is that of the first tensor, and the spec's symbols give the others."""
    entries = [shapes] if isinstance(shapes, Mapping) or _is_shape(shapes) else shapes
    return [{spec.tensors[0]: entry} if _is_shape(entry) and spec.tensors else entry for entry in entries]


def at_shapes(spec: Spec, mix: tuple[str, ...], shapes: Entries, seed: int, needed: Collection[str]) -> list[Case]:
    cases = []
    for entry in _not_empty("shapes", shapes and _shape_entries(spec, shapes)):
        try:
            cases += own.at_shapes(spec, mix, _by_name(spec, entry), seed, probe(spec), needed)
        except (ValueError, TypeError) as error:
            raise InputError(f"shapes: {entry!r}: {error}") from None
    return cases


def _array(adapter: Adapter, tensor: Any) -> Any:
    if tensor is None or isinstance(tensor, np.ndarray):
        return tensor
    if isinstance(tensor, (list, tuple)):
        return [_array(adapter, item) for item in tensor]
    if not _is_tensor(tensor):
        raise ValueError(f"expected a tensor, not a {type(tensor).__name__}")
    return dtypes.from_wire(adapter.array(tensor))


def _is_tensor(value: Any) -> bool:
    return hasattr(value, "shape")


def _input_entries(inputs: Entries) -> list[Any]:
    """A tuple of tensors has the arguments of one call. In a list, each item is a call."""
    is_one_call = isinstance(inputs, tuple) and all(item is None or _is_tensor(item) for item in inputs)
    entries = [inputs] if is_one_call or isinstance(inputs, Mapping) or _is_tensor(inputs) else inputs
    return [(entry,) if _is_tensor(entry) else entry for entry in entries]


def on_inputs(spec: Spec, adapter: Adapter, inputs: Entries, seed: int) -> list[Case]:
    cases: list[Case] = []
    for position, entry in enumerate(_not_empty("inputs", _input_entries(inputs))):
        try:
            given = _by_name(spec, entry)
            given |= {name: _array(adapter, given[name]) for name in spec.tensors if name in given}
            found = own.on_inputs(spec, given, seed)
        except (ValueError, TypeError) as error:
            raise InputError(f"inputs[{position}]: {error}") from None
        if strange := [name for name in found[0].mix if name not in spec.dtypes]:
            hint = f"; `variant=` takes {', '.join(spec.model.variants)}" if spec.model.variants else ""
            raise InputError(
                f"inputs[{position}]: {spec.title} is specified for {', '.join(spec.dtypes)}, not {strange[0]}{hint}"
            )
        if not (inside := [case for case in found if case.validity != Validity.OUTSIDE]):
            raise InputError(f"inputs[{position}]: some values lie outside the domain of {spec.op}")
        cases += inside
    return cases
