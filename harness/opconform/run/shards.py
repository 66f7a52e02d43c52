"""Splitting a run. The split follows from the specs and the selection alone, so every machine finds the same."""

import re
from collections import Counter
from collections.abc import Sequence

from ..errors import InputError
from ..selection import Selection
from ..spec.spec import Spec

#: With fewer operators than this for each shard, whole ones would not come out even.
_FEW = 8
#: A case costs as much as this many elements do, however small it is.
_ELEMENTS_FOR_A_CALL = 10_000


def parse(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,6})\s*/\s*(\d{1,6})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise InputError(f'--shard is I/N with I from 1 to N, such as 2/4; not "{text}"')
    return int(match[1]), int(match[2])


def share(selection: Selection, specs: Sequence[Spec], shard: tuple[int, int]) -> dict[str, frozenset[str]]:
    """This shard's operators, each with its strategies; none stands for all.

    A strategy is never split, since a timeout skips the rest of it.
    """
    index, count = shard
    if len(specs) >= _FEW * count or count == 1:
        # Neighbours in this order cost about the same, so dealing them out is even.
        ordered = sorted(specs, key=lambda spec: (spec.model.kind, len(selection.mixes(spec)), len(spec.args), spec.op))
        turns = [*range(1, count + 1), *range(count, 0, -1)]
        return {spec.op: frozenset() for place, spec in enumerate(ordered) if turns[place % len(turns)] == index}
    weights: Counter[tuple[str, str]] = Counter()
    for spec in specs:
        for mix in selection.mixes(spec):
            for case in selection.among(selection.generate_with_variants(spec, mix)):
                weights[spec.op, case.strategy] += 1 + len(set(case.derivatives) & set(selection.all_checks))
    return _dealt(weights, shard)


def share_of_workload(selection: Selection, specs: Sequence[Spec], shard: tuple[int, int]) -> dict[str, frozenset[str]]:
    """This shard's operators, each with the labels of its cases. Those with the most to do come first."""
    cases = [case for spec in specs for mix in selection.mixes(spec) for case in selection.planned(spec, mix)]
    weights, totals = Counter[tuple[str, str]](), Counter[str]()
    for case in cases:
        weights[case.op, case.label] += case.elements + _ELEMENTS_FOR_A_CALL
        totals[case.op] += case.elements
    return dict(sorted(_dealt(weights, shard).items(), key=lambda item: (-totals[item[0]], item[0])))


def _dealt(weights: Counter[tuple[str, str]], shard: tuple[int, int]) -> dict[str, frozenset[str]]:
    """The heaviest first, each to the shard that has least."""
    index, count = shard
    loads = [0] * count
    ours: dict[str, frozenset[str]] = {}
    for (op, strategy), weight in sorted(weights.items(), key=lambda item: (-item[1], item[0])):
        lightest = loads.index(min(loads))
        loads[lightest] += weight
        if lightest + 1 == index:
            ours[op] = ours.get(op, frozenset()) | {strategy}
    return ours
