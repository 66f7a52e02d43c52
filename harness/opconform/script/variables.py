"""The names that a script gives to a task's tensors."""

import builtins
import re
from collections.abc import Callable

from opconform_worker import Array

from .. import dtypes
from ..dtypes import Values
from .failure import Failure

_OF_EVERY_SCRIPT = re.compile(
    r"np|os|sys|zlib|base64|signal|resource|importlib|tempfile|inf|nan|call|result|written|actual|expected|before|attempt|"
    r"outputs|claims|got|due|draw|draws|others|marks|other_marks|correlation|(grad|jvp|(co)?tangent)([_\d].*)?"
)


def is_reserved(name: str) -> bool:
    """Whether a script may need the name for itself, whatever its framework."""
    return bool(_OF_EVERY_SCRIPT.fullmatch(name)) or hasattr(builtins, name)


def _numbered(stem: str, count: int) -> list[str]:
    return [stem] if count == 1 else [f"{stem}{place}" for place in range(count)]


def _tensors(names: list[str], arrays: tuple[Array, ...]) -> dict[str, Values]:
    return dict(zip(names, map(dtypes.from_wire, arrays), strict=False))


class Variables:
    """A template sees each attribute under its name."""

    def __init__(self, failure: Failure, is_taken: Callable[[str], bool]) -> None:
        task = failure.task
        names = [f"{name}_" if is_taken(name) else name for name in task.params]
        cotangents = () if task.check == "jvp" else task.cotangents
        #: The inputs to differentiate by.
        self.wrt = [names[position] for position in task.wrt]
        self.inputs = _tensors(names, task.inputs)
        self.cotangents = _tensors(_numbered("cotangent", len(cotangents)), cotangents)
        self.tangents = _tensors([f"tangent_{name}" for name in self.wrt], task.tangents)
        #: An expression for each array that the call leaves in `result`, and for those that are differentiated.
        count = failure.results + failure.other_results
        self.results = ["result"] if count == 1 else [f"result[{place}]" for place in range(count)]
        self.picked = [self.results[place] for place in task.differentiated or [0]] if self.wrt else []
        self.grads = [f"grad_{name}" for name in self.wrt]
        self.jvps = _numbered("jvp", len(self.picked))
        #: An expression for each array of the worker's reply.
        self.computed = self.jvps if task.check == "jvp" else self.grads or self.results
