"""The laws of random operators."""

import math
import zlib
from collections.abc import Callable

import numpy as np
from scipy import stats

from opconform.ref import Law, Tensor, sampler


@sampler
def rand(size: list[int], dtype: str) -> Law:
    return Law(stats.uniform(), tuple(size))


@sampler
def uniform(x: Tensor, low: float, high: float) -> Law:
    if math.isinf(high - low):
        return Law(stats.uniform(low / 2, high / 2 - low / 2), x.shape, view=lambda result: result / 2)
    return Law(stats.uniform(low, high - low), x.shape)


@sampler
def randn(size: list[int], dtype: str) -> Law:
    return Law(stats.norm(), tuple(size))


@sampler
def normal(x: Tensor, mean: float, std: float) -> Law:
    return Law(stats.norm(mean, std), x.shape)


@sampler
def log_normal(x: Tensor, mean: float, std: float) -> Law:
    """`mean` and `std` are those of the logarithm."""
    return Law(stats.lognorm(std, scale=math.exp(mean)), x.shape)


@sampler
def exponential(x: Tensor, rate: float) -> Law:
    return Law(stats.expon(scale=1 / rate), x.shape)


@sampler
def cauchy(x: Tensor, loc: float, scale: float) -> Law:
    return Law(stats.cauchy(loc, scale), x.shape)


@sampler
def laplace(size: list[int], dtype: str, loc: float, scale: float) -> Law:
    return Law(stats.laplace(loc, scale), tuple(size))


@sampler
def gumbel(size: list[int], dtype: str, loc: float, scale: float) -> Law:
    """The law of a maximum."""
    return Law(stats.gumbel_r(loc, scale), tuple(size))


@sampler
def gamma(size: list[int], dtype: str, concentration: float, rate: float) -> Law:
    return Law(stats.gamma(concentration, scale=1 / rate), tuple(size))


@sampler
def beta(size: list[int], dtype: str, a: float, b: float) -> Law:
    return Law(stats.beta(a, b), tuple(size))


@sampler
def dirichlet(count: int, dtype: str, concentration: list[float]) -> Law:
    """Judged by the first coordinate, which has a beta law."""
    return Law(
        stats.beta(concentration[0], sum(concentration[1:])),
        (count, len(concentration)),
        view=lambda points: points[:, 0],
        holds={
            "no coordinate is negative": lambda points: points >= 0,
            "each draw sums to 1": lambda points: np.abs(points.sum(-1) - 1) < 1e-5,
        },
    )


@sampler
def bernoulli(x: Tensor, p: float) -> Law:
    return Law(stats.bernoulli(p), x.shape)


@sampler
def binomial(size: list[int], dtype: str, count: int, p: float) -> Law:
    return Law(stats.binom(count, p), tuple(size))


@sampler
def poisson(size: list[int], dtype: str, rate: float) -> Law:
    return Law(stats.poisson(rate), tuple(size))


@sampler
def geometric(x: Tensor, p: float) -> Law:
    """The number of trials up to and including the first success."""
    return Law(stats.geom(p), x.shape)


@sampler
def randint(size: list[int], dtype: str, low: int, high: int) -> Law:
    return Law(stats.randint(float(low), float(high)), tuple(size))


@sampler
def dropout(x: Tensor, p: float, training: bool) -> Law:
    """Judged by which elements survive, so `x` must hold no zero."""
    keep = 1 - p if training else 1
    # A few roundings of a half type, which `x` has if float16 holds it; or else float32's rounding of 1 - p.
    tolerance = 2.0**-6 if np.array_equal(x, x.astype(np.float16)) else 1e-4

    def scaled(result: Tensor) -> Tensor:
        return (result == 0) | (np.abs(result * keep - x) <= tolerance * np.abs(x))

    holds = {"each element is zero, or its input over 1 - p": scaled}
    return Law(stats.bernoulli(keep), x.shape, view=lambda result: result != 0, holds=holds)


def _spread(outcomes: Tensor, below: Tensor, mass: Tensor) -> Tensor:
    """Each outcome as a random point of its own stretch of the CDF: uniform on [0, 1], whatever law each one has."""
    noise = np.random.default_rng(zlib.crc32(outcomes.tobytes())).random(outcomes.shape)
    return np.clip(below + noise * mass, 0, 1)


@sampler
def randint_by_remainder(size: list[int], dtype: str, low: int, high: int) -> Law:
    """Of the 2^32 words, the first `spare` remainders get one more than the others."""
    words, spare = divmod(2**32, high - low)

    def levels(result: Tensor) -> Tensor:
        rest = result - low
        return _spread(result, (rest * words + np.minimum(rest, spare)) / 2**32, (words + (rest < spare)) / 2**32)

    holds = {"every draw is in the range": lambda result: (result >= low) & (result < high)}
    return Law(stats.uniform(), tuple(size), view=levels, holds=holds)


@sampler
def randperm(n: int, dtype: str) -> Law:
    """A permutation is uniform exactly when the swaps that would sort it from the top are independent and uniform."""

    def swaps(result: Tensor) -> Tensor:
        items, places = result.astype(int).tolist(), np.argsort(result).tolist()
        for top in reversed(range(n)):
            items[places[top]], places[items[top]] = items[top], places[top]
        choices = np.arange(1, n + 1)
        return _spread(np.array(places), places / choices, 1 / choices)

    holds = {"each number occurs once": lambda result: np.sort(result) == np.arange(n)}
    return Law(stats.uniform(), (n,), view=swaps, holds=holds)


def class_weights(values: Tensor, count: int, replacement: bool, rng: np.random.Generator) -> Tensor:
    """Rows in turn: as drawn, equal, lopsided, as few classes as the draws allow (one-hot), large and small."""
    weights = np.array(values)
    classes = weights.shape[1]
    weights[1::6] = 1
    weights[2::6] *= np.geomspace(1, 1e-3, classes)
    weights[3::6] *= rng.random(weights[3::6].shape).argsort(1) < (1 if replacement else count)
    weights[4::6] *= 2.0**14
    weights[5::6] *= 2.0**-12
    return weights


@sampler
def multinomial(x: Tensor, count: int, replacement: bool) -> Law:
    """Without replacement only the first draw of each row follows the weights as they are, and only it is fitted."""
    mass = x / x.sum(1, keepdims=True)
    # A bias adds up over the rows only along this order. A search of the CDF errs by position, and a race by weight.
    order = np.argsort(mass * (not replacement), 1, kind="stable")
    below = np.take_along_axis(np.cumsum(np.take_along_axis(mass, order, 1), 1), np.argsort(order, 1), 1) - mass

    def at(table: Tensor, classes: Tensor) -> Tensor:
        return np.take_along_axis(table, classes.astype(int), 1)

    def levels(result: Tensor) -> Tensor:
        classes = result if replacement else result[:, :1]
        return _spread(classes, at(below, classes), at(mass, classes))

    holds = {
        "every draw is a class": lambda result: (result >= 0) & (result < x.shape[1]),
        "no class of weight zero is drawn": lambda result: at(mass, result) > 0,
        "no class repeats without replacement": lambda result: replacement or np.diff(np.sort(result)) != 0,
    }
    return Law(stats.uniform(), (len(x), count), view=levels, holds=holds)


def class_logits(values: Tensor, rng: np.random.Generator) -> Tensor:
    """Rows in turn: as drawn, equal, lopsided, masked to half of the classes, and too high and too low for exp."""
    logits = np.array(values)
    classes = logits.shape[1]
    logits[1::6] = 0
    logits[2::6] += np.linspace(0, -7, classes)
    logits[3::6][rng.random(logits[3::6].shape).argsort(1) < classes // 2] = -np.inf
    logits[4::6] += 120
    logits[5::6] -= 120
    return logits


@sampler
def categorical_by_rows(x: Tensor, count: int) -> Law:
    return multinomial(np.exp(x - x.max(1, keepdims=True)), count, replacement=True)


@sampler
def categorical(x: Tensor, count: int) -> Law:
    """The draws run along the first axis, and the rows of `x` along the second."""
    law = categorical_by_rows(x, count)

    def transposed(test: Callable[[Tensor], Tensor]) -> Callable[[Tensor], Tensor]:
        # A result of another shape must raise here: indexing would broadcast it against every row.
        return lambda result: test(np.broadcast_to(result, (count, len(x))).T)

    holds = {sentence: transposed(test) for sentence, test in law.holds.items()}
    return Law(law.distribution, law.shape[::-1], view=law.view and transposed(law.view), holds=holds)
