"""The runs of one framework, one after another. A result stands until a later run answers the same call."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ...compare.comparison import Pair, Side, pairs
from ...store.results import ResultKey, StoredResult, Tally
from ...terms import Verdict

_UNANSWERED = (Verdict.SKIPPED, Verdict.ERROR)


class Remainder:
    """The results of one target of one run that no later run has replaced."""

    def __init__(self, side: Side, tallies: Mapping[str, list[Tally]]) -> None:
        self.side = side
        self._counts = {op: Counter({tally[:4]: tally.results for tally in own}) for op, own in tallies.items()}
        self._replaced: dict[str, set[ResultKey]] = defaultdict(set)

    def has(self, result: StoredResult) -> bool:
        return result.op in self._counts and result.key not in self._replaced[result.op]

    def has_operator(self, op: str) -> bool:
        return op in self._counts

    def remove(self, result: StoredResult) -> None:
        op, kind = result.op, (result.dtype, result.mode, result.check, result.verdict)
        self._replaced[op].add(result.key)
        self._counts[op][kind] -= 1
        if not self._counts[op][kind]:
            del self._counts[op][kind]
        if not self._counts[op]:
            del self._counts[op], self._replaced[op]

    def tallies(self) -> dict[str, list[Tally]]:
        return {op: [Tally(*kind, number) for kind, number in own.items()] for op, own in self._counts.items()}

    def results(self, op: str) -> list[StoredResult]:
        """Without their evidence."""
        return list(filter(self.has, self.side.store.of_operator(op, self.side.target)))


@dataclass
class Overlap:
    """The results of a run that one earlier run was the last to have."""

    earlier: Side
    whole: set[str] = field(default_factory=set)  # the operators of which both have the same results
    keys: set[ResultKey] = field(default_factory=set)  # of the other operators, on either side
    results: int = 0

    def has(self, result: StoredResult) -> bool:
        return result.op in self.whole or result.key in self.keys


def _is_same_call(pair: Pair, old: Side, new: Side) -> bool:
    """Another form stands in only where a new version has replaced the form, and never because of `--form`."""
    chosen = old.info.selection.forms or new.info.selection.forms
    return pair[0].form == pair[1].form or (old.target_info.version != new.target_info.version and not chosen)


def _in_retired_forms(remainder: Remainder, new: Side, op: str) -> Iterator[StoredResult]:
    """The results that no run of the new version can repeat."""
    target, operator = new.target_info, new.info.operators.get(op)
    forms = operator.calls.get(target.spoken, ()) if operator else ()
    if retired := {each.form for each in forms if not each.covers(target.version)}:
        yield from (result for result in remainder.results(op) if result.form in retired)


class Succession:
    def __init__(self) -> None:
        self.remainders: list[Remainder] = []  # the oldest first

    def add(self, new: Side, tallies: Mapping[str, list[Tally]]) -> list[Overlap]:
        """Takes the next run, and tells what to compare its results with."""
        overlaps = [Overlap(remainder.side) for remainder in self.remainders]
        for op in tallies:
            self._replace(new, op, overlaps)
        self.remainders.append(Remainder(new, tallies))
        return [overlap for overlap in overlaps if overlap.results]

    def _replace(self, new: Side, op: str, overlaps: list[Overlap]) -> None:
        last: dict[ResultKey, tuple[int, Pair]] = {}
        sizes: dict[int, int] = {}
        for place, remainder in enumerate(self.remainders):
            if not remainder.has_operator(op):
                continue
            alone = Counter[str]()
            paired = list(pairs(remainder.side, new, op, lambda _: True, alone))
            sizes[place] = len(paired) + alone.total()
            for before, after in paired:
                if not (remainder.has(before) and _is_same_call((before, after), remainder.side, new)):
                    continue
                # A run that skipped a call has not replaced its answer, and a later answer is compared with that one.
                if before.verdict in _UNANSWERED or after.verdict not in _UNANSWERED:
                    remainder.remove(before)
                if after.key not in last or before.verdict not in _UNANSWERED or after.verdict in _UNANSWERED:
                    last[after.key] = place, (before, after)
            for result in _in_retired_forms(remainder, new, op):
                remainder.remove(result)
        for place, size in sizes.items():
            own = [pair for owner, pair in last.values() if owner == place]
            overlaps[place].results += len(own)
            if len(own) == size:
                overlaps[place].whole.add(op)
            else:
                overlaps[place].keys.update(result.key for pair in own for result in pair)
