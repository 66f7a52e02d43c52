"""A step for any operator of the catalogue, on one of the shapes and options that its spec lists."""

import contextlib
from typing import Any

import numpy as np

from ... import dtypes
from ...cases.building import Recipe, build
from ...cases.case import Case
from ...cases.settings import FREE, GIVEN, UNFIT, Role, is_long, make_setting, variables
from ...errors import InputError
from ...expect.compute import probe
from ...spec.model import as_list
from ...spec.spec import Spec
from ..program import Invalid
from ..reference.outline import takes
from . import elementwise
from .builder import DTYPES, Builder

#: Their values are listed one by one in a program.
_MOST_ELEMENTS = 600
#: These mostly run as one library call, with nothing around them for a compiler to fuse.
_RARE_FAMILIES = ("special", "fft", "complex")
#: The shapes of their results depend on values, so they end a graph.
_DYNAMIC = ("nonzero", "masked_select", "unique", "unique_consecutive", "bincount", "one_hot", "repeat", "ctc_loss")


def _outputs(spec: Spec) -> list[int]:
    """Those that have one right value, and are real. A range is off by rounding only."""
    real = [each.dtype != "complex" and (each.unique or not spec.tensors) for each in spec.outputs.values()]
    return [position for position, is_real in enumerate(real) if is_real]


def can_be_called(spec: Spec) -> bool:
    return not spec.kind.sampler and bool(_outputs(spec)) and any(takes(spec, name) for name in DTYPES)


def is_usual(spec: Spec) -> bool:
    """Whether programs have it unless they are asked to."""
    is_rare = spec.family in _RARE_FAMILIES or spec.kind.name == "matrix" or spec.op in _DYNAMIC
    return can_be_called(spec) and not is_rare


def _case(b: Builder, spec: Spec, x: str) -> Case:
    """In the dtype of x, and in its shape where the spec leaves that free."""
    dtype = (
        b[x].dtype if b[x].dtype in spec.dtypes else b.any_dtype([n for n in DTYPES if n in spec.dtypes] or ["int16"])
    )
    choices: dict[str, Any] = {}
    for name, values in variables(spec).items():
        short = [each for each in values if not is_long(each)] or values[:1]
        choices[name] = short[0] if name == GIVEN or b.chance(0.5) else b.pick(*short)
    if FREE in choices and b[x].shape and b[x].value.size <= _MOST_ELEMENTS and spec.kind.name != "matrix":
        choices[FREE] = (b[x].shape,)
    with contextlib.suppress(*UNFIT, InputError):
        setting = make_setting(spec, (dtype,), choices, Role.COMBINATION)
        is_small = not setting.empty and setting.largest <= _MOST_ELEMENTS
        if is_small and (case := build(spec, Recipe(setting, (dtype,)), b.rng.randrange(1000), probe(spec))):
            return case
    raise Invalid("these choices do not go together")


def _tensor(b: Builder, spec: Spec, name: str, values: Any, x: str) -> str:
    arg, dtype = spec.args[name], dtypes.name_of(values.dtype)
    if dtype not in DTYPES:
        raise Invalid(f"programs have no {dtype}")
    if arg.make or arg.matrix or arg.domain or arg.int_domain or arg.range or not arg.follows:
        return b.given(values)
    if name == spec.tensors[0] and (b[x].shape, b[x].dtype) == (values.shape, dtype) and b.chance(0.8):
        return x
    given = b.operand(values.shape, dtype)
    # Something exact comes before it, for a compiler to fuse.
    fused = (
        b.attempt(lambda: elementwise.unary(b, b.pick("negative", "abs", "floor"), given)) if b.chance(0.3) else None
    )
    return fused or given


def any_operator(b: Builder, op: str, x: str) -> str:
    spec = b.specs[op]
    variants = [
        each for each in spec.variants.values() if can_be_called(each) and len(each.outputs) == len(spec.outputs)
    ]
    spec = b.pick(*variants) if variants and b.chance(0.3) else spec
    case = _case(b, spec, x)
    args = {name: value for name, value in case.args.items() if name not in case.omitted}
    for name in (name for name in spec.tensors if name in args):
        names = [_tensor(b, spec, name, np.asarray(each), x) for each in as_list(args[name])]
        args[name] = names if spec.args[name].count else names[0]
    return b.call_with(op, args, variant=spec.variant, output=b.pick(*_outputs(spec)))
