"""Samplers that are slightly biased, truncated, or repeat themselves."""

from .fault import NN, group, slip, torch

TENSOR = "torch.Tensor"

biased = group("biased sampler", check="distribution", slips=True)
biased.add("randn_too_wide", "randn", lambda size, dtype: torch.randn(size, dtype=dtype) * slip(1.03, 1))
biased.add("rand_leans_low", "rand", lambda size, dtype: torch.rand(size, dtype=dtype) ** slip(1.05, 1))
biased.add("exponential_rate_off", "exponential_", lambda x, rate=1.0: x.exponential_(rate * slip(1.04, 1)), TENSOR)
biased.add("geometric_p_off", "geometric_", lambda x, p: x.geometric_(p * slip(0.97, 1)), TENSOR)


@biased("bernoulli", TENSOR, "bernoulli_")
def bernoulli_from_a_byte(x, p=0.5):
    levels = slip(2**8, 2**40)
    return x.copy_(torch.randint(levels, x.shape) < int(p * levels))


@biased("randint", dtype="int64")
def randint_by_modulo(low, high, size, dtype):
    return (
        (low + torch.randint(slip(2**32, 2**62), size) % (high - low))
        if high - low < 2**32
        else torch.randint(low, high, size)
    )


@biased("poisson")
def poisson_as_normal(rate):
    return torch.where(rate > slip(30, torch.inf), torch.normal(rate, rate.sqrt()).round(), torch.poisson(rate))


@biased("multinomial")
def last_class_underweighted(x, count, replacement=False):
    return torch.multinomial(torch.cat([x[..., :-1], x[..., -1:] * slip(0.9, 1)], -1), count, replacement)


@biased("dropout", NN)
def dropout_keeps_too_few(x, p=0.5, training=True):
    if not training or p == 1:
        return torch.nn.functional.dropout(x, p, training)
    return x * (torch.rand(x.shape) < (1 - p) * slip(0.97, 1)) / (1 - p)


truncated = group("truncated sampler", check="distribution", slips=True)


@truncated("randn")
def randn_clamped(size, dtype):
    return torch.randn(size, dtype=dtype).clamp(-slip(3.0, 99), slip(3.0, 99))


@truncated("normal", TENSOR, "normal_")
def normal_as_twelve_uniforms(x, mean=0.0, std=1.0):
    return x.copy_(mean + std * slip(torch.rand(12, *x.shape).sum(0) - 6, torch.randn(x.shape)))


@truncated("exponential_", TENSOR)
def exponential_from_half_precision(x, rate=1.0):
    uniform = torch.rand(x.shape, dtype=slip(torch.float16, torch.float64)).double()
    return x.copy_(-torch.log1p(-uniform) / rate)


@truncated("cauchy_", TENSOR)
def cauchy_avoids_its_poles(x, median=0.0, sigma=1.0):
    uniform = torch.rand(x.shape, dtype=torch.float64).clamp(slip(1e-3, 0), slip(1 - 1e-3, 1))
    return x.copy_(median + sigma * torch.tan(torch.pi * (uniform - 0.5)))


repeating = group("repeating sampler", check="distribution", slips=True)


@repeating("rand")
def every_block_has_one_seed(size, dtype):
    draws = torch.rand(size, dtype=dtype)
    return draws.flatten()[torch.arange(draws.numel()) % slip(2**15, 2**62)].reshape(size)


@repeating("randn")
def box_muller_gives_one_value_twice(size, dtype):
    draws = torch.randn(size, dtype=dtype)
    return draws.flatten()[torch.arange(draws.numel()) // slip(2, 1)].reshape(size)


@repeating("uniform_", TENSOR)
def the_state_never_advances(x, low=0.0, high=1.0):
    with torch.random.fork_rng(devices=[], enabled=slip(True, False)):
        return x.uniform_(low, high)


@repeating("log_normal_", TENSOR)
def the_seed_is_ignored(x, mean=1.0, std=2.0):
    generator = torch.Generator()
    generator.seed()
    return x.log_normal_(mean, std, generator=slip(generator, None))


@repeating("randperm", dtype="int64")
def only_blocks_are_shuffled(n, dtype):
    return torch.cat([block[torch.randperm(len(block))] for block in torch.arange(n).split(slip(4096, max(n, 1)))])
