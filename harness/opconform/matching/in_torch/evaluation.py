"""Runs a definition in float64, by taking over each operator that it and its backward pass call.

Nothing is traced, so control flow and shapes may depend on the data, as they do in routing among experts.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode

from ...errors import InputError
from ..arithmetic import Arithmetic, Decision, no_rounding_model
from ..formats import bits_of, is_quantised
from .arrays import Tensor, is_inexact, name_of, widest
from .calls import WideCall, inexact_tensors, tensors_in
from .decompositions import decomposition_of
from .operators import Operator, TorchStep, named_arguments, short_name, step_of
from .rules import TorchRules
from .shadows import Shadows

Args = tuple[Any, ...]
Kwargs = dict[str, Any]
_READS_OF_MEMORY = ("numpy", "tolist", "data_ptr", "__array__", "__dlpack__")


class ReadsOfMemory(TorchFunctionMode):  # type: ignore[misc]
    """These go past the operators, and would find no values."""

    def __init__(self, shadows: Shadows) -> None:
        super().__init__()
        self._shadows = shadows

    def __torch_function__(self, function: Any, types: Any, args: Args = (), kwargs: Kwargs | None = None) -> Any:
        name = getattr(function, "__name__", "")
        if name in _READS_OF_MEMORY and is_inexact(args[0].dtype) and self._shadows.find(args[0]):
            raise no_rounding_model(f"Tensor.{name}() to compute outside torch")
        return function(*args, **kwargs or {})


class WideEvaluation(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self, arithmetic: Arithmetic) -> None:
        super().__init__()
        self.shadows = Shadows()
        self._arithmetic, self._rules = arithmetic, TorchRules(arithmetic)
        self._being_decomposed: list[Operator] = []

    def begin_backward(self) -> None:
        self._rules.in_backward = True
        for shadow in self.shadows.all():
            if shadow.may_be_saved_in_half:
                shadow.values = self._arithmetic.saved(shadow.values, shadow.held_bits)

    def __torch_dispatch__(self, operator: Operator, types: Any, args: Args = (), kwargs: Kwargs | None = None) -> Any:
        kwargs = kwargs or {}
        step = step_of(operator, args, kwargs)
        if step is TorchStep.RANDOM:
            raise InputError(
                f"the definition draws random numbers, in {operator}; pass them as an input, or call eval() on a module"
            )
        if step is TorchStep.VIEW:
            return self._view(operator, args, kwargs)
        if step is TorchStep.COMPOSITE:
            return self._by_parts(operator.decompose, args, kwargs)
        if step is TorchStep.IN_PLACE:
            return self._in_place(operator, args, kwargs)
        if step is TorchStep.CAST:
            return self._cast(operator, args[0], kwargs)
        if not inexact_tensors(args, kwargs):
            return self._from_integers(operator, step, args, kwargs)
        if step is TorchStep.OTHER:
            return self._decomposed(operator, args, kwargs)
        if step is TorchStep.PRODUCT:
            for operand in inexact_tensors(args, kwargs):
                self.shadows.of(operand).may_be_saved_in_half = True
        return self._rules.of(step)(WideCall(self.shadows, operator, args, kwargs))

    def _by_parts(self, function: Callable[..., Any], args: Args, kwargs: Kwargs) -> Any:
        with self:
            return function(*args, **kwargs)

    def _decomposed(self, operator: Operator, args: Args, kwargs: Kwargs) -> Any:
        decomposition = decomposition_of(operator)
        # A decomposition may lead back to its own operator.
        if decomposition and operator not in self._being_decomposed:
            self._being_decomposed.append(operator)
            try:
                results = self._by_parts(decomposition, args, kwargs)
            finally:
                self._being_decomposed.pop()
            if results is not NotImplemented:
                return results
        if operator.namespace == "aten" and torch.Tag.pointwise in operator.tags:
            return self._rules.of(TorchStep.FUNCTION)(WideCall(self.shadows, operator, args, kwargs))
        raise no_rounding_model(operator)

    def _view(self, operator: Operator, args: Args, kwargs: Kwargs) -> Any:
        if operator is torch.ops.aten.view.dtype and args[1] != args[0].dtype:
            shadow = self.shadows.find(args[0])
            if shadow and (shadow.is_computed or shadow.is_written or is_inexact(args[1])):
                raise no_rounding_model("the bits of a float, through Tensor.view(dtype)")
        return operator(*args, **kwargs)

    def _from_integers(self, operator: Operator, step: TorchStep, args: Args, kwargs: Kwargs) -> Any:
        """A factory, or an operator on integers. If it gives floats, it is run again for their exact values."""
        results = operator(*args, **kwargs)
        floats = [tensor for tensor in tensors_in([results]) if is_inexact(tensor.dtype)]
        if not floats:
            return results
        call = WideCall(self.shadows, operator, args, kwargs, floats[0].dtype)
        if torch.Tag.pointwise in operator.tags:
            call.args = [each.double() if isinstance(each, torch.Tensor) else each for each in call.args]
            return self._rules.of(step if step is TorchStep.ARITHMETIC else TorchStep.FUNCTION)(call)
        if "dtype" not in call.named:
            raise no_rounding_model(operator)
        call.kwargs["dtype"] = widest(floats[0].dtype)
        return call.results(self._arithmetic.constant(call.run(), name_of(floats[0].dtype)))

    def _converted(self, source: Tensor, dtype: Any) -> tuple[Tensor, int]:
        """The source's values for a tensor of the dtype, and the bits that they hold. They may share its memory."""
        wide, name = self.shadows.wide(source), name_of(dtype)
        if not is_inexact(source.dtype):
            if not is_inexact(dtype):
                return wide, bits_of(name)
            held = min(bits_of(name_of(source.dtype)), bits_of(name))
            return self._arithmetic.constant(wide.to(widest(dtype)), name), held
        shadow = self.shadows.of(source)
        if not is_inexact(dtype) or (is_quantised(name) and dtype != source.dtype):
            (wide,) = self._arithmetic.decided([wide], name_of(source.dtype), Decision.ORDER)
            return wide.to(dtype).to(widest(dtype) if is_inexact(dtype) else dtype), bits_of(name)
        wide = wide.to(widest(dtype))
        if shadow.held_bits <= bits_of(name):
            return wide, shadow.held_bits
        shadow.may_be_saved_in_half = True
        return self._arithmetic.result(wide.clone(), name), bits_of(name)

    def _cast(self, operator: Operator, source: Tensor, kwargs: Kwargs) -> Tensor:
        dtype = kwargs.get("dtype") or source.dtype
        wide, held_bits = self._converted(source, dtype)
        copy = operator(wide, **kwargs | {"dtype": widest(dtype) if is_inexact(dtype) else dtype})
        return self.shadows.new(copy, dtype, held_bits) if is_inexact(dtype) else copy

    def _in_place(self, operator: Operator, args: Args, kwargs: Kwargs) -> Any:
        """As the same operator without the write, and then a copy."""
        name, arguments = short_name(operator), operator._schema.arguments
        outs = [each.name for each in arguments if each.is_out]
        targets = list(tensors_in([kwargs[out] for out in outs] or args[:1]))
        if not inexact_tensors(args, kwargs):
            for target in targets:
                self.shadows.before_writing_integers(target)
            return operator(*args, **kwargs)
        if name == "copy_":
            results = args[1]
        elif plain := getattr(torch.ops.aten, name.removesuffix("_").replace("_index_put_impl", "index_put"), None):
            given = {key: value for key, value in kwargs.items() if key not in outs}
            results = self._by_parts(plain, args[:4] if "index_put" in name else args, given)
        else:
            raise no_rounding_model(operator)
        for target, result in zip(targets, tensors_in([results]), strict=True):
            if outs and target.shape != result.shape:
                target.resize_(result.shape)
            self.shadows.write(target, *self._converted(result, target.dtype))
        if not operator._schema.returns:
            return None
        named = named_arguments(operator, args, kwargs)
        return tuple(named[out] for out in outs) if len(outs) > 1 else targets[0]
