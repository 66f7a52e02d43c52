"""What a command asked for and did not get. None of it is a failure, but none of it may go unsaid."""

from collections.abc import Iterator

from ..grouping import group_by
from ..store.database import Store
from ..terms import Reason


def _lacking_in_specs(store: Store) -> Iterator[str]:
    lacking = store.info.lacking
    for ops, words in group_by(lacking, lambda word: tuple(lacking[word])).items():
        specs = "the spec of 1 operator has" if len(ops) == 1 else f"the specs of {len(ops)} operators have"
        yield f"Not run: {specs} no {' or '.join(words)}: {', '.join(ops)}."


def _without_results(store: Store) -> Iterator[str]:
    info, selection = store.info, store.info.selection
    named = {"dtype": selection.dtypes, "check": selection.checks, "mode": selection.modes, "form": selection.forms}
    for target in info.targets if any(named.values()) or selection.cases else ():
        ops, present = store.dimensions(target)
        present["dtype"] |= {dtype for mix in present["dtype"] for dtype in mix.split("+")}
        for option, words in named.items():
            if absent := [word for word in words if word not in present[option] and word not in info.lacking]:
                yield f"Not run on {target}: no chosen case has the {option} {' or '.join(absent)}."
        if absent := [op for op in info.operators if op not in ops]:
            yield f"Not run on {target}: the selection leaves no call of {', '.join(absent)}."


def _for_want_of_memory(store: Store) -> Iterator[str]:
    for target, info in store.info.targets.items():
        if info.device != "cpu" and (ops := store.operators_with(Reason.DEVICE_FULL, target)):
            yield f"Not judged on {target}: calls of {', '.join(ops)} found the device's memory full. Try fewer --jobs."


def left_out(store: Store) -> list[str]:
    info = store.info
    is_whole = not (info.is_sweep or info.shard or info.unfinished_work())
    return [*_lacking_in_specs(store), *_for_want_of_memory(store), *(_without_results(store) if is_whole else ())]
