"""Integer parameters that no float of the dtype's width holds, which show a kernel that passes them through one."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..spec.spec import Spec
from .draws import Source
from .settings import Choices, Role, Setting, settings

BEYOND_FLOATS = {"int32": 2**24 + 1, "int64": 2**53 + 1}


def _is_whole(value: Any) -> bool:
    return type(value) is int or (type(value) is float and value.is_integer())


def _stays_integral(spec: Spec) -> bool:
    """Whether it only selects, adds and multiplies integers. Of other operators, a parameter may be an exponent."""
    gives_floats = any(output.dtype in ("float", "complex", *dtypes.FLOATS) for output in spec.outputs.values())
    return not gives_floats and (spec.accuracy in ("exact", "arithmetic") or spec.kind.multiplies)


def _operand_parameters(central: Setting) -> list[str]:
    """Those that are numbers of the case's dtype, as a fill value is and an offset is not: they may be floats."""
    spec = central.spec
    if "float32" not in spec.dtypes or not _stays_integral(spec):
        return []
    with_floats = settings(spec, ("float32",), 0)
    may_be_float = [name for name in spec.params if any(type(each.params[name]) is float for each in with_floats)]
    return [name for name in may_be_float if _is_whole(central.params[name])]


def _keeping_order(central: Setting, names: list[str], name: str, value: int) -> Choices:
    """The parameters that `name` would pass on its way to `value` move too, so that a minimum stays below a maximum."""
    sign, params = (1 if value > 0 else -1), central.params
    passed = [each for each in names if sign * params[each] > sign * params[name]]
    passed.sort(key=lambda each: sign * params[each])
    return {each: value + sign * 2 * place for place, each in enumerate([name, *passed])}


def with_big_parameters(central: Setting, dtype: str) -> Iterator[tuple[str, Setting]]:
    """Each with the parameter's name. An exact operator cannot overflow, so it also gets the dtype's largest number."""
    names, exact = _operand_parameters(central), central.spec.accuracy == "exact"
    big, largest = BEYOND_FLOATS[dtype], int(np.iinfo(dtype).max)
    for name in names:
        for value in (big, -big, *([largest] if exact else [])):
            changes = _keeping_order(central, names if exact else [], name, value)
            if max(changes.values()) <= largest and (setting := central.changed(changes, Role.PARAMETER)):
                yield name, setting


def with_neighbours(values: Values, centre: int, source: Source) -> Values:
    """With every other element at or beside `centre`, as far as the dtype and the domain go."""
    info: Any = np.iinfo(source.dtype)
    near = np.array([each for each in range(centre - 2, centre + 5) if info.min <= each <= info.max], source.dtype)
    flat = values.flatten()
    if len(near := near[source.domain.admits(near)]):
        flat[::2] = np.resize(near, len(flat[::2]))
    return flat.reshape(values.shape)
