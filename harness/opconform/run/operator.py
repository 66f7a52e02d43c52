"""The unit of work: one operator on every target. Cases and expected values are made once, for all of them."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from ..cases.case import Case
from ..execute.schedule import Schedule
from ..grouping import group_by
from ..judge.tolerances import Table
from ..selection import Selection
from ..spec import suite
from ..spec.spec import Spec
from ..store.results import Batch, StoredResult
from ..targets.launch import RunningTarget, Start, started
from ..targets.target import Target
from .preparing import goes_alone, prepared_for
from .recording import run_and_record, run_put_off_and_record
from .small_examples import ExampleMaker


@dataclass(frozen=True)
class Work:
    selection: Selection
    table: Table
    targets: Sequence[RunningTarget] = ()
    done: frozenset[tuple[str, str, str]] = frozenset()  # the (op, dtype, target) that a resumed run has
    strategies: Mapping[str, frozenset[str]] = field(default_factory=dict)  # of the operators that shards divide
    #: The findings of programs for which a job has made an example. Each job has a copy of its own.
    exemplified: set[tuple[str, ...]] = field(default_factory=set)


@dataclass(frozen=True)
class Share:
    """One shard's part of a source's work."""

    units: Sequence[str]  # each is done by one job, on all targets, and the progress bar shows its name
    operators: Sequence[str] = ()  # the specs that its results are known to be stored under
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
        needed = {case.id for variant, own in generated.items() for case in own if selection.needs(variant, case)}
        selected = self._chosen(op, list(chain(*generated.values())))
        digests = {case.id: case.digest for case in selected if case.id in needed}
        results: dict[str, list[StoredResult]] = {target.name: [] for target in waiting}
        for variant, own in generated.items():
            chosen = [case for case in own if case.id in digests]
            for prepared in prepared_for(waiting, variant, chosen, selection.all_checks):
                for target in waiting:
                    schedule, examples = self._schedule(variant, target)
                    recorded = run_and_record(schedule, prepared, own[0], not goes_alone(prepared[0].case))
                    results[target.name] += examples.add_to(recorded)
        plain = generated[spec][0].id if spec in generated else None
        return [Batch(op, dtype, name, each, digests, plain) for name, each in results.items()]

    @property
    def has_put_off(self) -> bool:
        return any(schedule.put_off for schedule, _ in self._schedules.values())

    def completed(self, batches: Sequence[Batch]) -> list[Batch]:
        """With the results of the steps that were put off."""
        later: list[StoredResult] = []
        for schedule, examples in self._schedules.values():
            later += examples.add_to(run_put_off_and_record(schedule)) if schedule.put_off else []
        own = group_by(later, lambda result: (result.dtype, result.target))
        return [replace(each, results=[*each.results, *own.get((each.dtype, each.target), ())]) for each in batches]


def run_operator(work: Work, op: str) -> Iterator[Batch]:
    # A run keeps to the specs and references that it began with.
    spec = suite.load(work.selection.suites, notice_edits=False).specs[op]
    with contextlib.ExitStack() as stack:
        run = _OperatorRun(work, stack)
        waiting: list[Batch] = []
        for mix in work.selection.mixes(spec):
            batches = run.batches(spec, mix)
            if run.has_put_off:
                waiting += batches
            else:
                yield from batches
        yield from run.completed(waiting)
