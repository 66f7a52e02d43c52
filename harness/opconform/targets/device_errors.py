"""What a device's error means: a kernel's own refusal, a fault, or a card that is full."""

import re

from opconform_worker.protocol import Reply, Status

#: CUDA and ROCm name an assertion in the error. A kernel that traps, as Paddle's do, names it only in what it prints.
_ASSERTION = re.compile(r"device.side assert|(cuda|hip)ErrorAssert|CUDA_ERROR_ASSERT|Assertion `.*` failed", re.I)
_FAULT = re.compile(
    r"illegal.?(memory access|address|instruction)|misaligned.?address|invalid.?address.?space"
    r"|hardware.?stack.?error|memory access fault",
    re.I,
)
_NO_MEMORY = re.compile(
    r"out.?of.?memory|RESOURCE_?EXHAUSTED|ALLOC(ATION)?_FAILED|memory.{0,20} (isn't|is not|not) enough", re.I
)


def is_fault(reply: Reply) -> bool:
    """The device's counterpart of a segmentation fault. No input excuses it."""
    if _FAULT.search(reply.message):
        return True
    return reply.context_broken and not _ASSERTION.search(f"{reply.message}\n{reply.log}")


def marked_if_full(reply: Reply) -> Reply:
    """The card's memory is shared, so the lack of it says nothing about the call."""
    is_full = _NO_MEMORY.search(reply.message) and not _FAULT.search(reply.message)
    return reply._replace(status=Status.DEVICE_FULL) if is_full else reply
