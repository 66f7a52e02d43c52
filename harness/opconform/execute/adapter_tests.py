"""Tests of an adapter itself. One that garbles arrays would have every operator blamed for it."""

import contextlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform_worker.adapter import DTYPES, OPTIONAL_DTYPES
from opconform_worker.protocol import Reply, Status, Task

from .. import dtypes
from ..dtypes import Values
from ..grouping import group_by
from ..targets.launch import RunningTarget
from ..targets.worker import Worker
from .execution import arrays_of

_VIEWS = ("transposed", "stepped", "expanded", "channels_last")


@dataclass(frozen=True)
class Diagnosis:
    subject: str
    said: str
    sound: bool = True


def _ask(worker: Worker, check: str, text: str, inputs: Sequence[Values], layout: str = "", **more: Any) -> Reply:
    """`more` has other fields of the task."""
    count, arrays = len(inputs), tuple(map(dtypes.to_wire, inputs))
    return worker.run([Task(check, "eager", 60, text, ("x", "y")[:count], arrays, (layout,) * count, **more)])[0]


def _failure(reply: Reply) -> str:
    return reply.message[:200] or reply.status.value


def _samples(dtype: str) -> list[Values]:
    values: Any
    if dtype == "bool":
        values = [True, False, False, True, True, False]
    elif dtype in dtypes.INTS:
        info: Any = np.iinfo(dtype)
        values = np.array([info.min, info.max, info.max - 1, 0, 1, 2], dtype)
    else:
        form = dtypes.format_of(dtype)
        values = np.array([form.max, form.least, 1 + 2 * form.u, -0.0, np.nan, -np.inf])
        if dtype in dtypes.COMPLEX:
            values = np.stack([values, values[::-1]], -1).view(complex)[:, 0]
    whole = dtypes.cast(values, dtype)
    return [whole.reshape(2, 3), whole[2, ...], whole[:0].reshape(2, 0)]


def _difference(sent: Values, reply: Reply) -> str:
    if reply.status is not Status.OK:
        return _failure(reply)
    (back,) = arrays_of(reply.outputs)
    if back is None or (back.dtype, back.shape) != (sent.dtype, sent.shape):
        came = "None" if back is None else f"{back.dtype.name} of shape {list(back.shape)}"
        return f"shape {list(sent.shape)} comes back as {came}"
    # As text, NaN equals NaN whatever its payload, and zeros keep their signs.
    first, second = (
        str(dtypes.widen(each).astype(complex if each.dtype.kind == "c" else object).tolist()) for each in (sent, back)
    )
    return "" if first == second else f"{sent.tolist()} comes back as {back.tolist()}"


def _round_trips(worker: Worker, subject: str, names: Sequence[str]) -> Iterator[Diagnosis]:
    if not names:
        return
    exact, lacking = [], []
    for dtype in names:
        answers = [(sent, _ask(worker, "layout", "x", [sent])) for sent in _samples(dtype)]
        if answers[0][1].status is Status.UNSUPPORTED:
            lacking.append(dtype)
        elif wrong := next(filter(None, (_difference(*answer) for answer in answers)), ""):
            yield Diagnosis(subject, f"{dtype}: {wrong}", sound=False)
        else:
            exact.append(dtype)
    yield Diagnosis(subject, f"{len(exact)} round-trip{'; it has no ' * bool(lacking)}{', '.join(lacking)}")


def _views(worker: Worker, dtype: str) -> Iterator[Diagnosis]:
    values = np.broadcast_to(dtypes.cast(np.arange(24), dtype).reshape(2, 3, 4), (2, 2, 3, 4)).copy()
    states: dict[str, list[str]] = {}
    for layout in _VIEWS:
        reply = _ask(worker, "layout", "x", [values], layout)
        if reply.status is not Status.UNSUPPORTED and (wrong := _difference(values, reply)):
            yield Diagnosis("views", f"{layout}: {wrong[:200]}", sound=False)
        elif not reply.has_views:
            states.setdefault("are not in the framework", []).append(layout)
        else:
            state = {False: "keep their strides", True: "are copied", None: "have the right values"}[reply.contiguous]
            states.setdefault(state, []).append(layout)
    if states:
        # A framework may copy for one kind of view; if all are copies, no case of strides tests anything.
        sound = list(states) != ["are copied"]
        said = "; ".join(f"{', '.join(layouts)} {state}" for state, layouts in states.items())
        yield Diagnosis("views", said if sound else f"{said}; an adapter without views says views = False", sound)


def _derivatives(worker: Worker, real: str, lacks: Collection[str]) -> Iterator[Diagnosis]:
    """Those of x * y, or else of x @ y on 1 x 1 matrices, since a framework may lack one of the two."""
    numbers = np.array([3 + 4j, 2 - 5j, 0.5 + 2j, 1.5 - 1j, -2 + 0.25j]).reshape(5, 1, 1)
    for check, dtype in (("grad", real), ("grad", "complex64"), ("grad2", real), ("jvp", real)):
        if check in lacks or dtype in lacks:
            continue
        x, y, c, s, t = dtypes.cast(numbers, dtype)
        expected = {"grad": [c * y.conj(), c * x.conj()], "grad2": [c * t, c * s], "jvp": [s * y + x * t]}[check]
        subject = f"{'complex ' * (dtype in dtypes.COMPLEX)}{check}"
        cotangents, tangents = (dtypes.to_wire(c),), (dtypes.to_wire(s), dtypes.to_wire(t))
        for text in ("x * y", "x @ y"):
            reply = _ask(worker, check, text, [x, y], wrt=(0, 1), cotangents=cotangents, tangents=tangents)
            if reply.status is Status.OK:
                break
        else:
            yield Diagnosis(
                subject, f"not tested: {_failure(reply)}", reply.status in (Status.UNSUPPORTED, Status.RAISED)
            )
            continue
        got = [np.zeros_like(x) if each is None else each for each in arrays_of(reply.outputs)]
        if len(got) == len(expected) and all(
            a.shape == b.shape and np.allclose(dtypes.widen(a), dtypes.widen(b), 1e-3)
            for a, b in zip(got, expected, strict=True)
        ):
            yield Diagnosis(subject, "right")
            continue
        shown = [", ".join(str(each.ravel().tolist()) for each in side) for side in (got, expected)]
        hint = "; PyTorch's convention is conj(vjp(conj(cotangent))) of JAX's" * (dtype in dtypes.COMPLEX)
        yield Diagnosis(subject, f"for {text} it gives {shown[0]}, not {shown[1]}{hint}", sound=False)


def examine(target: RunningTarget) -> list[Diagnosis]:
    """What the adapter says that it lacks is named, and not tried."""
    lacks = target.info.lacks
    plain = next(
        (name for name in ("float32", *dtypes.GROUPS["floats"], *dtypes.GROUPS["ints"]) if name not in lacks), "float32"
    )
    with contextlib.closing(target.worker()) as worker:
        return [
            *(Diagnosis("lacks", f"{', '.join(names)} ({why})") for why, names in group_by(lacks, lacks.get).items()),
            *_round_trips(worker, "dtypes", [name for name in DTYPES if name not in lacks]),
            *_round_trips(worker, "float8", [name for name in OPTIONAL_DTYPES if name not in lacks]),
            *_views(worker, plain),
            *(_derivatives(worker, plain, lacks) if dtypes.inexact(plain) else ()),
        ]
