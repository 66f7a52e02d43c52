"""Several calls as the task of one joint graph, and its reply as theirs.

Each call has tensors of its own, so a compiler cannot take one for another. It may still fuse them.
"""

import ast
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from opconform_worker.protocol import Array, Reply, Status, Task

#: CPU seconds that each call adds to the time for building a graph.
_SECONDS_FOR_A_CALL = 2


class Member(NamedTuple):
    """One call of a joint graph."""

    task: Task
    results: int  # how many arrays the call returns

    @property
    def outputs(self) -> int:
        """How many of them the graph computes: for a gradient, those that get a cotangent."""
        return len(self.task.cotangents) if self.task.wrt else self.results

    @property
    def arrays(self) -> int:
        """How many its reply has."""
        return len(self.task.wrt) or self.results


@lru_cache(maxsize=1024)
def _renamed(text: str, params: tuple[str, ...], suffix: str) -> str:
    tree = ast.parse(text, mode="eval")
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in params:
            node.id += suffix
        elif isinstance(node, ast.arg) and node.arg in params:
            node.arg += suffix
    return ast.unparse(tree)


def _suffix(number: int) -> str:
    """The first call's tensors keep their names."""
    return f"_of{number}" if number else ""


def _returned(member: Member, name: str) -> list[str]:
    return [f"{name}[{position}]" for position in member.task.differentiated] or [name]


def joined(members: Sequence[Member]) -> Task:
    """Their tasks have the same check and mode."""
    tasks = [member.task for member in members]
    params: list[str] = []
    statements, returned, wrt, unchanged = [], [], [], []
    for number, member in enumerate(members):
        task, name = member.task, f"result{number}_"
        statements.append(f"{name} = {_renamed(task.text, task.params, _suffix(number))}")
        returned += _returned(member, name)
        wrt += [len(params) + position for position in task.wrt]
        unchanged += [len(params) + position for position in task.unchanged]
        params += [param + _suffix(number) for param in task.params]
    return Task(
        tasks[0].check,
        tasks[0].mode,
        max(task.timeout for task in tasks) + _SECONDS_FOR_A_CALL * len(tasks),
        ", ".join(returned),
        tuple(params),
        tuple(chain.from_iterable(task.inputs for task in tasks)),
        tuple(chain.from_iterable(task.layouts for task in tasks)),
        unchanged=tuple(unchanged),
        wrt=tuple(wrt),
        cotangents=tuple(chain.from_iterable(task.cotangents for task in tasks)),
        statements=tuple(statements),
        dynamic=tasks[0].dynamic,
        output_counts=tuple(member.outputs for member in members),
    )


def joined_for_script(members: Sequence[Member], position: int) -> Task:
    """The calls stay in their order, but one's inputs and results come first, where they would be if it were alone."""
    own = members[position]
    task = joined([own, *members[:position], *members[position + 1 :]])
    first, *others = task.statements
    task = task._replace(statements=(*others[:position], first, *others[position:]))
    if task.wrt:
        return task._replace(differentiated=tuple(range(len(task.cotangents))))
    return task._replace(text=f"*{task.text}") if own.results > 1 else task


def is_whole(reply: Reply, members: Sequence[Member]) -> bool:
    """Whether it has as many arrays as they should give."""
    return reply.status is Status.OK and len(reply.outputs) == sum(member.arrays for member in members)


def _bits(arrays: Sequence[Array | None]) -> list[bytes | None]:
    return [None if array is None else array.data.tobytes() for array in arrays]


def parts(reply: Reply, members: Sequence[Member]) -> Iterator[Reply]:
    """Each member's, of a reply that `is_whole`."""
    outputs, repeated = iter(reply.outputs), iter(reply.second_outputs or ())
    for number, member in enumerate(members):
        first, second = tuple(islice(outputs, member.arrays)), tuple(islice(repeated, member.arrays))
        overwritten = tuple(name for name in member.task.params if name + _suffix(number) in reply.overwritten)
        differs = second and _bits(first) != _bits(second)
        yield Reply(Status.OK, first, overwritten=overwritten, second_outputs=second if differs else None)
