"""Other programs from one: with fewer calls, other names or other lengths. They need not be valid."""

import itertools
import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from .. import dtypes
from .program import Call, Draw, Layout, ProgramInput, SpecProgram
from .reference.estimate import Estimate
from .reference.evaluation import Evaluation, Specs, spec_of

#: An input that stands in for a result of up to this many elements has that result's very values.
_MOST_LISTED = 4096
#: Parameters that hold the lengths of axes.
_LENGTHS = ("shape", "normalized_shape", "length", "rows", "columns", "count", "k")


def _with_tensors(call: Call, names: Mapping[str, str]) -> Call:
    def rename(name: str) -> str:
        return names.get(name, name)

    tensors = {arg: rename(n) if isinstance(n, str) else tuple(map(rename, n)) for arg, n in call.tensors.items()}
    return call.but(tensors=tensors, result=rename(call.result))


def renamed(program: SpecProgram, names: Mapping[str, str]) -> SpecProgram:
    return program.but(
        inputs=tuple(each.but(name=names.get(each.name, each.name)) for each in program.inputs),
        calls=tuple(_with_tensors(call, names) for call in program.calls),
        outputs=tuple(dict.fromkeys(names.get(name, name) for name in program.outputs)),
    )


def _numbered(program: SpecProgram, first: int = 0) -> SpecProgram:
    """With its inputs in the order of their use, so that equal programs read alike."""
    given = {each.name: each for each in program.inputs}
    used = [*(name for call in program.calls for name in call.operands), *program.outputs]
    inputs = [name for name in dict.fromkeys(used) if name in given]
    results = [name for name in dict.fromkeys(call.result for call in program.calls) if name not in given]
    names = {name: f"{stem}{n}" for stem, own in (("x", inputs), ("v", results)) for n, name in enumerate(own, first)}
    return renamed(program.but(inputs=tuple(given[name] for name in inputs)), names)


def needed_calls(program: SpecProgram, names: Collection[str]) -> list[int]:
    """The positions of the calls that these tensors depend on. Any write may reach them through a view."""
    needed, positions = set(names), []
    for position, call in reversed(list(enumerate(program.calls))):
        if call.writes or call.result in needed:
            needed.update(call.operands)
            positions.append(position)
    return positions[::-1]


def pruned(program: SpecProgram) -> SpecProgram:
    """Without what nothing uses."""
    return _numbered(program.but(calls=tuple(program.calls[at] for at in needed_calls(program, program.outputs))))


def joined(programs: Sequence[SpecProgram]) -> SpecProgram:
    firsts = itertools.accumulate((len(each.inputs) + len(each.calls) for each in programs), initial=0)
    parts = list(map(_numbered, programs, firsts))
    fields: dict[str, Any] = {
        name: [item for part in parts for item in getattr(part, name)] for name in ("inputs", "calls", "outputs")
    }
    return _numbered(SpecProgram(**fields, differentiated=programs[0].differentiated))


def drawn_like(values: Any, dtype: str, scale: int, seed: int = 0) -> Draw:
    """Other numbers in the same range."""
    finite = np.asarray(values, float)[np.isfinite(np.asarray(values, float))]
    scale = scale if dtypes.inexact(dtype) else 1
    low, high = (float(np.clip(end(finite) if finite.size else 0, -1e12, 1e12)) for end in (np.min, np.max))
    return Draw(seed=seed, low=math.floor(low * scale), high=math.ceil(high * scale), scale=scale)


def _stand_in(name: str, result: Estimate, is_row_major: bool) -> ProgramInput:
    values = dtypes.widen(dtypes.cast_input(result.value, result.dtype), np.float64).ravel()
    source = drawn_like(values, result.dtype, 32) if values.size > _MOST_LISTED else tuple(values.tolist())
    layout: Layout = "" if is_row_major or len(result.shape) < 2 else "transposed"
    return ProgramInput(name="x0", dtype=result.dtype, shape=result.shape, source=source, layout=layout).but(name=name)


def with_only(program: SpecProgram, evaluation: Evaluation, kept: Collection[int]) -> SpecProgram:
    """The calls at these positions. Inputs stand in for the results of the others, and what is left over is output."""
    calls = [call for position, call in enumerate(program.calls) if position in kept]
    stand_ins: dict[str, ProgramInput] = {}
    for position, (call, evaluated) in enumerate(zip(program.calls, evaluation.calls, strict=True)):
        if position not in kept and (not call.writes or call.result in stand_ins):
            stand_ins[call.result] = _stand_in(call.result, evaluated.result, evaluated.is_row_major)
    read = {name for call in calls for name in call.operands[call.writes :]}
    results = dict.fromkeys(call.result for call in calls)
    outputs = tuple(name for name in results if name in program.outputs or name not in read) or tuple(results)[-1:]
    return pruned(program.but(inputs=(*program.inputs, *stand_ins.values()), calls=tuple(calls), outputs=outputs))


def one_call(program: SpecProgram, evaluation: Evaluation, position: int) -> SpecProgram:
    """A cast is then not in place, since an input keeps its dtype."""
    alone = with_only(program, evaluation, [position])
    (call,) = alone.calls
    return alone.but(calls=(call.but(result="v0"),), outputs=("v0",)) if call.op == "astype" else alone


def without(program: SpecProgram, evaluation: Evaluation, dropped: Collection[int]) -> SpecProgram:
    return with_only(program, evaluation, set(range(len(program.calls))) - set(dropped))


def bypassing(program: SpecProgram, position: int, operand: str) -> SpecProgram:
    """The call's operand takes the place of its result."""
    calls = program.calls
    return pruned(
        renamed(program.but(calls=calls[:position] + calls[position + 1 :]), {calls[position].result: operand})
    )


def with_call(program: SpecProgram, position: int, call: Call) -> SpecProgram:
    return pruned(program.but(calls=(*program.calls[:position], call, *program.calls[position + 1 :])))


def _cropped(given: ProgramInput, lengths: Mapping[int, int], is_index: bool) -> ProgramInput:
    shape = tuple(lengths.get(length, length) for length in given.shape)
    if isinstance(given.source, Draw):
        return given.but(shape=shape)
    values = np.resize(np.array(given.source), given.shape)[tuple(map(slice, shape))]
    # An index is taken to be for the shortest axis that holds it.
    limit = min((old for old in lengths if old > values.max()), default=0) if is_index else 0
    return given.but(shape=shape, source=tuple(np.ravel(values % lengths[limit] if limit else values).tolist()))


def _refitted(call: Call, lengths: Mapping[int, int], before: tuple[int, ...], now: tuple[int, ...]) -> Call:
    """With parameters that suit its first tensor, whose shape has changed."""
    params = dict(call.params)
    for name in params.keys() & _LENGTHS:
        value = params[name]
        params[name] = [lengths.get(n, n) for n in value] if isinstance(value, list) else lengths.get(value, value)
    length = now[params["axis"]] if now and type(params.get("axis")) is int and params["axis"] < len(now) else 0
    if call.op == "narrow" and length != before[params["axis"]]:
        spare = min(before[params["axis"]] - call.params["length"], length // 2)
        params |= {"length": length - spare, "start": min(params["start"], spare)}
    elif call.op == "split" and isinstance(params["sizes"], list) and sum(params["sizes"]) != (length or now[0]):
        params["sizes"] = [(length or now[0]) // 2, ((length or now[0]) + 1) // 2]
    elif call.op == "arange":
        count = math.ceil((params["stop"] - params["start"]) / params["step"])
        params["stop"] = params["start"] + params["step"] * lengths.get(count, count)
    return call.but(params=params)


def resized(program: SpecProgram, evaluation: Evaluation, specs: Specs, wanted: Mapping[int, int]) -> SpecProgram:
    """With other lengths for axes of these lengths. Those that follow from them are learned call by call."""
    lengths, waiting = dict(wanted), {each.name: each for each in program.inputs}
    now, inputs, calls = Evaluation(specs), [], []
    for call, before in zip(program.calls, evaluation.calls, strict=True):
        for arg, names in call.tensors.items():
            for name in (name for name in ((names,) if isinstance(names, str) else names) if name in waiting):
                inputs.append(_cropped(waiting.pop(name), lengths, spec_of(specs, call).args[arg].index is not None))
                now.add_input(inputs[-1])
        shapes = [each[call.operands[0]].shape if call.operands else () for each in (evaluation, now)]
        calls.append(_refitted(call, lengths, *shapes))
        now.add_call(calls[-1])
        pairs = zip(before.result.shape, now.calls[-1].result.shape, strict=False)
        lengths = {old: new for old, new in pairs if new < old} | lengths
    return _numbered(program.but(inputs=(*inputs, *waiting.values()), calls=tuple(calls)))
