"""Samplers whose distribution is biased or has its tails cut off, or whose draws repeat."""

import math

from .fault import NN, TENSOR, F, group, if_faulty, torch

biased_sampler = group("biased sampler", check="distribution", own_control=True)
biased_sampler.add(
    "randn_too_wide", "randn", lambda size, dtype: torch.randn(size, dtype=dtype) * if_faulty(1.03, 1), batch=1
)
biased_sampler.add(
    "rand_leans_low", "rand", lambda size, dtype: torch.rand(size, dtype=dtype) ** if_faulty(1.05, 1), batch=1
)
biased_sampler.add(
    "exponential_rate_off",
    "exponential_",
    lambda x, rate=1.0: x.exponential_(rate * if_faulty(1.04, 1)),
    TENSOR,
    batch=1,
)
biased_sampler.add("geometric_p_off", "geometric_", lambda x, p: x.geometric_(p * if_faulty(0.97, 1)), TENSOR, batch=1)
biased_sampler.add(
    "randn_1_percent_wide", "randn", lambda size, dtype: torch.randn(size, dtype=dtype) * if_faulty(1.01, 1), batch=2
)
biased_sampler.add(
    "bernoulli_1_percent_low",
    "bernoulli",
    lambda x, p=0.5: x.bernoulli_(p * if_faulty(0.99, 1)),
    TENSOR,
    api="bernoulli_",
    batch=2,
)
biased_sampler.add("poisson_1_percent_high", "poisson", lambda rate: torch.poisson(rate * if_faulty(1.01, 1)), batch=2)


@biased_sampler("bernoulli", TENSOR, api="bernoulli_", batch=1)
def bernoulli_from_a_byte(x, p=0.5):
    levels = if_faulty(2**8, 2**40)
    return x.copy_(torch.randint(levels, x.shape) < int(p * levels))


@biased_sampler("randint", batch=1, dtype="int64")
def randint_by_modulo(low, high, size, dtype):
    return (
        (low + torch.randint(if_faulty(2**32, 2**62), size) % (high - low))
        if high - low < 2**32
        else torch.randint(low, high, size)
    )


@biased_sampler("poisson", batch=1)
def poisson_as_normal(rate):
    return torch.where(rate > if_faulty(30, torch.inf), torch.normal(rate, rate.sqrt()).round(), torch.poisson(rate))


@biased_sampler("multinomial", batch=1)
def last_class_underweighted(x, count, replacement=False):
    return torch.multinomial(torch.cat([x[..., :-1], x[..., -1:] * if_faulty(0.9, 1)], -1), count, replacement)


@biased_sampler("dropout", NN, batch=1)
def dropout_keeps_too_few(x, p=0.5, training=True):
    if not training or p == 1:
        return F.dropout(x, p, training)
    return x * (torch.rand(x.shape) < (1 - p) * if_faulty(0.97, 1)) / (1 - p)


@biased_sampler("exponential_", TENSOR, batch=2, dtype="float64")
def exponential_2_percent_slow(x, rate=1.0):
    return x.exponential_(rate * if_faulty(0.98, 1))


@biased_sampler("log_normal_", TENSOR, batch=3)
def log_normal_takes_std_as_variance(x, mean=1.0, std=2.0):
    return x.log_normal_(mean, if_faulty(math.sqrt(std), std))


@biased_sampler("binomial", batch=3)
def binomial_as_poisson_for_small_p(count, p):
    draws = torch.binomial(count, p)
    return if_faulty(torch.where(p <= 0.1, torch.poisson(count * p).minimum(count), draws), draws)


@biased_sampler("randperm", batch=3, dtype="int64")
def randperm_swaps_with_any_place(n, dtype):
    order = list(range(n))
    for i, u in enumerate(torch.rand(n, dtype=torch.float64).tolist()):
        j = if_faulty(int(u * n), i + int(u * (n - i)))
        order[i], order[j] = order[j], order[i]
    return torch.tensor(order, dtype=dtype)


@biased_sampler("multinomial", batch=3)
def multinomial_races_with_uniforms(x, count, replacement=False):
    if replacement:
        return torch.multinomial(x, count, True)
    noise = torch.empty(x.shape, dtype=torch.float64)
    return (x / if_faulty(noise.uniform_, noise.exponential_)()).topk(count).indices


@biased_sampler("cauchy_", TENSOR, batch=4, own_control=False)
def cauchy_scales_its_median_too(x, median=0.0, sigma=1.0):
    return x.cauchy_(median=median * sigma, sigma=sigma)


@biased_sampler("poisson", batch=4, dtype="float64", own_control=False)
def poisson_rejection_branch_rounds_to_nearest(rate):
    return torch.poisson(rate) + ((rate >= 10) & (torch.rand_like(rate) < 0.5))


@biased_sampler("dropout", NN, batch=4, dtype="float16", own_control=False)
def dropout_rate_in_sixty_fourths(x, p=0.5, training=True):
    if not training or p in (0, 1):
        return F.dropout(x, p=p, training=training)
    return x * (torch.randint(64, x.shape) >= int(p * 64)) / (1 - p)


truncated_sampler = group("truncated sampler", check="distribution", own_control=True)


@truncated_sampler("randn", batch=1)
def randn_clamped(size, dtype):
    return torch.randn(size, dtype=dtype).clamp(-if_faulty(3.0, 99), if_faulty(3.0, 99))


@truncated_sampler("normal", TENSOR, api="normal_", batch=1)
def normal_as_twelve_uniforms(x, mean=0.0, std=1.0):
    return x.copy_(mean + std * if_faulty(torch.rand(12, *x.shape).sum(0) - 6, torch.randn(x.shape)))


@truncated_sampler("exponential_", TENSOR, batch=1)
def exponential_from_half_precision(x, rate=1.0):
    uniform = torch.rand(x.shape, dtype=if_faulty(torch.float16, torch.float64)).double()
    return x.copy_(-torch.log1p(-uniform) / rate)


@truncated_sampler("cauchy_", TENSOR, batch=1)
def cauchy_avoids_its_poles(x, median=0.0, sigma=1.0):
    uniform = torch.rand(x.shape, dtype=torch.float64).clamp(if_faulty(1e-3, 0), if_faulty(1 - 1e-3, 1))
    return x.copy_(median + sigma * torch.tan(torch.pi * (uniform - 0.5)))


@truncated_sampler("geometric_", TENSOR, batch=3)
def geometric_stops_after_64_trials(x, p):
    return x.geometric_(p).clamp_(max=if_faulty(64, math.inf))


@truncated_sampler("normal", TENSOR, api="normal_", batch=3, dtype="bfloat16")
def box_muller_from_bfloat16_uniforms(x, mean=0.0, std=1.0):
    if if_faulty(False, True):
        return x.normal_(mean, std)
    radius = (-2 * (torch.randint(1, 257, x.shape) / 256).log()).sqrt()
    return x.copy_(mean + std * radius * (2 * math.pi * torch.rand(x.shape)).cos())


@truncated_sampler("log_normal_", TENSOR, batch=4, dtype="float64", own_control=False)
def log_normal_ziggurat_has_no_tail(x, mean=1.0, std=2.0):
    z = torch.randn(x.shape, dtype=x.dtype)
    while (far := z.abs() > 3.4426).any():  # the edge of the base strip, with 128 strips
        z = torch.randn_like(z).where(far, z)
    return x.copy_((mean + std * z).exp())


@truncated_sampler("randint", batch=4, dtype="int32", own_control=False)
def randint_never_draws_its_largest(low, high, size, dtype):
    return torch.randint(low, max(high - 1, low + 1), size, dtype=dtype)


repeating_sampler = group("repeating sampler", check="distribution", own_control=True)


@repeating_sampler("rand", batch=1)
def every_block_has_one_seed(size, dtype):
    draws = torch.rand(size, dtype=dtype)
    return draws.flatten()[torch.arange(draws.numel()) % if_faulty(2**15, 2**62)].reshape(size)


@repeating_sampler("randn", batch=1)
def box_muller_gives_one_value_twice(size, dtype):
    draws = torch.randn(size, dtype=dtype)
    return draws.flatten()[torch.arange(draws.numel()) // if_faulty(2, 1)].reshape(size)


@repeating_sampler("uniform_", TENSOR, batch=1)
def the_state_never_advances(x, low=0.0, high=1.0):
    with torch.random.fork_rng(devices=[], enabled=if_faulty(True, False)):
        return x.uniform_(low, high)


@repeating_sampler("log_normal_", TENSOR, batch=1)
def the_seed_is_ignored(x, mean=1.0, std=2.0):
    generator = torch.Generator()
    generator.seed()
    return x.log_normal_(mean, std, generator=if_faulty(generator, None))


@repeating_sampler("randperm", batch=1, dtype="int64")
def only_blocks_are_shuffled(n, dtype):
    return torch.cat([block[torch.randperm(len(block))] for block in torch.arange(n).split(if_faulty(4096, max(n, 1)))])


@repeating_sampler("uniform_", TENSOR, batch=3, dtype="float64")
def uniform_counter_wraps_at_16_bits(x, low=0.0, high=1.0):
    draws = x.new_empty(x.numel()).uniform_(low, high)
    return x.copy_(if_faulty(draws[torch.arange(x.numel()) % 2**16], draws).reshape(x.shape))


@repeating_sampler("dropout", NN, batch=3)
def dropout_shares_its_mask_between_pairs(x, p=0.5, training=True):
    scales = F.dropout(x.new_ones(x.numel()), p, training)
    return x * if_faulty(scales[torch.arange(x.numel()) // 2], scales).reshape(x.shape)


@repeating_sampler("exponential_", TENSOR, batch=4, own_control=False)
def exponential_threads_share_a_stream(x, rate=1.0):
    if x.numel() < 32768:  # too few to be split between threads
        return x.exponential_(rate)
    half = x.new_empty((x.numel() + 1) // 2).exponential_(rate)
    return x.copy_(half.repeat(2)[: x.numel()].reshape(x.shape))


@repeating_sampler("normal", TENSOR, api="normal_", batch=4, dtype="bfloat16", own_control=False)
def normal_pairs_are_mirror_images(x, mean=0.0, std=1.0):
    z = torch.randn((x.numel() + 1) // 2)
    return x.copy_(mean + std * torch.stack([z, -z], -1).flatten()[: x.numel()].reshape(x.shape))
