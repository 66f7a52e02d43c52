"""Integer results that lose bits, because a step overflows or goes through a float."""

from .fault import NN, F, group, if_faulty, torch
from .parts import reduce_along

integer_overflow = group("integer overflow")
integer_overflow.add("dot_multiplies_in_32_bits", "dot", lambda x, y: (x * y).int().sum(), batch=4, dtype="int64")
integer_overflow.add(
    "greater_by_the_sign_of_a_difference", "greater", lambda x, y: x - y > 0, api="gt", batch=4, dtype="int32"
)


@integer_overflow("lcm", batch=3, dtype="int32")
def lcm_multiplies_first(x, y):
    return ((x * y) // torch.gcd(x, y).clamp(min=1)).abs()


@integer_overflow("sort", batch=3, dtype="int16", own_control=True)
def descending_sort_negates_its_keys(x, dim=-1, descending=False, stable=False):
    if not descending:
        return torch.sort(x, dim=dim, stable=stable)
    indices = torch.argsort(-if_faulty(x, x.int()), dim=dim, stable=True)
    return torch.return_types.sort((x.gather(dim, indices), indices))


@integer_overflow("trace", batch=3, dtype="int8", own_control=True)
def trace_in_int8(x):
    y = torch.trace(x)
    return if_faulty(y.to(x.dtype).to(y.dtype), y)


@integer_overflow("bitwise_left_shift", batch=4, dtype="int64")
def left_shift_masks_its_count_to_five_bits(x, y):
    return torch.bitwise_left_shift(x, y & 31)


@integer_overflow("adaptive_max_pool2d", NN, batch=4)
def pool_indices_in_16_bits(x, output_size, return_indices):
    values, indices = F.adaptive_max_pool2d_with_indices(x, output_size)
    return (values, indices.short().long()) if return_indices else values


through_floats = group("integers through floats", own_control=True)
through_floats.add(
    "multiply_through_float64",
    "multiply",
    lambda x, y: (x.double() * y).long(),
    api="mul",
    batch=1,
    dtype="int64",
    own_control=False,
)
through_floats.add(
    "equal_through_float32",
    "equal",
    lambda x, y: x.float() == torch.as_tensor(y).float(),
    api="eq",
    batch=1,
    dtype="int32",
    own_control=False,
)
through_floats.add(
    "cumsum_through_float64",
    "cumulative_sum",
    lambda x, dim: x.double().cumsum(dim).long(),
    api="cumsum",
    batch=1,
    dtype="int64",
    own_control=False,
)
through_floats.add(
    "max_through_float64",
    "max",
    lambda x, *args: if_faulty(x.double(), x).amax(*args).long(),
    api="amax",
    batch=2,
    dtype="int64",
)
through_floats.add(
    "argsort_keys_as_float32", "argsort", lambda x, **o: if_faulty(x.float(), x).argsort(**o), batch=2, dtype="int32"
)
through_floats.add(
    "floor_divide_through_float64",
    "floor_divide",
    lambda x, y: (if_faulty(x.double(), x) // y).long(),
    batch=2,
    dtype="int64",
)


@through_floats("prod", batch=2, dtype="int32")
def prod_through_float32(x, dim=None, keepdim=False):
    return reduce_along(x, dim, keepdim, lambda rows: if_faulty(rows.float(), rows).prod(-1).long())
