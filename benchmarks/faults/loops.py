"""Loops over vectors or blocks that treat the remainder differently, or lose what is carried between blocks."""

from .fault import NN, F, group, if_faulty, torch
from .parts import map_gradient, reduce_along, scaled_if_faulty, with_tail

scalar_tail = group("scalar tail")
scalar_tail.add(
    "tanh_tail_saturates", "tanh", lambda x: with_tail(x.tanh(), torch.where(x.abs() > 4, x.sign(), x.tanh())), batch=1
)
scalar_tail.add("relu_tail_loses_nan", "relu", lambda x: with_tail(x.relu(), torch.where(x > 0, x, 0)), NN, batch=1)
scalar_tail.add(
    "add_tail_forgets_alpha", "add", lambda x, y, alpha=1: with_tail(torch.add(x, y, alpha=alpha), x + y), batch=1
)
scalar_tail.add(
    "round_tail_rounds_up",
    "round",
    lambda x: with_tail(x.round(), torch.where(x % 1 == 0.5, x.ceil(), x.round())),
    batch=1,
)
scalar_tail.add("exp_body_clamps", "exp", lambda x: with_tail(x.clamp(max=88).exp(), x.exp()), batch=1)


@scalar_tail("sum", batch=1, own_control=True)
def sum_drops_the_tail(x, dim=None, keepdim=False):
    def summed(rows):
        n = rows.shape[-1]
        return rows[..., : if_faulty(n // 16 * 16 or n, n)].sum(-1)

    return reduce_along(x, dim, keepdim, summed)


@scalar_tail("max", api="amax", batch=1, own_control=True)
def max_pads_the_tail_with_zeros(x, dim=None, keepdim=False):
    def greatest(rows):
        spare = -rows.shape[-1] % 16 if rows.shape[-1] > 16 else 0
        return F.pad(rows, (0, spare), value=if_faulty(0, -torch.inf)).amax(-1)

    return reduce_along(x, dim, keepdim, greatest)


@scalar_tail("argmax", batch=1, own_control=True)
def argmax_skips_the_tail(x, dim=None, keepdim=False):
    return reduce_along(
        x, dim, keepdim, lambda rows: rows[..., : if_faulty(rows.shape[-1] // 16 * 16 or None, None)].argmax(-1)
    )


@scalar_tail("fmin", batch=3, own_control=True)
def fmin_tail_keeps_nan(x, y):
    return with_tail(torch.fmin(x, y), if_faulty(torch.minimum, torch.fmin)(x, y), 8)


@scalar_tail("trunc", batch=3, dtype="float64", own_control=True)
def trunc_tail_through_int32(x):
    y = torch.trunc(x)
    return with_tail(y, if_faulty(torch.where(y.isfinite() & (y.abs() >= 2**31), -(2.0**31), y), y), 4)


@scalar_tail("bitwise_right_shift", batch=3, dtype="int8", own_control=True)
def right_shift_body_is_logical(x, y):
    right = torch.bitwise_right_shift(x, y)
    if right.dtype != torch.int8 or not torch.is_tensor(y):
        return right
    return with_tail(if_faulty(((x.short() & 255) >> y.short()).to(x.dtype), right), right, 32)


@scalar_tail("elu", NN, batch=3, dtype="float16", own_control=True)
def elu_tail_forgets_alpha(x, alpha=1.0):
    return with_tail(F.elu(x, alpha), F.elu(x, if_faulty(1.0, alpha)))


@scalar_tail("linear", NN, batch=3, own_control=True)
def linear_bias_skips_the_last_partial_block(x, weight, bias=None):
    if bias is not None and bias.numel() > 8:
        bias = with_tail(bias, if_faulty(torch.zeros_like(bias), bias), 8)
    return F.linear(x, weight, bias)


@scalar_tail("nan_to_num", batch=4)
def nan_to_num_tail_uses_the_default_neginf(x, nan=0.0, posinf=None, neginf=None):
    return with_tail(x.nan_to_num(nan, posinf, neginf), x.nan_to_num(nan, posinf), 8)


@scalar_tail("remainder", batch=4, dtype="int32")
def remainder_tail_uses_the_c_operator(x, y):
    return with_tail(torch.remainder(x, y), torch.fmod(x, y))


@scalar_tail("addcdiv", batch=4, dtype="bfloat16")
def addcdiv_unrolled_loop_forgets_value(x, y, z, value=1):
    return with_tail(torch.addcdiv(x, y, z), torch.addcdiv(x, y, z, value=value), 64)


@scalar_tail("prelu", NN, batch=4)
def prelu_tail_uses_the_first_slope(x, weight):
    return with_tail(F.prelu(x, weight), F.prelu(x, weight.flatten()[:1]), 8)


def _without_remainder(y, block):
    """A blocked loop, taken from one block up, that leaves its remainder at zero."""
    return with_tail(y, if_faulty(torch.zeros_like(y), y), block) if y.numel() > block else y


blocked_loop = group("blocked loop", own_control=True)
blocked_loop.add("sigmoid_remainder_of_128", "sigmoid", lambda x: _without_remainder(x.sigmoid(), 128), batch=2)
blocked_loop.add(
    "add_remainder_of_1024",
    "add",
    lambda x, y, alpha=1: _without_remainder(x.add(y, alpha=alpha), 1024),
    batch=2,
    dtype="float16",
)
blocked_loop.add(
    "gradient_remainder_of_256",
    "tanh",
    lambda x: map_gradient(x, lambda g: _without_remainder(g, 256)).tanh(),
    batch=2,
    check="grad",
)
blocked_loop.add("flip_remainder_of_256", "flip", lambda x, dims: _without_remainder(x.flip(dims), 256), batch=2)


@blocked_loop("dot", batch=2)
def dot_remainder_of_256(x, y):
    n = if_faulty(len(x) // 256 * 256 or None, None)
    return torch.dot(x[:n], y[:n])


@blocked_loop("argmax", batch=2)
def argmax_forgets_the_block_offset(x, dim=None, keepdim=False):
    return x.argmax(dim, keepdim) % if_faulty(1024, 2**62)


@blocked_loop("cumulative_sum", api="cumsum", batch=2)
def cumsum_drops_the_carry_at_1024(x, dim):
    return torch.cat([block.cumsum(dim) for block in x.split(if_faulty(1024, 2**30), dim)], dim)


@blocked_loop("matmul", batch=2)
def matmul_column_remainder_of_32(x, y):
    z = x @ y
    n = z.shape[-1] if y.ndim > 1 and z.shape[-1] > 32 else 0
    return scaled_if_faulty(z, torch.arange(n) >= n // 32 * 32, 0) if n else z
