"""List a run's failing findings that reports/findings/ does not explain, and its calls that never ran.

Usage: python benchmarks/triage.py RUN [--imprecise]. Exits 1 if there are any.
`python benchmarks/triage.py --count` counts the recorded causes.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from opconform.grouping import group_by
from opconform.report import notes
from opconform.spec import suite
from opconform.store.database import Store
from opconform.store.findings import findings
from opconform.terms import GATING, JUDGED, Verdict


def unexplained(store: Store, verdicts: frozenset[Verdict]) -> Iterator[str]:
    targets = store.info.targets
    failing = (result for result in store.with_symptoms() if result.verdict in verdicts)
    left = [result for result in failing if not notes.explaining(targets[result.target], result)]
    for finding in sorted(findings(store, left), key=lambda finding: (finding.example.op, finding.example.target)):
        example, evidence = finding.example, finding.example.evidence
        strategies = sorted({case.split("/")[2] for case in finding.cases})
        peers = " ".join(f"{target.partition('=')[0]}:{verdict}" for target, verdict in finding.others.items())
        ways = " ".join(sorted(finding.forms | finding.modes))
        yield (
            f"{finding.verdict.upper()} {targets[example.target].framework} {example.subject} "
            f"{example.check}/{','.join(finding.dtypes)}/{example.symptom} "
            f"[{len(finding.cases)} cases: {' '.join(strategies[:8])}; {ways}] {peers}\n"
            f"  {example.case}\n  {evidence.call}  {str(evidence.inputs)[:260]}\n"
            f"  {evidence.array} {example.message[:300]}"
        )


def recorded_counts() -> Iterator[str]:
    for framework, defects in sorted(group_by(notes.all_defects(), lambda defect: defect.framework).items()):
        yield f"{framework}: {len({defect.cause for defect in defects})} causes in {len(defects)} entries"


def idle_calls(store: Store) -> Iterator[str]:
    specs = suite.load(store.info.selection.suites).specs
    messages: dict[tuple[str, str, str], dict[str, str]] = defaultdict(dict)
    ran = set()
    for result in store.results():
        key = (result.op, store.info.targets[result.target].framework, result.form)
        if result.check == "output" and result.op in specs:
            messages[key].setdefault(result.dtype, result.message)
            if result.verdict in JUDGED and result.symptom != "exception":
                ran.add(key)
    for (op, framework, name), said in messages.items():
        forms = (form for variant in specs[op].with_variants for form in variant.forms.get(framework, ()))
        expected = any(form.name == name and not form.model.absent for form in forms)
        if expected and (op, framework, name) not in ran:
            yield f"NEVER RAN {framework} {op} {name}: {said.get('float32', next(iter(said.values())))[:300]}"


def main() -> None:
    if sys.argv[1:] == ["--count"]:
        print("\n".join(recorded_counts()))
        return
    verdicts = GATING | {Verdict.ERROR, *([Verdict.IMPRECISE] if "--imprecise" in sys.argv else [])}
    with Store.open(Path(sys.argv[1])) as store:
        lines = [*unexplained(store, verdicts), *idle_calls(store)]
    print("\n".join(lines) or "every failing finding is explained, and every call ran")
    sys.exit(bool(lines))


if __name__ == "__main__":
    main()
