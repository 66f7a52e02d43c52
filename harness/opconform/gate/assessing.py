"""A run against a baseline: each result against the one that was accepted for the same call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from ..grouping import group_by
from ..spec.strategies import WORKLOAD, strategy_of
from ..store.results import StoredResult
from ..terms import AFTER_A_FAULT, GATING, JUDGED, PROGRAM, STOPS_OTHER_CALLS, STRICT, Reason, Symptom
from . import schema1_rules
from .accepted_results import AcceptedFault, Block, TargetResults, Way
from .assessment import Assessment
from .baseline import Baseline
from .baseline_file import Entry, applying
from .target_run import TargetRun
from .worsening import ResultState, Worsening, explained, is_like, worsening


def _are_drawn_alike(label: str, other: str) -> bool:
    """The label of a workload's case names its recorded values, which differ from one capture to the next."""
    return label == other or strategy_of(label).name == strategy_of(other).name == WORKLOAD


@dataclass
class BatchGate:
    """Assesses the results of one operator and dtype."""

    found: Assessment
    run: TargetRun
    strict: bool
    entries: dict[str, list[Entry]]  # by finding
    by_schema_1: Assessment  # what the entries of schema 1 that are left say
    blocks: dict[int, Block]  # by seed

    def __post_init__(self) -> None:
        self.same_seed = self.blocks.get(self.run.selection.seed)
        # Whether a result that is worse, or one that is excused, keeps the checks that build on it from running.
        self.stopped_by_fresh = self.stopped_by_unstable = False

    @cached_property
    def faults(self) -> list[AcceptedFault]:
        return [fault for block in self.blocks.values() for fault in block.faults()]

    def assess(self, results: Sequence[StoredResult]) -> None:
        for result in sorted(results, key=lambda result: result.reason in AFTER_A_FAULT):
            if accepted := self.same_seed and self.same_seed.get(result):
                self._against_same_inputs(result, accepted)
            else:
                self._against_other_inputs(result)
        for block in [self.same_seed] if self.same_seed else self.blocks.values():
            for result in self.run.vanished(block, results):
                self._add_lost(result, block.get(result))
        self._add_mended(results)

    def _against_same_inputs(self, result: StoredResult, accepted: ResultState) -> None:
        now = ResultState.of(result)
        how = worsening(accepted, now, result.check)
        if how is Worsening.LOST:
            self._add_lost(result, accepted)
        elif (how or result.symptom != accepted.symptom) and self._is_excused(result, accepted.symptom):
            return
        elif how:
            self._add_worse(result, f"worse than in the baseline: {explained(how, accepted, now)}")
        elif self._fails(result):
            # Within the margin, a result may cross into a symptom that the baseline does not list.
            crossed = accepted.was_graded and result.symptom in (Symptom.VALUE, Symptom.PRECISION)
            self._add_no_worse(result, at_the_edge=crossed and accepted.verdict.gravity < result.verdict.gravity)

    def _against_other_inputs(self, result: StoredResult) -> None:
        """For another seed, or a case that the accepted profile lacks."""
        self.found.unrecorded += result.verdict in JUDGED
        now = ResultState.of(result)
        same_id = next(filter(None, (block.get(result) for block in self.blocks.values())), None)
        if not now.was_graded:
            # Which elements are undecided depends on the values, and what is supported does not.
            undecided = result.reason in (Reason.ALL_UNDECIDED, Reason.REFERENCE_PROBLEM)
            if same_id and not undecided and worsening(same_id, now, result.check):
                self._add_lost(result, same_id)
        elif entry := self.by_schema_1.known.get(result.key):
            self.found.known[result.key] = entry
        elif self._fails(result) or (result.verdict in STRICT and same_id and same_id.was_graded):
            if not any(is_like(fault.state, now) for fault in self._comparable_faults(result)):
                if self._is_excused(result, same_id.symptom if same_id else Symptom.NONE):
                    return
                remark = "worse than any comparable result in the baseline, which does not have these inputs"
                self._add_worse(result, self.by_schema_1.remarks.get(result.key, remark if self.blocks else ""))
            elif self._fails(result):
                self._add_no_worse(result)

    def _comparable_faults(self, result: StoredResult) -> list[AcceptedFault]:
        """A failure must be known for its strategy, form and mode. Which cases are imprecise is more up to chance."""
        if result.verdict not in GATING:
            return [fault for fault in self.faults if fault.way.check == result.check]
        alike = (fault for fault in self.faults if fault.way == Way.of(result))
        return [fault for fault in alike if _are_drawn_alike(fault.case.split("/")[2], result.strategy)]

    def _fails(self, result: StoredResult) -> bool:
        return result.verdict in (STRICT if self.strict else GATING)

    def _add_no_worse(self, result: StoredResult, at_the_edge: bool = False) -> None:
        """A failure counts as known only while the baseline lists its finding."""
        finding = result.finding or ""
        if entries := self.entries.get(finding):
            self.found.known[result.key] = entries[0]
        elif at_the_edge:
            self.found.known[result.key] = Entry(finding=finding, reason="It was accepted at the edge of its limit.")
        else:
            self.found.fresh[result.key] = result

    def _is_excused(self, result: StoredResult, accepted: Symptom) -> bool:
        """Whether it has a finding that is marked as unstable, or was accepted with one. It then counts as known."""
        kernel = f"{result.subject}/{result.check}/{result.finding_dtype}"
        listed = [
            entry for symptom in (result.symptom, accepted) for entry in self.entries.get(f"{kernel}/{symptom}", ())
        ]
        unstable = [entry for entry in listed if entry.unstable]
        if not (unstable and result.verdict in STRICT):
            return False
        self.found.known[result.key] = unstable[0]
        self.found.unstable += 1
        self.stopped_by_unstable |= result.symptom in STOPS_OTHER_CALLS
        return True

    def _add_worse(self, result: StoredResult, remark: str) -> None:
        found, finding = self.found, result.finding or ""
        self.stopped_by_fresh |= result.symptom in STOPS_OTHER_CALLS
        found.fresh[result.key], found.remarks[result.key] = result, remark
        if finding in self.entries or any(fault.finding == finding for fault in self.faults):
            found.worse.add((result.target, finding))

    def _add_lost(self, result: StoredResult, accepted: ResultState | None) -> None:
        follows_a_fault = result.reason in AFTER_A_FAULT
        if accepted is None or (follows_a_fault and self.stopped_by_unstable):
            return
        self.found.remarks[result.key] = f"it was {accepted.verdict} in the baseline"
        if follows_a_fault and self.stopped_by_fresh:
            self.found.lost_by_a_fault.append(result)
        else:
            self.found.lost[result.key] = result

    def _add_mended(self, results: Sequence[StoredResult]) -> None:
        """The listed findings that the run does not have, though it judged every result that had them."""
        if self.same_seed and self.faults:
            self.add_stale(list(self.same_seed.faults()), results)

    def add_stale(self, accepted: Sequence[AcceptedFault], results: Sequence[StoredResult]) -> None:
        shown = {result.finding for result in results}
        graded = {(result.case, Way.of(result)) for result in results if ResultState.of(result).was_graded}
        for finding, faults in group_by(accepted, lambda fault: fault.finding).items():
            if finding not in shown and all((fault.case, fault.way) in graded for fault in faults):
                listed = self.entries.get(finding, ())
                self.found.stale += [(self.run.name, e) for e in listed if not (e.unstable or e.is_of_schema_1)]


@dataclass
class ProgramGate(BatchGate):
    """Assesses generated programs. Those of another seed have nothing in common but their findings."""

    program_faults: Sequence[AcceptedFault] = ()  # of all dtypes and seeds

    def _against_other_inputs(self, result: StoredResult) -> None:
        modes = {fault.way.mode for fault in self.program_faults if fault.finding == result.finding}
        if self._fails(result) and modes and result.mode not in modes:
            self._add_worse(result, f"the baseline has it only in {' and '.join(sorted(modes))} mode")
        elif self._fails(result):
            self._add_no_worse(result)

    def _add_mended(self, results: Sequence[StoredResult]) -> None:
        """A finding's programs may begin in several dtypes, so `_assess_programs` does this for all of them."""


def _assess_programs(gate: Callable[..., ProgramGate], run: TargetRun, accepted: TargetResults) -> None:
    results, blocks = run.of_operator(PROGRAM), accepted.blocks_with(f"{PROGRAM}///")
    faults = [fault for block in blocks for fault in block.faults()]
    for dtype, own in group_by(results, lambda result: result.dtype).items():
        last = gate(accepted.by_seed(PROGRAM, dtype), faults)
        last.assess(own)
    if results:
        last.add_stale(faults, results)


def assess(found: Assessment, baseline: Baseline, run: TargetRun, strict: bool) -> None:
    """Adds one target's results to the assessment."""
    section, version = baseline.file.section(run.info), run.info.version
    if baseline.file.version == 1:
        schema1_rules.assess(found, section, run.name, version, run.observed, strict)
        return
    by_schema_1 = Assessment()
    if section.has_parts_of_schema_1:
        schema1_rules.assess(by_schema_1, section, run.name, version, run.observed, strict)
    found.stale += by_schema_1.stale
    found.lost |= by_schema_1.lost
    found.remarks |= {key: by_schema_1.remarks[key] for key in by_schema_1.lost}
    entries = group_by(applying(section.known, version), lambda entry: entry.finding)
    accepted = baseline.results_of(run.info)
    for op, dtype, results in run.batches():
        if op != PROGRAM:
            BatchGate(found, run, strict, entries, by_schema_1, accepted.by_seed(op, dtype)).assess(results)
    if PROGRAM in run.ops:
        _assess_programs(partial(ProgramGate, found, run, strict, entries, by_schema_1), run, accepted)
