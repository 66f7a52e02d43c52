"""Runs of tests/adapters/tunable.py, in one folder with one baseline."""

import json

from commands import ROOT, doubling, opconform, run_pytest, write_suite

ADAPTER = ROOT / "tests/adapters/tunable.py"
TWICE = doubling("twice", "{function: tunable.function(x), method: tunable.method(x)}", "tunable")
TIMES = """
op: times
summary: The product.
kind: elementwise
args:
  x: {dtypes: float32}
  y: {scalar: true}
reference: own.times
calls:
  tunable: tunable.times(x, y)
"""


class TunableRuns:
    def __init__(self, folder):
        self.folder, self.baseline = folder, folder / "baseline.yaml"
        reference = "\n@array\ndef times(x, y):\n    return x * y\n"
        self.suite = write_suite(folder / "suite", {"twice": TWICE, "times": TIMES}, reference)

    def command(self, *words, faults=(), code=None, **env):
        return opconform(*words, env={"FAULTS": json.dumps({"faults": faults}), **env}, code=code, cwd=self.folder)

    def run(self, faults, *words, out="run", **more):
        usual = {"--op": "twice", "--profile": "smoke", "--check": "output,grad", "--target": "tunable"}
        words += tuple(word for pair in usual.items() if pair[0] not in words for word in pair)
        return self.command(
            "run", "--adapter", ADAPTER, "--suite", self.suite, "--out", out, *words, faults=faults, **more
        )

    def accept(self, faults, *words, **more):
        self.run(faults, *words, out="accepted", **more)
        return self.command("accept", "accepted", "--baseline", self.baseline, code=0)

    def gate(self, faults, *words, **more):
        return self.run(faults, "--baseline", self.baseline, *words, **more).stdout

    def pytest(self, faults, code):
        keys = (
            "suites = suite",
            f"adapter = {ADAPTER}",
            "target = tunable",
            "baseline = baseline.yaml",
            "profile = smoke",
        )
        (self.folder / "pytest.ini").write_text("[pytest]\n" + "".join(f"opconform_{key}\n" for key in keys))
        words = ("suite/specs/twice.yaml", "-k", "output or grad")
        return run_pytest(self.folder, *words, code=code, faults=faults)
