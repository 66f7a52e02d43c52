"""What a framework must provide. An adapter never judges a result, and never works around a wrong one."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Callable

from .processor import widest_instruction_set
from .program import Program
from .protocol import Array

Tensor = Any
Function = Callable[..., Any]
# Takes the inputs and the cotangents. Gives the outputs, or with cotangents the gradients.
Staged = Callable[[Sequence[Tensor], Sequence[Tensor]], Sequence[Tensor]]

DTYPES = (
    *("bool", "uint8", "int8", "int16", "int32", "int64"),
    *("float16", "bfloat16", "float32", "float64", "complex64", "complex128"),
)

#: An adapter gets these only if `load` gives their names.
OPTIONAL_DTYPES = ("float8_e4m3fn", "float8_e5m2")
#: For each dtype that numpy lacks, the one that holds its bits.
CARRIERS = {"bfloat16": "uint16", "float8_e4m3fn": "uint8", "float8_e5m2": "uint8"}


class Unsupported(Exception):
    """The framework has no such API, dtype, derivative or device."""


class NotRun(Exception):
    """The mode left the call as it was, so a result would say nothing about the mode.

    In a joint graph, `calls` are the positions of those that it left.
    """

    def __init__(self, reason: object = "", calls: Sequence[int] = ()) -> None:
        super().__init__(reason)
        self.calls = tuple(calls)


def listed(result: Any) -> list[Any]:
    """A call's outputs as a flat list."""
    if isinstance(result, (tuple, list)):
        return [leaf for item in result for leaf in listed(item)]
    return [result]


def optional_dtypes(module: Any) -> dict[str, Any]:
    """Those that this release of a framework has, by name."""
    return {name: getattr(module, name) for name in OPTIONAL_DTYPES if hasattr(module, name)}


def from_numpy(data: Any) -> Array:
    """Of a numpy array, which may have a dtype of ml_dtypes."""
    name = data.dtype.name
    return Array(name, data.view(CARRIERS[name]) if name in CARRIERS else data)


class Adapter:
    """Gradients follow PyTorch's complex convention. A gradient of None means that the input was not reached.

    A worker calls `load`, `prepare` and `select`, in that order. docs/adapters.md explains the rest.
    """

    # The host reads the next nine from the source, without importing it, so they must be literals.
    name = ""
    #: The framework whose calls in the specs it runs, if not its own.
    speaks = ""
    #: The package that `name==VERSION` installs, if not `name`, and what must be installed beside it.
    distribution = ""
    requires: tuple[str, ...] = ("numpy",)
    #: What it installs for a GPU, if that is another requirement; `{version}` stands for the version.
    gpu_build = ""
    #: The release that it is tested on, and that messages suggest.
    tested = ""
    #: The range of releases that it supports, such as ">=2.4,<2.17". Another one runs too, after a notice.
    releases = ""
    #: The releases that take tensors without elements, if not all. In the others, raising on one is `unsupported`.
    empty_tensors = ""
    #: Each NAME=VALUE is a default for workers on a device. Several share a card, so none may take its memory ahead.
    device_variables: tuple[str, ...] = ()

    modes: tuple[str, ...] = ("eager",)
    #: Checks and dtypes that it does not have at all, such as "gradients" and "complex"; as a dict, each with why.
    #: It is read after `select`, so it may depend on the device.
    lacks: Collection[str] = ()
    #: Regular expressions for the messages that mean "no kernel" or "no gradient".
    missing: tuple[str, ...] = ()
    #: Whether a process that has run `load` can fork children that compute on the CPU.
    forks = False
    #: Whether they can compute on other devices too, which holds if `load` starts no device's runtime.
    forks_for_devices = False
    #: Whether tensors can be strided views. If not, a case that asks for one gets a plain tensor.
    views = True
    #: CPU seconds that a call gets beside the timeout, for a framework that compiles even its eager calls.
    allowance = 0
    #: The eager checks that compile something for each new shape. A run does not shrink their failing inputs.
    compiles: tuple[str, ...] = ()
    #: The APIs that choose among several kernels. Their eager calls are made within `using_kernel`.
    chooses_kernels: tuple[str, ...] = ()
    #: The modes in which `stage` heeds `Program.dynamic`.
    dynamic_modes: tuple[str, ...] = ()
    #: The modes in which `stage` may be given many calls as one program. With None, each mode is tried.
    joint_modes: tuple[str, ...] | None = None

    def load(self, modes: Sequence[str]) -> dict[str, Any]:
        """Import the framework. Gives the names that calls may use: its module, and its dtypes by name."""
        raise NotImplementedError

    def warm(self, modes: Sequence[str]) -> None:
        """Run, before CPU workers are forked, whatever each of them would otherwise pay for once."""

    def prepare(self, device: str, shortcuts: bool) -> dict[str, Any]:
        """Change the settings of the whole process, and give those worth recording.

        Unless `shortcuts` is true, TF32 and the like must be off.
        """
        return {}

    def cards(self, kind: str) -> int:
        """How many devices of this kind there are. A target that names none of them is spread over all."""
        return 1

    def version(self) -> str:
        raise NotImplementedError

    def select(self, device: str) -> str:
        """Make `device` the place of all tensors, and describe it. Raises Unsupported if it is not there."""
        if device != "cpu":
            raise Unsupported(f"{self.name} runs on the CPU only")
        return ""

    def instruction_set(self) -> str:
        """The vector instructions of its CPU kernels. Most frameworks take the widest that the processor has."""
        return widest_instruction_set()

    def tensor(self, array: Array) -> Tensor:
        """A tensor on the selected device that shares no memory with `array`."""
        raise NotImplementedError

    def array(self, tensor: Tensor) -> Array:
        """A tensor's contents, once the device has finished with it."""
        raise NotImplementedError

    def on_device(self, tensor: Tensor) -> bool:
        return True

    def synchronise(self) -> None:
        """Wait for the device, and raise what went wrong on it. If it raises again, the worker is replaced."""

    def contiguous(self, tensor: Tensor) -> bool | None:
        """Whether it lies in row-major order; None if the framework does not say. `doctor` tests views with it."""
        if hasattr(tensor, "is_contiguous"):
            return bool(tensor.is_contiguous())
        return getattr(getattr(tensor, "flags", None), "c_contiguous", None)

    def empty(self, like: Array) -> Tensor:
        raise Unsupported("no uninitialised tensors")

    def conjugated(self, array: Array) -> Tensor:
        """As `tensor`; but where the framework conjugates lazily, a view whose memory holds the conjugates."""
        return self.tensor(array)

    def permute(self, tensor: Tensor, axes: Sequence[int]) -> Tensor:
        return tensor.transpose(tuple(axes))

    def expand(self, tensor: Tensor, shape: Sequence[int]) -> Tensor:
        return tensor.broadcast_to(tuple(shape))

    def clone(self, tensor: Tensor) -> Tensor:
        """A copy through which gradients flow."""
        return tensor.clone()

    def same(self, first: Tensor, second: Tensor) -> bool:
        return first is second

    def seed(self, seed: int) -> None:
        raise Unsupported("no random seed")

    def key(self) -> Any:
        """What `key()` in a call stands for: the next state for a sampler that takes one. It follows from `seed`."""
        raise Unsupported("no explicit random state")

    def grad(self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor]) -> Sequence[Tensor]:
        raise Unsupported("no gradients")

    def grad2(
        self, function: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor], tangents: Sequence[Tensor]
    ) -> Sequence[Tensor]:
        """The gradient of `grad`, with `tangents` as its cotangents."""
        raise Unsupported("no second derivatives")

    def jvp(self, program: Program, inputs: Sequence[Tensor], tangents: Sequence[Tensor]) -> Sequence[Tensor]:
        raise Unsupported("no forward-mode derivatives")

    def stage(self, mode: str, program: Program, inputs: Sequence[Array], wrt: Sequence[int]) -> Staged:
        """`program` as a graph for inputs like these, differentiated by the inputs at `wrt` if there are any."""
        raise Unsupported(f"no {mode} mode")

    def using_kernel(self, name: str) -> contextlib.AbstractContextManager[list[str]]:
        """Within this, a call takes the kernel of that name or raises; without a name, the framework chooses.

        It gives a list, which holds the names of the kernels that ran by the time that it ends.
        """
        raise Unsupported(f"no way to choose the kernel {name}")

    def without_fallback(self) -> contextlib.AbstractContextManager[Any]:
        """For `assert_conforms`: within this, a compiled callable runs compiled or raises, and never runs eagerly."""
        return contextlib.nullcontext()

    def is_missing(self, error: BaseException) -> bool:
        """Whether `error` says that something is not there, as opposed to broken."""
        patterns = (r"unexpected keyword argument", *self.missing)
        return any(re.search(pattern, str(error), re.DOTALL) for pattern in patterns)

    def explain(self, error: BaseException) -> str:
        """The framework's message, without its stack trace."""
        return str(error)


def declared_lacks(adapter: Adapter) -> dict[str, str]:
    """Each word of its `lacks`, with the reason if it gives one."""
    lacks = adapter.lacks
    if isinstance(lacks, Mapping):
        return {str(word): str(why or "") for word, why in lacks.items()}
    return dict.fromkeys(lacks.replace(",", " ").split() if isinstance(lacks, str) else map(str, lacks), "")
