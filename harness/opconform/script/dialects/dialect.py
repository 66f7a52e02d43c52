"""What a framework's dialect must say. Methods give source: an expression, or a list of statements."""

import abc
import re
from collections.abc import Sequence

import numpy as np

from ...dtypes import Values
from ..frame import Frame, packed
from ..subject import Subject


class Dialect(abc.ABC):
    """Statements leave outputs in `result`, and derivatives under the frame's `grads` or `jvps`."""

    module = ""
    views = True
    #: What `key()` in a call stands for.
    key = "key()"

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.device, self.shortcuts = subject.target.target.device, subject.target.target.shortcuts
        self.frame = Frame.of(subject, self.dtype, self.clone, self.key)

    def imports(self) -> list[str]:
        # Importing JAX or MindSpore does not bring in their versions of scipy.
        apart = re.findall(rf"\b{self.module}\.scipy\.[a-z]+(?=\.)", self.frame.call)
        return [f"import {module}" for module in (self.module, *dict.fromkeys(apart))]

    @abc.abstractmethod
    def setup(self, pinned: bool) -> list[str]:
        """With `pinned`, also the worker's settings that few defects depend on, such as one thread."""

    def dtype(self, name: str) -> str:
        return f"{self.module}.{name}"

    def dtype_of(self, tensor: str) -> str:
        return f"{tensor}.dtype"

    def is_dtype(self, tensor: str, names: Sequence[str]) -> str:
        return f"{self.dtype_of(tensor)} {'==' if len(names) == 1 else 'in'} {packed([*map(self.dtype, names)])}"

    def shape_of(self, tensor: str) -> str:
        return f"tuple({tensor}.shape)"

    @abc.abstractmethod
    def tensor(self, values: Values) -> str: ...

    @abc.abstractmethod
    def numpy(self, tensor: str, dtype: str) -> str:
        """The tensor's contents; those of bfloat16 as float32."""

    def empty(self, like: Values) -> str:
        return f"{self.module}.empty({list(like.shape)}, dtype={self.dtype(like.dtype.name)})"

    def conjugated(self, values: Values) -> str:
        return self.tensor(values)

    def permute(self, tensor: str, axes: Sequence[int]) -> str:
        return f"{tensor}.transpose({tuple(axes)})"

    def expand(self, tensor: str, shape: Sequence[int]) -> str:
        return f"{tensor}.broadcast_to({tuple(shape)})"

    def clone(self, tensor: str) -> str:
        return f"{tensor}.clone()"

    def same(self, first: str, second: str) -> str:
        return f"{first} is {second}"

    def on_device(self, tensor: str) -> str:
        return f"{tensor}.device == {self.module}.zeros(1).device"

    @abc.abstractmethod
    def seed(self, seed: int) -> list[str]: ...

    @abc.abstractmethod
    def grad(self) -> list[str]: ...

    @abc.abstractmethod
    def grad2(self) -> list[str]: ...

    @abc.abstractmethod
    def jvp(self) -> list[str]: ...

    @abc.abstractmethod
    def staged(self, mode: str) -> list[str]:
        """The call in a graph mode, or its gradient if the frame has inputs to differentiate by."""

    def litter(self) -> list[str]:
        """Statements that leave numbers in freed memory, where a new process has zeros."""
        made = [f"{self.tensor(np.full(size, 7.7, np.float32))} * 3" for size in (8, 128, 4096)]
        return [
            "# Freed memory that holds numbers shows a result that is never written.",
            *(self.numpy(f"({tensor})", "float32") for tensor in made),
        ]

    def other_terms(self, module: str) -> list[str]:
        """For a gradient that is a constant: alone it cannot be differentiated, and in a loss it goes unnoticed."""
        if not self.subject.reply.constant_gradient:
            return []
        more = f"[(leaf * 1, {module}.zeros_like(leaf)) for leaf in [{', '.join(self.frame.wrt)}]]"
        return ["# The inputs take part in other terms too, as they do in a loss.", f"pairs += {more}"]

    def unreached(self) -> bool:
        """Whether some input may have no gradient at all."""
        arrays = self.subject.arrays
        return len(self.frame.wrt) > 1 and (not arrays or any(array is None for array in arrays))
