"""Claims about a sampler's draws. Each is one test, which a right sampler fails about once in 1e10."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from scipy import signal, stats

from .. import dtypes
from ..dtypes import Values
from ..judge.laws import THRESHOLD, DrawSample, StrayKind
from ..terms import Reason, Symptom
from . import literals
from .dialect import Dialect
from .failure import Claim, Unwritable
from .properties import fingerprint
from .reference_source import NotCopied, ReferenceSource
from .values import SHOW

#: The standard deviations that a correlation may reach.
_DEVIATIONS = 6.5


def _support(sample: DrawSample) -> Iterator[str]:
    strays, (low, high) = sample.strays(), sample.support
    if sample.discrete:
        yield 'assert (draws == np.floor(draws)).all(), "the draws are not all integers"'
    if strays and strays.kind is StrayKind.IMPOSSIBLE:
        yield f'assert not np.isin(draws, {strays.values[:8].tolist()}).any(), "some draws have probability zero"'
    if strays and strays.kind is StrayKind.OUTSIDE:
        finite = "np.isfinite(draws) & " if sample.must_be_finite else ""
        yield f'assert ({finite}(draws >= {low!r}) & (draws <= {high!r})).all(), "some draws lie outside the support"'


def _fit(sample: DrawSample) -> list[str]:
    """The count of draws in the interval where it is the most surprising."""
    n, (low, high) = sample.draws.size, sample.band
    cuts, counts = np.append(-np.inf, sample.cuts), np.append(0, sample.counts)
    low, high = np.append(0, low), np.append(0, high)
    start, stop = np.triu_indices(len(cuts), 1)
    least, most = np.clip(low[stop] - high[start], 0, 1), np.clip(high[stop] - low[start], 0, 1)
    inside = counts[stop] - counts[start]
    nearest = np.clip(inside / n, least, most)
    deviations = np.abs(inside - n * nearest) / np.sqrt(n * nearest * (1 - nearest) + 1)
    # A count below one cut is the easier to read.
    at = int(np.argmax(np.where((start == 0) & (deviations > 10), 1e6, 1) * deviations))
    fewest, utmost = int(stats.binom.ppf(THRESHOLD, n, least[at])), int(stats.binom.isf(THRESHOLD, n, most[at]))
    test = f"draws <= {float(cuts[stop[at]])!r}"
    test = test if start[at] == 0 else f"(draws > {float(cuts[start[at]])!r}) & ({test})"
    return [
        f"actual = np.count_nonzero({test})",
        f"expected = {round(n * (least[at] + most[at]) / 2)}  # of {n}, by the law",
        SHOW,
        f"assert {fewest} <= actual <= {utmost}  # a right sampler misses this range less than once in 1e9",
    ]


def _dependence(first: Values, second: Values) -> list[str]:
    """The strongest correlation between draws being high, or far out, within a call or between two."""
    n, found = first.size, []
    low, middle, high = np.quantile(first, [0.25, 0.5, 0.75], method="lower").tolist()
    tests: dict[str, Callable[[Values], Values]] = {
        f"{{0}} > {middle!r}": lambda draws: draws > middle,
        f"{{0}} >= {middle!r}": lambda draws: draws >= middle,
        f"({{0}} <= {low!r}) | ({{0}} > {high!r})": lambda draws: (draws <= low) | (draws > high),
    }
    for text, test in tests.items():
        mine = test(first) - test(first).mean()
        for name, other in (("draws", first), ("draw()", second)) if mine.any() else ():
            sums = signal.correlate(mine, test(other) - test(other).mean(), method="fft")[n - 1 : -100]
            scores = np.abs(sums) / np.sqrt(n - np.arange(len(sums))) / mine.var()
            scores[0] *= name != "draws"
            found.append((float(scores.max()), int(scores.argmax()), text, name))
    _, lag, text, name = max(found)
    later = ["others = draw()"] if name != "draws" else []
    return [
        *later,
        f"marks, other_marks = {text.format('draws')}, {text.format('others' if later else 'draws')}",
        f"correlation = np.corrcoef(marks[{lag}:], other_marks[:{n - lag}])[0, 1]",
        f'assert abs(correlation) < {_DEVIATIONS / math.sqrt(n - lag):.3g}, f"correlated: {{correlation}}"',
    ]


def _named(distribution: Any) -> list[str]:
    if not hasattr(distribution, "dist"):
        return []
    words = [*map(str, distribution.args), *(f"{key}={value}" for key, value in distribution.kwds.items())]
    return literals.comment(f"The law is scipy.stats.{distribution.dist.name}({', '.join(words)}).")


def sampling(dialect: Dialect, inputs: list[str]) -> Claim:
    """All of a script's statements. `inputs` make the tensors, which each draw needs afresh."""
    failure = dialect.failure
    outcome, expected = failure.outcome, failure.call.expectation.checks["output"][0]
    drawn = [got for got in failure.arrays if got is not None] or [dtypes.cast(expected.value, expected.dtype)] * 2
    dtype, seed = drawn[0].dtype.name, dialect.seed(failure.task.seed or 0)
    first, second = (each.astype(np.float64) for each in drawn[:2])

    def drawing(returned: str = "result") -> list[str]:
        read = f"result = {dialect.numpy(dialect.variables.results[0], dtype)}.astype(np.float64)"
        body = literals.indented([*inputs, dialect.compute(), read, f"return {returned}"])
        return ["def draw():", *body, "", seed, "draws = draw()"]

    if outcome.reason is Reason.SEED_IGNORED:
        return Claim([*drawing(), seed, 'assert np.array_equal(draw(), draws, equal_nan=True), "the seed is ignored"'])
    if outcome.reason is Reason.SAME_DRAWS:
        return Claim([*drawing(), 'assert not np.array_equal(draw(), draws), "two calls give the same draws"'])
    laws = (reading.law for reading in failure.readings() if reading.law)
    if (law := next((law for law in laws if tuple(law.shape) == first.shape), None)) is None:
        raise Unwritable("the draws do not have the shape of their law")
    name, copied, tested = outcome.evidence.property, ReferenceSource(dialect.is_taken), "result"
    if function := law.holds.get(name, law.view):
        try:
            tested = f"{copied.add('holds' if name in law.holds else 'view', function)}(result)"
            first, second = [copied.evaluate(tested, result=each) for each in (first, second)]
        except NotCopied:
            return Claim([*drawing(), *fingerprint("draws", first).lines], weak=True)
    if name in law.holds:
        return Claim([*copied.lines, "", *drawing(tested), f"assert np.all(draws), {f'it must hold that {name}'!a}"])
    flat = f"np.asarray({tested}, np.float64).ravel()" if function else "result.ravel()"
    first, second = (np.asarray(each, float).ravel() for each in (first, second))
    lines = [*copied.lines, "", *drawing(flat)]
    if outcome.symptom is Symptom.DEPENDENCE:
        return Claim([*lines, *_dependence(first, second)])
    sample = DrawSample(first, law.distribution, dtype)
    return Claim([*lines, *_named(law.distribution), *_support(sample), *_fit(sample)])
