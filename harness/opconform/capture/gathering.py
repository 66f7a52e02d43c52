"""From the journals of a script's processes to its distinct calls."""

import dataclasses
import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from opconform_worker.capture.journal import UNRECORDED, Event, MeasuredValues, journals_in

from ..errors import harmless
from ..spec.reading import Mistake
from ..workloads.file_values import read_argument, read_tensor
from ..workloads.records import Argument, RecordedCall, TensorSummary
from .ranges import with_values

MOST_PLACES = 4


@dataclass(frozen=True)
class Recording:
    calls: tuple[RecordedCall, ...]
    version: str
    devices: tuple[str, ...]
    unrecorded: int  # calls that were made, and are in no count
    reached_limit: bool


@dataclass
class _GatheredCall:
    first: Event
    count: int = 0
    places: dict[str, None] = field(default_factory=dict)
    measurements: list[list[MeasuredValues]] = field(default_factory=list)

    def take(self, event: Event) -> None:
        if "measured" in event:
            self.places[harmless(event["place"])] = None
            self.measurements.append(event["measured"])
        else:
            self.first.update(event)

    def join(self, other: "_GatheredCall") -> None:
        self.count += other.count
        self.places |= other.places
        self.measurements += other.measurements
        self.first = other.first | self.first

    def identity(self) -> str:
        """Autocast may have made calls alike that were not."""
        dtypes = iter(self.first.get("dtypes", ()))
        for tensor in _spelt_tensors([self.first["args"], list(self.first["kwargs"].values())]):
            tensor["dtype"] = next(dtypes, tensor["dtype"])
        return json.dumps([self.first.get(key) for key in ("name", "args", "kwargs", "autocast")], sort_keys=True)

    def recorded(self, framework: str) -> RecordedCall:
        first, numbers = self.first, itertools.count()

        def measured(value: Argument) -> Argument:
            if isinstance(value, TensorSummary):
                number = next(numbers)
                return with_values(value, [each[number] for each in self.measurements])
            if isinstance(value, slice):
                return slice(*map(measured, (value.start, value.stop, value.step)))
            return tuple(map(measured, value)) if isinstance(value, tuple) else value

        args = tuple(measured(read_argument(value)) for value in first["args"])
        kwargs = {name: measured(read_argument(value)) for name, value in first["kwargs"].items()}
        kwargs.pop("_stacklevel", None)
        results = tuple(map(read_tensor, first.get("results", ())))
        call = RecordedCall(framework, first["name"], args, kwargs, self.count, _telling(list(self.places)))
        return dataclasses.replace(call, backward="backward" in first, results=results, autocast=first["autocast"])


def _spelt_tensors(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, list):
        for item in value:
            yield from _spelt_tensors(item)
    elif isinstance(value, dict):
        yield from [value] if "dtype" in value else _spelt_tensors(value.get("slice"))


def _telling(places: list[str]) -> tuple[str, ...]:
    """The first few, without those that only repeat one in a later layer."""
    kinds: dict[str, str] = {}
    for place in filter(None, places):
        kinds.setdefault(re.sub(r"(?<=\.)\d+(?=\.)", "", place), place)
    return tuple(kinds.values())[:MOST_PLACES]


def gather(folder: str, framework: str) -> Recording:
    joined: dict[str, _GatheredCall] = {}
    version, devices, unrecorded, reached_limit = "", set(), 0, False
    for events, counts in journals_in(folder):
        own: dict[int, _GatheredCall] = {}
        for event in events:
            if "name" in event:
                own[event["number"]] = _GatheredCall(event, counts[event["number"]])
            elif event.get("number") in own:
                own[event["number"]].take(event)
            version = version or event.get("version", "")
            devices.add(event.get("device", ""))
            reached_limit |= "reached_limit" in event
        unrecorded += counts[UNRECORDED]
        for call in own.values():
            if call.count > 0 and "computes_nothing" not in call.first:
                first = joined.setdefault(call.identity(), call)
                if first is not call:
                    first.join(call)
    calls = []
    for call in joined.values():
        try:
            calls.append(call.recorded(framework))
        except Mistake:
            # It is past the limits of a workload file.
            unrecorded += call.count
    return Recording(tuple(calls), version, tuple(sorted(devices - {""})), unrecorded, reached_limit)
