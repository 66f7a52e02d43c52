"""From an operator and its arguments by name to spec calls: the variant, the dtypes, and what is left out."""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ... import dtypes
from ...spec.expressions import expression
from ...spec.spec import Spec
from ..records import Obstacle, SpecCall, TensorSummary
from .functions import cast, constant, in_dtype, is_list
from .parameters import parameter, takes_none
from .promotion import common_dtype
from .refusal import Refusal
from .views import with_rank

_NUMBERS = (int, float, complex)


@dataclass(frozen=True)
class Circumstances:
    """What is known of a call beside its arguments."""

    backward: bool = False  # a gradient flows back through it
    output: bool = True  # False for a backward call
    in_place: bool = False
    result: TensorSummary | None = None
    autocast: bool = False


def _items(value: Any) -> list[Any]:
    return list(value) if is_list(value) else [value]


def _each_tensor(value: Any, change: Any) -> Any:
    return tuple(map(change, value)) if is_list(value) else change(value)


def _holds(condition: str, variant: Spec, given: Mapping[str, Any]) -> bool:
    left_out = {name: arg.default for name, arg in variant.args.items() if arg.has_default or arg.optional}
    try:
        return bool(expression(condition)(left_out | dict(given)))
    except ValueError:
        return False


def _beyond(spec: Spec, given: Mapping[str, Any]) -> list[str]:
    return [name for name, value in given.items() if name not in spec.args and value is not None]


def _variants_for(spec: Spec, given: Mapping[str, Any]) -> Iterator[Spec]:
    """Those that have all these arguments, and are needed for them."""
    beyond = _beyond(spec, given)
    for name, variant in spec.variants.items():
        condition = spec.model.variants[name].when
        if not _beyond(variant, given) and (_holds(condition, variant, given) if condition else beyond):
            yield variant


def _is_left_out(spec: Spec, name: str, value: Any, given: Mapping[str, Any]) -> bool:
    """Whether an argument that only a variant has is at the value for which the spec itself stands."""
    if name in spec.args:
        return value is None and spec.args[name].is_tensor
    converts = any(variant.model.converts_to == name for variant in spec.variants.values())
    unchanged = converts and value in dtypes.FLOATS and value == getattr(given.get(spec.tensors[0]), "dtype", None)
    return value is None or value is False or unchanged


class _Fitter:
    """Fits the arguments to one spec or variant."""

    def __init__(self, spec: Spec, given: Mapping[str, Any], circumstances: Circumstances) -> None:
        self.spec, self.given, self.circumstances = spec, given, circumstances
        self.conversions: list[SpecCall] = []

    def refusal(self, subject: str, obstacle: Obstacle = Obstacle.ARGUMENTS) -> Refusal:
        return Refusal(subject, self.spec.op, obstacle)

    def calls(self) -> list[SpecCall]:
        spec = self.spec
        for name in _beyond(spec, self.given):
            raise self.refusal(name)
        tensors, scalars = self.operands()
        params = dict(self.params(tensors))
        gives_integers = any(spec.args[name].type and not dtypes.inexact(value) for name, value in params.items())
        grad = tuple(name for name in tensors if not gives_integers and self.is_differentiated(name, tensors[name]))
        flags = {"output": self.circumstances.output, "in_place": self.circumstances.in_place}
        return [*self.conversions, SpecCall(spec.op, tensors, params, spec.variant, scalars, grad, **flags)]

    def is_differentiated(self, name: str, value: Any) -> bool:
        spec = self.spec
        possible = spec.args[name].grad and spec.differentiable_outputs and "grad" not in spec.model.skip
        wanted = self.circumstances.backward and any(x.requires_grad and dtypes.inexact(x.dtype) for x in _items(value))
        return bool(wanted and possible) and not spec.kind.sampler and not spec.args[name].overwritten

    def checked_operands(self) -> dict[str, Any]:
        operands = {}
        for name in self.spec.tensors:
            arg, value = self.spec.args[name], self.given.get(name)
            if value is None and arg.optional:
                continue
            is_number = isinstance(value, _NUMBERS) and arg.index is None and not arg.count
            items = _items(value)
            all_tensors = bool(items) and all(isinstance(item, TensorSummary) for item in items)
            if not is_number and not (all_tensors and is_list(value) == bool(arg.count)):
                raise self.refusal(name)
            for x in () if is_number else items:
                if x.dtype not in (dtypes.NAMES if arg.index is None else dtypes.INTS):
                    raise self.refusal(x.dtype, Obstacle.DTYPE)
            operands[name] = value
        return operands

    def operands(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The tensors, and those that are passed as Python numbers."""
        spec, operands = self.spec, self.checked_operands()
        following = [item for name, value in operands.items() if spec.args[name].follows for item in _items(value)]
        with_values = [item for item in following if isinstance(item, TensorSummary)]
        dtype = self.dtype_of(with_values, [item for item in following if isinstance(item, _NUMBERS)])
        tensors, scalars = {}, {}
        for name, value in operands.items():
            arg = spec.args[name]
            wanted = dtypes.real_of(dtype) if arg.dtype == "real" else arg.dtype or dtype
            if isinstance(value, _NUMBERS) and arg.scalar and with_values:
                scalars[name] = value if isinstance(value, complex) or not dtypes.inexact(dtype) else float(value)
            elif isinstance(value, _NUMBERS):
                tensors[name] = constant(in_dtype(value, wanted), wanted)
            elif arg.follows:
                tensors[name] = _each_tensor(value, lambda x: self.converted(x, dtype, with_values))
            else:
                tensors[name] = value if arg.index is not None else self.of_fixed_dtype(value, wanted)
        return tensors, scalars

    def of_fixed_dtype(self, x: TensorSummary, dtype: str) -> TensorSummary:
        """Older releases took uint8 for masks."""
        if x.dtype != dtype and (x.dtype, dtype) != ("uint8", "bool") and not {x.dtype, dtype} <= {"int32", "int64"}:
            raise self.refusal(x.dtype, Obstacle.DTYPE)
        return cast(x, dtype)

    def autocast_dtype(self, tensors: list[TensorSummary]) -> str | None:
        """Automatic mixed precision converts the operands. Without it, no product takes two floating-point dtypes."""
        spec, result, found = self.spec, self.circumstances.result, {x.dtype for x in tensors}
        has_own_dtype = any(arg.type for arg in spec.args.values())
        if has_own_dtype or not found or not found <= set(dtypes.GROUPS["floats"]):
            return None
        if self.circumstances.autocast and result and result.dtype in dtypes.FLOATS:
            return result.dtype
        return min(found, key=dtypes.NAMES.index) if spec.kind.multiplies else None

    def dtype_of(self, tensors: list[TensorSummary], numbers: list[Any]) -> str:
        if not tensors and not numbers:
            return "float32"
        dtype = self.autocast_dtype(tensors) or common_dtype(tensors, numbers)
        if dtype not in self.spec.dtypes:
            raise self.refusal(dtype, Obstacle.DTYPE)
        return dtype

    def converted(self, x: TensorSummary, dtype: str, tensors: list[TensorSummary]) -> TensorSummary:
        """As it is if the spec mixes these dtypes; or else in the common one, by a call of its own."""
        spec = self.spec
        if x.dtype == dtype or not x.ndim:
            return cast(x, dtype)
        mixes = spec.kind.elementwise and len(spec.tensors) == 2 and spec.model.mixed != []
        other_has_it = any(other.dtype == dtype and other.ndim for other in tensors)
        if mixes and other_has_it and x.dtype != "bool" and common_dtype(tensors) == dtype:
            return x
        if not (spec.kind.elementwise or spec.kind.moves or self.autocast_dtype(tensors) or spec.kind.accumulates):
            raise self.refusal(x.dtype, Obstacle.DTYPE)
        self.conversions.append(conversion(x, dtype, self.circumstances))
        return cast(x, dtype)

    def params(self, tensors: dict[str, Any]) -> Iterator[tuple[str, Any]]:
        spec = self.spec
        other_defaults = {name for convention in spec.model.conventions.values() for name in convention.defaults}
        for name in spec.params:
            arg, value = spec.args[name], self.given.get(name)
            if value is None and arg.is_case_dtype:
                result = self.circumstances.result
                value = result.dtype if result else "float32" if "float32" in spec.dtypes else "int64"
            if value is not None:
                value = parameter(spec, name, value, tensors)
            elif name not in self.given or not takes_none(spec, name):
                if not arg.has_default:
                    raise self.refusal(name)
                continue
            if not arg.has_default or value != arg.default or name in other_defaults:
                yield name, value


def conversion(x: TensorSummary, dtype: str, circumstances: Circumstances) -> SpecCall:
    differentiated = circumstances.backward and x.requires_grad and dtypes.inexact(x.dtype) and dtypes.inexact(dtype)
    grad = ("x",) if differentiated else ()
    return SpecCall("astype", {"x": x}, {"dtype": dtype}, grad=grad, output=circumstances.output)


def _with_result_stored(calls: list[SpecCall], spec: Spec, given: Mapping[str, Any]) -> list[SpecCall]:
    """An in-place call rounds a wider result to the dtype of its first tensor."""
    call, first = calls[-1], given.get(spec.tensors[0]) if spec.tensors else None
    if not (call.in_place and spec.kind.elementwise and isinstance(first, TensorSummary)):
        return calls
    dtype = common_dtype(x for value in call.tensors.values() for x in _items(value))
    if dtype == first.dtype or spec.outputs.get("out") is None or spec.outputs["out"].dtype not in ("same", "float"):
        return calls
    rounding = conversion(TensorSummary(first.shape, dtype), first.dtype, Circumstances())
    return [*calls[:-1], dataclasses.replace(call, in_place=False), rounding]


def fitted(spec: Spec, given: Mapping[str, Any], circumstances: Circumstances) -> list[SpecCall]:
    """The call, after any conversions that it implies. Raises Refusal."""
    given = {name: value for name, value in given.items() if not _is_left_out(spec, name, value, given)}
    for name, arg in spec.args.items():
        x = given.get(arg.axis or "")
        # Frameworks take a tensor without axes to have one.
        if isinstance(x, TensorSummary) and not x.ndim and not arg.extra and given.get(name) not in (None, (), []):
            given[str(arg.axis)] = with_rank(x, 1)
    refusals = []
    variants = list(_variants_for(spec, given))
    # Automatic mixed precision may convert the operands for which a variant seemed to be needed.
    for variant in [*variants, spec] if circumstances.autocast else variants or [spec]:
        try:
            return _with_result_stored(_Fitter(variant, given, circumstances).calls(), variant, given)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def unchecked_gradients(spec: Spec, call: SpecCall) -> list[str]:
    """Tensors that the program learns beside those in `grad`, but the spec takes for constants: a bias on attention."""
    args = (spec.variants[call.variant] if call.variant else spec).args
    learnt = (name for name, value in call.tensors.items() if any(x.requires_grad for x in _items(value)))
    return [name for name in learnt if call.grad and not args[name].grad]
