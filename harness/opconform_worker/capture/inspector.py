"""What the recorder needs to know of a framework."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from .locating import Locator
from .measuring import ValueSample


class TensorLayout(NamedTuple):
    dtype: str
    shape: Sequence[int]
    strides: Sequence[int] | None  # None if it is contiguous
    needs_grad: bool
    device: str


class Inspector(ABC):
    """None of this may change a tensor, draw a random number, or be seen by autograd."""

    version: str
    tensor_types: tuple[type, ...]
    locator: Locator

    @abstractmethod
    def tensor_key(self, tensor: Any) -> Hashable:
        """Equal for tensors of the same layout. It is asked in every call, so must be quick."""

    @abstractmethod
    def state_key(self) -> Hashable:
        """Likewise, for whether gradients and autocast are on."""

    @abstractmethod
    def layout(self, tensor: Any) -> TensorLayout: ...

    @abstractmethod
    def word_for(self, value: Any) -> str | None:
        """The bare name of a dtype, a device and the like."""

    @abstractmethod
    def is_real(self, tensor: Any) -> bool:
        """False for a stand-in that has no values, as in tracing."""

    @abstractmethod
    def sample(self, tensor: Any) -> ValueSample | None: ...

    @abstractmethod
    def shares_memory(self, first: Any, second: Any) -> bool: ...

    @abstractmethod
    def autocast_dtype(self, device: str) -> str | None: ...

    @abstractmethod
    def dtypes_under_autocast(self, name: str, tensors: Sequence[TensorLayout], result: TensorLayout) -> list[str]:
        """The dtypes in which the tensors reached the kernel."""

    @abstractmethod
    def on_gradient(self, tensor: Any, action: Callable[[], None]) -> None:
        """Has the action run if a gradient ever flows back into this result."""
