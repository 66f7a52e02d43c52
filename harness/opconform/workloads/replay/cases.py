"""From a spec call to a case: each tensor gets values that fit both its record and the spec."""

import dataclasses
import hashlib
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from opconform_worker.views import Strided

from ... import dtypes
from ...cases import ids
from ...cases.building import domain_of, promoted, remade
from ...cases.case import Case, generator, shaped
from ...cases.draws import Source
from ...cases.matrices import matrix
from ...cases.real_values import RealValues
from ...cases.settings import Role, Setting, typed
from ...dtypes import Values
from ...errors import InputError
from ...expect.compute import reference
from ...ref.marks import Sort
from ...spec.expressions import DType, Shaped, expression, resolve
from ...spec.kinds import Shape
from ...spec.model import as_list
from ...spec.spec import Spec
from ...spec.strategies import WORKLOAD
from ..mapping.parameters import in_own_sequence
from ..records import Pattern, SpecCall, TensorSummary
from . import strides, values
from .batch_axes import items_of
from .plan import recipe_of

#: A scalar reference may have to work out each distinct tuple of operands on Arb, so large tensors repeat a pool.
_POOL, _BROADCAST_POOL = 4096, 8


def spec_of(spec: Spec, call: SpecCall) -> Spec:
    """The call's variant. That of a stored run may be from other specs than today's."""
    variant = spec.variants.get(call.variant) if call.variant else spec
    if variant is None or not {*call.tensors, *call.params, *call.scalars} <= variant.args.keys():
        raise InputError(f"the spec of {spec.op} does not take a call of the workload as the run stored it")
    return variant


def mix_of(spec: Spec, call: SpecCall) -> tuple[str, ...]:
    """The one dtype that the call has, or that of each tensor if they differ."""
    for name, arg in spec.args.items():
        if arg.is_case_dtype:
            return (dtypes.canonical(call.params.get(name) or spec.dtypes[0]),)
    given = [name for name in spec.tensors if call.tensors.get(name)]
    following = [name for name in given if spec.args[name].follows or spec.args[name].dtypes]
    names = [items_of(call.tensors[name])[0].dtype for name in following]
    return tuple(names if len(set(names)) > 1 else names[:1] or spec.dtypes[:1])


def arguments_of(spec: Spec, call: SpecCall) -> tuple[dict[str, Any], frozenset[str]]:
    """The arguments, with a `Shaped` for each tensor; and the names of those that are left out."""
    mix, args = mix_of(spec, call), dict[str, Any].fromkeys(spec.args)
    for name, value in call.tensors.items():
        items = [Shaped(item.shape, DType(item.dtype)) for item in items_of(value)]
        args[name] = items if isinstance(value, tuple) else items[0]
    args |= {name: shaped(_number(number, mix)) for name, number in call.scalars.items()}
    given = {name: mix[0] for name in spec.params if spec.args[name].is_case_dtype} | dict(call.params)
    args |= {name: typed(spec.args[name], in_own_sequence(spec, name, value)) for name, value in given.items()}
    omitted = frozenset(spec.args.keys() - {*call.tensors, *call.scalars, *given})
    # Only a default, which is the spec's own, may be an expression.
    defaults = [name for name in spec.params if name in omitted]
    return args | {name: typed(spec.args[name], resolve(spec.args[name].default, args)) for name in defaults}, omitted


def case_id(spec: Spec, call: SpecCall) -> str:
    """A forward call and its backward one share a case."""
    inputs = recipe_of(dataclasses.replace(call, grad=(), output=True))
    args, omitted = arguments_of(spec, call)
    label = f"{WORKLOAD}.{hashlib.sha256(inputs.encode()).hexdigest()[:8]}"
    return ids.case_id(spec.op, "+".join(mix_of(spec, call)), label, ids.signature(spec, args, omitted, {}))


def _number(number: bool | int | float | complex, mix: tuple[str, ...]) -> Values:
    """A Python operand. An integer beside integers has their dtype."""
    fits = type(number) is int and mix[0] in dtypes.INTS and np.iinfo(mix[0]).min <= number <= np.iinfo(mix[0]).max
    return np.array(number, mix[0] if fits else None)


def _symbols(spec: Spec, args: dict[str, Any]) -> Iterator[tuple[str, int]]:
    """Those that stand alone for one axis, at either end of a shape. They are the ones that bound indices."""
    single = {name for name in spec.symbols if not isinstance(spec.model.dims.get(name, [0])[0], list)}
    for name in spec.tensors:
        pattern = spec.args[name].shape
        for way in (1, -1) if isinstance(pattern, list) and isinstance(args[name], Shaped) else ():
            for entry, size in zip(as_list(pattern)[::way], args[name].shape[::way], strict=False):
                if entry in single:
                    yield entry, size
                elif isinstance(entry, str):
                    break


class _CallBuilder:
    def __init__(self, spec: Spec, call: SpecCall, name: str, seed: int) -> None:
        self.spec, self.call, self.id, self.seed = spec, call, name, seed
        self.mix, self.rng = mix_of(spec, call), generator(name, seed)
        self.args, self.omitted = arguments_of(spec, call)
        self.scope = {**dict(reversed(list(_symbols(spec, self.args)))), **self.args}
        self.signature = ids.signature(spec, self.args, self.omitted, {})
        shapes = {name: self.args[name] for name in spec.tensors}
        setting = Setting(spec, self.mix, Role.REAL_SIZE, shapes, {}, self.omitted, {}, self.scope, {}, self.signature)
        self.unrecorded = RealValues(setting, "", self.rng)
        self.large_shapes = sorted({each.shape for _, each in setting.tensors() if each.size > 1}, key=math.prod)
        self._shuffles: dict[Shape, Values] = {}
        self.layouts: dict[str, str] = {}

    def case(self) -> Case:
        call = self.call
        self.args |= {name: _number(number, self.mix) for name, number in call.scalars.items()}
        for name in (name for name in self.spec.tensors if name in call.tensors):
            value = call.tensors[name]
            if isinstance(value, tuple):
                self.args[name] = [self._tensor(name, item, f"{name}.{at}") for at, item in enumerate(value)]
            else:
                self.args[name] = self._tensor(name, value, name)
        return Case(
            id=self.id,
            op=self.spec.op,
            dtype="+".join(self.mix),
            promoted=promoted(self.mix),
            strategy=WORKLOAD,
            signature=self.signature,
            seed=self.seed,
            args=self.args,
            omitted=self.omitted,
            scalars=frozenset(call.scalars),
            layouts=self.layouts,
            derivatives=("grad",) if call.grad and "grad" not in self.spec.model.skip else (),
            without_gradient=frozenset(call.tensors.keys() - set(call.grad)),
        )

    def _tensor(self, name: str, tensor: TensorSummary, place: str) -> Values:
        drawn = self._drawn(name, tensor)
        if tensor.pattern is Pattern.SORTED and tensor.ndim:
            drawn = np.sort(drawn)
        if self.spec.args[name].make:
            drawn = remade(self.spec, name, drawn, {**self.scope, **self.args, "rng": self.rng})
        drawn = values.with_fill(self.rng, tensor, dtypes.cast_input(drawn, tensor.dtype))
        layout: Strided | None = strides.layout_of(tensor.shape, tensor.strides)
        if layout is None:
            return drawn
        self.layouts[place] = strides.name_of(layout)
        return layout.with_repeats(drawn)

    def _drawn(self, name: str, tensor: TensorSummary) -> Values:
        arg, shape = self.spec.args[name], tensor.shape
        domain = domain_of(self.spec, name, tensor.dtype, self.scope)
        source = Source(self.rng, tensor.dtype, domain, arg.range, self.spec.kind.elementwise)
        if arg.overwritten:
            return np.full(shape, 7)
        if arg.index is not None:
            bound, unique = (expression(v)(self.scope) if isinstance(v, str) else v for v in (arg.index, arg.unique))
            return values.indices(self.rng, tensor, shape, bound, unique)
        if arg.matrix:
            return matrix(source, arg.matrix[0], shape)
        if tensor.dtype == "bool":
            return values.booleans(self.rng, tensor, shape)
        is_recorded = any(number is not None for number in (tensor.low, tensor.high, tensor.scale))
        # A sampler's law is tested on the values that its spec chooses, and a range says little of complex numbers.
        if not is_recorded or self.spec.kind.sampler or tensor.dtype in dtypes.COMPLEX:
            return self.unrecorded.draw(source, shape)
        if not (count := self._pool_size(shape)):
            return self._like(tensor, source, shape)
        if shape not in self._shuffles:
            self._shuffles[shape] = self.rng.integers(0, count, shape, np.uint16)
        return np.asarray(self._like(tensor, source, (count,))[self._shuffles[shape]])

    def _pool_size(self, shape: Shape) -> int:
        """Zero for none. Operands that float64 can judge need none, and their broadcasts would repeat a few values."""
        largest = max(map(math.prod, self.large_shapes), default=0)
        if reference(self.spec)[1] is not Sort.SCALAR or largest <= _POOL or shape not in self.large_shapes:
            return 0
        if len(self.large_shapes) == 1:
            return _POOL
        if all(dtype in dtypes.FLOATS and dtype != "float64" for dtype in self.mix):
            return 0
        return _POOL // _BROADCAST_POOL if shape == self.large_shapes[-1] else _BROADCAST_POOL

    def _like(self, tensor: TensorSummary, source: Source, shape: Shape) -> Values:
        if tensor.dtype in dtypes.FLOATS:
            return source.admitted(values.reals(self.rng, tensor, shape))
        low, high = source.span
        low, high = (low if tensor.low is None else tensor.low), (high if tensor.high is None else tensor.high)
        return source.admitted(values.integers(self.rng, tensor, shape, math.ceil(low), math.floor(high)))


def case_of(spec: Spec, call: SpecCall, name: str, seed: int) -> Case:
    """`spec` is the call's variant, and `name` its id. Raises one of `UNFIT` if no valid inputs can be drawn."""
    return _CallBuilder(spec, call, name, seed).case()
