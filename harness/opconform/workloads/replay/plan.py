"""What is replayed of a workload. A run stores it, so nothing later needs the workload's file."""

import dataclasses
import json
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from pydantic import TypeAdapter

from ...errors import InputError
from ...grouping import group_by
from ...spec.kinds import Shape
from ..records import NotExpressed, SpecCall

#: The default of `--max-elements`.
MAX_ELEMENTS = 1 << 22
#: Unless that option is given, the weight of a `linear` may be this large. The gradient sums over its vocabulary.
MAX_WEIGHT_ELEMENTS = 1 << 25


@cache
def _spec_calls() -> TypeAdapter[SpecCall]:
    return TypeAdapter(SpecCall)


def recipe_of(call: SpecCall) -> str:
    """As JSON, with infinities and NaN as Python writes them."""
    return json.dumps(dataclasses.asdict(call), sort_keys=True, default=lambda z: {"real": z.real, "imag": z.imag})


def _number(fields: dict[str, Any]) -> Any:
    return complex(**fields) if fields.keys() == {"real", "imag"} and type(fields["real"]) is float else fields


@dataclass(frozen=True)
class PlannedCase:
    """A case before its values are drawn."""

    id: str
    recipe: str  # the spec call, as JSON
    variant: str = ""
    framework: str = ""  # the one that the program used
    api: str = ""  # and the name by which it made the call
    elements: int = 0  # of its inputs and its result

    @property
    def op(self) -> str:
        return self.id.split("/")[0]

    @property
    def mix(self) -> tuple[str, ...]:
        return tuple(self.id.split("/")[1].split("+"))

    @property
    def label(self) -> str:
        return self.id.split("/")[2]

    @property
    def call(self) -> SpecCall:
        try:
            return _spec_calls().validate_python(json.loads(self.recipe, object_hook=_number))
        except (ValueError, TypeError):
            raise InputError(f"the run is damaged: the call of {self.id} cannot be read") from None


@dataclass(frozen=True)
class CutTensor:
    name: str
    recorded: Shape
    replayed: Shape


@dataclass(frozen=True)
class CallPart:
    """A case that stands for a recorded call, or for one of its tensors if it takes a list of them."""

    case: str
    checks: tuple[str, ...]
    cuts: tuple[CutTensor, ...] = ()


@dataclass(frozen=True)
class PlannedCall:
    """A recorded call, in one of the dtypes that it is replayed in."""

    text: str  # as the framework spells it, with each tensor's dtype and shape
    count: int
    places: tuple[str, ...]
    dtype: str = ""  # of `--dtype`; empty for the recorded ones
    op: str | None = None
    parts: tuple[CallPart, ...] = ()
    not_expressed: NotExpressed | None = None
    without: tuple[str, ...] = ()  # what the call has and its cases lack
    too_large: int = 0  # the elements of the largest tensor that is left when no more can be cut, if that does not fit


@dataclass(frozen=True)
class ReplayPlan:
    """Two are equal if they have the same calls, whatever their files were called."""

    digest: str
    name: str = field(compare=False)
    calls: tuple[PlannedCall, ...] = field(compare=False)
    cases: tuple[PlannedCase, ...] = field(compare=False)
    dtypes: tuple[str, ...] = field(default=(), compare=False)
    max_elements: int = field(default=MAX_ELEMENTS, compare=False)
    origin: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    complete: bool = field(default=True, compare=False)

    def __str__(self) -> str:
        return f"{self.name} ({self.digest[:8]})"

    @cached_property
    def _calls_by_case(self) -> dict[str, list[PlannedCall]]:
        pairs = group_by(((part.case, call) for call in self.calls for part in call.parts), lambda pair: pair[0])
        return {case: [call for _, call in own] for case, own in pairs.items()}

    def places_of(self, case: str) -> list[str]:
        """Where in the model the calls are made that a case stands for."""
        return list(dict.fromkeys(place for call in self._calls_by_case.get(case, ()) for place in call.places))

    def cases_of(self, op: str) -> list[PlannedCase]:
        return [case for case in self.cases if case.id.startswith(f"{op}/")]
