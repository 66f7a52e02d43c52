"""How fast opconform is, beside its last release. Run it on an idle machine, with the environments built.

Usage: python benchmarks/speed.py [PART...], where a part is start, throughput, jobs, scale, catalogue or report.
It prints each figure beside its aim, and exits 1 if one is missed. Every run begins with an empty cache.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from opconform import places
from opconform.expect import disk_cache
from opconform.targets import envs
from opconform.targets.frameworks import pinned_targets

RELEASE = "0ebcb89"
REPORTED = [pinned_targets()[name] for name in ("torch", "paddle", "mindspore")]
TORCH = REPORTED[0]
PYTHON = envs.folder() / TORCH.replace("==", "-") / "bin/python"
Figure = tuple[str, str, bool]  # what was measured, the aim, and whether it is met


class Usage(NamedTuple):
    """Of a command, and of all the processes under it."""

    wall: float
    cpu: float
    megabytes: float  # of the largest

    def __str__(self) -> str:
        return f"{self.cpu:,.0f} CPU s, {self.wall / 60:.1f} min"


def environment(checkout: Path) -> dict[str, str]:
    """In which `opconform` is that of the checkout, and keeps its bytecode."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return kept | {"PYTHONPATH": str(checkout / "harness")}


def release(scratch: Path) -> Path:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=places.bundled(), stdout=subprocess.PIPE, check=True)
    (scratch / RELEASE).mkdir()
    subprocess.run(["tar", "-x"], cwd=scratch / RELEASE, input=archive.stdout, check=True)
    return scratch / RELEASE


def timed(*command: object, checkout: Path | None = None) -> Usage:
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    words, variables = list(map(str, command)), environment(checkout or places.bundled())
    process = subprocess.Popen(words, stdout=quiet, stderr=quiet, env=variables)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"{command} exited with {process.returncode}")
    return Usage(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def run(scratch: Path, *words: object, checkout: Path | None = None) -> Usage:
    shutil.rmtree(disk_cache.folder(), ignore_errors=True)
    out = scratch / ("released" if checkout else "run")
    return timed(sys.executable, "-m", "opconform", "run", *words, "--out", out, checkout=checkout)


def beside_release(what: str, scratch: Path, *words: object) -> Iterator[Figure]:
    now, before = run(scratch, *words), run(scratch, *words, checkout=release(scratch))
    share = now.cpu / before.cpu
    yield f"{what}: {now}; {RELEASE}: {before}; {share:.2f} of the CPU time", "0.5", share <= 0.5
    yield (
        f"its largest process has {now.megabytes:.0f} MB; {RELEASE}: {before.megabytes:.0f} MB",
        "1 GB",
        now.megabytes < 1024,
    )
    if "smoke" in words:
        yield f"it takes {now.wall / 60:.1f} min", "4 min", now.wall <= 240


def start(scratch: Path) -> Iterator[Figure]:
    usage = statistics.median(timed(sys.executable, "-m", "opconform", "--help").wall for _ in range(7))
    yield f"--help: {usage:.2f} s", "0.3 s", usage <= 0.3
    for target, words in (*((target, ()) for target in REPORTED), (TORCH, ("--mode", "eager"))):
        python, name = envs.folder() / target.replace("==", "-") / "bin/python", target.partition("=")[0]
        bare = statistics.median(timed(python, "-c", f"import {name}").wall for _ in range(3))
        one = statistics.median(run(scratch, "--target", target, "--op", "erf", *words).wall for _ in range(3))
        said = f"erf on {' '.join((name, *words))}: {one:.1f} s; its import, {bare:.1f} s"
        yield said, "the import and 2 s", one <= bare + 2


def throughput(scratch: Path) -> Iterator[Figure]:
    from throughput import measure

    rates, old = measure(scratch, PYTHON), release(scratch)
    # The release's own benchmark calls the rate of answers that must be judged "new".
    program = (
        "import json, sys, pathlib, throughput; print(json.dumps(throughput.measure(*map(pathlib.Path, sys.argv[1:]))))"
    )
    command = [sys.executable, "-c", program, old, PYTHON]
    printed = subprocess.run(command, cwd=old / "benchmarks", env=environment(old), stdout=subprocess.PIPE, check=True)
    before = json.loads(printed.stdout)
    ratio = rates["cached"] / rates["usual"]
    said = f"{rates['cached']:,.0f} checks per CPU second, {ratio:.2f} times the usual loop's"
    yield f"{said}; {RELEASE}: {before['new'] / before['usual']:.2f} times", "3 times", ratio >= 3
    ratio = rates["cold"] / rates["usual"]
    yield f"with the cases and their expected values made too: {ratio:.2f} times", "3 times", ratio >= 3


def jobs(scratch: Path) -> Iterator[Figure]:
    words = ("--target", TORCH, "--op", "transcendental,sorting,fft")
    one, two = (run(scratch, *words, "--jobs", count).wall for count in (1, 2))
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
        seconds[copies], _, megabytes = run(
            scratch, "--target", TORCH, "--suite", suite, "--op", "copy*_*", "--mode", "eager"
        )
    growth = seconds[20] / seconds[2]
    yield f"ten times the cases take {growth:.1f} times as long", "10 times", growth <= 10.5
    yield f"its largest process has {megabytes:.0f} MB", "1 GB", megabytes < 1024


def catalogue(scratch: Path) -> Iterator[Figure]:
    return beside_release("the standard profile on torch", scratch, "--target", TORCH)


def report(scratch: Path) -> Iterator[Figure]:
    return beside_release("make report", scratch, "--profile", "smoke", "--target", ",".join(REPORTED))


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
