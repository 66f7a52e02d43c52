"""The spelling of a case's id: `op/dtype/label/shapes/parameters`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..spec.expressions import Shaped


def spell(value: Any) -> str:
    """A value as part of an id, which has no space, comma or slash and needs no quoting in a shell or a URL."""
    if isinstance(value, (list, tuple)):
        nested = any(isinstance(item, (list, tuple)) for item in value)
        return ("_" if nested else "x").join(map(spell, value)) + ("x" if len(value) < 2 else "")
    if isinstance(value, str):
        return re.sub(r"[^A-Za-z0-9_.-]", ".", value.replace("->", "-to-"))
    return str(value).lower().replace("e+", "e").strip("()")


def _spell_shape(shaped: Shaped | list[Shaped] | None) -> str:
    if isinstance(shaped, list):
        return "_".join(map(_spell_shape, shaped))
    return "none" if shaped is None else "x".join(map(str, shaped.shape)) or "0d"


def signature(shapes: Iterable[Shaped | list[Shaped] | None], params: Mapping[str, Any]) -> str:
    """The end of an id: the shape of each tensor, and then the parameters."""
    spelled = "+".join(map(_spell_shape, shapes)) or "none"
    return f"{spelled}/{'+'.join([f'{name}={spell(value)}' for name, value in params.items()])}" if params else spelled


def case_id(op: str, dtype: str, label: str, signature: str) -> str:
    return f"{op}/{dtype}/{label}/{signature}"
