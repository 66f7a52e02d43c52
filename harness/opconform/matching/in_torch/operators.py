"""How each of torch's operators rounds. One that is not listed is decomposed into those that are."""

from enum import Enum, auto
from functools import cache
from typing import Any

import torch

Operator = Any  # an overload of torch.ops


class TorchStep(Enum):
    RANDOM = auto()
    VIEW = auto()  # reads no values
    COMPOSITE = auto()  # torch defines it by other operators
    IN_PLACE = auto()
    CAST = auto()
    EXACT = auto()  # moves or picks values
    ARITHMETIC = auto()  # one correctly rounded step
    FUNCTION = auto()
    EXPONENTIAL = auto()
    DECISION = auto()
    EQUALITY = auto()
    SELECTION = auto()  # gives values and their indices
    SUM = auto()
    SCATTERED_SUM = auto()
    PRODUCT = auto()
    FOURIER = auto()
    OTHER = auto()


_NAMES = {
    TorchStep.VIEW: "_unsafe_view unsafe_split unsafe_split_with_sizes is_same_size sym_size sym_stride sym_numel "
    "sym_storage_offset device layout record_stream _record_function_enter_new _record_function_exit",
    TorchStep.CAST: "_to_copy",
    TorchStep.EXACT: "clone cat stack index _unsafe_index index_select gather take embedding masked_select "
    "where masked_fill masked_scatter index_fill index_copy fill zero flip roll repeat tril triu diag_embed "
    "constant_pad_nd reflection_pad1d reflection_pad2d reflection_pad3d replication_pad1d replication_pad2d "
    "replication_pad3d im2col slice_scatter select_scatter diagonal_scatter as_strided_scatter slice_backward "
    "select_backward diagonal_backward neg maximum minimum fmax fmin clamp clamp_min clamp_max relu copysign amax amin "
    "aminmax complex conj_physical _conj_physical isnan isinf isposinf isneginf nonzero any all logical_not "
    "logical_and logical_or equal _local_scalar_dense _assert_async _assert_tensor_metadata lift_fresh_copy "
    "empty_like zeros_like ones_like full_like new_empty new_empty_strided new_zeros new_ones new_full",
    TorchStep.ARITHMETIC: "add sub rsub mul div sqrt reciprocal",
    TorchStep.FUNCTION: "pow rsqrt log log2 log10 log1p sin cos tan atan2 erf polar lerp addcmul addcdiv "
    "sigmoid_backward tanh_backward",
    TorchStep.EXPONENTIAL: "exp exp2 expm1 erfc sinh cosh tanh sigmoid silu silu_backward gelu gelu_backward mish "
    "mish_backward softplus softplus_backward",
    TorchStep.DECISION: "gt ge lt le floor ceil round trunc sign signbit argmax argmin bucketize searchsorted histc",
    TorchStep.EQUALITY: "eq ne",
    TorchStep.SELECTION: "topk sort kthvalue cummax cummin max_pool2d_with_indices max_pool3d_with_indices "
    "adaptive_max_pool2d",
    TorchStep.SUM: "sum nansum mean cumsum prod cumprod logcumsumexp avg_pool2d avg_pool3d _adaptive_avg_pool2d "
    "avg_pool2d_backward avg_pool3d_backward _adaptive_avg_pool2d_backward max_pool2d_with_indices_backward "
    "max_pool3d_with_indices_backward adaptive_max_pool2d_backward upsample_nearest1d_backward "
    "upsample_nearest2d_backward upsample_bilinear2d_backward col2im unfold_backward",
    TorchStep.SCATTERED_SUM: "index_add scatter_add scatter_reduce index_reduce",
    TorchStep.PRODUCT: "mm bmm mv dot convolution convolution_backward",
    TorchStep.FOURIER: "_fft_r2c _fft_c2r _fft_c2c",
}
_STEPS = {name: step for step, names in _NAMES.items() for name in names.split()}


def short_name(operator: Operator) -> str:
    return str(operator.overloadpacket.__name__)


def _is_composite(operator: Operator) -> bool:
    name = operator.name()
    return bool(
        torch._C._dispatch_has_kernel(name)
        and torch._C._dispatch_has_kernel_for_dispatch_key(name, "CompositeImplicitAutograd")
    )


@cache
def _step_by_schema(operator: Operator) -> TorchStep:
    name, schema = short_name(operator), operator._schema
    if _STEPS.get(name) is TorchStep.VIEW:
        return TorchStep.VIEW
    if _is_composite(operator):
        return TorchStep.COMPOSITE
    if torch.Tag.nondeterministic_seeded in operator.tags:
        return TorchStep.RANDOM
    if operator.is_view or torch.Tag.inplace_view in operator.tags:
        return TorchStep.VIEW
    if operator.namespace != "aten":
        return TorchStep.OTHER
    if schema.is_mutable and (name.endswith("_") or any(each.is_out for each in schema.arguments)):
        return TorchStep.IN_PLACE
    if name in ("max", "min", "median"):
        return TorchStep.SELECTION if len(schema.returns) == 2 else TorchStep.EXACT
    return _STEPS.get(name, TorchStep.OTHER)


def named_arguments(operator: Operator, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
    arguments = operator._schema.arguments
    defaults = {each.name: each.default_value for each in arguments}
    return defaults | dict(zip((each.name for each in arguments), args, strict=False)) | kwargs


def step_of(operator: Operator, args: tuple[Any, ...], kwargs: dict[str, Any]) -> TorchStep:
    step, name = _step_by_schema(operator), short_name(operator)
    if step is TorchStep.ARITHMETIC and kwargs.get("rounding_mode"):
        return TorchStep.OTHER
    if step is not TorchStep.OTHER or operator.namespace != "aten":
        return step
    if name in ("index_put", "_unsafe_index_put", "put", "scatter"):
        named = named_arguments(operator, args, kwargs)
        return TorchStep.SCATTERED_SUM if named.get("accumulate") or named.get("reduce") else TorchStep.EXACT
    if name == "abs":
        return TorchStep.FUNCTION if args[0].is_complex() else TorchStep.EXACT
    if name == "sgn":
        return TorchStep.FUNCTION if args[0].is_complex() else TorchStep.DECISION
    return step
