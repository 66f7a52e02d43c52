"""Moving a case's arrays into a form's layout, and its replies back. The framework's call is all that runs."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opconform_worker import Array
from opconform_worker.protocol import Reply, Task

from ..expect.readings import PreparedCase
from ..spec.calls import Slot
from ..spec.expressions import Shaped, expression, resolve
from ..spec.layouts import Rearrangement, Shape, pattern
from ..spec.spec import CallForm

#: Views that can be built of any array with two axes or more.
_PLAIN_VIEWS = ("transposed", "channels_last", "stepped")


@dataclass(frozen=True)
class CallLayout:
    """The rearrangements of one case under one form."""

    inputs: Mapping[str, Rearrangement]
    results: Mapping[int, Rearrangement]  # by place among the call's results
    patterns: Mapping[str, str]  # by tensor or output

    def scope(self, scope: Mapping[str, Any]) -> dict[str, Any]:
        """Within its call, a tensor has the shape that the call gets."""
        moved = {name: Shaped(each.theirs, scope[name].dtype) for name, each in self.inputs.items()}
        return {**scope, **moved}

    def of_reply(self, task: Task, slots: Sequence[Slot]) -> list[Rearrangement | None]:
        """For each array that the task gives, as far as any is rearranged."""
        if task.wrt and task.check != "jvp":
            return [self.inputs.get(slots[slot].arg) for slot in task.wrt]
        places = (task.differentiated or (0,)) if task.wrt else range(max(self.results, default=-1) + 1)
        return list(map(self.results.get, places))

    def lay_out(self, task: Task, slots: Sequence[Slot]) -> Task:
        by_slot = [self.inputs.get(slot.arg) for slot in slots]
        return task._replace(
            inputs=tuple(map(_applied, task.inputs, by_slot)),
            layouts=tuple(map(_view, task.layouts, by_slot)),
            cotangents=tuple(map(_applied, task.cotangents, map(self.results.get, task.differentiated or (0,)))),
            tangents=tuple(map(_applied, task.tangents, [by_slot[slot] for slot in task.wrt])),
        )

    def restore(self, reply: Reply, task: Task, slots: Sequence[Slot]) -> Reply:
        moves = dict(enumerate(self.of_reply(task, slots)))

        def restored(arrays: Sequence[Array | None]) -> tuple[Array | None, ...]:
            return tuple(
                Array(array.dtype, move.restore(array.data).copy()) if array and (move := moves.get(place)) else array
                for place, array in enumerate(arrays)
            )

        second = reply.second_outputs and restored(reply.second_outputs)
        return reply._replace(outputs=restored(reply.outputs), second_outputs=second)


def _applied(array: Array, move: Rearrangement | None) -> Array:
    return Array(array.dtype, move.apply(array.data).copy()) if move else array


def _view(view: str, move: Rearrangement | None) -> str:
    """The view that a case asks for is taken of the rearranged tensor, if that can have it."""
    if move is None or view in ("conjugated", "uninitialised"):
        return view
    if view == "expanded":
        keeps_first_axis = move.order[:1] == (0,) and move.theirs[:1] == move.ours[:1] == move.split[:1]
        return view if keeps_first_axis else ""
    return view if view in _PLAIN_VIEWS and len(move.theirs) >= min(len(move.ours), 2) else ""


def _followed_by_ones(move: Rearrangement | None, shape: Shape, rank: int) -> Rearrangement:
    move = move or Rearrangement(shape, shape, tuple(range(len(shape))), shape)
    return dataclasses.replace(move, theirs=move.theirs + (1,) * (rank - len(move.theirs)))


def layout_of(form: CallForm, prepared: PreparedCase) -> CallLayout | None:
    """None for a form that takes everything as the spec has it. Raises Misfit if a tensor has other axes."""
    model = form.model
    if not model.layout and model.along is None:
        return None
    scope = prepared.case.scope
    expected = dict(zip(prepared.spec.outputs, prepared.expectation.checks.get("output", ()), strict=False))
    tensors = {name: each.shape for name, each in scope.items() if isinstance(each, Shaped)}
    tensors = {name: shape for name, shape in tensors.items() if name not in prepared.case.scalars}
    shapes = {**{name: each.value.shape for name, each in expected.items()}, **tensors}
    sizes = {name: int(expression(text)(scope)) for name, text in model.axis_sizes.items()}
    texts = {name: resolve(text, scope) for name, text in model.layout.items() if name in shapes}
    patterns = {name: pattern(str(text)) for name, text in texts.items() if text}
    moves = {name: each.of(shapes[name], sizes) for name, each in patterns.items()}
    if model.along is not None and expected:
        (output,) = expected
        rank = len(moves[output].theirs if output in moves else shapes[output]) - model.along
        after = [name for _, name in form.afterwards if name in tensors]
        moves |= {name: _followed_by_ones(moves.get(name), shapes[name], rank) for name in after}
    returned = enumerate(model.order or prepared.spec.outputs)
    return CallLayout(
        {name: move for name, move in moves.items() if name in tensors},
        {place: moves[name] for place, name in returned if name in moves and name not in tensors},
        {name: each.text for name, each in patterns.items()},
    )
