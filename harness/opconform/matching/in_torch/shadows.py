"""The float64 values that stand behind a definition's tensors.

The definition sees tensors of the dtypes that it asked for, so its casts and tests of `x.dtype` work as written. Their
memory is not used. Each storage has a shadow in float64 with the same layout, so views and writes need no rules.
"""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import torch

from ..formats import bits_of
from .arrays import Tensor, is_inexact, name_of


@dataclass
class Shadow:
    values: Tensor  # flat and real
    dtype: torch.dtype  # of the storage's real parts
    held_bits: int  # the most significant bits that a value has in the definition; a widening cast adds none
    is_computed: bool = True  # otherwise the storage itself holds the same values
    is_written: bool = False
    may_be_saved_in_half: bool = False


def _whole_storage(tensor: Tensor) -> Tensor:
    dtype = tensor.dtype.to_real()
    return torch.empty(0, dtype=dtype, device=tensor.device).set_(tensor.untyped_storage())


class Shadows:
    def __init__(self) -> None:
        self._by_storage: WeakKeyDictionary[torch.UntypedStorage, Shadow] = WeakKeyDictionary()
        self._integers_before: WeakKeyDictionary[torch.UntypedStorage, torch.UntypedStorage] = WeakKeyDictionary()

    def all(self) -> list[Shadow]:
        return list(self._by_storage.values())

    def find(self, tensor: Tensor) -> Shadow | None:
        return self._by_storage.get(tensor.untyped_storage())

    def of(self, tensor: Tensor) -> Shadow:
        """An input, a parameter or a constant gets its shadow when it is first read."""
        shadow = self.find(tensor)
        if shadow is None or shadow.values.numel() * shadow.dtype.itemsize < tensor.untyped_storage().nbytes():
            whole = _whole_storage(tensor)
            shadow = Shadow(whole.to(torch.float64, copy=True), whole.dtype, bits_of(name_of(whole.dtype)), False)
            self._by_storage[tensor.untyped_storage()] = shadow
        return shadow

    def wide(self, tensor: Tensor) -> Tensor:
        """The tensor's elements in its shadow. An integer or boolean tensor holds its own."""
        if not is_inexact(tensor.dtype):
            return tensor
        flat = self.of(tensor).values
        if tensor.is_complex():
            flat = flat[: len(flat) // 2 * 2].view(torch.complex128)
        view = flat.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())
        view = view.conj_physical() if tensor.is_conj() else view
        return -view if tensor.is_neg() else view

    def new(self, wide: Tensor, dtype: torch.dtype, held_bits: int) -> Tensor:
        """A tensor of the dtype for values that nothing else refers to."""
        wide = wide.clone() if wide.storage_offset() else wide
        tensor = torch.empty_strided(wide.shape, wide.stride(), dtype=dtype, device=wide.device)
        self._by_storage[tensor.untyped_storage()] = Shadow(_whole_storage(wide), dtype.to_real(), held_bits)
        return tensor

    def write(self, tensor: Tensor, wide: Tensor, held_bits: int) -> None:
        if not is_inexact(tensor.dtype):
            self.before_writing_integers(tensor)
            tensor.copy_(wide)
            return
        self.wide(tensor).copy_(wide)
        shadow = self.of(tensor)
        shadow.held_bits, shadow.is_written = max(shadow.held_bits, held_bits), True

    def before_writing_integers(self, tensor: Tensor) -> None:
        storage = tensor.untyped_storage()
        if storage not in self._integers_before:
            self._integers_before[storage] = storage.clone()

    def is_written(self, tensor: Tensor) -> bool:
        shadow = self.find(tensor)
        return shadow.is_written if shadow else tensor.untyped_storage() in self._integers_before

    def close(self) -> None:
        """Undo the writes to integers, and give real values to what the definition has kept, as in a cache."""
        for storage, before in self._integers_before.items():
            if storage.nbytes() == before.nbytes():
                storage.copy_(before)
        for storage, shadow in self._by_storage.items():
            if shadow.is_computed:
                kept = torch.empty(0, dtype=shadow.dtype, device=shadow.values.device).set_(storage)
                kept.copy_(shadow.values[: len(kept)])
