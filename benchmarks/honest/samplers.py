"""NumPy's samplers under torch's names. They draw in float64, and round to the dtype."""

from types import SimpleNamespace

import numpy as np

state = SimpleNamespace(rng=np.random.default_rng(0))


def _filling(draw):
    def method(self, *args, **kwargs):
        self[...] = draw(state.rng, self.shape, *args, **kwargs)
        return self

    return method


class Tensor(np.ndarray):
    bernoulli_ = _filling(lambda rng, shape, p=0.5: rng.random(shape) < p)
    cauchy_ = _filling(lambda rng, shape, median=0.0, sigma=1.0: median + sigma * rng.standard_cauchy(shape))
    exponential_ = _filling(lambda rng, shape, rate=1.0: rng.exponential(1 / rate, shape))
    geometric_ = _filling(lambda rng, shape, p: rng.geometric(p, shape))
    log_normal_ = _filling(lambda rng, shape, mean=1.0, std=2.0: rng.lognormal(mean, std, shape))
    normal_ = _filling(lambda rng, shape, mean=0.0, std=1.0: rng.normal(mean, std, shape))
    uniform_ = _filling(lambda rng, shape, low=0.0, high=1.0: rng.uniform(low, high, shape))


def _as(values, dtype):
    return np.asarray(values).astype(dtype)


def _law(draw):
    def made(*params):
        wide = [param.astype(float) for param in params]
        return SimpleNamespace(sample=lambda size: _as(draw(state.rng, *wide, tuple(size)), params[0].dtype))

    return made


def multinomial(x, count, replacement=False):
    mass = np.asarray(x, float)
    if not replacement:
        return np.argsort(state.rng.exponential(size=mass.shape) / mass, -1)[:, :count]
    cdf = np.cumsum(mass, -1)
    levels = state.rng.random((len(mass), count)) * cdf[:, -1:]
    return np.array([row.searchsorted(level, "right") for row, level in zip(cdf, levels, strict=True)])


def dropout(x, p=0.5, training=True):
    if not training:
        return x.copy()
    return _as(np.where(state.rng.random(x.shape) >= p, x.astype(float) / (1 - p), 0), x.dtype)


FUNCTIONS = {
    "rand": lambda size, dtype: _as(state.rng.random(size), dtype),
    "randn": lambda size, dtype: _as(state.rng.standard_normal(size), dtype),
    "randint": lambda low, high, size, dtype: _as(state.rng.integers(low, high, size), dtype),
    "randperm": lambda n, dtype: _as(state.rng.permutation(n), dtype),
    "bernoulli": lambda p: _as(state.rng.random(p.shape) < p, p.dtype),
    "binomial": lambda count, p: _as(state.rng.binomial(count.astype(int), p.astype(float)), p.dtype),
    "normal": lambda mean, std: _as(state.rng.normal(mean.astype(float), std.astype(float)), mean.dtype),
    "poisson": lambda rate: _as(state.rng.poisson(rate.astype(float)), rate.dtype),
    "multinomial": multinomial,
}
DISTRIBUTIONS = {
    "Beta": _law(np.random.Generator.beta),
    "Dirichlet": _law(np.random.Generator.dirichlet),
    "Gamma": _law(lambda rng, shape, rate, size: rng.gamma(shape, 1 / rate, size)),
    "Gumbel": _law(np.random.Generator.gumbel),
    "Laplace": _law(np.random.Generator.laplace),
}
