"""Two targets' results on the inputs that they share."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..gate.left_out import left_out
from ..grouping import group_by
from ..run.repro_command import repro_command
from ..spec.strategies import strategy_of
from ..store.database import Store
from ..store.info import RunInfo
from ..store.results import StoredResult
from ..store.severity import worst_first
from ..targets.info import TargetInfo
from ..terms import AFTER_A_FAULT, DERIVATIVES, GATING, JUDGED, PROGRAM, STOPS_OTHER_CALLS, WORSE, Verdict
from .changes import KINDS, REGRESSIONS, Change, FailingSide, classify

Pair = tuple[StoredResult, StoredResult]
Wanted = Callable[[StoredResult], bool]


@dataclass(frozen=True)
class Side:
    store: Store
    target: str

    @property
    def info(self) -> RunInfo:
        return self.store.info

    @property
    def run(self) -> Path:
        return self.store.folder.resolve()

    @property
    def target_info(self) -> TargetInfo:
        return self.info.targets[self.target]


@dataclass(frozen=True)
class Comparison:
    old: str
    new: str
    two_frameworks: bool  # they differ, and neither regresses
    shared: int  # results that both sides have, and that at least one of them judged
    notes: list[str]
    changes: list[Change]

    @cached_property
    def by_kind(self) -> dict[str, dict[str, list[Change]]]:
        """The changes of each kind that there is, and within a kind of each operator."""
        kinds = group_by(self.changes, lambda change: change.kind)
        return {kind: group_by(changes, lambda change: change.after.op) for kind, changes in kinds.items()}

    @property
    def regressed(self) -> bool:
        return not self.two_frameworks and any(kind in self.by_kind for kind in REGRESSIONS)

    @property
    def answer(self) -> str:
        if not self.shared:
            return "No answer: the two sides share no judged result."
        if not self.changes:
            plural = "s" * (self.shared > 1)
            return f"No {'difference' if self.two_frameworks else 'change'} in {self.shared:,} shared result{plural}."
        if self.two_frameworks:
            count = len({change.after.op for change in self.changes})
            return f"The two frameworks differ in {count} operator{'s' * (count > 1)}."
        counts = {KINDS[kind].in_answer: len(ops) for kind, ops in self.by_kind.items()}
        said = [f"{count} operator{'s' * (count > 1)} {words}" for words, count in counts.items()]
        return f"{'Not safe' if self.regressed else 'No regression'}: {', '.join(said)}."


def batch_of(result: StoredResult) -> tuple[str, ...]:
    """The results that one kernel gives. If one of them does not repeat, the others may agree only by chance."""
    # Programs share no kernel.
    return result.target, result.op, result.case if result.op == PROGRAM else result.dtype, result.mode, result.check


def _counterparts(old: dict[str, str], new: dict[str, str]) -> dict[str, str]:
    """For each old case, the new one with the same inputs."""
    by_inputs = {(case.split("/")[1], digest): case for case, digest in new.items() if old.get(case) != digest}
    found = {
        case: case if new.get(case) == digest else by_inputs.pop((case.split("/")[1], digest), "")
        for case, digest in old.items()
    }
    return {case: other for case, other in found.items() if other}


def _gravest(results: Iterable[StoredResult]) -> StoredResult:
    return max(results, key=lambda result: (result.verdict in JUDGED, result.verdict.gravity))


def _by_form(results: Iterable[StoredResult]) -> dict[tuple[str, str, str], dict[str, StoredResult]]:
    found: dict[tuple[str, str, str], dict[str, StoredResult]] = defaultdict(dict)
    for result in results:
        found[result.case, result.mode, result.check][result.form] = result
    return found


def pairs(old: Side, new: Side, op: str, wanted: Wanted, alone: Counter[str]) -> Iterator[Pair]:
    """One operator's results on the same inputs. `alone` counts those of each side that the other lacks."""
    before, after = (_by_form(filter(wanted, side.store.of_operator(op, side.target))) for side in (old, new))
    counterparts = _counterparts(old.store.digests(op), new.store.digests(op))
    one_seed = old.info.selection.seed == new.info.selection.seed
    one_framework = old.target_info.framework == new.target_info.framework
    for (case, mode, check), forms in before.items():
        other = counterparts.get(case, "")
        # A derivative's cotangents are inputs too, and follow from the id and the seed.
        if (other, mode, check) not in after or (check in DERIVATIVES and not (one_seed and other == case)):
            alone["old"] += len(forms)
            continue
        theirs = after.pop((other, mode, check))
        if one_framework and (common := sorted(forms.keys() & theirs.keys())):
            yield from ((forms[form], theirs[form]) for form in common)
        else:
            yield _gravest(forms.values()), _gravest(theirs.values())
    alone["new"] += sum(map(len, after.values()))


def _rank(pair: Pair, has_script: bool) -> tuple[object, ...]:
    """The gravest pair, and of those the easiest to read; for a drift, the largest."""
    gravity = max(result.verdict.gravity for result in pair)
    drift = abs((pair[0].ulps or 0) - (pair[1].ulps or 0)) if gravity == Verdict.PASS.gravity else 0
    worst = min((worst_first(result) for result in pair if result.verdict in GATING), default=())
    plain = strategy_of(pair[1].strategy).plain
    return (
        -gravity,
        -drift,
        not has_script,
        worst,
        not plain,
        pair[1].form != "function",
        len(pair[1].case),
        pair[1].case,
    )


def _notes(old: Side, new: Side, alone: Counter[str], unjudged: int) -> Iterator[str]:
    for key in ("seed", "profile"):
        first, second = (getattr(side.info.selection, key) for side in (old, new))
        if first != second:
            yield f"The runs have different {key}s, {first} and {second}; only cases with the same inputs count."
    if old.info.table != new.info.table:
        yield "The runs were judged with different tolerance tables, which alone can change a verdict."
    if old.target_info.shortcuts != new.target_info.shortcuts:
        yield "Only one side was allowed shortcuts such as TF32."
    if old.info.specs != new.info.specs:
        yield "The runs were made from different specs or references; only cases with the same inputs are compared."
    for name, side, other in (("old", old, new), ("new", new, old)):
        ops = sorted(side.info.operators.keys() - other.info.operators.keys())
        listed = f" Its operators {', '.join(ops[:8])}{', ...' * (len(ops) > 8)} are not in the other run."
        if alone[name]:
            number, are = alone[name], "is" if alone[name] == 1 else "are"
            results = f"{number:,} result{'s' * (number > 1)}"
            yield f"{results} {are} on the {name} side only, and {are} not compared.{listed if ops else ''}"
    if unjudged:
        yield f"{unjudged:,} result{' was' if unjudged == 1 else 's were'} judged on one side and skipped on the other."
    yield from left_out(new.store)
    if plan := new.info.selection.workload:
        calls = f"Of the {len(plan.calls):,} calls of {plan.name}"
        if absent := sum(bool(not call.parts or call.too_large) for call in plan.calls):
            yield f"{calls}, {absent:,} cannot be replayed, and {'is' if absent == 1 else 'are'} not compared."
        if cut := sum(any(part.cuts for part in call.parts) for call in plan.calls):
            yield f"{calls}, {cut:,} had batch axes cut to fit --max-elements {plan.max_elements}."


def _is_chance(changed: Sequence[tuple[str, Pair]]) -> bool:
    """Whether a kernel that already failed by chance fails about as often now."""
    kinds = Counter(kind for kind, _ in changed)
    return sum(kinds[kind] for kind in REGRESSIONS) <= WORSE * max(kinds["fixed"], 1)


def _with_chance_left_out(
    changed: Sequence[tuple[str, Pair]], unstable_before: bool, unstable_now: bool
) -> Sequence[tuple[str, Pair]]:
    """The changes of one kernel that count. One that has begun to fail by chance has regressed."""
    if unstable_before and _is_chance(changed):
        return []
    return [each for each in changed if each[0] in REGRESSIONS] if unstable_before or unstable_now else changed


def _without_consequences(changed: list[tuple[str, Pair]]) -> list[tuple[str, Pair]]:
    """Of one operator's changes, all but the skips that a call's crash or exception has caused."""
    stopped = {new.dtype for kind, (_, new) in changed if kind == "regressed" and new.symptom in STOPS_OTHER_CALLS}
    return [each for each in changed if not (each[1][1].reason in AFTER_A_FAULT and each[1][1].dtype in stopped)]


def _has_script(pair: Pair, old: Side, new: Side) -> bool:
    side, result = (new, pair[1]) if pair[1].verdict in GATING else (old, pair[0])
    return result.verdict in GATING and bool(side.store.with_evidence(result).evidence.script)


def _change(kind: str, group: Sequence[Pair], old: Side, new: Side) -> Change:
    before, after = min(group, key=lambda pair: _rank(pair, _has_script(pair, old, new)))
    before, after = old.store.with_evidence(before), new.store.with_evidence(after)
    failing = [
        FailingSide(name, result, side.run, repro_command(side.run, side.info, result, by_case=True))
        for name, side, result in (("new", new, after), ("old", old, before))
        if result.verdict in GATING
    ]
    cases, plan = tuple(sorted({result.case for _, result in group})), new.info.selection.workload
    places = dict.fromkeys(place for case in (after.case, *cases) for place in plan.places_of(case)) if plan else ()
    return Change(kind, before, after, cases, tuple(failing), places=tuple(places))


def compare(old: Side, new: Side, wanted: Wanted = lambda _: True, strict: bool = False) -> Comparison:
    two_frameworks = old.target_info.framework != new.target_info.framework
    unrepeated = [set(side.info.unstable) for side in (old, new)]
    grouped: dict[tuple[str, ...], list[Pair]] = defaultdict(list)
    alone: Counter[str] = Counter()
    unstable, newly_unstable = set[str](), set[str]()
    shared = unjudged = 0
    for op in sorted(old.info.operators.keys() | new.info.operators.keys()):
        changed: list[tuple[str, Pair]] = []
        for before, after in pairs(old, new, op, wanted, alone):
            verdicts, kind = {before.verdict, after.verdict}, classify(before, after, strict)
            if not verdicts & JUDGED:
                continue
            if verdicts & {Verdict.SKIPPED, Verdict.ERROR} and (two_frameworks or not kind):
                unjudged += 1
                continue
            shared += 1
            # Two frameworks always round differently.
            if kind and two_frameworks and (len(verdicts) > 1 or before.symptom != after.symptom or kind == "changed"):
                changed.append(("changed" if kind in ("regressed", "fixed") else kind, (before, after)))
            elif kind and not two_frameworks:
                changed.append((kind, (before, after)))
        for kernel in group_by(_without_consequences(changed), lambda each: batch_of(each[1][1])).values():
            was, now = (batch_of(result) in batches for result, batches in zip(kernel[0][1], unrepeated, strict=True))
            counted = _with_chance_left_out(kernel, was, now)
            if was or now:
                (newly_unstable if counted else unstable).add(op)
            for kind, (before, after) in counted:
                named = after if after.shrunk_to or not before.shrunk_to else before
                grouped[named.subject, named.finding_dtype, after.mode, after.check, kind].append((before, after))
    changes = []
    for (op, dtype, mode, check, kind), group in grouped.items():
        # Beside a graver change of the same kernel, its drift says nothing more.
        if kind == "drifted" and any((op, dtype, mode, check, other) in grouped for other in ("regressed", "fixed")):
            continue
        changes.append(_change(kind, group, old, new))
    notes = list(_notes(old, new, alone, unjudged))
    if unstable:
        notes.append(f"Some results of {', '.join(sorted(unstable))} differ between repeats, and are left out.")
    if newly_unstable:
        notes.append(f"Some results of {', '.join(sorted(newly_unstable))} now fail by chance, or do so more often.")
    changes.sort(key=_reading_order)
    return Comparison(old.info.title(old.target), new.info.title(new.target), two_frameworks, shared, notes, changes)


def _reading_order(change: Change) -> tuple[object, ...]:
    result = change.after
    return list(KINDS).index(change.kind), result.op, result.check, result.dtype, result.mode


def combined(comparisons: Sequence[Comparison]) -> Comparison:
    """The comparisons of several frameworks' old and new targets, as one."""
    return Comparison(
        ", ".join(each.old for each in comparisons),
        ", ".join(each.new for each in comparisons),
        all(each.two_frameworks for each in comparisons),
        sum(each.shared for each in comparisons),
        list(dict.fromkeys(note for each in comparisons for note in each.notes)),
        sorted((change for each in comparisons for change in each.changes), key=_reading_order),
    )
