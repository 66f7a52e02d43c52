"""One target's part of a run, as the gate reads it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..grouping import group_by
from ..selection import Selection
from ..store.database import Store
from ..store.results import StoredResult
from ..targets.info import TargetInfo
from ..terms import Reason, Verdict
from .accepted_results import Block, case_hash, short_id
from .observed import Observed


@dataclass(frozen=True)
class TargetRun:
    name: str
    info: TargetInfo
    selection: Selection
    ops: Collection[str]
    of_operator: Callable[[str], Sequence[StoredResult]]
    plain_cases: Collection[str | None]

    @classmethod
    def of(cls, store: Store, name: str) -> "TargetRun":
        info = store.info
        ops, plain = list(info.operators), store.plain_cases()
        return cls(name, info.targets[name], info.selection, ops, lambda op: store.of_operator(op, name), plain)

    def batches(self) -> Iterator[tuple[str, str, list[StoredResult]]]:
        """Each operator and dtype with its results."""
        for op in self.ops:
            for dtype, results in group_by(self.of_operator(op), lambda result: result.dtype).items():
                yield op, dtype, results

    @cached_property
    def observed(self) -> Observed:
        """For the rules of schema 1."""
        observed = Observed(self.selection)
        for op in self.ops:
            observed.add(self.of_operator(op), self.plain_cases)
        return observed

    def vanished(self, block: Block, results: Sequence[StoredResult]) -> Iterator[StoredResult]:
        """The accepted results that the run would have too, if the target still had their mode or their form."""
        selection, info = self.selection, self.info
        cases = {case_hash(short_id(result.case)): result.case for result in results}
        forms, keys = {result.form for result in results}, {result.key for result in results}
        for (hashed, (form, mode, check)), state in block.states.items():
            if (mode in info.modes and form in forms) or hashed not in cases or not state.was_graded:
                continue
            key = (cases[hashed], self.name, form, mode, check)
            selected = check in selection.all_checks and mode in selection.modes_among([mode])
            if key in keys or not selected or (selection.forms and form not in selection.forms):
                continue
            if mode not in info.modes:
                why = f"{info.framework} has no {mode} mode"
                yield StoredResult(*key, Verdict.UNSUPPORTED, message=why, reason=Reason.NO_SUCH_MODE)
            elif cases[hashed] in self.plain_cases and (mode, check) == ("eager", "output"):
                # Every form gets this one call, in every profile.
                why = f"the spec has no form {form} for {info.framework} {info.version}"
                yield StoredResult(*key, Verdict.UNSUPPORTED, message=why, reason=Reason.NO_CALL)
