"""The CPU time of the same cases with joint graphs and without, each with inductor's cache empty. Linux only.

Exits 1 if joint graphs are not the cheaper. Further words, such as `--op sum`, replace the operators that it runs.
"""

import argparse
import contextlib
import ctypes
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from opconform.targets.frameworks import pinned_targets

_PR_SET_CHILD_SUBREAPER = 36
_ONE_CALL_A_GRAPH = """
from opconform_worker.adapters.torch import TorchAdapter

class OneCallAGraph(TorchAdapter):
    name = "torch"
    joint_modes = ()
"""


def _children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def cpu_seconds(words: Sequence[str]) -> float:
    """Of a run with all its processes, also the workers that outlive their supervisor."""
    before = _children_seconds()
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "opconform",
            "run",
            *words,
            "--jobs",
            "1",
            "--exit-zero",
            "--out",
            f"{folder}/run",
        ]
        environ = os.environ | {"TORCHINDUCTOR_CACHE_DIR": f"{folder}/inductor"}
        subprocess.run(command, env=environ, check=True, capture_output=True)
        with contextlib.suppress(ChildProcessError):
            while True:
                os.wait()
    return _children_seconds() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--framework", choices=["torch", "jax"], action="append")
    options, chosen = parser.parse_known_args()
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        adapter = Path(folder, "one_call_a_graph.py")
        adapter.write_text(_ONE_CALL_A_GRAPH)
        ways = {
            "torch": (["--mode", "compile"], ["--mode", "compile", "--adapter", str(adapter)]),
            "jax": ([], ["--mode", "eager"]),
        }
        for framework in options.framework or ways:
            words = ["--target", pinned_targets()[framework], *(chosen or ["--op", "tanh,softmax"])]
            # The first also fills the cache of expected values, so it is the joint run that pays for that.
            joint, alone = (cpu_seconds([*words, *way]) for way in ways[framework])
            print(f"{framework}: {joint:.0f} CPU s in joint graphs, {alone:.0f} without: {alone / joint:.1f} times")
            ratios.append(alone / joint)
    sys.exit(min(ratios) <= 1)


if __name__ == "__main__":
    main()
