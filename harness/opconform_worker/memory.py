"""Making a kernel that reads or writes the wrong memory do the same on every run. It needs Linux and glibc."""

import ctypes
import sys

_NO_RANDOM_ADDRESSES = 0x0040000
_QUERY = 0xFFFFFFFF
#: glibc's M_PERTURB, and the byte: fresh memory then reads as 1.5e16 in float32, which no right result is by chance.
PERTURB = (-6, 0xA5)
_libc = ctypes.CDLL(None)


def fix_addresses() -> None:
    """Of the program that this process is about to execute. A container may refuse, which costs only repeatability."""
    if sys.platform == "linux":
        _libc.personality(_libc.personality(_QUERY) | _NO_RANDOM_ADDRESSES)


def fill_fresh_memory() -> None:
    if sys.platform == "linux" and hasattr(_libc, "mallopt"):
        _libc.mallopt(*PERTURB)
