"""Takes a kernel through its trials, and stops at the first call that does not match."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ..errors import Incomplete, InputError
from .comparing import CallComparison
from .mismatches import FailedCall, Flaw, Mismatch, NotJudged, Omission, PassedArray
from .named_axes import NamedAxes
from .plan import MatchOptions, plan_for
from .problem import ArrayName, ArrayRole, CallResults, Function, Gradients, Layout, MatchTrial, Problem
from .same_bits import batch_dependence, unrepeated
from .true_results import TrueResults
from .variations import alternatives, special_trials

_OTHER_LAYOUTS = ("transposed", "stepped", "padded")


class Matcher:
    def __init__(self, problem: Problem, options: MatchOptions, axes: NamedAxes, seed: int) -> None:
        if options.strided and not problem.has_strides:
            raise InputError("strided: this framework's arrays have no strides")
        self._problem, self._options, self._axes = problem, options, axes
        self._given = MatchTrial("as given", {each.name: each.values for each in problem.inputs}, seed)
        self._plan = plan_for(problem, self._given, options)
        if options.special_values and not self._plan.varied:
            raise InputError("special_values: there is no floating-point input that is not fixed")
        self._not_finite_as_given = Counter[ArrayRole]()
        self._usual_sizes: dict[ArrayName, float] = {}
        self.passed: list[PassedArray] = []
        self.not_judged = [NotJudged(why) for why in [self._plan.why_no_gradients] if why]

    def first_failure(self) -> FailedCall | None:
        return next(filter(None, self._failures()), None)

    def _failures(self) -> Iterator[FailedCall | None]:
        given, options, varied = self._given, self._options, self._plan.varied
        yield self._required(given)
        if options.deterministic:
            yield self._repeated()
        for axis in options.batch_invariant:
            for trial, mismatches in batch_dependence(self._outputs_of_kernel, given, self._axes, axis):
                yield FailedCall(trial, Layout(), mismatches) if mismatches else None
        for variation in options.variations if varied else ():
            yield self._varied(variation)
        yield from map(self._required, self._axes.ragged_trials(given, options.ragged))
        if options.special_values:
            yield from map(self._required, special_trials(given, varied[0]))

    def _gradients(self, trial: MatchTrial) -> Gradients | None:
        return self._plan.gradients if trial.with_gradients else None

    def _true_results(self, trial: MatchTrial) -> TrueResults:
        return TrueResults(self._problem, trial, self._plan.written, self._gradients(trial), self._plan.precisions)

    def _required(self, trial: MatchTrial) -> FailedCall | None:
        try:
            true = self._true_results(trial)
        except (InputError, Incomplete):
            raise
        except Exception as error:
            hint = '; if it has no gradient, pass checks="output"' if trial is self._given else ""
            raise Incomplete(f"the definition cannot be evaluated {trial.name}{hint}: {error}") from error
        if trial is self._given:
            self._not_finite_as_given = true.count_not_finite()
            self._usual_sizes = true.mean_sizes()
        return self._judged(trial, true)

    def _varied(self, variation: str) -> FailedCall | None:
        """Values that the user did not choose count only where the definition itself does well on them."""
        why = None
        for trial in alternatives(variation, self._given, self._plan.varied):
            try:
                true = self._true_results(trial)
            except Exception:
                why = Omission.DEFINITION_RAISES
                continue
            not_finite = true.count_not_finite() - self._not_finite_as_given
            if not_finite.keys() - {ArrayRole.GRADIENT}:
                why = Omission.DEFINITION_NOT_FINITE
                continue
            if not_finite:
                self.not_judged.append(NotJudged(Omission.GRADIENTS_NOT_FINITE, trial.name))
                trial = replace(trial, with_gradients=False)
            failure = self._judged(trial, true)
            if not (failure and failure.definition_fails_too):
                return failure
            why = Omission.DEFINITION_FAILS_TOO
        self.not_judged += [NotJudged(why, trial.name)] if why else []
        return None

    def _calls(self, trial: MatchTrial) -> Iterator[tuple[Gradients | None, Layout]]:
        """A kernel may have one path for inference and one for training. Autograd may pass it any cotangent."""
        gradients = self._gradients(trial)
        if "output" in self._options.checks:
            yield None, Layout()
        if gradients:
            yield gradients, Layout()
        if trial is self._given and gradients and self._problem.has_strides:
            yield gradients, Layout(cotangents="transposed")
        if trial is self._given and self._options.strided:
            yield from ((gradients, Layout(layout, layout)) for layout in _OTHER_LAYOUTS)

    def _mismatches(
        self,
        function: Function,
        trial: MatchTrial,
        gradients: Gradients | None,
        layout: Layout,
        comparison: CallComparison,
    ) -> list[Mismatch]:
        try:
            results = self._problem.call(function, trial, self._plan.written, gradients, layout)
        except InputError:
            raise
        except Exception as error:
            return [Mismatch(Flaw.RAISED_WITH_GRADIENTS if gradients else Flaw.RAISED, exception=error)]
        return list(comparison.mismatches(results, gradients is not None))

    def _judged(self, trial: MatchTrial, true: TrueResults) -> FailedCall | None:
        roles = set(ArrayRole) if "output" in self._options.checks else {ArrayRole.GRADIENT}
        comparison = CallComparison(trial, true, roles, self._usual_sizes)
        for gradients, layout in self._calls(trial):
            if mismatches := self._mismatches(self._problem.kernel, trial, gradients, layout, comparison):
                own = self._mismatches(
                    self._problem.definition,
                    trial,
                    gradients,
                    layout,
                    CallComparison(trial, true, roles, self._usual_sizes),
                )
                shared = {(each.flaw, each.subject) for each in own}
                return FailedCall(trial, layout, mismatches, all((m.flaw, m.subject) in shared for m in mismatches))
        self.passed += [
            PassedArray(trial.name, name, true.arrays[name].dtype, measurement, trial.is_extreme)
            for name, measurement in comparison.measured.items()
        ]
        return None

    def _outputs_of_kernel(self, trial: MatchTrial) -> CallResults:
        return self._problem.call(self._problem.kernel, trial, self._plan.written, None, Layout())

    def _repeated(self) -> FailedCall | None:
        problem, plan = self._problem, self._plan
        first, second = (
            problem.call(problem.kernel, self._given, plan.written, plan.gradients, Layout()) for _ in "12"
        )
        mismatches = list(unrepeated(first, second))
        return (
            FailedCall(replace(self._given, name="as given, in a second call"), Layout(), mismatches)
            if mismatches
            else None
        )

    def never_decided(self) -> list[str]:
        """Arrays whose rounding noise was as large as their values, in every trial but the extreme ones."""
        decided = {each.name for each in self.passed if each.measurement.is_decided and not each.is_extreme}
        return list(dict.fromkeys(str(each.name) for each in self.passed if each.name not in decided))
