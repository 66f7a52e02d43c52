"""Which of a run's results a command means, and on which target."""

import fnmatch
from collections.abc import Sequence

from ..errors import InputError, unknown
from ..store.database import Store
from ..store.example_order import example_order
from ..store.info import RunInfo
from ..store.results import StoredResult, operator_of
from ..targets.frameworks import frameworks
from ..targets.target import Target, parse
from ..terms import Verdict


def _findings(results: Sequence[StoredResult]) -> list[str]:
    return sorted({result.finding or "" for result in results})


def _miss(store: Store, word: str, own: Sequence[StoredResult]) -> str:
    op = operator_of(word)
    if ran := store.of_case(word):
        return f"the case {word} has no finding: its verdicts are {', '.join(sorted({r.verdict for r in ran}))}"
    if not own and op in store.info.operators:
        return f"the run has no finding of {op}"
    if not own:
        everything = _findings(list(store.with_symptoms()))
        return unknown("finding", word, everything) if everything else "the run has no finding"
    if word.count("/") >= 3 and word.split("/")[1] in {result.dtype for result in own}:
        return unknown("case", word, {result.case for result in own})
    return unknown("finding", word, _findings(own))


def results(store: Store, word: str) -> list[StoredResult]:
    """Those of a finding or a case, on all targets. Either may be a prefix; a finding a glob, if it means just one."""
    own = list(store.with_symptoms(operator_of(word)))
    found = [result for result in own if result.case == word]
    if not found:
        patterns = (word, f"{word.rstrip('/')}/*")
        found = [result for result in own if any(fnmatch.fnmatchcase(result.finding or "", p) for p in patterns)]
        if len({(result.subject, result.check, result.symptom) for result in found}) > 1:
            raise InputError("\n  ".join([f'"{word}" names several findings:', *_findings(found)]))
    found = found or [result for result in own if result.case.startswith(f"{word.rstrip('/')}/")]
    if not found:
        raise InputError(f"{store.folder}: {_miss(store, word, own)}")
    if not (judged := [result for result in found if result.verdict != Verdict.ERROR]):
        raise InputError(f"{word} is a fault of opconform or of the spec, not of a framework: {found[0].message}")
    return sorted(judged, key=example_order)


def narrowed(found: list[StoredResult], check: str | None, mode: str | None) -> list[StoredResult]:
    """A case may fail under several checks and in several modes, each for a cause of its own."""
    for field, wanted in (("check", check), ("mode", mode)):
        present = sorted({getattr(result, field) for result in found})
        if wanted and wanted not in present:
            raise InputError(f'the run has that only with --{field} {" or ".join(present)}, and not "{wanted}"')
        found = [result for result in found if not wanted or getattr(result, field) == wanted]
    return found


def target(info: RunInfo, found: Sequence[StoredResult], given: str | None, adapters: Sequence[str]) -> Target:
    """The one that is named; else the first that has the finding at its gravest."""
    known, stored = frameworks(adapters), info.targets
    having = {result.target for result in found}
    gravest = {result.target for result in found if result.verdict == found[0].verdict}
    meant = [name for name in stored if name in having and given in (None, name, stored[name].framework)]
    meant.sort(key=lambda name: name not in gravest)
    for name in meant:
        if stored[name].restart_text:
            return parse(stored[name].restart_text, known)
    if not meant or given in known:
        return parse((given in stored and stored[given].restart_text) or given or "", known)
    first = stored[meant[0]]
    has_adapter = first.framework in known and known[first.framework].file
    if given is None and has_adapter and first.device.replace(":", "").isalnum():
        return parse(f"{first.framework}:{first.device}", known)
    raise InputError(
        f"{meant[0]} ran through an adapter or an interpreter of yours, which no file may start; "
        "name it again as for `opconform run`, with --target and --adapter"
    )


def on_target(info: RunInfo, found: Sequence[StoredResult], name: str, framework: str) -> list[StoredResult]:
    """The results of the target of this name. For another release or device, those of the same framework."""
    kin = [result for result in found if info.targets[result.target].framework == framework]
    if not kin:
        having = ", ".join(dict.fromkeys(result.target for result in found))
        raise InputError(f"the run has this finding on {having}, and on no target of {framework}")
    chosen = name if any(result.target == name for result in kin) else kin[0].target
    return [result for result in kin if result.target == chosen]
