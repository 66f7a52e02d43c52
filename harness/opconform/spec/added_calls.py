"""A calls file: one framework's calls and conventions, added to specs that lie elsewhere."""

from collections.abc import Mapping
from functools import reduce
from operator import getitem
from typing import Any

from ..errors import unknown
from .library import Library
from .model import CallsFile, named_forms
from .reading import Document, Key
from .spec import Spec

Origins = dict[tuple[Key, ...], tuple[Document, tuple[Key, ...]]]


def is_calls_file(document: Document) -> bool:
    return isinstance(document.data, dict) and "framework" in document.data and "op" not in document.data


class AddedCalls:
    def __init__(self, document: Document, library: Library) -> None:
        file = document.validate(CallsFile)
        self.document, self.library, self.framework = document, library, file.framework
        #: Each operator that the file is about, and the key that it first stands under.
        self.ops = {op: key for key in ("conventions", "variants", "calls") for op in getattr(file, key)}

    def _with_forms(self, calls: Mapping[str, Any], *place: str) -> tuple[dict[str, Any], Origins]:
        """`calls` with the forms that stand at this place in the file, and where each of those came from."""
        source, framework, op = self.document, self.framework, place[1]
        forms, origins = dict(named_forms(calls.get(framework, {}))), Origins()
        for name, form in named_forms(reduce(getitem, place, source.data)).items():
            if name in forms:
                has = f'the form "{name}"' if name else "a call"
                raise source.error(f"{op} has {has} for {framework} already; give this form another name", *place, name)
            forms[name] = form
            origins["calls", framework, name] = (source, (*place, name))
        return {**calls, framework: forms}, origins

    def added_to(self, spec: Spec) -> Spec:
        source, framework, base, op = self.document, self.framework, spec.document, spec.op
        data, added_parts, added = dict(base.data), dict(base.added_parts), dict(spec.added)
        if op in source.data.get("calls", {}):
            data["calls"], origins = self._with_forms(data["calls"], "calls", op)
            added_parts |= origins
        for name in source.data.get("variants", {}).get(op, {}):
            if name not in spec.model.variants:
                raise source.error(unknown(f"variant of {op}", name, spec.model.variants), "variants", op, name)
            calls, origins = self._with_forms(data["variants"][name]["calls"], "variants", op, name)
            data["variants"] = {**data["variants"], name: {**data["variants"][name], "calls": calls}}
            added_parts |= {("variants", name, *path): origin for path, origin in origins.items()}
        for name, convention in source.data.get("conventions", {}).get(op, {}).items():
            place, known = ("conventions", op, name), data.get("conventions", {})
            if name in known:
                raise source.error(f'{op} has a convention "{name}" already; give this one another name', *place)
            data["conventions"] = {**known, name: {**convention, "frameworks": [framework]}}
            added_parts["conventions", name], added[name] = (source, place), self.library
        return Spec(Document(base.name, data, base.lines, added_parts), spec.family, spec.library, added)
