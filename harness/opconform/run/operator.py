"""The unit of work: one operator on every target. Cases and expected values are made once, for all of them."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from ..cases.case import Case
from ..execute.schedule import Schedule
from ..judge.tolerances import Table
from ..selection import Selection
from ..spec import suite
from ..spec.spec import Spec
from ..store.results import Batch, StoredResult
from ..targets.launch import RunningTarget, Start, started
from ..targets.target import Target
from .preparing import prepared_for
from .recording import run_and_record
from .small_examples import ExampleMaker


@dataclass(frozen=True)
class Work:
    selection: Selection
    table: Table
    targets: Sequence[RunningTarget] = ()
    done: frozenset[tuple[str, str, str]] = frozenset()  # the (op, dtype, target) that a resumed run has
    strategies: Mapping[str, frozenset[str]] = field(default_factory=dict)  # of the operators that shards divide


def start_for(
    selection: Selection, targets: Sequence[Target], say: Callable[[str], None]
) -> contextlib.AbstractContextManager[Start]:
    """The targets, ready for the modes that the selection asks of them."""
    return started(targets, selection.modes_among(mode for each in targets for mode in each.framework.modes), say)


class _OperatorRun:
    """Each variant has workers of its own, so that what it does to a framework reaches no other's verdicts."""

    def __init__(self, work: Work, stack: contextlib.ExitStack) -> None:
        self.work, self.selection, self.stack = work, work.selection, stack
        self._schedules: dict[tuple[Spec, str], tuple[Schedule, ExampleMaker]] = {}

    def _schedule(self, spec: Spec, target: RunningTarget) -> tuple[Schedule, ExampleMaker]:
        if (spec, target.name) not in self._schedules:
            schedule = Schedule(spec, target, self.work.table, self.selection)
            self.stack.callback(schedule.close)
            self._schedules[spec, target.name] = (schedule, ExampleMaker(schedule))
        return self._schedules[spec, target.name]

    def _chosen(self, op: str, generated: Sequence[Case]) -> list[Case]:
        strategies = self.work.strategies.get(op)
        return [case for case in self.selection.among(generated) if not strategies or case.strategy in strategies]

    def batches(self, spec: Spec, mix: tuple[str, ...]) -> list[Batch]:
        op, dtype, selection = spec.op, "+".join(mix), self.selection
        waiting = [target for target in self.work.targets if (op, dtype, target.name) not in self.work.done]
        if not waiting:
            return []
        generated = {variant: selection.generate(variant, mix) for variant in selection.variants(spec, mix)}
        digests = {case.id: case.digest for case in self._chosen(op, list(chain(*generated.values())))}
        results: dict[str, list[StoredResult]] = {target.name: [] for target in waiting}
        for variant, own in generated.items():
            chosen = [case for case in own if case.id in digests]
            for prepared in prepared_for(waiting, variant, chosen, selection.all_checks):
                for target in waiting:
                    schedule, examples = self._schedule(variant, target)
                    results[target.name] += examples.add_to(run_and_record(schedule, prepared, own[0]))
        plain = generated[spec][0].id if spec in generated else None
        return [Batch(op, dtype, name, each, digests, plain) for name, each in results.items()]


def run_operator(work: Work, op: str) -> Iterator[Batch]:
    # A run keeps to the specs and references that it began with.
    spec = suite.load(work.selection.suites, notice_edits=False).specs[op]
    with contextlib.ExitStack() as stack:
        run = _OperatorRun(work, stack)
        for mix in work.selection.mixes(spec):
            yield from run.batches(spec, mix)
