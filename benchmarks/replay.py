"""What replaying a workload costs on one target: clock time, CPU time, and the memory of all its processes together.

python benchmarks/replay.py WORKLOAD... [--target T] [--dtype D] [--jobs N]

The aim is under 3 minutes and 4 GB on two cores, with --max-elements at its default.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from opconform.targets.frameworks import pinned_targets

MOST_SECONDS, MOST_BYTES = 180, 4 * 10**9
CORES = 2


class Watch:
    """Jobs and workers come and go, so their use is sampled as they run. Shared pages count in each."""

    def __init__(self) -> None:
        self.seconds: dict[int, float] = {}
        self.peak = 0

    def sample(self, host: psutil.Process) -> None:
        held = 0
        for process in (host, *host.children(recursive=True)):
            try:
                self.seconds[process.pid] = sum(process.cpu_times()[:2])
                held += process.memory_info().rss
            except psutil.Error:
                continue
        self.peak = max(self.peak, held)


def measure(words: list[str], out: Path) -> tuple[float, Watch, str]:
    """The clock seconds, the use, and the answer's last sentence."""
    watch, started = Watch(), time.monotonic()
    with tempfile.TemporaryFile("w+") as text:
        host = psutil.Popen([sys.executable, "-m", "opconform", "run", *words, "--out", out], stdout=text)
        while host.poll() is None:
            try:
                watch.sample(host)
            except psutil.NoSuchProcess:
                break
            time.sleep(0.1)
        if host.wait() not in (0, 1):
            raise subprocess.CalledProcessError(host.returncode, words)
        text.seek(0)
        return time.monotonic() - started, watch, text.read().splitlines()[-1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="+")
    parser.add_argument("--target", default=pinned_targets()["torch"])
    parser.add_argument("--dtype")
    parser.add_argument("--jobs", default=str(CORES))
    parser.add_argument("--out", type=Path, help="keep the runs here")
    given, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as scratch:
        for workload in given.workloads:
            words = ["--workload", workload, "--target", given.target, "--jobs", given.jobs]
            words += ["--dtype", given.dtype] if given.dtype else []
            clock, watch, sentence = measure(words, (given.out or Path(scratch)) / Path(workload).stem)
            cpu = sum(watch.seconds.values())
            print(
                f"{sentence}\n  {clock:.0f} s on the clock, {cpu:.0f} CPU s, {watch.peak / 1e9:.2f} GB resident at most"
            )
            # On a busy machine only the CPU time means anything. One operator may take a single core throughout.
            missed |= min(clock, cpu) > MOST_SECONDS or watch.peak > MOST_BYTES
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
