"""A worker's memory on Linux: the same on every run, also for a kernel that misuses it, and quick to fork."""

import contextlib
import ctypes
import sys

_NO_RANDOM_ADDRESSES = 0x0040000
_QUERY = 0xFFFFFFFF
#: glibc's M_PERTURB, and the byte: fresh memory then reads as 1.5e16 in float32, which no right result is by chance.
PERTURB = (-6, 0xA5)
_MADV_COLLAPSE = 25
_libc = ctypes.CDLL(None)


def fix_addresses() -> None:
    """Of the program that this process is about to execute. A container may refuse, which costs only repeatability."""
    if sys.platform == "linux":
        _libc.personality(_libc.personality(_QUERY) | _NO_RANDOM_ADDRESSES)


def fill_fresh_memory() -> None:
    if sys.platform == "linux" and hasattr(_libc, "mallopt"):
        _libc.mallopt(*PERTURB)


def use_huge_pages() -> None:
    """With fewer pages to map, a fork and its exit cost half. Linux before 6.1 refuses."""
    with contextlib.suppress(OSError), open("/proc/self/maps") as maps:
        for span, rights, _, _, inode, *_ in map(str.split, maps.readlines()):
            low, high = (int(end, 16) for end in span.split("-"))
            if rights == "rw-p" and inode == "0" and 2 << 20 <= high - low < 1 << 30:
                _libc.madvise(ctypes.c_void_p(low), ctypes.c_size_t(high - low), _MADV_COLLAPSE)
