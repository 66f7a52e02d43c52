"""Makes a call for the script, and records it. A mistake in recording never reaches the script."""

from __future__ import annotations

import contextlib
import math
import os
import sys
import threading
from collections.abc import Callable, Hashable, Iterator
from typing import Any

import numpy as np

from .arguments import ArgumentReader
from .functions import Function, is_basic_index
from .inspector import Inspector
from .journal import UNRECORDED, CaptureSettings, Event, Journal, MeasuredValues
from .locating import CallSite
from .measuring import ValueSample, measure
from .table import CallKey, CallTable, DistinctCall

#: A call is located for as long as that keeps finding new places, so that all the layers that make it are seen.
_FIRST_LOCATED, _MOST_PLACES = 6, 256
#: Its values are measured in each new place, and at these occurrences.
_MEASURED_AT = frozenset({2, *(8**power for power in range(16))})
#: Watching for a gradient is slow, and a script that has taken none for long probably takes none at all.
_ALWAYS_WATCHED, _WATCHED_EVERY = 100, 7
_MOST_REMEMBERED_PARTS = 256

Args = tuple[Any, ...]
Kwargs = dict[str, Any]


class CallRecorder:
    def __init__(self, inspector: Inspector, settings: CaptureSettings) -> None:
        self.inspector, self.folder = inspector, settings["folder"]
        self.reader = ArgumentReader(inspector)
        self.max_calls = settings["max_calls"] or math.inf
        self._reset()
        os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self.table, self.lock = CallTable(), threading.RLock()
        self.journal: Any = None  # opened by the first call
        self.is_off = self.is_stopping = False
        self.total = 0
        self.devices: set[str] = set()
        self.parts: dict[Hashable, list[DistinctCall]] = {}
        self.collecting: dict[int, list[DistinctCall]] = {}  # for each thread that is in `record_parts`

    def run(self, function: Function, make_call: Callable[..., Any], args: Args, kwargs: Kwargs) -> Any:
        if self.is_off:
            return make_call(*args, **kwargs)
        if function.on_lists:
            return self._run_on_lists(function, make_call, args, kwargs)
        recorded = args
        if function.indexes:
            index = args[1] if isinstance(args[1], tuple) else (args[1],)
            if not function.in_place and is_basic_index(index):
                return make_call(*args, **kwargs)
            recorded = (args[0], index, *args[2:])
        call = self._before(function, recorded, kwargs)
        if call is None:
            return make_call(*args, **kwargs)
        try:
            result = make_call(*args, **kwargs)
        except Exception:
            self._take_back(call)
            raise
        is_watched = call.awaits_gradient and (call.count <= _ALWAYS_WATCHED or call.count % _WATCHED_EVERY == 0)
        if is_watched or not call.has_returned:
            self._after(call, function, recorded, kwargs, result)
        return result

    def _run_on_lists(self, function: Function, make_call: Callable[..., Any], args: Args, kwargs: Kwargs) -> Any:
        """As one call for each tensor, on lists of one."""
        length = max((len(value) for value in args if isinstance(value, (tuple, list))), default=0)

        def part(value: Any, index: int) -> Any:
            return value[index : index + 1] if isinstance(value, (tuple, list)) and len(value) == length else value

        parts = [tuple([part(value, index) for value in args]) for index in range(length)]
        calls = [self._before(function, each, kwargs) for each in parts]
        try:
            result = make_call(*args, **kwargs)
        except Exception:
            for call in filter(None, calls):
                self._take_back(call)
            raise
        for index, each in enumerate(calls):
            if each and not each.has_returned:
                self._after(each, function, parts[index], kwargs, part(result, index))
        return result

    def record_parts(self, whole: Hashable, inputs: Args, make_calls: Callable[[], object]) -> list[DistinctCall]:
        """For fused or compiled code. `make_calls` does the same in separate calls, once for inputs that are alike."""
        numbers: list[Any] = []
        key = whole, self.inspector.state_key(), self.reader.key(inputs, numbers), tuple(numbers)
        if (parts := self.parts.get(key)) is not None:
            for call in parts:
                self._count(call)
            return parts
        if len(self.parts) >= _MOST_REMEMBERED_PARTS:
            self.parts.clear()
        self.collecting[threading.get_ident()] = self.parts[key] = parts = []
        try:
            make_calls()
        except Exception:
            self.count_unrecorded()
        finally:
            del self.collecting[threading.get_ident()]
        return parts

    def is_in_parts(self) -> bool:
        return threading.get_ident() in self.collecting

    def watch_gradients(self, calls: list[DistinctCall], result: Any) -> None:
        """Notes it for the calls if a gradient ever flows back into their result."""

        def note() -> None:
            for call in calls:
                if call.awaits_gradient and self.journal:
                    call.awaits_gradient = False
                    self._write(call, {"backward": True})

        if any(call.awaits_gradient for call in calls):
            with contextlib.suppress(Exception):
                for tensor in self._results(result):
                    self.inspector.on_gradient(tensor, note)

    def count_unrecorded(self) -> None:
        if self._is_open():
            self.journal.counts[UNRECORDED] += 1

    def _is_open(self) -> bool:
        with self.lock:
            if self.journal is None and not self.is_off:
                try:
                    self.journal = Journal(self.folder)
                    self.journal.write({"version": self.inspector.version})
                except OSError:
                    # The folder is gone if this process has outlived the capture.
                    self.is_off = True
            return not self.is_off

    def _before(self, function: Function, args: Args, kwargs: Kwargs) -> DistinctCall | None:
        """The call is written down before it is made, since it may be the one that crashes."""
        try:
            numbers: list[Any] = []
            named = (tuple(kwargs), self.reader.key(kwargs.values(), numbers)) if kwargs else None
            form = function.name, self.inspector.state_key(), self.reader.key(args, numbers), named
            key = form, tuple(numbers)
            call = self.table.calls.get(key) or self._new_call(function, key, args, kwargs)
            if call is None or call.computes_nothing:
                return None
            count = self._count(call)
            if count <= call.located_until or count in _MEASURED_AT:
                self._observe(call, function, args, kwargs, count)
        except Exception:
            self.count_unrecorded()
            return None
        return call

    def _count(self, call: DistinctCall) -> int:
        if call.computes_nothing:
            return 0
        if self.total >= self.max_calls:
            self._end_script()
        self.total += 1
        if self.collecting:
            self.collecting.get(threading.get_ident(), []).append(call)
        self.journal.counts[call.number] = call.count = call.count + 1
        return call.count

    def _take_back(self, call: DistinctCall) -> None:
        self.total -= 1
        self.journal.counts[call.number] = call.count = call.count - 1

    def _end_script(self) -> None:
        """As sys.exit would. If that cannot end the script, or has been caught, the process ends at once."""
        self.journal.write({"reached_limit": True})
        if not self.is_stopping and threading.current_thread() is threading.main_thread():
            self.is_stopping = True
            raise SystemExit(0)
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(Exception):
                stream.flush()
        os._exit(0)

    def _tensors(self, args: Args, kwargs: Kwargs) -> list[Any]:
        return list(self.reader.tensors((*args, *kwargs.values())))

    def _new_call(self, function: Function, key: CallKey, args: Args, kwargs: Kwargs) -> DistinctCall | None:
        caller = self.inspector.locator.caller()
        if caller is None:
            return None
        if known := self.table.known_stand_in(key, caller):
            return known
        site = self.inspector.locator.site()
        if site is None:
            return None
        with self.lock:
            known = self.table.calls.get(key) or self.table.stand_in(key, site, caller)
            return known or (self._add(function, key, site, args, kwargs) if self._is_open() else None)

    def _add(self, function: Function, key: CallKey, site: CallSite, args: Args, kwargs: Kwargs) -> DistinctCall | None:
        tensors = self._tensors(args, kwargs)
        if not all(isinstance(tensor, np.ndarray) or self.inspector.is_real(tensor) for tensor in tensors):
            return None
        layouts = [self.reader.layout(tensor) for tensor in tensors]
        devices = [layout.device for layout in layouts if layout.device]
        event: Event = {
            "name": function.name,
            "args": [self.reader.spell(value) for value in args],
            "kwargs": {name: self.reader.spell(value) for name, value in kwargs.items()},
            "autocast": next(filter(None, map(self.inspector.autocast_dtype, devices)), None),
        }
        call = self.table.add(function.name, key, site, [math.prod(layout.shape) for layout in layouts])
        if call is None:
            self.count_unrecorded()
            return None
        self._write(call, event)
        for device in sorted(set(devices) - self.devices):
            self.devices.add(device)
            self.journal.write({"device": device})
        return call

    def _write(self, call: DistinctCall, event: Event) -> None:
        event["number"] = call.number
        self.journal.write(event)

    def _observe(self, call: DistinctCall, function: Function, args: Args, kwargs: Kwargs, count: int) -> None:
        place = str(self.inspector.locator.site() or "")
        if place not in call.places or count in _MEASURED_AT:
            call.places.add(place)
            call.located_until = _FIRST_LOCATED + 2 * min(len(call.places), _MOST_PLACES)
            self._write(call, {"place": place, "measured": list(self._measure(function, args, kwargs))})

    def _measure(self, function: Function, args: Args, kwargs: Kwargs) -> Iterator[MeasuredValues]:
        for name, value in (*enumerate(args), *kwargs.items()):
            is_read = name != "out" and not (name == 0 and function.ignores_first)
            for tensor in self.reader.tensors((value,)):
                yield self._measure_one(tensor) if is_read else {}

    def _measure_one(self, tensor: Any) -> MeasuredValues:
        try:
            sample = ValueSample(tensor) if isinstance(tensor, np.ndarray) else self.inspector.sample(tensor)
            return measure(sample) if sample else {}
        except Exception:
            # Some tensors cannot be read, such as those inside vmap. Their range stays unknown.
            return {}

    def _results(self, result: Any) -> list[Any]:
        values = result if isinstance(result, (tuple, list)) else (result,)
        return [value for value in values if isinstance(value, self.inspector.tensor_types)]

    def _after(self, call: DistinctCall, function: Function, args: Args, kwargs: Kwargs, result: Any) -> None:
        if not call.has_returned:
            call.has_returned = True
            with contextlib.suppress(Exception):
                self._describe_result(call, function, args, kwargs, result)
        self.watch_gradients([call], args[0] if result is None and function.indexes else result)

    def _describe_result(self, call: DistinctCall, function: Function, args: Args, kwargs: Kwargs, result: Any) -> None:
        inspector, tensors, results = self.inspector, self._tensors(args, kwargs), self._results(result)
        writes = function.in_place or kwargs.get("inplace") or kwargs.get("out") is not None
        # An operator of an extension may write to its arguments, and return nothing.
        writes = writes or (result is None and tensors and ".ops." in function.name)
        inputs = [tensor for tensor in tensors if not isinstance(tensor, np.ndarray)]
        is_new = any(not any(inspector.shares_memory(each, tensor) for tensor in inputs) for each in results)
        if not (writes or is_new) or not all(map(inspector.is_real, results)):
            call.computes_nothing = True
            self._take_back(call)
            self._write(call, {"computes_nothing": True})
            return
        layouts, made = [self.reader.layout(tensor) for tensor in tensors], list(map(inspector.layout, results))
        event: Event = {"results": [{"dtype": layout.dtype, "shape": layout.shape} for layout in made]}
        # A call that names the dtype of its result is left alone by autocast.
        is_left_alone = not made or writes or made[0].dtype in map(inspector.word_for, (*args, *kwargs.values()))
        if not is_left_alone and inspector.autocast_dtype(made[0].device):
            event["dtypes"] = inspector.dtypes_under_autocast(function.name, layouts, made[0])
        call.awaits_gradient = any(layout.needs_grad for layout in layouts)
        self._write(call, event)
