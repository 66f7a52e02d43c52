"""What `opconform try` costs at real sizes, on torch, and how that grows at ten times the size.

Usage: python benchmarks/real_sizes.py [--dtype D]... [--once] [NAME...]
It prints each figure beside its aim, and exits 1 if one is missed. Times are in CPU seconds beyond those of a `try` of
the same operator on one element. The aims are for the host, which runs the reference and judges: the time of all
processes is shown too, but varies by a second with torch's import. Memory is that of the largest process.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from speed import TORCH, timed

Shapes = Sequence[tuple[int, ...]]
#: At ten times the work, time and memory may grow by this factor, which leaves room for caches and for noise.
MOST_GROWTH = 13


class Call(NamedTuple):
    op: str
    shapes: Callable[[int], Shapes]  # of the tensors, by the length of the axis that grows
    length: int
    words: tuple[str, ...] = ()
    seconds: float = 1.5
    grows: bool = True  # otherwise it is compared with a tenth of itself


CALLS = {
    "matmul": Call("matmul", lambda n: [(n, 768), (768, 3072)], 512),
    "gelu": Call("gelu", lambda n: [(n, 3072)], 512),
    "softmax": Call("softmax", lambda n: [(n, 50257)], 128, ("axis=-1",)),
    "conv": Call("conv2d", lambda n: [(n, 64, 56, 56), (64, 64, 3, 3)], 2, ("padding=1",)),
    "output-layer": Call("linear", lambda n: [(512, 576), (n, 576)], 49152, ("--check", "grad"), 30, False),
    "loss": Call("cross_entropy", lambda n: [(n, 49152), (n,)], 512, ("--check", "grad"), 30, False),
}
MOST_MEGABYTES = 3000
TIMED_HOST = """
import atexit, pathlib, time
from opconform.cli import main
atexit.register(lambda: pathlib.Path({file!r}).write_text(str(time.process_time())))
main()
"""


class Cost(NamedTuple):
    host: float
    total: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.host:.1f} s ({self.total:.1f} s in all), {self.megabytes:,.0f} MB"


def tried(call: Call, shapes: Shapes, dtype: str, scratch: Path) -> Cost:
    rng, files = np.random.default_rng(0), [scratch / f"{position}.npy" for position in range(len(shapes))]
    for position, (file, shape) in enumerate(zip(files, shapes, strict=True)):
        is_labels = call.op == "cross_entropy" and position == 1
        np.save(file, rng.integers(shapes[0][1], size=shape) if is_labels else rng.standard_normal(shape, np.float32))
    words = ("try", call.op, *files, *call.words, "--dtype", dtype, "--target", TORCH)
    usage = timed(sys.executable, "-c", TIMED_HOST.format(file=str(scratch / "host")), *words)
    return Cost(float((scratch / "host").read_text()), usage.cpu, usage.megabytes)


def figures(call: Call, dtype: str, once: bool, scratch: Path) -> Iterator[tuple[str, str, bool]]:
    # The first fills the cache with the cases that `try` compares with.
    base = min(tried(call, [(1,) * len(shape) for shape in call.shapes(1)], dtype, scratch) for _ in range(2))

    def beyond_base(length: int) -> Cost:
        host, total, megabytes = tried(call, call.shapes(length), dtype, scratch)
        return Cost(host - base.host, total - base.total, megabytes)

    real = beyond_base(call.length)
    yield (
        str(real),
        f"{call.seconds:g} s, {MOST_MEGABYTES:,} MB",
        real.host < call.seconds and real.megabytes < MOST_MEGABYTES,
    )
    if once:
        return
    other = beyond_base(call.length * 10 if call.grows else call.length // 10)
    small, large = (real, other) if call.grows else (other, real)
    # A difference of two short times is mostly noise.
    time, memory = large.host / max(small.host, 0.5), large.megabytes / small.megabytes
    found = (
        f"  {'ten times' if call.grows else 'a tenth'}: {other}; time grows {time:.1f} times, and memory {memory:.1f}"
    )
    yield found, f"{MOST_GROWTH} times", max(time, memory) < MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CALLS))
    parser.add_argument("--dtype", action="append")
    parser.add_argument("--once", action="store_true", help="leave out the other size")
    options, missed = parser.parse_args(), False
    if unknown := set(options.names) - CALLS.keys():
        parser.error(f"unknown call {min(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.names or CALLS:
            for dtype in options.dtype or ["float32"]:
                for found, aim, met in figures(CALLS[name], dtype, options.once, Path(scratch)):
                    print(f"{name:13}{dtype:9}{found}  (aim: {aim}){'' if met else '  MISSED'}", flush=True)
                    missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
