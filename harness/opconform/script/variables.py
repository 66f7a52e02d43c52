"""The names that a script gives to a task's tensors."""

import builtins
import re
from collections.abc import Callable
from dataclasses import dataclass

from opconform_worker import Array

from .. import dtypes
from ..dtypes import Values
from .failure import Failure

_OF_EVERY_SCRIPT = re.compile(
    r"np|os|sys|zlib|base64|signal|resource|importlib|inf|nan|call|result|written|actual|expected|before|attempt|"
    r"outputs|claims|got|due|draw|draws|others|marks|other_marks|correlation|(grad|jvp|(co)?tangent)([_\d].*)?"
)


def is_reserved(name: str) -> bool:
    """Whether a script may need the name for itself, whatever its framework."""
    return bool(_OF_EVERY_SCRIPT.fullmatch(name)) or hasattr(builtins, name)


def _numbered(stem: str, count: int) -> list[str]:
    return [stem] if count == 1 else [f"{stem}{place}" for place in range(count)]


def _tensors(names: list[str], arrays: tuple[Array, ...]) -> dict[str, Values]:
    return dict(zip(names, map(dtypes.from_wire, arrays), strict=False))


@dataclass(frozen=True)
class Variables:
    inputs: dict[str, Values]
    cotangents: dict[str, Values]
    tangents: dict[str, Values]
    wrt: list[str]  # the inputs to differentiate by
    results: list[str]  # an expression for each array that the call leaves in `result`
    picked: list[str]  # those that are differentiated
    grads: list[str]
    jvps: list[str]

    @classmethod
    def of(cls, failure: Failure, is_taken: Callable[[str], bool]) -> "Variables":
        task = failure.task
        names = [f"{name}_" if is_taken(name) else name for name in task.params]
        results = ["result"] if failure.results == 1 else [f"result[{place}]" for place in range(failure.results)]
        wrt = [names[position] for position in task.wrt]
        picked = [results[place] for place in failure.picks] if wrt else []
        cotangents = () if task.check == "jvp" else task.cotangents
        return cls(
            inputs=_tensors(names, task.inputs),
            cotangents=_tensors(_numbered("cotangent", len(cotangents)), cotangents),
            tangents=_tensors([f"tangent_{name}" for name in wrt], task.tangents),
            wrt=wrt,
            results=results,
            picked=picked,
            grads=[f"grad_{name}" for name in wrt],
            jvps=_numbered("jvp", len(picked)),
        )
