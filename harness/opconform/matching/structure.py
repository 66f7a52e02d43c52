"""Names for the arrays in nested arguments and results."""

import dataclasses
import inspect
from collections.abc import Callable, Mapping
from typing import Any

from ..errors import InputError
from .problem import Function


def argument_names(definition: Function, count: int) -> list[str]:
    """As the definition calls them, and otherwise by position."""
    try:
        parameters = list(inspect.signature(definition).parameters.values())
    except (TypeError, ValueError):
        parameters = []
    named = [each.name for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    return [*named[:count], *(f"inputs[{position}]" for position in range(len(named), count))]


def named_outputs(returned: Any, is_array: Callable[[Any], bool], path: str = "output") -> dict[str, Any]:
    """Its arrays and numbers. Sequences of all kinds count as the same, and so do a dict and a dataclass."""
    if returned is None:
        return {}
    if is_array(returned) or isinstance(returned, (bool, int, float)):
        return {path: returned}
    if isinstance(returned, Mapping):
        items = list(returned.items())
    elif isinstance(returned, (tuple, list)):
        items = list(enumerate(returned))
    elif dataclasses.is_dataclass(returned):
        items = [(each.name, getattr(returned, each.name)) for each in dataclasses.fields(returned)]
    else:
        raise InputError(f"{path} is a {type(returned).__name__}; return arrays, or tuples and dicts of them")
    parts = (named_outputs(item, is_array, f"{path}[{key!r}]") for key, item in items)
    return {name: array for part in parts for name, array in part.items()}
