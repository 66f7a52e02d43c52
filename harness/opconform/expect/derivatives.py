"""Which derivatives a case has, and in which directions they are taken."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from .. import dtypes
from ..cases.case import Case, Directions, Through, generator
from ..cases.settings import LONG
from ..dtypes import Values
from ..spec.spec import Spec
from ..spec.strategies import REAL_SIZE, strategy_of
from .expectation import Expected, Place, argument_at


class DerivativeRequest(NamedTuple):
    """The inputs and the outputs that derivatives are taken between, and the weights of each."""

    checks: list[str]
    inputs: list[Place]
    outputs: list[int]
    cotangents: list[Values]
    tangents: list[Values]  # only with grad2 or jvp


def differentiable_inputs(spec: Spec, case: Case) -> list[Place]:
    places: list[Place] = []
    for name in spec.tensors:
        arg, value = spec.args[name], case.args[name]
        if not arg.grad or value is None or name in case.scalars or name in case.without_gradient:
            continue
        if spec.kind.sampler and not arg.overwritten:
            continue
        arrays = enumerate(value) if isinstance(value, list) else [(None, value)]
        places += [(name, position) for position, array in arrays if dtypes.inexact(dtypes.name_of(array.dtype))]
    return places


def _uniform_parts(rng: np.random.Generator, shape: tuple[int, ...], is_complex: bool) -> Values:
    """Real and imaginary parts. Long imaginary ones that nobody needs are passed over in the stream."""
    if is_complex or math.prod(shape) < LONG:
        return rng.uniform(0.5, 1.5, (2, *shape))
    parts = rng.uniform(0.5, 1.5, (1, *shape))
    rng.bit_generator.advance(parts.size)  # type: ignore[attr-defined]
    return parts


def _directions(case: Case, purpose: str, likes: Sequence[tuple[tuple[int, ...], str]]) -> list[Values]:
    """Random cotangents or tangents, of the given shapes and dtypes."""
    rng = generator(case.id, case.seed, purpose)
    directions = []
    for shape, dtype in likes:
        parts = _uniform_parts(rng, shape, dtype in dtypes.COMPLEX)
        # Long ones keep to one sign, which is what makes a narrow accumulator stall.
        if math.prod(shape) < LONG or strategy_of(case.strategy).balanced_cotangents:
            parts *= 2 * rng.integers(0, 2, parts.shape) - 1
        elif case.strategy == REAL_SIZE:
            # Most do. Were they all alike, the gradient of a normalisation would cancel, and hide small errors.
            np.negative(parts, out=parts, where=rng.random(parts.shape, np.float32) < 0.25)
        if strategy_of(case.strategy).unit_cotangents or case.directions == Directions.ONES:
            parts[0], parts[1:] = 1, 0
        elif case.directions == Directions.COUNTING:
            parts[0], parts[1:] = 1 + np.arange(math.prod(shape)).reshape(shape) % 5, 1
        values = parts[0] + 1j * parts[1] if dtype in dtypes.COMPLEX else parts[0]
        values = dtypes.cast_input(values, dtype)
        # float32 holds these exactly, in a quarter of the room.
        is_long_and_narrow = values.size >= LONG and dtype in dtypes.FLOATS and dtype != "float64"
        directions.append(values.astype(np.float32, copy=False) if is_long_and_narrow else dtypes.widen(values))
    return directions


def derivative_request(
    case: Case, checks: list[str], inputs: list[Place], outputs: Mapping[int, Expected]
) -> DerivativeRequest:
    """`outputs` has the differentiable ones, by position."""
    outputs = {position: outputs[position] for position in Through(case.through).among(list(outputs))}
    cotangents = _directions(case, "cotangent", [(output.value.shape, output.dtype) for output in outputs.values()])
    tangents = []
    if checks != ["grad"]:
        arrays = [argument_at(case.args, place) for place in inputs]
        tangents = _directions(case, "tangent", [(array.shape, dtypes.name_of(array.dtype)) for array in arrays])
    return DerivativeRequest(checks, inputs, list(outputs), cotangents, tangents)
