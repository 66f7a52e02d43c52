"""Which steps are no longer worth sending, since each call that hangs costs a whole timeout."""

from collections import Counter

from .execution import Step

#: How many hangs in a row end a strategy, and how many end all. Fewer would hide the faults of cases that do return.
_MOST_OF_A_STRATEGY, _MOST_OF_A_KERNEL = 3, 6


def _kernel_and_strategy(step: Step) -> tuple[tuple[str, ...], tuple[str, ...]]:
    call = step.call
    kernel = (call.case.dtype, call.form.name, step.mode, step.check)
    return kernel, (*kernel, call.case.strategy)


class Hangs:
    """Of one operator on one target. A hang says nothing about another dtype, form, mode or check."""

    def __init__(self) -> None:
        self._in_a_row: Counter[tuple[str, ...]] = Counter()

    def note(self, step: Step, hung: bool) -> None:
        for key in _kernel_and_strategy(step) if hung or self._in_a_row else ():
            self._in_a_row[key] = self._in_a_row[key] + 1 if hung else 0

    def rules_out(self, step: Step) -> bool:
        if not self._in_a_row:
            return False
        kernel, strategy = _kernel_and_strategy(step)
        return self._in_a_row[kernel] >= _MOST_OF_A_KERNEL or self._in_a_row[strategy] >= _MOST_OF_A_STRATEGY
