"""Which cases are no longer worth sending, since each call that hangs costs a whole timeout."""

from ..cases.case import Case

#: One case that hangs says little about the others of its strategy, and skipping those would hide their faults.
_CASES_OF_A_STRATEGY = 2


class Hangs:
    """The cases of one operator that have hung on one target."""

    def __init__(self) -> None:
        self._ids: dict[tuple[str, str], set[str]] = {}

    def add(self, case: Case) -> None:
        self._ids.setdefault((case.dtype, case.strategy), set()).add(case.id)

    def rules_out(self, case: Case) -> bool:
        hung = self._ids.get((case.dtype, case.strategy), ())
        return case.id in hung or len(hung) >= _CASES_OF_A_STRATEGY
