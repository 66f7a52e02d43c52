"""The spelling of a case's id: `op/dtype/label/shapes/parameters`. A variant's name and a dot lead the shapes."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from ..spec.spec import Spec


def spell(value: Any) -> str:
    """A value as part of an id, which has no space, comma or slash and needs no quoting in a shell or a URL."""
    if isinstance(value, (list, tuple)):
        nested = any(isinstance(item, (list, tuple)) for item in value)
        return ("_" if nested else "x").join(map(spell, value)) + ("x" if len(value) < 2 else "")
    if isinstance(value, str):
        return re.sub(r"[^A-Za-z0-9_.-]", ".", value.replace("->", "-to-"))
    return str(value).lower().replace("e+", "e").strip("()")


def _spell_shape(tensor: Any) -> str:
    if isinstance(tensor, list):
        return "_".join(map(_spell_shape, tensor))
    return "none" if tensor is None else "x".join(map(str, tensor.shape)) or "0d"


def signature(spec: Spec, args: Mapping[str, Any], omitted: Collection[str], matrices: Mapping[str, str]) -> str:
    """The end of an id: the shape of each tensor, and then the parameters. A tensor is an array or a `Shaped`."""
    shapes = "+".join(_spell_shape(args[name]) for name in spec.tensors) or "none"
    shapes = f"{spec.variant}.{shapes}" if spec.variant else shapes
    shown = {name: kind for name, kind in matrices.items() if len(spec.args[name].matrix) > 1}
    shown |= {name: args[name] for name in spec.params if name not in omitted and not spec.args[name].dtypes}
    params = "+".join(f"{name}={spell(value)}" for name, value in shown.items())
    return f"{shapes}/{params}" if params else shapes


def case_id(op: str, dtype: str, label: str, signature: str) -> str:
    return f"{op}/{dtype}/{label}/{signature}"


def variant_in(case: str) -> str:
    """The name of the variant that an id belongs to; empty for a case of the spec itself."""
    return case.split("/")[3].rpartition(".")[0]


def parameters_in(case: str) -> list[str]:
    """Each as `name=value`."""
    return [pair for part in case.split("/")[4:] for pair in part.split("+")]


def shapes_in(case: str) -> str:
    """Such as `2x6+none+6`."""
    return "".join(case.split("/")[3:4]).rpartition(".")[2]


def has_empty_tensor(case: str) -> bool:
    return "0" in re.split("[+_x]", shapes_in(case))


def begins_with_0d(case: str) -> bool:
    """Whether the first tensor has no axes. A further one without axes is only a number."""
    return re.split("[+_]", shapes_in(case))[0] == "0d"
