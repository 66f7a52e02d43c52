"""What the host and a worker say to each other. Both ends import this one definition.

The host sends a list of tasks through a socket. The worker appends a reply for each to a file that both have open, and
then sends one byte. So replies cost no wake-up each, and if the worker dies, the file shows on which task it did.
"""

from __future__ import annotations

import pickle
from dataclasses import dataclass
from enum import Enum
from typing import IO, Any, NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

#: The newest that every supported Python reads.
PICKLE_PROTOCOL = 5
#: What a worker sends once it has replied to a list of tasks.
DONE = b"."
_LARGE_BYTES = 1 << 20


@dataclass(eq=False)
class Array:
    """A tensor's contents. numpy has no bfloat16 or float8, so `data` then holds the bits as uint16 or uint8."""

    __slots__ = ("data", "dtype")
    dtype: str
    data: NDArray[Any]

    def __reduce__(self) -> tuple[Any, ...]:
        # numpy's own pickles do not travel between its versions 1 and 2.
        data = self.data
        constant = data.size > 1 and not any(data.strides)
        content: bytes | pickle.PickleBuffer
        if data.nbytes >= _LARGE_BYTES and data.flags.c_contiguous:
            # A read-only buffer is written without a copy, and read back as bytes.
            content = pickle.PickleBuffer(data.reshape(-1).view(np.uint8).data.toreadonly())
        else:
            content = (data.flat[:1] if constant else data).tobytes()
        return _array, (str(self.dtype), data.dtype.str, data.shape, content, constant)


def _array(name: str, stored_as: str, shape: tuple[int, ...], content: bytes, constant: bool) -> Array:
    dtype = np.dtype(stored_as)
    if dtype.hasobject:
        raise pickle.UnpicklingError("a tensor holds numbers only")
    return Array(name, np.ndarray(shape, dtype, content, 0, (0,) * len(shape) if constant else None))


class AdapterSetup(TypedDict):
    """Which adapter to load."""

    framework: str
    adapter: str  # its file; empty for a bundled one
    module: str  # the name under which that file runs
    beside: str  # a folder from which it may import
    modes: list[str]


class Setup(AdapterSetup):
    """What a supervisor is started with, as JSON."""

    device: str
    shortcuts: bool
    control: int  # the descriptor of its socket to the host
    scratch: str
    memory: int  # the resident bytes at which a worker is stopped


class StartFailure(NamedTuple):
    message: str
    missing_module: str = ""
    lacks_device: bool = False


class Hello(NamedTuple):
    """What a worker says about itself once it is ready."""

    build: str
    modes: list[str]
    hardware: str
    instruction_set: str
    settings: dict[str, Any]
    python: str
    numpy: str
    allowance: float
    compiles: list[str]
    dynamic_modes: list[str]
    joint_modes: list[str] | None
    own_code: str
    lacks: dict[str, str]


class Task(NamedTuple):
    """One call under one check. Positions are those of `params`, which `inputs` and `layouts` follow."""

    check: str
    mode: str
    timeout: float  # in CPU seconds
    text: str  # the call, as Python source
    params: tuple[str, ...]
    inputs: tuple[Array, ...]
    layouts: tuple[str, ...]
    api: str = ""  # the dotted name to look up before the call
    written: int | None = None  # the input that receives the result
    unchanged: tuple[int, ...] = ()  # the inputs that the call must leave as they are
    seed: int | None = None
    wrt: tuple[int, ...] = ()  # the inputs to differentiate by
    differentiated: tuple[int, ...] = ()  # the results to differentiate, if there are several
    cotangents: tuple[Array, ...] = ()
    tangents: tuple[Array, ...] = ()
    kernel: str = ""  # which of its kernels the framework must use, where it has a choice
    statements: tuple[str, ...] = ()  # of a program: the lines that come before `text`
    read_back: tuple[int, ...] = ()  # the inputs to read after the call
    dynamic: bool = False  # the graph's sizes are symbols
    output_counts: tuple[int, ...] = ()  # of a joint graph, whose statements are its calls: how many outputs each has

    @property
    def graph(self) -> tuple[object, ...]:
        """Tasks that share this can share one compiled graph."""
        shapes = [array.data.shape for array in self.inputs]
        if self.dynamic:
            # Compilers keep 0 and 1 as numbers, and give equal sizes one symbol.
            sizes = [0, 1, *(size for shape in shapes for size in shape)]
            shapes = [tuple(map(sizes.index, shape)) for shape in shapes]
        call = (self.statements, self.text, self.params, self.differentiated, self.wrt)
        return (self.mode, self.dynamic, *call, self.layouts, *shapes, *(array.dtype for array in self.inputs))


class Status(Enum):
    OK = "ok"
    RAISED = "raised"
    UNSUPPORTED = "unsupported"
    NO_SUCH_API = "no such API"
    MODE_NOT_USED = "mode not used"
    WRONG_DEVICE = "wrong device"
    # The host gives the rest, for a task that got no reply.
    CRASHED = "crashed"
    OUT_OF_MEMORY = "out of memory"
    TIMED_OUT = "timed out"  # it used up its CPU time
    STALLED = "stalled"  # it waited, without using the CPU
    NOT_SENT = "not sent"
    DEVICE_FULL = "device full"  # it raised for want of the device's memory


class Reply(NamedTuple):
    status: Status
    outputs: tuple[Array | None, ...] = ()
    message: str = ""  # the framework's or the adapter's own words
    overwritten: tuple[str, ...] = ()  # those of the task's `unchanged` inputs that were changed
    written: Array | None = None  # the task's `written` input after the call
    returns_written: bool = True
    returns_none: bool = False  # an in-place call does, so that the tensor that it wrote stands for its result
    second_outputs: tuple[Array | None, ...] | None = None  # of a repeat on a device, if it gave other bits
    constant_gradient: bool = False  # some gradient could not be differentiated again
    contiguous: bool | None = None
    has_views: bool = True
    context_broken: bool = False  # the device is of no further use to this process
    read_back: tuple[Array, ...] = ()  # the task's `read_back` inputs after the call
    kernel: str = ""  # the one that ran, where the framework has a choice and says
    suspects: tuple[int, ...] = ()  # of a joint graph that gave no outputs: the calls that seem to be the cause
    # The host fills in the rest.
    exit_code: int | None = None  # negative for a signal
    log: str = ""
    waited: float = 0  # seconds
    needs_history: bool = False  # the call crashed or raised, but did not when a new worker made it alone


class Exit(NamedTuple):
    """What a supervisor says of a worker that has ended."""

    code: int
    over_memory: bool
    log: str


class Reader(pickle.Unpickler):
    """Builds only this module's records, so that no message can make the host import a framework."""

    def find_class(self, module: str, name: str) -> Any:
        if module != __name__ or "." in name:
            raise pickle.UnpicklingError(f"{module}.{name} is not part of the protocol")
        return super().find_class(module, name)


def encode(message: object) -> bytes:
    return pickle.dumps(message, PICKLE_PROTOCOL)


def read(stream: IO[bytes]) -> Any:
    """The next message. Raises EOFError if the stream ends first."""
    try:
        return Reader(stream).load()
    except pickle.UnpicklingError as error:
        raise EOFError(str(error)) from None
