"""How much memory one case may take in this process, for its reference and its verdict."""

import contextlib
import os

from .errors import InputError

VARIABLE = "OPCONFORM_REFERENCE_MB"
#: What an element of an input or a result takes at the least: it is widened, has bounds, and is sent and judged.
BYTES_PER_ELEMENT = 40


class OverMemoryLimit(MemoryError):
    """Its message names the limit."""


def limit_bytes() -> int:
    chosen = os.environ.get(VARIABLE, "")
    if chosen and not chosen.isdecimal():
        raise InputError(f'{VARIABLE} must be a whole number of megabytes, not "{chosen}"')
    return int(chosen) << 20 if chosen else os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 2


def resident_bytes() -> int:
    """Of this process. Zero where the system does not say, so that only each array's own size counts."""
    with contextlib.suppress(OSError), open("/proc/self/statm") as figures:
        return int(figures.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return 0


def require(needed: int) -> None:
    if needed > (limit := limit_bytes()):
        raise OverMemoryLimit(
            f"the reference needs {-(-needed >> 20):,} MB or more, and the limit is {limit >> 20:,} MB; "
            f"{VARIABLE} changes it"
        )
