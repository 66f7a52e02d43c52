"""A suite's file of calls, added to specs that lie elsewhere."""

from collections.abc import Mapping

from ..errors import unknown
from .library import Library
from .model import CallsFile, named_forms
from .reading import Document
from .spec import Spec


def is_calls_file(document: Document) -> bool:
    return isinstance(document.data, dict) and "framework" in document.data and "op" not in document.data


def _extended(spec: Spec, framework: str, source: Document, library: Library) -> Spec:
    base, op = spec.document, spec.op
    data, grafts, added = dict(base.data), dict(base.grafts), dict(spec.added)
    if op in source.data.get("calls", {}):
        forms = dict(named_forms(data["calls"].get(framework, {})))
        for name, form in named_forms(source.data["calls"][op]).items():
            if name in forms:
                has = f'the form "{name}"' if name else "a call"
                raise source.error(
                    f"{op} has {has} for {framework} already; give this form another name", "calls", op, name
                )
            forms[name] = form
            grafts["calls", framework, name] = (source, ("calls", op, name))
        data["calls"] = {**data["calls"], framework: forms}
    for name, convention in source.data.get("conventions", {}).get(op, {}).items():
        place, known = ("conventions", op, name), data.get("conventions", {})
        if name in known:
            raise source.error(f'{op} has a convention "{name}" already; give this one another name', *place)
        data["conventions"] = {**known, name: {**convention, "frameworks": [framework]}}
        grafts["conventions", name], added[name] = (source, place), library
    return Spec(Document(base.name, data, base.lines, grafts), spec.family, spec.library, added)


def extended(specs: Mapping[str, Spec], source: Document, library: Library) -> dict[str, Spec]:
    """The specs that the file adds to, with its additions."""
    file = source.validate(CallsFile)
    for key, ops in (("calls", file.calls), ("conventions", file.conventions)):
        for op in (op for op in ops if op not in specs):
            raise source.error(unknown("operator", op, specs), key, op)
    return {op: _extended(specs[op], file.framework, source, library) for op in (*file.calls, *file.conventions)}
