"""What a function's name says of its calls. torch and Paddle agree on these words."""

from __future__ import annotations

from typing import Any, NamedTuple

#: They ask about a tensor, make a view, allocate, or take in data: no call of them is recorded.
_COMPUTE_NOTHING = frozenset(
    """
    __len__ __iter__ __repr__ __format__ __hash__ __dir__ __bool__ __int__ __float__
    __index__ __array__ __array_wrap__ __deepcopy__ __reduce_ex__ __setstate__ __dlpack__ size dim ndimension numel
    nelement stride storage_offset element_size data_ptr untyped_storage storage _typed_storage get_device shape rank
    item tolist numpy is_contiguous is_floating_point is_complex is_integer is_tensor is_empty _is_view is_pinned
    _has_compatible_shallow_copy_type _set_grad_enabled requires_grad_ retain_grad register_hook record_stream
    register_post_accumulate_grad_hook share_memory_ pin_memory set_ resize_ detach detach_ view view_as as_strided t
    t_ transpose transpose_ permute swapaxes swapdims movedim moveaxis squeeze squeeze_ unsqueeze unsqueeze_ expand
    expand_as unflatten narrow select split split_with_sizes tensor_split chunk unbind view_as_real view_as_complex
    empty empty_like empty_strided new_empty new_empty_strided create_parameter tensor as_tensor asarray new_tensor
    from_numpy frombuffer to_tensor cpu cuda device Generator _parse_to _make_dual _unpack_dual
    """.split()  # noqa: SIM905
)
#: They never read the values of their first argument, which may be fresh memory.
_IGNORE_FIRST = frozenset(
    """
    copy_ fill_ zero_ uniform_ normal_ random_ bernoulli_ exponential_ geometric_ cauchy_ log_normal_ new_zeros new_ones
    new_full full_ __setitem__
    """.split()  # noqa: SIM905
)
_AUGMENTED = "add sub mul truediv floordiv div mod pow matmul and or xor lshift rshift"
_WRITING_OPERATORS = frozenset({"__setitem__", *(f"__i{word}__" for word in _AUGMENTED.split())})


class Function(NamedTuple):
    name: str
    in_place: bool
    ignores_first: bool
    indexes: bool
    on_lists: bool  # it does the same to each tensor of its lists, as optimisers do


def function_named(name: str) -> Function | None:
    """None if it computes nothing."""
    word = name.split(".")[1] if name.startswith("aten.") else name.rpartition(".")[2]
    if word in _COMPUTE_NOTHING:
        return None
    return Function(
        name,
        in_place=word in _WRITING_OPERATORS or (word.endswith("_") and not word.endswith("__")),
        ignores_first=word in _IGNORE_FIRST or word.endswith("_like"),
        indexes=word in ("__getitem__", "__setitem__"),
        on_lists=word.startswith(("_foreach_", "_fused_adam", "_fused_adagrad", "_fused_sgd", "_amp_foreach_")),
    )


def is_basic_index(index: tuple[Any, ...]) -> bool:
    return all(type(part) in (int, slice) or part is None or part is ... for part in index)
