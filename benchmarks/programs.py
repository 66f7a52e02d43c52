"""Generated programs: what they cost under inductor, and whether an honest target raises an alarm.

Usage: python benchmarks/programs.py [PART...], where a part is speed or alarms.
It prints each figure beside its aim, and exits 1 if one is missed. Inductor begins with an empty cache.
"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from speed import TORCH, Figure, timed

from opconform import places
from opconform.store.database import Store
from opconform.terms import GATING, JUDGED, Verdict

NUMPY = places.bundled() / "examples/numpy"


def verdicts(run: Path) -> Counter[Verdict]:
    with Store.open(run) as store:
        return Counter(result.verdict for result in store.results() if result.check == "output")


def speed(scratch: Path) -> Figure:
    os.environ["TORCHINDUCTOR_CACHE_DIR"] = str(scratch / "inductor")
    words = ("--target", TORCH, "--mode", "compile", "--programs", 1000, "--jobs", 2, "--out", scratch / "speed")
    usage, counts = timed(sys.executable, "-m", "opconform", "run", *words), verdicts(scratch / "speed")
    judged, failed = (sum(counts[verdict] for verdict in each) for each in (JUDGED, GATING))
    return f"1,000 programs under inductor ({judged} judged, {failed} failed): {usage}", "5 min", usage.wall < 300


def alarms(scratch: Path) -> Figure:
    target = ("--adapter", NUMPY / "adapter.py", "--suite", NUMPY, "--target", "numpy")
    # The example lacks an operator of about one program in ten.
    usage = timed(sys.executable, "-m", "opconform", "run", *target, "--programs", 11_300, "--out", scratch / "alarms")
    counts = verdicts(scratch / "alarms")
    failed = sum(counts[verdict] for verdict in GATING)
    return f"Programs on NumPy: {counts[Verdict.PASS]:,} pass, {failed} fail; {usage}", "no failure", not failed


def main() -> None:
    parts = {part.__name__: part for part in (speed, alarms)}
    if unknown := set(sys.argv[1:]) - parts.keys():
        sys.exit(f"the parts are {' and '.join(parts)}, not {', '.join(unknown)}")
    all_met = True
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or parts:
            measured, aim, is_met = parts[name](Path(scratch))
            print(f"{measured} (aim: {aim}){'' if is_met else '  MISSED'}", flush=True)
            all_met &= is_met
    sys.exit(not all_met)


if __name__ == "__main__":
    main()
