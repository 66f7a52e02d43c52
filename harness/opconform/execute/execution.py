"""What is asked of a target, and what came of it."""

from collections.abc import Sequence
from typing import NamedTuple

from opconform_worker import Array
from opconform_worker.protocol import Reply, Status

from .. import dtypes
from ..dtypes import Values
from ..judge.outcome import Outcome
from .calls import BoundCall

Arrays = Sequence[Values | None]
NOT_SENT = Reply(Status.NOT_SENT)


def arrays_of(outputs: Sequence[Array | None]) -> list[Values | None]:
    return [None if array is None else dtypes.from_wire(array) for array in outputs]


class Step(NamedTuple):
    """One call under one check, in one mode."""

    call: BoundCall
    check: str
    mode: str = "eager"
    outputs: Arrays = ()  # for a derivative, those of the plain call
    call_is_unsupported: bool = False  # the plain call is, so an exception here means no more than that
    company: tuple["Step", ...] = ()  # of one that fails only in a joint graph: all that graph's steps


class Execution(NamedTuple):
    step: Step
    reply: Reply
    outcome: Outcome

    @property
    def arrays(self) -> list[Values | None]:
        """What the worker gave: outputs, derivatives or draws."""
        return arrays_of(self.reply.outputs)

    @property
    def outputs(self) -> Arrays:
        """Those of the plain call, as far as they are known."""
        if self.step.check in ("output", "raises") and self.reply.status is Status.OK:
            return self.arrays
        return self.step.outputs or (self.arrays[:1] if self.step.check == "distribution" else ())
