"""An operator's results on a target, cached with the tape that they follow from.

Judging is a function of the workers' answers. So a later run makes every call again, and if all answers have the same
bits, it has the same results. If one differs, the whole operator is judged.
"""

import dataclasses
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..cases.case import Case
from ..execute.calls import Renderer
from ..expect import cache, disk_cache
from ..judge.tolerances import Table
from ..spec.spec import Spec
from ..store.results import Batch
from ..store.tables import Packed
from ..targets.connection import Request
from ..targets.launch import RunningTarget
from ..terms import GATING, Verdict
from .selection import Selection
from .tape import Tape, Turn

_MOST_BYTES = 64 << 20


def _hollow(case: Case) -> Case:
    """The case without its tensors' values, which a call's text does not depend on."""

    def hollow(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(hollow, value))
        large = isinstance(value, np.ndarray) and value.size > 1
        return np.broadcast_to(np.zeros((), value.dtype), value.shape) if large else value

    return dataclasses.replace(case, args={name: hollow(value) for name, value in case.args.items()}, expect=None)


class Memo:
    """`rest` has whatever else decides the operator's cases and results."""

    def __init__(self, spec: Spec, live: RunningTarget, selection: Selection, table: Table, rest: object) -> None:
        self.spec, self.live, self.tape = spec, live, Tape(live.dial)
        self.batches: list[Batch] = []
        self.key = [
            cache.machinery(".", "../opconform_worker"),
            [spec.document.data, *(library.digest for library in (spec.library, *spec.added.values()))],
            dataclasses.replace(selection, ops=(), tolerances=""),
            table.files,
            [live.name, live.target.framework.speaks, *(live.facts[key] for key in ("framework", "version", "modes"))],
            rest,
        ]
        # The scripts of failing results also name the build, its settings and its adapter.
        self.build = repr((live.target, live.facts, live.allowance))

    def close(self) -> None:
        self.tape.close()

    def recall(self, render: Renderer) -> Sequence[Batch] | None:
        """The earlier batches, if the target repeats the answers that they were judged from."""
        if (stored := disk_cache.read(self.key)) is None:
            return None
        # A cache is data. The calls that are sent are written from the spec again, and it only chooses among them.
        forms = {form.name: form for form in self.spec.forms.get(self.live.target.framework.speaks, ())}
        written = [render(forms[name], cache.unpacked_case(case)) for name, case in stored["calls"]]
        calls = [rendered.outline for rendered in written if rendered]
        turns = (
            Turn(line, Request([calls[place] for place in asked[0]], asked[1].tobytes(), *asked[2:]), digest)
            if asked
            else Turn(line)
            for line, asked, digest in stored["turns"]
        )
        if not self.tape.repeats(turns) or stored["build"] not in (None, self.build):
            return None
        return [
            Batch(self.spec.op, dtype, self.live.name, Packed(rows.tobytes(), count), plain=plain)
            for dtype, rows, count, plain in stored["batches"]
        ]

    def keep(self, render: Renderer) -> None:
        """Store `batches`, which must be all of the operator's, with the tape."""
        requests = [turn.request for turn in self.tape.turns if turn.request]
        verdicts = {result.verdict for batch in self.batches for result in batch.results}
        if Verdict.ERROR in verdicts or sum(len(request.rest) for request in requests) > _MOST_BYTES:
            return
        used = dict.fromkeys(repr(call) for request in requests for call in request.calls)
        places = {call: place for place, call in enumerate(used)}
        sources = [render.sources[self.live.target.framework.speaks, call] for call in used]
        turns = [
            (line, asked and [[places[repr(call)] for call in asked.calls], _bytes(asked.rest), *asked[2:]], digest)
            for line, asked, digest in self.tape.turns
        ]
        batches = [
            (batch.dtype, _bytes(Packed.of(batch).image), len(batch.results), batch.plain) for batch in self.batches
        ]
        calls = [(form.name, cache.packed_case(_hollow(case))) for form, case in sources]
        build = self.build if verdicts & GATING else None
        disk_cache.write(self.key, {"calls": calls, "turns": turns, "batches": batches, "build": build})


def _bytes(content: bytes) -> Any:
    return np.frombuffer(content, np.uint8)
