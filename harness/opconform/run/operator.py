"""The unit of work: one operator on every target. Cases and expected values are made once, for all of them."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..execute.schedule import Schedule
from ..judge.tolerances import Table
from ..selection import Selection
from ..spec import suite
from ..store.results import Batch, StoredResult
from ..targets.launch import RunningTarget, Start, started
from ..targets.target import Target
from .preparing import prepared_groups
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


def run_operator(work: Work, op: str) -> Iterator[Batch]:
    selection = work.selection
    # A run keeps to the specs and references that it began with.
    spec = suite.load(selection.suites, notice_edits=False).specs[op]
    with contextlib.ExitStack() as stack:
        schedules = {}
        for target in work.targets:
            schedule = stack.enter_context(contextlib.closing(Schedule(spec, target, work.table, selection)))
            schedules[target.name] = (schedule, ExampleMaker(schedule))
        for mix in selection.mixes(spec):
            dtype = "+".join(mix)
            waiting = [name for name in schedules if (op, dtype, name) not in work.done]
            if not waiting:
                continue
            generated = selection.generate(spec, mix)
            plainest, cases = generated[0], selection.among(generated)
            if strategies := work.strategies.get(op):
                cases = [case for case in cases if case.strategy in strategies]
            results: dict[str, list[StoredResult]] = {name: [] for name in waiting}
            for prepared in prepared_groups(spec, cases, selection.all_checks):
                for name in waiting:
                    schedule, examples = schedules[name]
                    results[name] += examples.add_to(run_and_record(schedule, prepared, plainest))
            digests = {case.id: case.digest for case in cases}
            yield from (Batch(op, dtype, name, results[name], digests, plainest.id) for name in waiting)
