"""How many of some workloads' distinct calls the specs express.

python benchmarks/mapping.py FOLDER|FILE|NAME...
"""

import sys
import time
from collections import Counter
from pathlib import Path

from opconform.errors import InputError
from opconform.spec.suite import load
from opconform.workloads.opening import open_workload
from opconform.workloads.records import Expressed, LeftOut, NotExpressed
from opconform.workloads.translating import translate


def files(word: str) -> list[str]:
    folder = Path(word)
    return (
        [str(path) for path in sorted(folder.rglob("*")) if path.suffix in (".txt", ".yaml")]
        if folder.is_dir()
        else [word]
    )


def main(words: list[str]) -> None:
    catalogue, started = load(), time.process_time()
    total: Counter[type] = Counter()
    obstacles: Counter[tuple[str, NotExpressed]] = Counter()
    partly = 0
    print(f"{'workload':48}{'calls':>7}{'left out':>10}{'expressed':>11}{'not':>6}")
    for name in (file for word in words for file in files(word)):
        workload = open_workload(name)
        answers = [(call, translate(call, catalogue)) for call in workload.calls]
        counts = Counter(type(answer) for _, answer in answers)
        obstacles.update((call.name, answer) for call, answer in answers if isinstance(answer, NotExpressed))
        partly += sum(bool(answer.without) for _, answer in answers if isinstance(answer, Expressed))
        total += counts
        print(f"{workload.name:48}{len(answers):7}{counts[LeftOut]:10}{counts[Expressed]:11}{counts[NotExpressed]:6}")
    for (name, reason), count in obstacles.most_common():
        print(f"{count:6}  {name}: {reason.obstacle} {reason.subject} ({reason.op or 'no operator'})")
    expressed, computing = total[Expressed] - partly, total[Expressed] + total[NotExpressed]
    print(
        f"{total.total()} distinct calls, of which {total[LeftOut]} compute nothing and {partly} are expressed in part"
    )
    print(
        f"expressed in full: {expressed / computing:.1%} of those that compute, {expressed / total.total():.1%} of all"
    )
    print(f"{time.process_time() - started:.1f} CPU seconds")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except InputError as mistake:
        sys.exit(str(mistake))
