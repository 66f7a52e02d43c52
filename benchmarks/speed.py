"""How fast opconform is. Run it on an idle machine, with the environments built.

Usage: python benchmarks/speed.py [PART...], where a part is start, throughput, jobs, scale, catalogue or report.
It prints each figure beside its aim, and exits 1 if one is missed. Every part begins with an empty cache.
"""

import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from opconform import places
from opconform.expect import disk_cache
from opconform.targets import envs
from opconform.targets.frameworks import TESTED

TORCH = TESTED[0]
PYTHON = envs.folder() / TORCH.replace("==", "-") / "bin/python"
Figure = tuple[str, str, bool]  # what was measured, the aim, and whether it is met


def usage_of(*command: object) -> resource.struct_rusage:
    """Of a command, and of the processes that it waited for."""
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"{command} exited with {process.returncode}")
    return usage


def timed(*command: object) -> tuple[float, float]:
    """Wall seconds, and the megabytes of the command's largest process."""
    start = time.perf_counter()
    usage = usage_of(*command)
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def run(scratch: Path, *words: object) -> tuple[float, float]:
    return timed(sys.executable, "-m", "opconform", "run", *words, "--out", scratch / "run")


def start(scratch: Path) -> Iterator[Figure]:
    usage = statistics.median(timed(sys.executable, "-m", "opconform", "--help")[0] for _ in range(7))
    yield f"--help: {usage:.2f} s", "0.3 s", usage <= 0.3
    for target, words in (*((target, ()) for target in TESTED[:3]), (TORCH, ("--mode", "eager"))):
        python, name = envs.folder() / target.replace("==", "-") / "bin/python", target.partition("=")[0]
        bare = statistics.median(timed(python, "-c", f"import {name}")[0] for _ in range(3))
        one = statistics.median(run(scratch, "--target", target, "--op", "erf", *words)[0] for _ in range(3))
        said = f"erf on {' '.join((name, *words))}: {one:.1f} s; its import, {bare:.1f} s"
        yield said, "the import and 2 s", one <= bare + 2


def throughput(scratch: Path) -> Iterator[Figure]:
    from throughput import measure

    rates = measure(scratch, PYTHON)
    for way, answers in (("repeated", "the bits of the run before"), ("new", "no earlier answers")):
        ratio = rates[way] / rates["usual"]
        said = f"with {answers}: {rates[way]:,.0f} checks per CPU second, {ratio:.2f} times the usual loop's"
        yield said, "10 times", ratio >= 10


def jobs(scratch: Path) -> Iterator[Figure]:
    words, seconds = ("--target", TORCH, "--op", "transcendental,sorting,fft"), []
    for count in (1, 2):
        seconds.append(run(scratch, *words, "--jobs", count)[0])
        shutil.rmtree(disk_cache.folder())
    one, two = seconds
    yield f"2 jobs are {one / two:.2f} times as fast as one ({one:.0f} s)", "1.7 times", one / two >= 1.7


def scale(scratch: Path) -> Iterator[Figure]:
    """Copies of four specs under other names, so that each has inputs of its own."""
    originals = [
        next(places.bundled().glob(f"specs/*/{op}.yaml")).read_text() for op in ("add", "sum", "softmax", "erf")
    ]
    seconds = {}
    for copies in (2, 20):
        suite = scratch / f"suite{copies}"
        suite.mkdir()
        for number, text in enumerate(originals * copies):
            name = f"copy{copies}_{number}"
            (suite / f"{name}.yaml").write_text(re.sub(r"(?m)^op: .*", f"op: {name}", text))
        seconds[copies], megabytes = run(
            scratch, "--target", TORCH, "--suite", suite, "--op", "copy*_*", "--mode", "eager"
        )
    growth = seconds[20] / seconds[2]
    yield f"ten times the cases take {growth:.1f} times as long", "10 times", growth <= 10.5
    yield f"its largest process has {megabytes:.0f} MB", "1 GB", megabytes < 1024


def catalogue(scratch: Path) -> Iterator[Figure]:
    for state, aim in (("cold", 5), ("warm", 2)):
        seconds, megabytes = run(scratch, "--target", TORCH)
        said = f"the standard profile on torch, {state}: {seconds / 60:.1f} min, largest process {megabytes:.0f} MB"
        yield said, f"{aim} min", seconds <= 60 * aim


def report(scratch: Path) -> Iterator[Figure]:
    for state in ("cold", "warm"):
        seconds, _ = run(scratch, "--profile", "smoke", "--target", ",".join(TESTED[:3]))
        yield f"make report, {state}: {seconds / 60:.1f} min", "4 min", seconds <= 240


PARTS: list[Callable[[Path], Iterator[Figure]]] = [start, throughput, jobs, scale, catalogue, report]


def main() -> None:
    named = {part.__name__: part for part in PARTS}
    if not set(sys.argv[1:]) <= named.keys():
        sys.exit(__doc__)
    environments, missed = envs.folder(), False
    for name in sys.argv[1:] or named:
        with tempfile.TemporaryDirectory() as scratch:
            (Path(scratch) / "envs").symlink_to(environments)
            os.environ["OPCONFORM_CACHE"] = scratch
            for said, aim, met in named[name](Path(scratch)):
                print(f"{'met   ' if met else 'MISSED'}  {said}  (aim: {aim})", flush=True)
                missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
