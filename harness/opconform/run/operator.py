"""The unit of work: one operator on every target. Cases and expected values are made once, for all of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..execute.calls import Renderer
from ..execute.runner import Pairing
from ..expect.cache import expectations
from ..judge.checks import CaseJudge
from ..judge.tolerances import Table
from ..spec import suite
from ..spec.spec import Spec
from ..store.results import Batch
from ..targets.launch import RunningTarget
from . import small_examples
from .selection import Selection


@dataclass(frozen=True)
class Work:
    """`done` and `slow` come from the run that is being resumed: (op, dtype, target) and (op, strategy, target)."""

    selection: Selection
    table: Table
    lives: Sequence[RunningTarget]
    done: frozenset[tuple[str, str, str]] = field(default_factory=frozenset)
    slow: frozenset[tuple[str, str, str]] = field(default_factory=frozenset)
    strategies: Mapping[str, frozenset[str]] = field(default_factory=dict)  # of the operators that shards divide


def run_operator(work: Work, op: str) -> Iterator[Batch]:
    spec = suite.load(work.selection.suites).specs[op]
    render = Renderer(spec)
    pairings = []
    for live in work.lives:
        slow = {part for owner, part, target in work.slow if (owner, target) == (op, live.name)}
        pairings.append(Pairing(spec, live, work.selection, render, slow))
    yield from (batch for _, batch in _judged(work, spec, pairings))


def _judged(work: Work, spec: Spec, pairings: Sequence[Pairing]) -> Iterator[tuple[Pairing, Batch]]:
    selection, op = work.selection, spec.op
    for mix in selection.mixes(spec) if pairings else ():
        dtype = "+".join(mix)
        due = [pairing for pairing in pairings if (op, dtype, pairing.live.name) not in work.done]
        if not due:
            continue
        generated = selection.generate(spec, mix)
        cases = selection.among(generated)
        if strategies := work.strategies.get(op):
            cases = [case for case in cases if case.strategy in strategies]
        expected = expectations(spec, cases, selection.all_checks)
        judges = [
            CaseJudge(spec, case, expectation, work.table) for case, expectation in zip(cases, expected, strict=True)
        ]
        digests = {case.id: case.digest for case in cases}
        for pairing in due:
            results = small_examples.attach(pairing.run(judges, generated[0]), pairing)
            yield pairing, Batch(op, dtype, pairing.live.name, results, digests, generated[0].id)
