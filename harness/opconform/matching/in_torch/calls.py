"""One call of an operator, with float64 in place of its floating-point arguments."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import Any

import torch

from ..formats import bits_of
from .arrays import Tensor, is_inexact, name_of, widest
from .operators import Operator, named_arguments, short_name
from .shadows import Shadows


def tensors_in(arguments: Iterable[Any]) -> Iterator[Tensor]:
    for argument in arguments:
        if isinstance(argument, torch.Tensor):
            yield argument
        elif isinstance(argument, (list, tuple)):
            yield from tensors_in(argument)


def inexact_tensors(args: Iterable[Any], kwargs: dict[str, Any]) -> list[Tensor]:
    return [tensor for tensor in tensors_in((*args, *kwargs.values())) if is_inexact(tensor.dtype)]


def _promoted(tensors: list[Tensor]) -> Any:
    """Beside others, a tensor without axes counts no more than a Python number."""
    deciding = [tensor for tensor in tensors if tensor.ndim] or tensors
    return reduce(torch.promote_types, {tensor.dtype.to_real() for tensor in deciding})


class WideCall:
    def __init__(
        self, shadows: Shadows, operator: Operator, args: tuple[Any, ...], kwargs: dict[str, Any], dtype: Any = None
    ) -> None:
        self.operator, self.name, self._shadows = operator, short_name(operator), shadows
        self.given = args
        self.operands = inexact_tensors(args, kwargs)
        named = (each for each in (*args, *kwargs.values()) if isinstance(each, torch.dtype) and is_inexact(each))
        self._dtype = (dtype or next(named, None) or _promoted(self.operands)).to_real()
        #: That of the result's real parts in the definition.
        self.dtype = name_of(self._dtype)
        self.args = [self._widened(argument) for argument in args]
        self.kwargs = {name: self._widened(argument) for name, argument in kwargs.items()}

    def _widened(self, argument: Any) -> Any:
        if isinstance(argument, torch.Tensor):
            return self._shadows.wide(argument)
        if isinstance(argument, (list, tuple)):
            return [self._widened(item) for item in argument]
        return widest(argument) if isinstance(argument, torch.dtype) and is_inexact(argument) else argument

    @property
    def named(self) -> dict[str, Any]:
        return named_arguments(self.operator, tuple(self.args), self.kwargs)

    def run(self, *leading: Any) -> Any:
        """With these in place of its first arguments."""
        return self.operator(*leading, *self.args[len(leading) :], **self.kwargs)

    def run_on(self, change: Callable[[Tensor], Tensor]) -> Any:
        """With each of its floating-point tensors changed."""
        return self.run(*(change(each) if inexact_tensors([each], {}) else each for each in self.args))

    def held_bits(self, tensor: Tensor) -> int:
        return self._shadows.of(tensor).held_bits

    def results(self, wide: Any, is_exact: bool = False) -> Any:
        """What the definition gets back. An exact result holds no more bits than the operands."""
        if isinstance(wide, (list, tuple)):
            return type(wide)([self.results(each, is_exact) for each in wide])
        if not isinstance(wide, torch.Tensor) or not is_inexact(wide.dtype):
            return wide
        bits = bits_of(self.dtype)
        bits = min(bits, max(map(self.held_bits, self.operands), default=bits)) if is_exact else bits
        dtype = torch.promote_types(self._dtype, torch.complex64) if wide.is_complex() else self._dtype
        return self._shadows.new(wide, dtype, bits)
