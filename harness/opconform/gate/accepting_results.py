"""A run's results into the accepted ones. What the run did not try stays as it was."""

from collections.abc import Callable, Collection, Sequence

from ..store.results import ResultKey, StoredResult
from ..terms import PROFILES, PROGRAM, Verdict
from .accepted_results import Block, TargetResults, case_hash, short_id
from .target_run import TargetRun
from .worsening import ResultState, worsening


def _is_as_before(before: ResultState, now: ResultState, check: str) -> bool:
    """Whether the accepted state still describes a result. It is then kept, so that another CPU leaves no diff."""
    if before.verdict is Verdict.PASS and now.verdict is Verdict.PASS:
        has_reached_the_edge = now.tally and now.tally.near_budget and not (before.tally and before.tally.near_budget)
        return not has_reached_the_edge
    same_kind = (before.verdict, before.symptom, before.was_graded) == (now.verdict, now.symptom, now.was_graded)
    same_kind &= before.shrunk_to == now.shrunk_to
    gains_a_tally = before.tally is None and now.tally is not None
    return same_kind and not (gains_a_tally or worsening(before, now, check) or worsening(now, before, check))


class ResultsUpdate:
    """Takes the runs of one version. Where two builds or cards of it differ, the worse result is accepted."""

    def __init__(self, accepted: TargetResults, prune: bool) -> None:
        self.accepted, self._prune = accepted, prune
        self.findings: set[tuple[str, Verdict]] = set()  # those that the runs have
        self._taken: set[ResultKey] = set()

    def add(self, run: TargetRun, cases_of: Callable[[str], Collection[str]] | None) -> None:
        """`cases_of` gives the ids that an operator has in the run's profile, if the run has them all."""
        selection = run.selection
        for op, dtype, results in run.batches():
            blocks = self.accepted.by_seed(op, dtype)
            block = blocks.pop(selection.seed, None) or Block(op, dtype, selection.seed)
            for other in blocks.values() if self._prune else ():
                self.accepted.remove(other)
            if PROFILES.index(selection.profile) >= PROFILES.index(block.profile):
                block.profile = selection.profile
                # How many programs a run has is not up to its profile.
                if cases_of and op != PROGRAM:
                    self._drop_other_cases(block, cases_of(op))
            self._update(block, [*results, *run.vanished(block, results)])
            self.accepted.put(block)
            self.findings.update((result.finding, result.verdict) for result in results if result.finding)

    @staticmethod
    def _drop_other_cases(block: Block, all_cases: Collection[str]) -> None:
        prefix = f"{block.op}/{block.dtype}/"
        kept = {case_hash(short_id(case)) for case in all_cases if case.startswith(prefix)}
        block.states = {key: state for key, state in block.states.items() if key[0] in kept}

    def _update(self, block: Block, results: Sequence[StoredResult]) -> None:
        for result in results:
            before, now, key = block.get(result), ResultState.of(result), result._replace(target="").key
            if before and key in self._taken:
                is_kept = not worsening(before, now, result.check)
            else:
                is_kept = bool(before and _is_as_before(before, now, result.check))
            block.put(result, before if before and is_kept else now)
            self._taken.add(key)
