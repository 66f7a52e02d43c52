"""The unit of work: one operator on every target. Cases and expected values are made once, for all of them."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..expect.cache import expectations
from ..judge.checks import CaseJudge
from ..judge.tolerances import Table
from ..spec import suite
from ..store.results import Batch
from ..targets.launch import Live
from . import witness
from .pairing import Pairing
from .selection import Selection
from .tasks import Renderer


@dataclass(frozen=True)
class Work:
    """`done` and `slow` come from the run that is being resumed: (op, dtype, target) and (op, strategy, target)."""

    selection: Selection
    table: Table
    lives: Sequence[Live]
    done: frozenset[tuple[str, str, str]] = field(default_factory=frozenset)
    slow: frozenset[tuple[str, str, str]] = field(default_factory=frozenset)
    strategies: Mapping[str, frozenset[str]] = field(default_factory=dict)  # of the operators that shards divide


def run_operator(work: Work, op: str) -> Iterator[Batch]:
    selection = work.selection
    spec = suite.load(selection.suites).specs[op]
    render = Renderer(spec)
    with contextlib.ExitStack() as stack:
        pairings = []
        for live in work.lives:
            slow = {strategy for owner, strategy, target in work.slow if (owner, target) == (op, live.name)}
            pairings.append(stack.enter_context(contextlib.closing(Pairing(spec, live, selection, render, slow))))
        for mix in selection.mixes(spec):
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
                CaseJudge(spec, case, expectation, work.table)
                for case, expectation in zip(cases, expected, strict=True)
            ]
            for pairing in due:
                results = witness.attach(pairing.run(judges, generated[0]), pairing)
                yield Batch(
                    op, dtype, pairing.live.name, results, {case.id: case.digest for case in cases}, generated[0].id
                )
