"""What a definition gives on one trial's inputs, with as many samples of its rounding as a verdict needs."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from .arithmetic import Arithmetic, ExactArithmetic, SampledArithmetic, SampleKind
from .formats import format_of
from .hardware import Precisions
from .measuring import Measurement, measure
from .noise import ContinuousNoise, Noise, noise_of
from .problem import ArrayName, ArrayRole, Gradients, MatchTrial, Problem, Returned

#: Samples in each round. Most right kernels pass after the first, and none fails before the second.
_ROUNDS = (4, 4, 8, 16)
#: More samples would not bring a figure within its limit from this many times as far.
_HOPELESS = 8


class TrueResults:
    def __init__(
        self,
        problem: Problem,
        trial: MatchTrial,
        written: Sequence[str],
        gradients: Gradients | None,
        precisions: Precisions,
    ) -> None:
        self._problem, self._trial, self._precisions = problem, trial, precisions
        self._written, self._gradients = written, gradients
        self._exact = ExactArithmetic(problem.ops)
        self._rounds = 0
        self.arrays = self._evaluate(self._exact)
        self.noise: dict[ArrayName, Noise] = {name: noise_of(array) for name, array in self.arrays.items()}

    def _evaluate(self, arithmetic: Arithmetic) -> dict[ArrayName, Returned]:
        return self._problem.evaluate(self._trial, self._written, self._gradients, arithmetic).arrays

    def _add_sample(self, kind: SampleKind, number: int) -> None:
        seed = f"{self._trial.seed} {self._trial.name} {self._rounds} {kind.name} {number}"
        arithmetic = SampledArithmetic(self._problem.ops, self._precisions, kind, self._exact, seed)
        for name, array in self._evaluate(arithmetic).items():
            if name in self.noise:
                self.noise[name].add(array, may_have_flipped=kind is SampleKind.FLIPPING)

    def _add_round(self) -> None:
        for number in range(_ROUNDS[self._rounds]):
            is_plain = self._rounds == 1 and number == 0
            self._add_sample(SampleKind.PLAIN if is_plain else SampleKind.SCALED, number)
            if self._rounds and self._exact.decisions:
                self._add_sample(SampleKind.FLIPPING, number)
        self._rounds += 1

    def _is_final(self, failing: Measurement) -> bool:
        is_hopeless = self._rounds >= 2 and failing.share > _HOPELESS and not self._exact.decisions
        return is_hopeless or self._rounds == len(_ROUNDS)

    def measure(self, name: ArrayName, actual: Returned, fails: Callable[[Measurement], bool]) -> Measurement:
        """A figure beyond its limit may come from too few samples, so more are drawn before it stands."""
        if not self._rounds:
            self._add_round()
        while fails(measurement := measure(actual.values, self.noise[name], self._trial.slack)) and not self._is_final(
            measurement
        ):
            self._add_round()
        return measurement

    def mean_sizes(self) -> dict[ArrayName, float]:
        continuous = {name: each for name, each in self.noise.items() if isinstance(each, ContinuousNoise)}
        return {name: each.size / max(each.value.size, 1) for name, each in continuous.items()}

    def count_not_finite(self) -> Counter[ArrayRole]:
        """Elements that are not finite in their dtype, or in the accumulator's."""
        counts = Counter[ArrayRole]()
        for name, noise in self.noise.items():
            if isinstance(noise, ContinuousNoise):
                largest = min(format_of(noise.dtype).max, self._precisions.hardware.accumulator_max)
                if noise.special is not None or largest < format_of(noise.dtype).max:
                    counts[name.role] += int(np.count_nonzero(~(np.abs(noise.value) < largest)))
        return counts
