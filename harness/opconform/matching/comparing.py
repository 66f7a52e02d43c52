"""One call of a kernel against the definition's true results."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial

import numpy as np

from .measuring import Measurement, scores_of
from .mismatches import Flaw, Mismatch, WrongValues
from .problem import ArrayName, ArrayRole, CallResults, MatchTrial, Returned
from .true_results import TrueResults

#: A gross error is this share of the values. Where those have all but vanished, as in the tail of a sigmoid, it is also
#: the square of this share of their size on the inputs as given.
_GROSS = 1e-2


def same_bits(first: np.ndarray, second: np.ndarray) -> bool:
    return first.shape == second.shape and first.tobytes() == second.tobytes()


def _form_mismatch(name: ArrayName, actual: Returned, true: Returned) -> Mismatch | None:
    if actual.dtype != true.dtype:
        return Mismatch(Flaw.DTYPE, str(name), true.dtype, actual.dtype)
    if actual.values.shape != true.values.shape:
        return Mismatch(Flaw.SHAPE, str(name), str(list(true.values.shape)), str(list(actual.values.shape)))
    if actual.device != true.device:
        return Mismatch(Flaw.DEVICE, str(name), true.device, actual.device)
    return None


def _outputs(arrays: dict[ArrayName, Returned]) -> list[str]:
    return sorted(name.path for name in arrays if name.role is ArrayRole.OUTPUT)


class CallComparison:
    """Holds the calls of one trial against its true results, and remembers the arrays that have passed."""

    def __init__(
        self, trial: MatchTrial, true: TrueResults, roles: Collection[ArrayRole], usual_sizes: Mapping[ArrayName, float]
    ) -> None:
        self._trial, self._true, self._roles, self._usual_sizes = trial, true, roles, usual_sizes
        self._passed: dict[ArrayName, Returned] = {}
        self.measured: dict[ArrayName, Measurement] = {}

    def _counts(self, name: ArrayName, measurement: Measurement) -> bool:
        """Values that the user did not choose may be so ill-conditioned that only a gross fault is beyond doubt."""
        if measurement.share <= 1:
            return False
        if measurement.not_finite or self._trial.is_required:
            return True
        is_gross = measurement.normwise >= _GROSS and measurement.rms_error >= _GROSS**2 * self._usual_sizes.get(
            name, 0
        )
        return measurement.is_decided and (is_gross or not self._trial.is_extreme)

    def _value_mismatch(self, name: ArrayName, actual: Returned) -> Mismatch | None:
        if name in self._passed and same_bits(actual.values, self._passed[name].values):
            return None
        measurement = self._true.measure(name, actual, partial(self._counts, name))
        if self._counts(name, measurement):
            scores = scores_of(actual.values, self._true.noise[name])
            wrong = WrongValues(actual.values, self._true.arrays[name].values, scores, measurement)
            return Mismatch(Flaw.VALUES, str(name), values=wrong)
        self._passed[name] = actual
        self.measured[name] = max(measurement, self.measured.get(name, measurement), key=lambda each: each.share)
        return None

    def _array_mismatch(self, name: ArrayName, actual: Returned | None) -> Mismatch | None:
        true = self._true.arrays[name]
        if actual is None:
            # No gradient stands for one of zeros.
            actual = Returned(np.zeros(true.values.shape, true.values.dtype), true.dtype, true.device)
            return self._value_mismatch(name, actual) and Mismatch(Flaw.NO_GRADIENT, name.path)
        return _form_mismatch(name, actual, true) or self._value_mismatch(name, actual)

    def mismatches(self, results: CallResults, with_gradients: bool) -> Iterator[Mismatch]:
        expected, actual = _outputs(self._true.arrays), _outputs(results.arrays)
        if expected != actual:
            yield Mismatch(Flaw.OUTPUTS, "", ", ".join(expected) or "nothing", ", ".join(actual) or "nothing")
            return
        yield from (Mismatch(Flaw.OVERWRITTEN, name) for name in results.overwritten)
        yield from (Mismatch(Flaw.WRITTEN_OUTSIDE, name) for name in results.written_outside)
        yield from (Mismatch(Flaw.NOT_DIFFERENTIABLE, name) for name in results.without_gradient)
        with_gradients = with_gradients and not results.without_gradient
        for name in self._true.arrays:
            is_asked_for = name.role in self._roles and (with_gradients or name.role is not ArrayRole.GRADIENT)
            if is_asked_for and (mismatch := self._array_mismatch(name, results.arrays.get(name))):
                yield mismatch
        for name in (name for name in results.arrays if name not in self._true.arrays):
            if results.arrays[name].values.any():
                yield Mismatch(Flaw.UNEXPECTED_GRADIENT, name.path)
