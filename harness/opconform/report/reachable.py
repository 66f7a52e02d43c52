"""The recorded defects that a workload's calls could meet on other values, though its replay did not."""

import fnmatch
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..grouping import group_by
from ..spec.strategies import STRATEGIES
from ..store.results import StoredResult
from ..targets.info import TargetInfo
from ..terms import JUDGED
from ..workloads.replay import strides
from ..workloads.replay.batch_axes import items_of
from ..workloads.replay.plan import PlannedCase, ReplayPlan
from . import notes

#: What a record may name that is up to the data, and not to the model's code.
_ANY_VALUES = (
    *(name for name, strategy in STRATEGIES.items() if strategy.kinds),
    *("ordinary", "real_size", "constant", "edges", "big_integers", "small-error"),
)


@dataclass(frozen=True)
class ReachableCause:
    summary: str
    defects: tuple[notes.Defect, ...]  # one for each of the workload's operators that it shows in
    confirmed: bool  # whether the record names the target's version

    @property
    def operators(self) -> list[str]:
        return list(dict.fromkeys(defect.op for defect in self.defects))


def _traits(case: PlannedCase, result: StoredResult) -> Iterator[str]:
    call = case.call
    yield from (*notes.traits(result), *["scalar"] * bool(call.scalars))
    if any(type(each) is int and abs(each) > 2**53 for each in (*call.params.values(), *call.scalars.values())):
        yield "huge-number"
    for tensor in (item for value in call.tensors.values() for item in items_of(value)):
        yield from ["filled"] * (tensor.fill is not None)
        if layout := strides.layout_of(tensor.shape, tensor.strides):
            yield from (strides.name_of(layout), "strided")


def _has_one(globs: list[str], traits: list[str]) -> bool:
    return not globs or any(fnmatch.filter(traits, glob) for glob in globs)


def _reaches(defect: notes.Defect, result: StoredResult, traits: list[str]) -> bool:
    kernel = f"{result.check}/{result.dtype}"
    # A model gives no invalid input, which could be accepted by mistake.
    patterns = [pattern.rpartition("/") for pattern in defect.findings]
    if not any(fnmatch.fnmatchcase(kernel, start) and symptom != "accepted" for start, _, symptom in patterns):
        return False
    return _has_one(defect.when, [*_ANY_VALUES, *traits]) and _has_one(defect.needs, traits)


def explaining(plan: ReplayPlan, target: TargetInfo, result: StoredResult) -> list[notes.Defect]:
    """As `notes.explaining`, but of the defects that the call can reach."""
    traits = [trait for case in plan.cases if case.id == result.case for trait in _traits(case, result)]
    recorded = notes.recorded(target, result.finding) if result.finding else []
    known = [defect for defect in recorded if defect.applies_to(result) and _has_one(defect.needs, traits)]
    return [defect for defect in known if defect.when] or known


def reachable_causes(plan: ReplayPlan, target: TargetInfo, results: Iterable[StoredResult]) -> list[ReachableCause]:
    """By the dtypes, checks, modes, layouts and parameters of the calls that the target ran."""
    cases = {case.id: case for case in plan.cases}
    judged = [result for result in results if result.verdict in JUDGED and result.case in cases]
    shown = {defect.cause for result in judged if result.finding for defect in explaining(plan, target, result)}
    found = []
    for op, own in group_by(judged, lambda result: result.op).items():
        recorded = [defect for defect in notes.defects(target.framework, op) if defect.cause not in shown]
        traits = [(result, list(_traits(cases[result.case], result))) for result in own if recorded]
        found += [defect for defect in recorded if any(_reaches(defect, *pair) for pair in traits)]
    causes = [
        ReachableCause(cause.summary, tuple(own), any(target.version in defect.versions for defect in own))
        for cause, own in group_by(found, lambda defect: defect.cause).items()
    ]
    return sorted(causes, key=lambda cause: (not cause.confirmed, -len(cause.operators)))
