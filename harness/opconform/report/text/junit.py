"""A run as JUnit XML: a suite for each target, and a test for each operator, dtype and check."""

import re
from collections import Counter
from xml.etree import ElementTree as ET

from ...errors import harmless
from ...gate.summary import Summary
from ...grouping import group_by
from ...store.database import Store
from ..model_answer import judged_call
from .as_test import GroupOutcome, as_test
from .model_words import why_not_judged

_ELEMENTS = {"failed": "failure", "error": "error", "known": "skipped", "skipped": "skipped"}


def _text(words: str) -> str:
    """XML cannot hold control characters, even as references."""
    return re.sub("[\ufffe\uffff]", "?", harmless(words))


def _test(suite: ET.Element, owner: str, name: str, found: GroupOutcome) -> None:
    test = ET.SubElement(suite, "testcase", classname=_text(owner), name=_text(name), time="0")
    if tag := _ELEMENTS.get(found.state):
        kind = {} if tag == "skipped" else {"type": found.verdict}
        ET.SubElement(test, tag, kind, message=_text(found.headline)).text = _text(found.details) or None


def _count(element: ET.Element) -> None:
    tags = Counter(node.tag for node in element.iter())
    counts = {"tests": "testcase", "failures": "failure", "errors": "error"}
    counts |= {"skipped": "skipped"} if element.tag == "testsuite" else {}
    element.attrib.update({name: str(tags[tag]) for name, tag in counts.items()}, time="0")


def junit(store: Store, summary: Summary) -> str:
    info, root = summary.info, ET.Element("testsuites", name="opconform")
    plan = info.selection.workload
    for target, described in info.targets.items():
        suite = ET.SubElement(root, "testsuite", name=_text(target), timestamp=_text(info.started[:19]))
        properties = ET.SubElement(suite, "properties")
        known = {key: getattr(described, key) for key in ("framework", "build", "device", "instruction_set")}
        for key, value in (known | {key: getattr(info.selection, key) for key in ("profile", "seed")}).items():
            ET.SubElement(properties, "property", name=key, value=_text(str(value)))
        for op, about in info.operators.items():
            tests = group_by(store.of_operator(op, target), lambda result: (result.dtype, result.check))
            # Jenkins reads each dot as a package's end.
            owner = f"{target.replace('.', '_')}.{about.family}.{op}"
            part = f" (shard {info.shard[0]})" if info.shard and summary.is_part else ""
            for (dtype, check), results in tests.items():
                found = as_test(results, summary.assessment, summary.strict, store.with_evidence)
                _test(suite, owner, f"{op}/{check}/{dtype}{part}", found)
        for number, call in enumerate(plan.calls if plan and (info.shard or (1, 1))[0] == 1 else (), 1):
            if not call.parts:
                skipped = GroupOutcome("skipped", headline=why_not_judged(judged_call(call, ())))
                _test(suite, f"{target.replace('.', '_')}.workload", f"{number}: {call.text}", skipped)
        _count(suite)
    if gaps := summary.gaps():
        suite = ET.SubElement(root, "testsuite", name="opconform")
        incomplete = GroupOutcome("error", "incomplete", gaps[0], "\n".join(gaps))
        _test(suite, "opconform.run", "the run is complete", incomplete)
        _count(suite)
    _count(root)
    ET.indent(root)
    # In ASCII with references, it is right whatever the terminal's encoding.
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, encoding="us-ascii").decode()}'
